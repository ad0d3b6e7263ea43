import type { DeploymentContext } from '../engine/context.ts';
import type { Rule } from '../engine/rule.ts';
import { suspectIn, type Suspect } from '../engine/suspect.ts';
import { reachableFrom } from '../eval/cell.ts';
import { chainOf } from '../eval/instance-at.ts';
import { printAddress, printBlockAddress } from '../model/address.ts';
import { textOf } from '../model/range.ts';
import { lifecycleOf } from '../providers/index.ts';
import { isTrue } from '../semantic/constants.ts';
import { blocksAlong, hasBlock } from '../semantic/graph.ts';
import { lifecycleArgument, type Module } from '../semantic/module.ts';
import { argumentsAt, causeNames, lossSuspect, namesOf, whatHappensTo } from './shared/loss-finding.ts';
import { byBlock, lossesOf, type Loss, type Losses } from './shared/losses.ts';

const NAME = 'data-loss';
const ACKNOWLEDGE = `if it is meant, add \`# tofu-converge:ignore ${NAME} <reason>\` above the block in this pull request`;

/** What is lost with it. Undefined for an object that a new one can stand for. */
function whatIsLost(loss: Loss, context: DeploymentContext): string | undefined {
  const { holds } = lifecycleOf(loss.type);
  if (isTrue(lifecycleArgument(loss.before?.block, 'prevent_destroy')))
    return `which \`prevent_destroy\` guarded until this change`;
  if (holds)
    return holds === 'secret' || holds === 'key' ? `and the ${holds} is lost` : `and what the ${holds} holds is lost`;
  return followsDefault(loss, context) ? 'for every caller that keeps the default' : undefined;
}

function describe(losses: Losses, context: DeploymentContext): Suspect[] {
  const [loss] = losses;
  const causes = causeNames(loss);
  if (loss.isImported) {
    const message = `the plan imports ${namesOf(losses)} and then destroys it${causes && `, because ${causes} differs`}`;
    const help =
      'import it only in the environment that it belongs to, or give the block the values of the live object';
    return [lossSuspect(losses, context, { rule: NAME, message, help, cause: 'import' })];
  }
  const lost = whatIsLost(loss, context);
  if (lost === undefined || loss.isRequested) return [];
  const message = `${whatHappensTo(losses)}, ${lost}`;
  if (loss.action === 'replace') {
    const keep = causes
      ? `undo the change to ${causes}, or name it in \`ignore_changes\``
      : 'undo the change that forces this';
    return [lossSuspect(losses, context, { rule: NAME, message, help: `to keep the object, ${keep}; ${ACKNOWLEDGE}` })];
  }
  const help = hasBlock(context.root, loss.parsedAddress)
    ? `to keep the object, add a \`moved\` block to its new address, or run \`tofu state rm\`; ${ACKNOWLEDGE}`
    : 'to keep the object, add a `removed` block with `lifecycle { destroy = false }`; if it is meant, add one with `destroy = true`';
  return [lossSuspect(losses, context, { rule: NAME, severity: 'warning', message, help })];
}

// The next two tell what an upgrade of a published module does to its callers, whom its author cannot plan.

/** Whether a default that the change edits is what replaces the object, or switches it off. */
function followsDefault({ before, causes, action }: Loss, { deployment, root, former }: DeploymentContext): boolean {
  if (deployment.standing !== 'library' || !before || !former) return false;
  const cells =
    action === 'replace'
      ? argumentsAt(before, causes)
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
function droppedMoves({ deployment, former, evaluation }: DeploymentContext): Suspect[] {
  if (deployment.standing !== 'library' || !former) return [];
  const scope = evaluation.rootScope;
  const kept = new Set(scope.module.moves.flatMap(({ move }) => (move ? printAddress(move.from) : [])));
  return former.tree.module.moves.flatMap(({ move }) => {
    const [successor] = move && !kept.has(printAddress(move.from)) ? blocksAlong(scope.node, move.to) : [];
    if (!move || !successor) return [];
    const [from, to] = [printAddress(move.from), printAddress(move.to)];
    return suspectIn(scope, printBlockAddress(move.to), {
      rule: NAME,
      severity: 'warning',
      cause: `moved ${from}`,
      message: `the \`moved\` block from \`${from}\` to \`${to}\` is gone, so a caller that has not applied it loses the object`,
      at: { range: successor.block.block.header, text: 'such a caller creates this anew' },
      help: 'keep the block, or release this as a major version that names the version to upgrade through',
    });
  });
}

export const dataLoss: Rule = {
  name: NAME,
  summary: 'A change replaces or deletes an object that holds data or a secret',
  needsFreshIgnore: true,
  check: (context) => [
    ...byBlock(lossesOf(context)).flatMap((losses) => describe(losses, context)),
    ...droppedMoves(context),
  ],
};
