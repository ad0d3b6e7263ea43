import type { Evaluation } from '../eval/evaluation.ts';
import type { PlanFacts } from '../model/plan.ts';
import { mayFeedBack } from './feedback.ts';
import { FILE_TYPES } from './inventory.ts';
import { simulate, type Simulation } from './rounds.ts';

/** What successive applies of one evaluation do. Each simulation runs once, however many rules ask. */
export interface Convergence {
  /** Whether what an apply does could change the next plan. */
  readonly feedsBack: boolean;
  inEmptyCloud(): Simulation;
  /** Where the lookups of other types find something. Undefined where that would change nothing. */
  amongOtherObjects(): Simulation | undefined;
}

const known = new WeakMap<Evaluation, Convergence>();

export function convergenceOf(evaluation: Evaluation, plan: PlanFacts | undefined): Convergence {
  const earlier = known.get(evaluation);
  if (earlier) return earlier;
  const withoutOwnFiles =
    plan?.changes.some(({ action, type }) => action === 'delete' && FILE_TYPES.includes(type)) === true;
  const run = (inhabited: boolean): Simulation => simulate(evaluation, { inhabited, withoutOwnFiles }, plan?.values);
  let empty: Simulation | undefined;
  const inEmptyCloud = (): Simulation => (empty ??= run(false));
  const convergence = {
    feedsBack: withoutOwnFiles || mayFeedBack(evaluation),
    inEmptyCloud,
    amongOtherObjects: () => (inEmptyCloud().rounds.some(({ world }) => world.assumedEmpty) ? run(true) : undefined),
  };
  known.set(evaluation, convergence);
  return convergence;
}

/** A lookup may see one of our objects, or a guard stayed opaque: the plan's values might settle it. */
export function isUndecided({ rounds }: Simulation): boolean {
  return rounds.some(({ world, guards }) => world.undecided || [...guards.values()].some(({ keys }) => !keys));
}
