// What a change does to each state's outputs, and through them to the deployments that read those.
import { doubtfulDefaults } from '../../engine/severity.ts';
import type { Evaluation } from '../../eval/evaluation.ts';
import type { Root } from '../../eval/root.ts';
import { isNull, NULL, object, type Value } from '../../eval/value.ts';
import { readsAnyOf } from '../../flow/output-reads.ts';
import { isUnchanged } from '../../forecast/compare-values.ts';
import { applied, apply, plan, type Forecast } from '../../forecast/index.ts';
import { concealed, exported } from '../../forecast/outputs.ts';
import type { PlanOptions } from '../../forecast/planning.ts';
import { EMPTY_STATE } from '../../forecast/state.ts';
import { cached } from '../../model/cache.ts';
import { titleOf, type Deployment } from '../../model/deployment.ts';
import { append } from '../../model/group.ts';
import { DYNAMIC } from '../../model/type.ts';
import type { DeploymentLoader } from '../deployment-loader.ts';
import { withDependencies } from '../deployments/terragrunt/dependencies.ts';
import type { StateGraph, Tie } from './graph.ts';
import { linksIn } from './links.ts';

/** By name. One that is not there is null, as tofu stores no null output. */
export type Outputs = ReadonlyMap<string, Value>;

/** The repository at the base. */
export interface FormerRoots {
  readonly repository: DeploymentLoader;
  applied(deployment: Deployment): Root | undefined;
}

type Revision = 'base' | 'head';

/** Other outputs than a revision's own. */
export interface OutputPremise {
  readonly outputsOf?: Revision;
  readonly override?: { readonly producer: Deployment; readonly name: string; readonly value: Value };
}

const NONE: Outputs = new Map();

/** Only outputs are kept from one deployment to the next, and each is worked out once. */
export class LinkedStates {
  readonly graph: StateGraph;
  protected readonly base: FormerRoots | undefined;
  private readonly edited: ReadonlySet<string>;
  private readonly options: PlanOptions;
  private readonly formerRoots = new Map<string, Root | undefined>();
  private readonly ties = { base: new Map<string, Tie[]>(), head: new Map<string, Tie[]>() };
  private readonly stored = new Map<string, Outputs | undefined>();
  private readonly changes = new Map<string, Outputs>();
  private readers: Map<string, Deployment[]> | undefined;

  /** `edited` are the deployments whose own files the change touches. */
  constructor(graph: StateGraph, base: FormerRoots | undefined, edited: readonly Deployment[], options: PlanOptions) {
    this.graph = graph;
    this.base = base;
    this.edited = new Set(base && edited.map(titleOf));
    this.options = options;
  }

  isEdited(deployment: Deployment): boolean {
    return this.edited.has(titleOf(deployment));
  }

  rootOf(deployment: Deployment): Root | undefined {
    return this.graph.rootOf(deployment);
  }

  /** Undefined for one that is new. */
  formerOf(deployment: Deployment): Root | undefined {
    if (!this.isEdited(deployment)) return this.rootOf(deployment);
    return cached(this.formerRoots, titleOf(deployment), () => this.base?.applied(deployment));
  }

  tiesOf(reader: Deployment, revision: Revision = 'head'): readonly Tie[] {
    const { graph, base } = this;
    const isOwn = base && revision === 'base' && this.isEdited(reader);
    return cached(this.ties[isOwn ? 'base' : 'head'], titleOf(reader), () => {
      const former = isOwn && this.formerOf(reader);
      const directory = graph.loader.checkout.absolute(reader.root);
      const links = !isOwn ? graph.linksOf(reader) : former ? linksIn(former, base.repository, directory) : [];
      const declares = (one: Deployment, output: string): boolean =>
        [this.rootOf(one), this.formerOf(one)].some((root) => root?.tree.module.outputs.has(output));
      return links.flatMap((link) => {
        const inCopy = isOwn && link.directory && base.repository.checkout.relative(link.directory);
        const own = inCopy ? { ...link, directory: graph.loader.checkout.absolute(inCopy) } : link;
        return graph.tie(own, reader, declares) ?? [];
      });
    });
  }

  /** The outputs that the change may alter, with the values that they get. */
  changesOf(deployment: Deployment): Outputs {
    const title = titleOf(deployment);
    const known = this.edited.size === 0 ? NONE : this.changes.get(title);
    if (known) return known;
    // A circle meets this.
    this.changes.set(title, NONE);
    const isReached = this.awaitedBy(deployment).length > 0 || this.isEdited(deployment);
    const changes = isReached ? this.compared(deployment) : NONE;
    this.changes.set(title, changes);
    return changes;
  }

  awaitedBy(reader: Deployment): Deployment[] {
    const awaited = new Set<Deployment>();
    for (const { link, producer } of this.edited.size > 0 ? this.tiesOf(reader) : []) {
      const changes = link.reads.length > 0 ? this.changesOf(producer) : NONE;
      if (link.reads.some((read) => readsAnyOf(changes, read))) awaited.add(producer);
    }
    return [...awaited];
  }

  /** Those that read an output which the change alters. */
  readersOf(producer: Deployment): Deployment[] {
    if (this.edited.size === 0 || this.graph.readers().length === 0 || this.changesOf(producer).size === 0) return [];
    if (!this.readers) {
      this.readers = new Map();
      for (const reader of this.graph.readers().flatMap((root) => root.deployments())) {
        for (const title of new Set(this.tiesOf(reader).map((tie) => titleOf(tie.producer))))
          append(this.readers, title, reader);
      }
    }
    const readers = this.readers.get(titleOf(producer)) ?? [];
    return readers.filter((reader) => this.awaitedBy(reader).some((one) => titleOf(one) === titleOf(producer)));
  }

