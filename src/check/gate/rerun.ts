import { analyse } from '../../engine/analyse.ts';
import { DeploymentContext } from '../../engine/context.ts';
import type { Evaluation } from '../../eval/evaluation.ts';
import { importsIn } from '../../eval/imports.ts';
import { providerConfigOf } from '../../eval/provider-config.ts';
import type { Root } from '../../eval/root.ts';
import { symbolicText } from '../../eval/symbol.ts';
import { parseAddress, printAddress } from '../../model/address.ts';
import type { Finding } from '../../model/finding.ts';
import { RULES } from '../../rules/index.ts';
import { blocksAlong, localModulesOf } from '../../semantic/graph.ts';
import { convergenceOf } from '../../simulate/convergence.ts';
import type { Trial } from './trial.ts';

export function findingsIn(root: Root): Finding[] {
  return analyse(DeploymentContext.of(root), RULES).findings;
}

/** Runs the rules and the simulation on a deployment with the edits made. */
export function harmOnRerun({ proposal, members, before, after, findingsBefore }: Trial): string | undefined {
  const context = DeploymentContext.of(after);
  const witnesses = new Set([undefined, ...members.map(({ finding }) => finding.witness)]);
  const left = analyse(context, RULES).findings.filter(({ witness }) => witnesses.has(witness));
  const isSame = (a: Finding, b: Finding): boolean => a.rule === b.rule && a.address === b.address;

  const unguarded = members.filter(({ fix }) => proposal.removesGuard && fix.imports !== undefined);
  const uncured = left.find((one) => unguarded.some(({ finding }) => isSame(one, finding)));
  if (uncured) return `it would not end the fault: ${uncured.message}`;
  // Curing an error shows what lies behind it, which is not the fix's doing.
  const revealsMore = proposal.isSafe && members.length > 0;
  const fresh = revealsMore ? undefined : left.find((one) => !findingsBefore().some((old) => isSame(one, old)));
  if (fresh) return `the fixed code would have a fault of its own: ${fresh.message}`;
  const hasNewImports = after.tree.module.imports.length > before.root.tree.module.imports.length;
  const addressing = (root: Root, evaluation: Evaluation): string | undefined =>
    ambiguousMove(root) ?? (hasNewImports ? faultyImport(evaluation) : undefined);
  const fault = addressing(after, context.evaluation);
  return fault !== undefined && fault !== addressing(before.root, before) ? fault : undefined;
}

function ambiguousMove({ tree }: Root): string | undefined {
  for (const { moves } of localModulesOf(tree)) {
    const pairs = moves.flatMap(({ move }) => (move ? [[move.from, move.to].map(printAddress)] : []));
    const [targets, sources] = [new Map(pairs.map(([a, b]) => [a, b])), new Map(pairs.map(([a, b]) => [b, a]))];
    const clash = pairs.find(([from, to]) => targets.get(from) !== to || sources.get(to) !== from);
    if (clash) return `two \`moved\` blocks would disagree about \`${clash[0]}\` and \`${clash[1]}\``;
  }
  return undefined;
}

/** Looks at the imports on a first plan, and again once all the deployment's objects exist. */
function faultyImport(evaluation: Evaluation): string | undefined {
  const unplannable = importsIn(evaluation.rootScope).find(({ isUnknown }) => isUnknown);
  if (unplannable && !evaluation.root.hasState)
    return `the import of \`${unplannable.address}\` would not be known until apply`;
  const settled = convergenceOf(evaluation, undefined).inEmptyCloud().rounds.at(-1)?.evaluation ?? evaluation;
  const [objects, targets] = [new Map<string, string>(), new Set<string>()];
  for (const { address, instance, id } of importsIn(settled.rootScope)) {
    const at = blocksAlong(settled.rootScope.node, parseAddress(address)).at(-1);
    if (instance === undefined || at?.block.mode !== 'managed') continue;
    if (targets.has(instance)) return `\`${instance}\` would be imported twice, as more than one object matches it`;
    targets.add(instance);
    const text = symbolicText(id);
    if (text === undefined) continue;
    const provider = providerConfigOf(settled.anyScopeAt(at.node).anyInstance(at.block)).name;
    const object = JSON.stringify([at.block.type, provider, text]);
    const other = objects.get(object);
    if (other !== undefined) return `\`${other}\` and \`${instance}\` would import the same object`;
    objects.set(object, instance);
  }
  return undefined;
}
