import type { Cell } from '../eval/cell.ts';
import { Evaluation } from '../eval/evaluation.ts';
import type { ModuleScope } from '../eval/module-scope.ts';
import type { Root } from '../eval/root.ts';
import type { Deployment } from '../model/deployment.ts';
import type { PlanFacts } from '../model/plan.ts';
import type { Scenario } from './scenarios.ts';
import { sitesOf } from './sites.ts';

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
  readonly plan?: PlanFacts;
  /** False for one that the change does not affect. Findings in it are not reported. */
  readonly isChecked?: boolean;
}

/** What a rule sees of one deployment. Nothing is read or evaluated until it is asked for. */
export class DeploymentContext {
  readonly deployment: Deployment;
  readonly plan: PlanFacts | undefined;
  readonly isChecked: boolean;
  /** Set where some of the deployment's values were changed. */
  readonly scenario: Scenario | undefined;
  /** What was not checked, and why. */
  readonly notes: string[] = [];
  readonly objects: ObjectStatus[] = [];
  /** A rule sets this where a second run, with the plan's values, might decide more. */
  wantsPlanValues = false;

  private readonly source: ContextSource;
  private readonly unchanged: DeploymentContext | undefined;
  private readonly cache: { root?: Root; former?: Root; evaluation?: Evaluation; sites?: Cell[]; siteSet?: Set<Cell> } =
    {};

  constructor(source: ContextSource, varied?: { scenario: Scenario; unchanged: DeploymentContext }) {
    this.source = source;
    this.deployment = source.deployment;
    this.isChecked = source.isChecked ?? true;
    this.scenario = varied?.scenario;
    this.unchanged = varied?.unchanged;
    this.plan = varied ? undefined : source.plan;
  }

  static of(root: Root, more: Pick<ContextSource, 'plan' | 'loadFormer'> = {}): DeploymentContext {
    return new DeploymentContext({ deployment: root.deployment, load: () => root, ...more });
  }

  inScenario(scenario: Scenario): DeploymentContext {
    return new DeploymentContext(this.source, { scenario, unchanged: this });
  }

  get root(): Root {
    return (this.cache.root ??= this.source.load());
  }

  /** The same deployment at the base. Undefined without a base, and for one that is new. */
  get former(): Root | undefined {
    return (this.cache.former ??= this.source.loadFormer?.());
  }

  get evaluation(): Evaluation {
    return this.scenario?.evaluation ?? (this.cache.evaluation ??= new Evaluation(this.root));
  }

  /** The repetitions, and the values with an index or a splat. In a scenario, only those that it changes. */
  get sites(): readonly Cell[] {
    // What an unset variable will be is not ours to guess.
    if (this.scenario?.wasUnset) return [];
    return (this.cache.sites ??= sitesOf(this.evaluation).filter((cell) => this.isChanged(cell)));
  }

  /** One instance of each module. */
  get modules(): ModuleScope[] {
    const scopes = this.evaluation.scopes().toReversed();
    return [...new Map(scopes.map((scope) => [scope.configAddress, scope])).values()];
  }

  /** Whether the scenario has computed a site anew. Always true outside one. */
  isChanged(site: Cell): boolean {
    const { unchanged } = this;
    return !unchanged || !(unchanged.cache.siteSet ??= new Set(unchanged.sites)).has(site);
  }

  note(...notes: readonly string[]): void {
    this.notes.push(...notes);
  }

  noteObject(object: ObjectStatus): void {
    this.objects.push(object);
  }
}
