import type { Cell } from '../eval/cell.ts';
import type { Evaluation } from '../eval/evaluation.ts';
import type { PlanFacts } from '../model/plan.ts';
import { declarationsOf } from '../simulate/inventory.ts';
import { guardsOf } from '../simulate/rounds.ts';
import { convergenceOf } from '../simulate/convergence.ts';
import { emptyIndex } from '../rules/empty-index.ts';
import { escapeBlock } from '../rules/escape-block.ts';
import { fallibleLookup } from '../rules/fallible-lookup.ts';
import { forEachType } from '../rules/for-each-type.ts';
import { doubtingOldTypes } from './old-providers.ts';
import { ownershipConflict } from '../rules/ownership-conflict.ts';
import { sitesOf } from './sites.ts';
import { splatMisuse } from '../rules/splat-misuse.ts';
import { identityOf, mergeSuspects, type Suspect } from './suspect.ts';
import { unknownCount } from '../rules/unknown-count.ts';
import { unknownForEach } from '../rules/unknown-for-each.ts';
import { isAllowed, witnessesOf, type Witness } from './scenarios.ts';

export interface SourceEvidence {
  readonly suspects: readonly Suspect[];
  readonly sites: readonly Cell[];
  readonly simulationUndecided: boolean;
}

function inspect(cell: Cell): Suspect[] {
  if (cell.kind !== 'repetition' && cell.failures.length === 0 && cell.splats.length === 0) return [];
  const misuses = splatMisuse(cell).map((suspect) => doubtingOldTypes(cell, suspect));
  // An index on the wrong side of a splat also fails when there are no instances, but that is not its cause.
  const isExplained = ({ finding }: Suspect): boolean =>
    misuses.some((misuse) => misuse.failure && misuse.finding.at.range === finding.at.range);
  const empties = emptyIndex(cell).filter((suspect) => !isExplained(suspect));
  const mistyped = forEachType(cell).map((suspect) => doubtingOldTypes(cell, suspect));
  return [...unknownCount(cell), ...(mistyped.length > 0 ? mistyped : unknownForEach(cell)), ...misuses, ...empties];
}

function latent(suspect: Suspect, { text }: Witness): Suspect {
  return { ...suspect, finding: { ...suspect.finding, severity: 'warning', witness: text } };
}

/** What would go wrong with another value of one root variable. */
function latentSuspects(base: Evaluation, sites: readonly Cell[], known: Set<string>): Suspect[] {
  const found: Suspect[] = [];
  const keep = (suspects: readonly Suspect[], witness: Witness): void => {
    const fresh = mergeSuspects(suspects).filter(({ finding }) => !known.has(identityOf(finding)));
    if (fresh.length === 0 || !isAllowed(witness)) return;
    for (const suspect of fresh) known.add(identityOf(suspect.finding));
    found.push(...fresh.map((suspect) => latent(suspect, witness)));
  };
  const inputs = sites.reduce((bits, cell) => bits | cell.inputs, 0n);
  const unchanged = new Set(sites);
  const isChanged = (cell: Cell): boolean => !unchanged.has(cell);
  const isFlipFlop = ({ finding }: Suspect): boolean => finding.rule === 'flip-flop';
  const { observedTypes, hasScript } = declarationsOf(base.root.tree);
  const canFlip = observedTypes.size > 0 || hasScript;
  for (const witness of witnessesOf(base, inputs)) {
    const { evaluation, wasUnset } = witness;
    // What an unset variable will be is not ours to guess, but a flip-flop behind it is wrong for any user.
    if (!wasUnset) keep(sitesOf(evaluation).filter(isChanged).flatMap(inspect), witness);
    if (!canFlip || ![...guardsOf(evaluation).values()].some(({ cell }) => isChanged(cell))) continue;
    keep(convergenceOf(evaluation, undefined).suspects.filter(isFlipFlop), witness);
  }
  return found;
}

/** Everything that the source alone suggests. */
export function examineSource(evaluation: Evaluation, plan: PlanFacts | undefined): SourceEvidence {
  const sites = sitesOf(evaluation);
  const scopes = [
    ...new Map(
      evaluation
        .scopes()
        .toReversed()
        .map((scope) => [scope.configAddress, scope]),
    ).values(),
  ];
  const convergence = convergenceOf(evaluation, plan);
  const current = mergeSuspects([
    ...sites.flatMap(inspect),
    ...scopes.flatMap((scope) => [...fallibleLookup(scope), ...escapeBlock(scope)]),
    ...convergence.suspects,
    ...ownershipConflict(evaluation),
  ]);
  const known = new Set(current.map(({ finding }) => identityOf(finding)));
  const suspects = [...current, ...latentSuspects(evaluation, sites, known)];
  return { suspects, sites, simulationUndecided: convergence.undecided };
}
