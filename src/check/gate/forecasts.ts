// The one question: what does the plan do with the edits that it does not do without them?
import type { Cell } from '../../eval/cell.ts';
import { Evaluation } from '../../eval/evaluation.ts';
import { chainOf, instanceAt } from '../../eval/instance-at.ts';
import type { Root } from '../../eval/root.ts';
import { firstUnknown } from '../../eval/value.ts';
import type { ComparedChange, ComparedPlan, PlanPair } from '../../fixes/harms.ts';
import { isUnchanged } from '../../forecast/compare-values.ts';
import { applied, plan, type Forecast } from '../../forecast/index.ts';
import { EMPTY_STATE, instancesIn, isDecided } from '../../forecast/state.ts';
import { isExact, isWithin, printBlockAddress, splitAtModule, withoutKeys, type Address } from '../../model/address.ts';
import { cached, oncePer } from '../../model/cache.ts';
import { groupsOf } from '../../model/group.ts';
import type { EditedText } from './edited-text.ts';
import type { Revisions } from './subject.ts';
import type { Trial } from './trial.ts';

export interface Forecasts extends Omit<PlanPair, 'fixes'> {
  readonly revisions: Revisions;
  readonly forecast: Forecast;
  readonly bearings: Bearings;
}

const stateOf = oncePer(applied);
const unfixed = new WeakMap<Revisions, ComparedPlan>();

export function forecastsOf(trial: Trial, revisions: Revisions): Forecasts {
  const { head, base } = revisions;
  const { planOptions } = trial.subject.context.source;
  const options = base === head ? { ...planOptions, hasSameFiles: () => true } : planOptions;
  const state = base ? stateOf(base) : EMPTY_STATE;
  const before = cached(unfixed, revisions, () => asCompared(plan(head, state, options)));
  const root = trial.text.rootAfter(head);
  const [forecast, bearings] = [plan(root, state, options), new Bearings(head, trial.text)];
  const after = withoutCures(forecast, bearings, trial);
  return { before, after, root, edits: trial.proposal.edits, revisions, forecast, bearings };
}

function asCompared(forecast: Forecast, changes = [...forecast.changes, ...forecast.unnamedChanges]): ComparedPlan {
  const { failed, errors, emptyState } = forecast;
  const listed = changes.map(({ parsedAddress, address, type, action, previousAddress, because, before }) => ({
    type,
    action,
    because,
    isStandIn: !isExact(parsedAddress),
    // A key that is opaque cannot be printed.
    address: isDecided(parsedAddress) ? address : printBlockAddress(parsedAddress),
    previousAddress: before && !isDecided(before.parsedAddress) ? before.configAddress : previousAddress,
  }));
  const undecided = [...forecast.undecided, ...changedOutputs(forecast).map((name) => `output.${name}`)];
  return { failed, errors, emptyState, changes: [...importsOf(forecast), ...listed], undecided };
}

/** Those that it may make, too: where a lookup decides, the forecast lists none. */
function importsOf({ planning }: Forecast): ComparedChange[] {
  if (planning.evaluation.rootScope.module.imports.length === 0) return [];
  return instancesIn(planning.evaluation, planning.reach).flatMap((instance) => {
    const { block, parsedAddress, address, configAddress } = instance;
    if (block.mode !== 'managed' || !planning.importsOf(instance)?.length || planning.stored.mayBeAt(instance))
      return [];
    const unknownArguments = instance.arguments().flatMap(([name, { value }]) => (firstUnknown(value) ? name : []));
    const printed = isDecided(parsedAddress) ? address : configAddress;
    return { address: printed, type: block.type, action: 'no-op', importId: '', unknownArguments };
  });
}

/** Other roots, and the callers of a library, read them. */
function changedOutputs({ planning: { evaluation, state, reach } }: Forecast): string[] {
  const { rootScope } = evaluation;
  return [...(state.evaluation?.rootScope.module.outputs.keys() ?? [])].filter((name) => {
    if (!reach.has(rootScope.node, `output.${name}`)) return false;
    const [was, is] = [state.evaluation?.rootScope.output(name), rootScope.output(name)];
    return !was || !is || !isUnchanged(was.value, is.value, undefined);
  });
}

