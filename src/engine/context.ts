import type { Cell } from '../eval/cell.ts';
import { Evaluation } from '../eval/evaluation.ts';
import type { ModuleScope } from '../eval/module-scope.ts';
import type { Root } from '../eval/root.ts';
import { applied, plan, type Forecast } from '../forecast/index.ts';
import type { PlanOptions } from '../forecast/planning.ts';
import { EMPTY_STATE } from '../forecast/state.ts';
import type { Deployment } from '../model/deployment.ts';
import { distinctBy } from '../model/group.ts';
import type { Plan } from '../model/plan.ts';
import { checkedCells } from '../scenarios/checked-arguments.ts';
import type { Focus, Scenario } from '../scenarios/scenario.ts';
import { Solver } from '../scenarios/solver.ts';
import type { StateLinks } from './links.ts';

/** Whether an object that the plan creates exists already. */
export interface ObjectStatus {
  readonly address: string;
  readonly status: 'exists' | 'absent' | 'unknown';
  readonly reason?: string;
}

export interface ContextSource {
  readonly deployment: Deployment;
  readonly load: () => Root;
  readonly loadFormer?: () => Root | undefined;
  readonly isNew?: () => boolean;
  readonly plan?: Plan;
  readonly planOptions?: PlanOptions;
  /** Takes the place of what the change reaches. */
  readonly focus?: Focus;
  readonly links?: StateLinks | undefined;
  /** The other deployments of the same module, from source. */
  readonly loadSiblings?: () => readonly DeploymentContext[];
  /** False for one that is read only for what it tells of others. Findings in it are not reported. */
  readonly isChecked?: boolean;
}

/** What a rule sees of one deployment. Nothing is read or evaluated until it is asked for. */
export class DeploymentContext {
  readonly deployment: Deployment;
  readonly plan: Plan | undefined;
  readonly isChecked: boolean;
  /** Set where some of the deployment's values were changed. */
  readonly scenario: Scenario | undefined;
  /** What was not checked, and why. */
  readonly notes: string[] = [];
  readonly objects: ObjectStatus[] = [];
  /** A rule sets this where a second run, with the plan's values, might decide more. */
  wantsPlanValues = false;

  readonly source: ContextSource;
  private readonly cache: {
    forecast?: Forecast;
    root?: Root;
    former?: Root;
    evaluation?: Evaluation;
    cells?: Cell[];
    solver?: Solver;
  } = {};

  constructor(source: ContextSource, scenario?: Scenario) {
    this.source = source;
    this.deployment = source.deployment;
    this.isChecked = source.isChecked ?? true;
    this.scenario = scenario;
    this.plan = scenario ? undefined : source.plan;
  }

  static of(root: Root, more: Partial<ContextSource> = {}): DeploymentContext {
    return new DeploymentContext({ deployment: root.deployment, load: () => root, ...more });
  }

  inScenario(scenario: Scenario): DeploymentContext {
    return new DeploymentContext(this.source, scenario);
  }

  get root(): Root {
    return this.scenario?.evaluation.root ?? (this.cache.root ??= this.source.load());
  }

  /** The same deployment at the base. Undefined without a base, and for one that is new. */
  get former(): Root | undefined {
    return (this.cache.former ??= this.source.loadFormer?.());
  }

  /** The change adds this root, so its state is empty. */
  get isNew(): boolean {
    return this.source.isNew?.() ?? false;
  }

  /** What the change does to it. Undefined where we cannot tell what its state holds. */
  get forecast(): Forecast | undefined {
    if (this.cache.forecast || this.scenario) return this.cache.forecast;
    const { links, deployment, former } = this;
    const linked = (root: Root, revision: 'base' | 'head'): Root => links?.linked(deployment, root, revision) ?? root;
    const isEmpty = former ? links?.moveOf(deployment) !== undefined : this.isNew;
    const state = isEmpty ? EMPTY_STATE : former && applied(linked(former, 'base'));
    return (this.cache.forecast = state && plan(linked(this.root, 'head'), state, this.source.planOptions));
  }

  /** The real plan, where it shows what the change does. A failed one is partial, and an empty state is not where the base runs. */
  get tellingPlan(): Plan | undefined {
    const { plan, deployment } = this;
    if (!plan || plan.failed) return undefined;
    const forecast = plan.emptyState && this.former ? this.forecast : undefined;
    const touchesObjects = forecast && [...forecast.changes, ...forecast.unnamedChanges].some(({ before }) => before);
    return touchesObjects || (forecast && deployment.standing === 'library') ? undefined : plan;
  }

  /** Where other values are tried. What a change does not reach has no new finding under any values. */
  get focus(): Focus {
    const reach = this.source.focus ? undefined : this.forecast?.planning.reach;
    return this.source.focus ?? ((...place) => reach?.has(...place) ?? true);
  }

  /** Undefined where a root is looked at alone, as at the base. */
  get links(): StateLinks | undefined {
    return this.source.links;
  }

  get siblings(): readonly DeploymentContext[] {
    return this.source.loadSiblings?.() ?? [];
  }

  get evaluation(): Evaluation {
    return this.scenario?.evaluation ?? (this.cache.evaluation ??= Evaluation.of(this.root));
  }

  /** The repetitions, and the values with an index or a splat. */
  get checkedCells(): readonly Cell[] {
    return (this.cache.cells ??= checkedCells(this.evaluation));
  }

  get solver(): Solver {
    return (this.cache.solver ??= new Solver(this.evaluation));
  }

  /** One instance of each module. */
  get modules(): ModuleScope[] {
    const scopes = this.evaluation.scopes().toReversed();
    return distinctBy(scopes, (scope) => scope.configAddress);
  }

  /** Whether the scenario has computed a cell anew. Always true outside one. */
  isChanged(cell: Cell): boolean {
    return !this.scenario || cell.scope.evaluation === this.evaluation;
  }

  note(...notes: readonly string[]): void {
    this.notes.push(...notes);
  }

  noteObject(object: ObjectStatus): void {
    this.objects.push(object);
  }
}
