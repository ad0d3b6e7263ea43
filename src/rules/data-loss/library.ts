// What an upgrade of a published module does to its callers, whom its author cannot plan.
import type { DeploymentContext } from '../../engine/context.ts';
import { findingOf, type Suspect } from '../../engine/suspect.ts';
import { reachableFrom } from '../../eval/cell.ts';
import { chainOf } from '../../eval/instance-at.ts';
import { printAddress, printBlockAddress } from '../../model/address.ts';
import { textOf } from '../../model/range.ts';
import type { RuleName } from '../../model/rule.ts';
import { blocksAlong } from '../../semantic/graph.ts';
import type { Module } from '../../semantic/module.ts';
import type { Loss } from '../shared/losses.ts';

/** Whether a default that the change edits is what replaces the object, or switches it off. */
export function followsDefault(
  { before, causes, action }: Loss,
  { deployment, root, former }: DeploymentContext,
): boolean {
  if (deployment.standing !== 'library' || !before || !former) return false;
  const cells =
    action === 'replace'
      ? causes.flatMap(([name = '']) => before.argument(name) ?? [])
      : chainOf(before).flatMap(({ scope, block }) => scope.repetition(block) ?? []);
  const read = new Set(reachableFrom(cells).map(({ range }) => range));
  const defaultOf = ({ variables }: Module, name: string): string | undefined => {
    const written = variables.get(name)?.attributes.get('default');
    return written && textOf(written.value);
  };
  const [was, is] = [former.tree.module, root.tree.module];
  return [...was.variables].some(
    ([name, block]) => read.has(block) && (defaultOf(is, name) ?? defaultOf(was, name)) !== defaultOf(was, name),
  );
}

/** A caller that upgrades from before a rename needs its `moved` block, however long ago that was. */
export function droppedMoves({ deployment, former, evaluation }: DeploymentContext, rule: RuleName): Suspect[] {
  if (deployment.standing !== 'library' || !former) return [];
  const scope = evaluation.rootScope;
  const kept = new Set(scope.module.moves.flatMap(({ move }) => (move ? printAddress(move.from) : [])));
  return former.tree.module.moves.flatMap(({ move }) => {
    const [successor] = move && !kept.has(printAddress(move.from)) ? blocksAlong(scope.node, move.to) : [];
    if (!move || !successor) return [];
    const [from, to] = [printAddress(move.from), printAddress(move.to)];
    const finding = findingOf(printBlockAddress(move.to), {
      rule,
      severity: 'warning',
      cause: `moved ${from}`,
      message: `the \`moved\` block from \`${from}\` to \`${to}\` is gone, so a caller that has not applied it loses the object`,
      at: { range: successor.block.block.header, text: 'such a caller creates this anew' },
      help: 'keep the block, or release this as a major version that names the version to upgrade through',
    });
    return { finding, scope };
  });
}
