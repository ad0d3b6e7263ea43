import type { Evaluation } from '../../eval/evaluation.ts';
import type { Plan } from '../../model/plan.ts';
import { fileArgumentOf } from '../../providers/index.ts';
import { mayFeedBack } from './feedback.ts';
import { inventoryOf } from './inventory.ts';
import { ModelWorld, NOTHING } from './model-world.ts';
import { plansOverTime, simulate, type SimulatedPlan, type Simulation } from './rounds.ts';
import { chooseAnswers, type ScriptAnswers } from './scripts/answers.ts';

/** What successive applies of one evaluation do. Each simulation runs once, however many rules ask. */
export interface Convergence {
  /** Whether what an apply does could change the next plan. */
  readonly feedsBack: boolean;
  inEmptyCloud(): Simulation;
  /** Where the lookups of other types find something. Undefined where that would change nothing. */
  amongOtherObjects(): Simulation | undefined;
  /** The plans that go on for ever, in an empty cloud. */
  steadyPlans(): readonly SimulatedPlan[];
}

function scriptAnswersFor(evaluation: Evaluation, plan: Plan | undefined): ScriptAnswers {
  const { root } = evaluation;
  if (!inventoryOf(root.tree).hasScript) return new Map();
  let first: Evaluation | undefined;
  return chooseAnswers(root.tree, (scriptAnswers) => {
    const world = new ModelWorld(root, { dependenciesExist: true, withoutOwnFiles: false, scriptAnswers }, NOTHING, 0);
    const trial = (first ?? evaluation).inWorld(world, plan?.values);
    first ??= trial;
    return trial;
  });
}

const known = new WeakMap<Evaluation, Convergence>();

export function convergenceOf(evaluation: Evaluation, plan: Plan | undefined): Convergence {
  const earlier = known.get(evaluation);
  if (earlier) return earlier;
  const withoutOwnFiles =
    plan?.changes.some(({ action, type }) => action === 'delete' && fileArgumentOf(type)) === true;
  let empty: Simulation | undefined;
  const inEmptyCloud = (): Simulation =>
    (empty ??= simulate(
      evaluation,
      { dependenciesExist: false, withoutOwnFiles, scriptAnswers: scriptAnswersFor(evaluation, plan) },
      plan?.values,
    ));
  const amongOtherObjects = (): Simulation | undefined => {
    const { rounds, premises } = inEmptyCloud();
    const matters = rounds.some(({ world }) => world.assumedEmpty);
    return matters ? simulate(evaluation, { ...premises, dependenciesExist: true }, plan?.values) : undefined;
  };
  const feedsBack = withoutOwnFiles || mayFeedBack(evaluation);
  let plans: readonly SimulatedPlan[] | undefined;
  const steadyPlans = (): readonly SimulatedPlan[] =>
    (plans ??= feedsBack
      ? inEmptyCloud().steady
      : plansOverTime(
          evaluation,
          { dependenciesExist: undefined, withoutOwnFiles, scriptAnswers: new Map() },
          plan?.values,
        ));
  const convergence = { feedsBack, inEmptyCloud, amongOtherObjects, steadyPlans };
  known.set(evaluation, convergence);
  return convergence;
}

/** A lookup may see one of our objects, or a guard stayed opaque: the plan's values might settle it. */
export function isUndecided({ rounds }: Simulation): boolean {
  return rounds.some(({ world, guards }) => world.undecided || [...guards.values()].some(({ keys }) => !keys));
}
