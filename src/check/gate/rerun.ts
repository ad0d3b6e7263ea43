import { analyse } from '../../engine/analyse.ts';
import { DeploymentContext } from '../../engine/context.ts';
import { Evaluation } from '../../eval/evaluation.ts';
import { importsIn } from '../../eval/imports.ts';
import { providerConfigOf } from '../../eval/provider-config.ts';
import { symbolicText } from '../../eval/symbol.ts';
import { parseAddress } from '../../model/address.ts';
import { RULES } from '../../rules/index.ts';
import { blocksAlong } from '../../semantic/graph.ts';
import { convergenceOf } from '../../forecast/simulation/convergence.ts';
import { replaces } from './proposals.ts';
import { isSameFinding, type Trial } from './trial.ts';

/** One plan does not show whether the fixed code settles, or can build a new environment. The rules do. */
export function harmOnRerun({ proposal, members, subject, fixed }: Trial): string | undefined {
  if (fixed.tree.module.imports.length > subject.root.tree.module.imports.length) {
    const fault = faultyImport(Evaluation.of(fixed));
    if (fault !== undefined && fault !== faultyImport(Evaluation.of(subject.root))) return fault;
  }
  // Curing an error shows what lies behind it, which is not the fix's doing.
  const revealsMore = proposal.isSafe && members.length > 0;
  const onlyMoves = !proposal.edits.some(replaces) && proposal.members.every(({ fix }) => fix.needsBase);
  if (revealsMore || onlyMoves) return undefined;
  const witnesses = new Set([undefined, ...members.map(({ finding }) => finding.witness)]);
  const left = analyse(DeploymentContext.of(fixed), RULES).findings.filter(({ witness }) => witnesses.has(witness));
  const unguarded = members.filter(({ fix }) => proposal.removesGuard && fix.imports !== undefined);
  const uncured = left.find((one) => unguarded.some(({ finding }) => isSameFinding(one, finding)));
  if (uncured) return `it would not end the fault: ${uncured.message}`;
  const fresh = left.find((one) => !subject.findings.some((old) => isSameFinding(one, old)));
  return fresh && `the fixed code would have a fault of its own: ${fresh.message}`;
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
