import type { PlanDiagnostic, Plan } from '../../model/plan.ts';
import type { BinaryVersion, Planner, ReplanRequest } from '../../model/planner.ts';
import type { LoadedDeployment } from '../load.ts';
import type { Redact } from '../secrets/redact.ts';

/** What tofu had to say of a deployment. Nothing, in a check from source; no planner, with a plan that we were given. */
export interface PlanOutcome {
  /** Read again where `init` has installed modules. */
  readonly loaded: LoadedDeployment;
  /** A plan ran, even if it failed. */
  readonly planned: boolean;
  readonly plan?: Plan;
  readonly planner?: Planner;
  readonly installedModules?: string;
  /** What `validate` refuses, where it ran in place of a plan. */
  readonly invalid?: readonly PlanDiagnostic[];
  /** The one that ran `init`, in a run with a base and no plan. */
  readonly binary?: BinaryVersion;
  /** Why no plan was tried. */
  readonly skipped?: string;
  /** Why tofu gave no answer. */
  readonly error?: string;
  readonly notes: readonly string[];
}

export type OutcomeHandler<T> = (outcome: PlanOutcome) => Promise<T>;

/** The further plan that the source alone calls for, if any. */
export type Foresee = () => Promise<ReplanRequest | undefined>;

export interface PlanStage {
  /** The planner lasts as long as `use`. */
  withPlan<T>(loaded: LoadedDeployment, redact: Redact, use: OutcomeHandler<T>, foresee: Foresee): Promise<T>;
  close(): Promise<void>;
}
