// What is wrong with the links between deployments.
import type { BrokenLink, CircleStep, StateLinks, StateMove } from '../../engine/links.ts';
import { doubtAbout } from '../../engine/severity.ts';
import type { Evaluation } from '../../eval/evaluation.ts';
import type { Root } from '../../eval/root.ts';
import { fingerprint, opaque } from '../../eval/symbol.ts';
import { isNull, NULL } from '../../eval/value.ts';
import { readsAnyOf, type OutputRead } from '../../flow/output-reads.ts';
import { allParts } from '../../flow/parts.ts';
import type { ForecastError } from '../../forecast/errors/diagnostic.ts';
import { cached } from '../../model/cache.ts';
import { DEFAULT_WORKSPACE, isApplied, titleOf, type Deployment } from '../../model/deployment.ts';
import { groupsOf } from '../../model/group.ts';
import { encloses, type Range } from '../../model/range.ts';
import { isEqual } from '../../objects/text-match.ts';
import { pathTo } from '../../semantic/graph.ts';
import type { Tie } from './graph.ts';
import { LinkedStates } from './linked-states.ts';
import { backendIn, SUPPLIED } from './state-name.ts';

export class LinkFaults extends LinkedStates implements StateLinks {
  private readonly broken = new Map<string, readonly BrokenLink[]>();

  isUnderPaths(deployment: Deployment): boolean {
    return this.graph.isUnderPaths(deployment);
  }

  allRoots(): Root[] {
    return this.graph
      .deployments()
      .flatMap((one) => this.rootOf(one) ?? [])
      .filter(isApplied);
  }

  /** An output is at fault for the errors that go away when it alone is put back, or made up where there never was one. */
  brokenIn(reader: Deployment): readonly BrokenLink[] {
    return cached(this.broken, titleOf(reader), () => {
      const root = this.rootOf(reader);
      const suspects = this.tiesOf(reader).flatMap((tie) => this.suspectsOf(tie).map((output) => ({ tie, output })));
      if (!root || suspects.length === 0) return [];
      const forecast = this.forecastOf(reader, root);
      return suspects.flatMap(({ tie: { link, producer, certainty }, output }): BrokenLink[] => {
        const before = this.storedIn(producer)?.get(output) ?? NULL;
        const isThere = !isNull(this.outputsAt('head', producer)?.get(output) ?? NULL);
        const override = { producer, name: output, value: isNull(before) ? opaque() : before };
        const left = new Set(forecast.failed ? this.forecastOf(reader, root, { override }).errors.map(placeOf) : []);
        const reads = link.reads.filter(({ name }) => name === output);
        const isDeclared = this.rootOf(producer)?.tree.module.outputs.has(output);
        // Whether an output is null depends on values, which only a base bears out.
        if (isDeclared && isNull(before) && !this.base) return [];
        const errors = forecast.errors.filter((error) => !left.has(placeOf(error)));
        // An argument fails only once, however many of its reads are broken.
        const isBesideError = (read: OutputRead): boolean =>
          isUnguarded(read) && forecast.errors.some(({ range }) => encloses(read.attribute, range));
        const failing = !isDeclared && !isNull(before) && !link.hasDefaults ? reads.filter(isBesideError) : [];
        const isNews = !isNull(before) || !this.base;
        const mayFail = (read: OutputRead): boolean =>
          isUnguarded(read) && (link.mayBeOff === true || mayBeOff(read, forecast.planning.evaluation));
        const unsure = isNews && !isDeclared && !link.hasDefaults ? reads.filter(mayFail) : [];
        const [first] = errors;
        const sure = [...errors, ...failing];
        if (sure.length + unsure.length === 0) return [];
        const isGuess =
          certainty === 'guess' || (first && doubtAbout(first, forecast) && (isDeclared || !reads.some(isUnguarded)));
        const doubt =
          sure.length === 0
            ? 'the source does not show whether this part of the reader is switched on'
            : isGuess || reader.origin.guessed
              ? 'the repository does not show all that decides this, so it rests on a guess'
              : undefined;
        const kind = isNull(before) ? 'never there' : isThere ? 'changed' : 'gone';
        const renamedTo = kind === 'gone' ? this.newNameOf(producer, output) : undefined;
        const places = (sure.length > 0 ? sure : unsure).map(({ range }) => range);
        return [
          { reader, producer, address: link.blockAddress, output, kind, renamedTo, errors, places, reads, doubt },
        ];
      });
    });
  }

  danglingIn(reader: Deployment): ReturnType<StateLinks['danglingIn']> {
    return this.graph.danglingIn(reader);
  }

  curedIn(reader: Deployment): Range[] {
    const root = this.rootOf(reader);
    const added = this.tiesOf(reader).flatMap(({ link, producer }) => {
      const [stored, changes] = [this.storedIn(producer), this.changesOf(producer)];
      const isAdded = (name = ''): boolean => isNull(stored?.get(name) ?? NULL) && !isNull(changes.get(name) ?? NULL);
      const reads = link.reads.flatMap(({ name, step }) => (step && isAdded(name) ? step : []));
      return this.formerOf(producer) ? reads : [link.range, ...reads];
    });
    // The same plan, against the outputs as they are, shows what fails on their present shapes.
    const today = root && this.forecastOf(reader, root, { outputsOf: 'base' });
    return [...added, ...(today?.errors.map(({ range }) => range) ?? [])];
  }

