import type { Evaluation } from '../eval/evaluation.ts';
import type { PlanFacts } from '../model/plan.ts';
import { mayFeedBack } from './feedback.ts';
import { declarationsOf, FILE_TYPES } from './inventory.ts';
import { simulate, type Simulation } from './rounds.ts';
import { flipFlop } from '../rules/flip-flop.ts';
import { callsChangingFunction, perpetualDiff } from '../rules/perpetual-diff.ts';
import type { Suspect } from '../engine/suspect.ts';

export interface Convergence {
  readonly suspects: readonly Suspect[];
  /** A lookup may see one of our objects, or a guard stayed opaque: the plan's values might settle it. */
  readonly undecided: boolean;
}

function isUndecided({ rounds }: Simulation): boolean {
  return rounds.some(({ world, guards }) => world.undecided || [...guards.values()].some(({ keys }) => !keys));
}

/** What successive applies do. Nothing is simulated where no apply can change the next plan. */
export function convergenceOf(evaluation: Evaluation, plan: PlanFacts | undefined): Convergence {
  const withoutOwnFiles =
    plan?.changes.some(({ action, type }) => action === 'delete' && FILE_TYPES.includes(type)) === true;
  const feedsBack = withoutOwnFiles || mayFeedBack(evaluation);
  const { root } = evaluation;
  const hasClock = declarationsOf(root.tree).modules.some((module) => callsChangingFunction(module, root));
  if (!feedsBack && !hasClock) return { suspects: [], undecided: false };
  const simulation = simulate(evaluation, { inhabited: false, withoutOwnFiles }, plan?.values);
  const suspects = [...flipFlop(simulation), ...perpetualDiff(simulation)];
  if (feedsBack && simulation.rounds.some(({ world }) => world.assumedEmpty)) {
    suspects.push(...flipFlop(simulate(evaluation, { inhabited: true, withoutOwnFiles }, plan?.values)));
  }
  return { suspects, undecided: feedsBack && isUndecided(simulation) };
}
