import type { Cell } from '../eval/cell.ts';
import type { Finding } from '../model/finding.ts';
import type { PlanDiagnostic } from '../model/plan.ts';
import type { Planner } from '../model/planner.ts';
import type { RuleName } from '../model/rule.ts';
import type { BlockAt } from '../semantic/graph.ts';
import type { DeploymentContext } from './context.ts';
import type { ErrorLocation } from './error-location.ts';
import type { Join } from './join.ts';
import type { FindingDraft, Suspect } from './suspect.ts';

/** The one finding that stands for two with the same cause, or undefined where both stay. */
export type Absorb = (own: Finding, other: Finding) => Finding | undefined;

export interface Rule {
  readonly name: RuleName;
  /** One line, for SARIF, the settings schema and the table of rules. */
  readonly summary: string;
  /** Rules whose finding on the same argument, or on objects that its own destroys, has the same cause. Applied after ignore comments and settings. */
  readonly supersedes?: Readonly<Record<RuleName, Absorb>>;
  /**
   * A finding that the base has too is shown as old, unless this says otherwise. `new`: it counts all the same.
   * `hidden`: it is left out, and without a base the rule does not run, unless the settings give it a severity.
   */
  readonly whenOld?: 'new' | 'hidden';
  /** An ignore comment counts only in the change that adds it, as it speaks of that change alone. */
  readonly needsFreshIgnore?: boolean;

  /** Runs on each deployment as it is, and again in the scenarios that `watches` asks for. */
  check?(context: DeploymentContext): Suspect[];
  /**
   * The topics on which a block could take part in a finding of `check`, with other blocks of the same topic. Those
   * that are off are switched on in scenarios.
   */
  watches?(at: BlockAt): readonly string[];
  /** Runs on each `count`, `for_each` and `enabled`, and each value with an index or splat, also in their scenarios. */
  checkArgument?(cell: Cell, context: DeploymentContext): Suspect[];
  /** Describes an error of the plan that no suspect predicted. No `location`: it points at nothing that was read. */
  explainPlanError?(
    error: PlanDiagnostic,
    location: ErrorLocation | undefined,
    context: DeploymentContext,
  ): FindingDraft | undefined;
  /** Runs where there is a plan. `explained` holds the findings of the rules that supersede this one. */
  probe?(context: DeploymentContext, planning: Probing, explained: readonly Finding[]): Promise<Finding[]>;
  /** Finds what lies between deployments. */
  readonly join?: Join;
}

export interface Probing {
  /** Undefined for a plan that was handed to us. */
  readonly planner: Planner | undefined;
  /** False under `--no-probe`. */
  readonly mayReplan: boolean;
  /** The user wants import blocks even where no plan can tell whether the objects exist. */
  readonly suggestImports: boolean;
}
