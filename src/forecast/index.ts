// One step in a model world, with no cloud: `plan` a configuration against a state, and `apply` the plan.
import { Evaluation } from '../eval/evaluation.ts';
import { exactInstanceAt } from '../eval/instance-at.ts';
import type { Root } from '../eval/root.ts';
import { lazy } from '../model/cache.ts';
import type { Plan } from '../model/plan.ts';
import { outcomeOf, type ForecastChange } from './changes.ts';
import { CREATE, UNDECIDED } from './decision.ts';
import type { ForecastError } from './errors/diagnostic.ts';
import { errorsOf, type ForecastErrors } from './errors/index.ts';
import { Planning, type PlanOptions } from './planning.ts';
import { EMPTY_STATE, type State } from './state.ts';
import { ForecastWorld } from './world.ts';

/** A plan that was worked out from source. Nothing is evaluated until it is asked for. */
export class Forecast implements Plan {
  readonly planning: Planning;
  private readonly outcome = lazy(() => outcomeOf(this.planning));
  private readonly allErrors = lazy((): ForecastErrors => errorsOf(this.planning, () => this.changes));

  constructor(planning: Planning) {
    this.planning = planning;
  }

  get changes(): readonly ForecastChange[] {
    return this.outcome().changes;
  }

  /** The same for blocks whose instance keys are opaque, and for modules that were not read. All are undecided too. */
  get unnamedChanges(): readonly ForecastChange[] {
    return this.outcome().unnamed;
  }

  get undecided(): readonly string[] {
    return [...this.outcome().undecided].sort();
  }

  get errors(): readonly ForecastError[] {
    return this.allErrors().errors;
  }

  /** What fails in the applied configuration too. It is looked for only where the plan has an error. */
  get oldErrors(): readonly ForecastError[] {
    return this.allErrors().old;
  }

  get failed(): boolean {
    return this.errors.length > 0;
  }

  get emptyState(): boolean {
    return this.planning.state.evaluation === undefined;
  }
}

export function plan(configuration: Root, state: State, options: PlanOptions = {}): Forecast {
  return new Forecast(new Planning(configuration, state, options));
}

export function apply({ planning }: Forecast): State {
  const { evaluation, state } = planning;
  const world = new ForecastWorld(evaluation.root, state, ({ parsedAddress }) => {
    // In a new environment, what one plan could not know a later one does.
    if (!state.evaluation) return CREATE;
    const planned = exactInstanceAt(evaluation, parsedAddress);
    return planned ? planning.decisionOf(planned) : UNDECIDED;
  });
  return { evaluation: Evaluation.under(evaluation.root, { world }), serial: state.serial + 1 };
}

/** The state of a deployment that runs this configuration. */
export function applied(configuration: Root): State {
  return apply(plan(configuration, EMPTY_STATE));
}