  circlesFrom(reader: Deployment): CircleStep[][] {
    const stepsOf = (one: Deployment, revision: 'base' | 'head' = 'head'): CircleStep[] =>
      this.tiesOf(one, revision)
        .filter(({ link, certainty }) => certainty === 'state' && !link.mayBeOff)
        .map(({ link, producer }) => ({ reader: one, producer, address: link.blockAddress, range: link.range }));
    // By deployment, the step that first leads to it.
    const reachedBy = (firsts: readonly CircleStep[]): Map<string, CircleStep> => {
      const reached = new Map(firsts.map((step) => [titleOf(step.producer), step]));
      for (const { producer } of reached.values()) {
        for (const step of stepsOf(producer)) cached(reached, titleOf(step.producer), () => step);
      }
      return reached;
    };
    const title = titleOf(reader);
    const old = new Set(this.base ? stepsOf(reader, 'base').map(({ producer }) => titleOf(producer)) : []);
    const added = stepsOf(reader).filter(({ producer }) => !old.has(titleOf(producer)));
    const circles = [...groupsOf(added, ({ producer }) => titleOf(producer)).values()].flatMap(([first]) => {
      const reached = reachedBy([first]);
      const circle: CircleStep[] = [];
      for (let step = reached.get(title); step; step = step === first ? undefined : reached.get(titleOf(step.reader)))
        circle.unshift(step);
      return circle.length > 0 ? [circle] : [];
    });
    if (this.base || circles.length === 0) return circles;
    // Without a base every link is new, so the first of the deployments that all read each other speaks for them, once.
    const speaksFirst = ([other, { producer }]: [string, CircleStep]): boolean =>
      other < title && reachedBy(stepsOf(producer)).has(title);
    return [...reachedBy(added)].some(speaksFirst) ? [] : circles.slice(0, 1);
  }

  moveOf(deployment: Deployment): StateMove | undefined {
    const { base, graph } = this;
    const former = this.isEdited(deployment) ? this.formerOf(deployment) : undefined;
    if (!base || !former?.hasState || former.tree.module.incomplete) return undefined;
    if (this.rootOf(deployment)?.tree.module.incomplete !== false) return undefined;
    const workspace = deployment.workspace ?? DEFAULT_WORKSPACE;
    const directory = graph.loader.checkout.absolute(deployment.root);
    const from = backendIn(former, base.repository, directory, graph.loader.top)?.(workspace);
    const to = graph.backendOf(deployment)?.(workspace);
    if (!from || !to) return undefined;
    // What moves from the block to the pipeline may well keep its value.
    const differs = (a: string, b: string): boolean =>
      a.includes(SUPPLIED) === b.includes(SUPPLIED) && isEqual(a, b) === false;
    const isOther = from.backend !== to.backend;
    if (!isOther && !differs(from.store, to.store) && !differs(from.path, to.path)) return undefined;
    const { config } = graph.loader.unitAt(deployment.root, deployment) ?? {};
    const { backend, files: [source] = [] } = this.rootOf(deployment)?.tree.module ?? {};
    const ofUnit = config?.blocks('remote_state')[0] ?? config?.body.blocks[0];
    return {
      what: isOther
        ? `moves from the \`${from.backend}\` backend to \`${to.backend}\``
        : 'keeps its state in another place',
      range: (ofUnit ?? backend)?.header ?? (source && { source, start: 0, end: 0 }),
    };
  }

  /** The outputs that it reads and that the change alters or takes away, or that the producer never had. */
  private suspectsOf({ link, producer }: Tie): string[] {
    const after = link.reads.length > 0 ? this.outputsAt('head', producer) : undefined;
    if (!after) return [];
    const altered = [...this.changesOf(producer).keys()].filter(
      (name) =>
        !isNull(this.storedIn(producer)?.get(name) ?? NULL) &&
        link.reads.some((read) => readsAnyOf(new Set([name]), read)),
    );
    const absent = link.reads.flatMap(({ name }) =>
      name !== undefined && isNull(after.get(name) ?? NULL) ? name : [],
    );
    return [...new Set([...altered, ...absent])];
  }

  private newNameOf(producer: Deployment, output: string): string | undefined {
    const stored = this.storedIn(producer);
    const value = fingerprint(stored?.get(output) ?? NULL);
    const [only, ...others] = [...this.changesOf(producer)].filter(
      ([name, now]) => !stored?.has(name) && fingerprint(now) === value,
    );
    return others.length === 0 ? only?.[0] : undefined;
  }
}

function placeOf({ range, address, detail }: ForecastError): string {
  return JSON.stringify([range.source.path, range.start, address, detail]);
}

/** No `try()` and no condition stands around it in its argument. */
function isUnguarded({ attribute, range }: OutputRead): boolean {
  const own = allParts(attribute.value).findLast(({ expression }) => encloses(expression, range));
  return own !== undefined && !own.caughtBy && own.conditions.length === 0;
}

/** Whether the source leaves open that its block has instances. */
function mayBeOff({ use }: OutputRead, evaluation: Evaluation): boolean {
  const at = use?.declaration.repeatable ? { node: use.node, block: use.declaration.repeatable } : use?.node.caller;
  return (at ? pathTo(at) : []).some(({ node, block }) =>
    evaluation.scopesAt(node).some((scope) => !scope.instances(block)),
  );
}
