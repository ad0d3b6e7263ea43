import type { Inputs } from '../eval/cell.ts';
import type { Evaluation } from '../eval/evaluation.ts';
import type { Finding } from '../model/finding.ts';
import type { PlanFacts } from '../model/plan.ts';
import type { Suspect } from './suspect.ts';

/** The variables left at their defaults in a root whose real values evidently come from somewhere that we cannot see. */
export function doubtfulDefaults(evaluation: Evaluation): Inputs {
  const { root, rootScope } = evaluation;
  const assigned = new Set(root.assignments.map(({ name }) => name));
  const unassigned = [...rootScope.module.variables].filter(([name]) => !assigned.has(name));
  const defaulted = unassigned.filter(([, { attributes }]) => attributes.has('default'));
  const valuesComeFromElsewhere = root.hasUnusedVarFiles || defaulted.length < unassigned.length;
  return valuesComeFromElsewhere ? defaulted.reduce((bits, [name]) => bits | evaluation.bitOf(name), 0n) : 0n;
}

/** A suspect that no plan has failed on: as it is, as a warning, or not at all where the plan disproves it. */
export function unconfirmed(suspect: Suspect, plan?: PlanFacts): Finding | undefined {
  const finding = weighed(suspect, plan);
  const isGuess = !plan && suspect.scope.evaluation.root.deployment.origin.guessed;
  return finding && isGuess ? { ...finding, severity: 'warning' } : finding;
}

function weighed(suspect: Suspect, plan: PlanFacts | undefined): Finding | undefined {
  const { finding, failure, scope, switches = 0n } = suspect;
  if (finding.severity === 'warning') return finding;
  const unlessDoubtful = (inputs: Inputs): Finding =>
    (inputs & doubtfulDefaults(scope.evaluation)) === 0n
      ? finding
      : { ...finding, severity: 'warning', witness: "the variables' defaults" };
  if (!failure) return plan ? finding : unlessDoubtful(switches);
  const hidden = failure.hiddenByState && (plan ? !plan.emptyState : scope.evaluation.root.hasState);
  if (hidden) return { ...finding, severity: 'warning', witness: 'a new environment' };
  if (plan && !plan.failed) return undefined;
  if (failure.needsNewerProvider) return { ...finding, severity: 'warning', witness: 'a newer provider' };
  return unlessDoubtful(failure.inputs);
}

export function confirmed({ finding }: Suspect): Finding {
  return { ...finding, severity: 'error', evidence: 'plan', witness: undefined };
}