/** Leaves out what the edits are there to change: what fails today, and a value that a fix corrects. */
function withoutCures(forecast: Forecast, bearings: Bearings, { members, subject }: Trial): ComparedPlan {
  const { planning } = forecast;
  const { root, isLibrary } = subject;
  const correcting = members.filter(({ fix }) => fix.correctsValue && !isLibrary);
  // It may where nothing is deployed yet, or a plan has shown no harm.
  const isCorrected = (block: string): boolean =>
    correcting.some(({ finding, fix }) => {
      const { module } = splitAtModule(block);
      return (module === '' || isWithin(finding.address, module)) && (!root.hasState || !!fix.confirmedIn?.length);
    });
  const changes = [...forecast.changes, ...forecast.unnamedChanges].filter(({ parsedAddress, address, action }) => {
    if (action === 'delete' || action === 'forget' || action === 'no-op') return true;
    if (action === 'create') return !bearings.failsAt(parsedAddress, 'new');
    return !isCorrected(withoutKeys(address)) && (action === 'replace' || !bearings.failsAt(parsedAddress));
  });
  const open = [
    ...instancesIn(planning.evaluation, planning.reach)
      .filter((one) => !isDecided(one.parsedAddress) || !planning.decisionOf(one).action)
      .map(({ parsedAddress }) => parsedAddress),
    ...planning.stored.all.flatMap(({ address }) => (isDecided(address) ? [] : [address])),
  ];
  const byBlock = groupsOf(open, printBlockAddress);
  const blocks = forecast.undecided.filter(
    (block) => !isCorrected(block) && !byBlock.get(block)?.every((address) => bearings.failsAt(address)),
  );
  const outputs = changedOutputs(forecast).filter((name) => correcting.length === 0 && !bearings.failsAtOutput(name));
  return { ...asCompared(forecast, changes), undecided: [...blocks, ...outputs.map((name) => `output.${name}`)] };
}

/** How a value follows from edited text, weakest first. Keys that are `unknown` fail only the plan of a new environment. */
const BEARINGS = ['none', 'edited', 'unknown', 'broken'] as const;
type Bearing = (typeof BEARINGS)[number];

/** What the edits bear on in the unfixed text. No state holds a value that follows from text which fails. */
class Bearings {
  readonly #root: Root;
  readonly #text: EditedText;
  readonly #known = new Map<Cell, Bearing>();

  constructor(root: Root, text: EditedText) {
    this.#root = root;
    this.#text = text;
  }

  failsAt(address: Address, environment?: 'new'): boolean {
    const instance = instanceAt(Evaluation.of(this.#root), address);
    const own = instance?.arguments().map(([, cell]) => cell) ?? [];
    return [...this.#repetitionsAt(address), ...own].some((cell) => this.#fails(cell, environment));
  }

  failsAtOutput(name: string): boolean {
    const cell = Evaluation.of(this.#root).rootScope.output(name);
    return !!cell && this.#fails(cell);
  }

  decidesInstancesAt(address: Address): boolean {
    return this.#repetitionsAt(address).some((cell) => this.#on(cell) === 'edited');
  }

  #repetitionsAt(address: Address): Cell[] {
    const instance = instanceAt(Evaluation.of(this.#root), address);
    return instance ? chainOf(instance).flatMap(({ scope, block }) => scope.repetition(block) ?? []) : [];
  }

  #fails(cell: Cell, environment?: 'new'): boolean {
    const bearing = this.#on(cell);
    return bearing === 'broken' || (bearing === 'unknown' && (environment === 'new' || !this.#root.hasState));
  }

  #on(cell: Cell): Bearing {
    const known = this.#known.get(cell);
    if (known) return known;
    this.#known.set(cell, 'none');
    const { kind, block, scope, failures } = cell;
    const found = new Set(cell.reads.map((one) => this.#on(one.cell)));
    if (kind !== 'attribute' && this.#text.touches(cell.attribute ?? block?.block ?? cell.range)) found.add('edited');
    const outcome = kind === 'repetition' && block ? scope.expansion(block).kind : undefined;
    if (found.has('edited') && outcome === 'unknown') found.add('unknown');
    if (found.has('edited') && (failures.length > 0 || outcome === 'unsuitable')) found.add('broken');
    const bearing = BEARINGS.findLast((one) => found.has(one)) ?? 'none';
    this.#known.set(cell, bearing);
    return bearing;
  }
}
