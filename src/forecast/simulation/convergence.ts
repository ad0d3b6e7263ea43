import type { Evaluation } from '../../eval/evaluation.ts';
import { cached, lazy } from '../../model/cache.ts';
import type { Plan } from '../../model/plan.ts';
import { fileArgumentOf } from '../../providers/index.ts';
import { mayFeedBack } from './feedback.ts';
import { inventoryOf } from './inventory.ts';
import type { Premises } from './model-world.ts';
import { plansOf, plansOverTime, simulate, type SimulatedPlan, type Simulation } from './rounds.ts';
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

const known = new WeakMap<Evaluation, Convergence>();

export function convergenceOf(evaluation: Evaluation, plan: Plan | undefined): Convergence {
  return cached(known, evaluation, () => {
    const { tree } = evaluation.root;
    const withoutOwnFiles =
      plan?.changes.some(({ action, type }) => action === 'delete' && fileArgumentOf(type)) === true;
    const feedsBack = withoutOwnFiles || mayFeedBack(evaluation);
    const plain: Premises = { dependenciesExist: undefined, withoutOwnFiles, scriptAnswers: new Map() };
    const next = plansOf(evaluation, plan?.values);
    const tryOut = (scriptAnswers: ScriptAnswers): Evaluation =>
      next({ dependenciesExist: true, withoutOwnFiles: false, scriptAnswers }).evaluation;

    const inEmptyCloud = lazy(() => {
      const scriptAnswers = inventoryOf(tree).hasScript ? chooseAnswers(tree, tryOut) : plain.scriptAnswers;
      return simulate(evaluation, { ...plain, dependenciesExist: false, scriptAnswers }, plan?.values);
    });
    const amongOtherObjects = (): Simulation | undefined => {
      const { rounds, premises } = inEmptyCloud();
      const matters = rounds.some(({ world }) => world.assumedEmpty);
      // What no world can change is taken over.
      const start = rounds[0]?.evaluation ?? evaluation;
      return matters ? simulate(start, { ...premises, dependenciesExist: true }, plan?.values) : undefined;
    };
    const steadyPlans = lazy(() =>
      feedsBack ? inEmptyCloud().steady : plansOverTime(evaluation, plain, plan?.values),
    );
    return { feedsBack, inEmptyCloud, amongOtherObjects, steadyPlans };
  });
}

/** A lookup may see one of our objects, or a guard stayed opaque: the plan's values might settle it. */
export function isUndecided({ rounds }: Simulation): boolean {
  return rounds.some(({ world, guards }) => world.undecided || [...guards.values()].some(({ keys }) => !keys));
}
