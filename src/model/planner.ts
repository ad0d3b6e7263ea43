import type { Plan, PlanValues } from './plan.ts';

/** Runs further plans in a root's initialised scratch copy. */
export interface Planner {
  /** For messages: `workspace dev`, `environment prod`, `the default workspace`. */
  readonly environment: string;
  readonly product: 'tofu' | 'terraform';
  /** The binary's, such as `1.11.5` or `1.12.0-beta1`. */
  readonly version: string;
  /** The first plan's values. Runs `show -json` once. Undefined where that plan wrote no file. */
  values(): Promise<PlanValues | undefined>;
  /** Plans with some files replaced or added, then puts the copy back. Throws past a cap, as plans rerun scripts. */
  replan(request: ReplanRequest): Promise<Replan>;
}

export type BinaryVersion = Pick<Planner, 'product' | 'version'>;

export interface ReplanRequest {
  /** From a path relative to the working directory to its text. */
  readonly files: ReadonlyMap<string, string>;
  readonly targets?: readonly string[];
  readonly refresh?: boolean;
}

export interface Replan {
  readonly facts: Plan;
  /** Runs `show -json` on this plan. */
  values(): Promise<PlanValues | undefined>;
}
