import type { Cell } from '../eval/cell.ts';
import type { BlockAt } from '../semantic/graph.ts';
import type { Finding } from '../model/finding.ts';
import type { PlanDiagnostic } from '../model/plan.ts';
import type { Planner } from '../model/planner.ts';
import type { RuleName } from '../model/rule.ts';
import type { DeploymentContext } from './context.ts';
import type { ErrorLocation } from './error-location.ts';
import type { Join } from './join.ts';
import type { Description, Suspect } from './suspect.ts';

export interface Rule {
  readonly name: RuleName;
  /** One line, for SARIF, the settings schema and the table of rules. */
  readonly summary: string;
  /** Rules whose finding on the same argument has the same cause. Applied after ignore comments and settings. */
  readonly supersedes?: readonly RuleName[];
  /** The one finding that stands for both, or undefined where both stay. By default, its own unless that is milder. */
  absorb?(own: Finding, other: Finding): Finding | undefined;
  /** Rules whose findings on its block, or in its module, take its fix. Its own then goes, if on the same block. */
  readonly lendsFixTo?: readonly RuleName[];
  /** A finding counts as new even where the base has it. */
  readonly neverOld?: boolean;
  /** Unless the settings give it a severity, it reports only what the base does not have. */
  readonly onlyWhenNew?: boolean;
  /** Takes the place of a finding's help and fix in a block that CDKTF synthesized. */
  readonly cdktfHelp?: string;

  /** Runs on each deployment as it is, and again in the scenarios that `watches` asks for. */
  check?(context: DeploymentContext): Suspect[];
  /** The blocks that could take part in a finding of `check`. Those that are off are switched on in scenarios. */
  watches?(at: BlockAt): boolean;
  /** Runs on each `count`, `for_each` and `enabled`, and each value with an index or splat, also in their scenarios. */
  checkArgument?(cell: Cell, context: DeploymentContext): Suspect[];
  /** Describes an error of the plan that no suspect predicted. `location` is where it points. */
  explainPlanError?(error: PlanDiagnostic, location: ErrorLocation): Description | undefined;
  /** Takes the errors that no rule explains. Undefined `location`: the error points at nothing that was read. */
  explainOtherPlanError?(
    error: PlanDiagnostic,
    location: ErrorLocation | undefined,
    context: DeploymentContext,
  ): Description;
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