  /** What its state holds before the change. Undefined where it has none, or its module could not be read. */
  storedIn(deployment: Deployment): Outputs | undefined {
    const title = titleOf(deployment);
    if (this.stored.has(title)) return this.stored.get(title);
    this.stored.set(title, undefined);
    // From inside an evaluation, a long chain would exhaust the stack.
    for (const { producer } of this.tiesOf(deployment, 'base')) this.storedIn(producer);
    const root = this.formerOf(deployment);
    const { evaluation } = root && isRead(root) ? applied(this.linked(deployment, root, 'base')) : EMPTY_STATE;
    const outputs = evaluation && outputsOf(evaluation, deployment, [...evaluation.rootScope.module.outputs.keys()]);
    this.stored.set(title, outputs);
    return outputs;
  }

  outputsAt(revision: Revision, producer: Deployment): Outputs | undefined {
    const [stored, changes] = [this.storedIn(producer), revision === 'head' ? this.changesOf(producer) : NONE];
    const isWhole = stored !== undefined || !this.formerOf(producer);
    return changes.size > 0 && isWhole ? new Map([...(stored ?? []), ...changes]) : stored;
  }

  linked(reader: Deployment, root: Root, revision: Revision, premise: OutputPremise = {}): Root {
    const { override, outputsOf: side = revision } = premise;
    const ties = this.tiesOf(reader, revision).filter(({ link }) => link.reads.length > 0);
    if (ties.length === 0) return root;
    const outputs = new Map<string, Value>();
    const changed = new Map<string, Set<string>>();
    for (const { link, producer, certainty } of ties) {
      const all = this.outputsAt(side, producer);
      if (!all) continue;
      const given = new Map(override?.producer === producer ? [...all, [override.name, override.value]] : all);
      const isSure = certainty === 'state' && !producer.origin.guessed;
      // In another environment, an output that is null here may have a value.
      const declared = (side === 'head' ? this.rootOf(producer) : this.formerOf(producer))?.tree.module.outputs;
      const present = [...given].filter(([name, value]) => !isNull(value) || (!isSure && declared?.has(name)));
      const seen = object(new Map(present.map(([name, value]) => [name, isSure ? value : concealed(value)])));
      outputs.set(link.address, link.withMocks?.(seen) ?? seen);
      for (const name of revision === 'head' ? this.changesOf(producer).keys() : [])
        cached(changed, link.blockAddress, () => new Set<string>()).add(name);
    }
    const loader = revision === 'base' && this.base && this.isEdited(reader) ? this.base.repository : this.graph.loader;
    const { config } = loader.unitAt(root.deployment.root, root.deployment) ?? {};
    const { assignments, ...ofUnit } =
      config && ties.some(({ link }) => link.withMocks)
        ? withDependencies(config, root.tree.module, root.assignments, outputs)
        : { assignments: root.assignments, failures: [] };
    return { ...root, assignments, links: { outputs, changed, ...ofUnit } };
  }

  /** From source. One that is new is planned against an empty state. */
  forecastOf(deployment: Deployment, root: Root, premise?: OutputPremise): Forecast {
    const former = this.base && this.formerOf(deployment);
    const state = former ? applied(this.linked(deployment, former, 'base')) : EMPTY_STATE;
    return plan(this.linked(deployment, root, 'head', premise), state, this.options);
  }

  private compared(deployment: Deployment): Outputs {
    const [root, former] = [this.rootOf(deployment), this.formerOf(deployment)];
    const all = new Set([root, former].flatMap((one) => [...(one?.tree.module.outputs.keys() ?? [])]));
    if (!root || !isRead(root) || (former && !isRead(former)) || all.size === 0) return NONE;
    const forecast = this.forecastOf(deployment, root);
    const { reach, state, evaluation } = forecast.planning;
    const names = [...all].filter((name) => reach.has(evaluation.rootScope.node, `output.${name}`));
    const [before, after] = [state, apply(forecast)].map((one) => outputsOf(one.evaluation, deployment, names));
    const isSame = (name: string, value: Value): boolean =>
      isUnchanged(before?.get(name) ?? NULL, value, DYNAMIC) === true &&
      root.tree.module.outputs.has(name) === former?.tree.module.outputs.has(name);
    return new Map([...(after ?? [])].filter(([name, value]) => !isSame(name, value)));
  }
}

/** A unit with a remote source has no files, and so shows no outputs. */
function isRead({ tree: { module } }: Root): boolean {
  return module.files.length > 0 && !module.incomplete;
}

/** What rests on defaults that a pipeline may override is not passed on as known. */
function outputsOf(evaluation: Evaluation | undefined, owner: Deployment, names: readonly string[]): Outputs {
  const doubtful = evaluation ? doubtfulDefaults(evaluation) : 0n;
  return new Map(
    names.map((name) => {
      const cell = evaluation?.rootScope.output(name);
      const value = cell ? exported(cell, titleOf(owner)) : NULL;
      return [name, cell && (cell.inputs & doubtful) !== 0n ? concealed(value) : value];
    }),
  );
}
