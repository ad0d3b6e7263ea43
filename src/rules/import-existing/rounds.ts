import { posix } from 'node:path';
import { reachableFrom, type Cell } from '../../eval/cell.ts';
import { SECRET } from '../../eval/marks.ts';
import { providerArgument, providerConfigOf } from '../../eval/provider-config.ts';
import { isMapping, isSequence, isWhollyKnown, type Value } from '../../eval/value.ts';
import { inModule } from '../../model/address.ts';
import type { ChangeValues, Json } from '../../model/plan.ts';
import type { Planner, Replan } from '../../model/planner.ts';
import { attributesWith, needsLookup, providerOf } from '../../providers/index.ts';
import { answersIn, PROBE_FILE } from './answers.ts';
import { createsIn, type PlannedCreate, type ProbeRequest } from './creates.ts';
import { Inquiry } from './inquiry.ts';
import { judgeOf, type Existing } from './ownership.ts';
import { ProbeFile, withoutLastKey } from './probe-file.ts';
import { Probes } from './probes.ts';

/** One is usually enough. The others follow an invalid stand-in, or narrow down which probe crashes the provider. */
const MOST_PLANS = 9;
/** Windows limits a command line to 32,767 characters. */
const LONGEST_TARGETS = 16_000;

/** The objects that a plan would create again. */
export async function probeExisting(request: ProbeRequest, planner: Planner): Promise<Existing[]> {
  const creates = createsIn(request);
  const fromSource = new Probes(creates, sourceValues(creates));
  const lacksValues = [...fromSource.byCreate.values()].some((one) => one === 'unknown' || one === 'no-values');
  const probes = lacksValues ? new Probes(creates, (await planner.values())?.changes ?? new Map()) : fromSource;
  const inquiry = new Inquiry(probes);
  for (let plans = 0; plans < MOST_PLANS; plans++) {
    const asked = inquiry.nextProbes();
    if (asked.length === 0) break;
    const file = new ProbeFile(asked, probes.writer);
    const replan = await planWith(file, request, planner);
    await inquiry.read(asked, file, answersIn(replan.facts, asked, file), judgeOf(request.plan, planner, replan));
  }
  return inquiry.conclude(request.statuses);
}

function planWith(file: ProbeFile, { evaluation, plan }: ProbeRequest, planner: Planner): Promise<Replan> {
  // A targeted plan fails unless it includes both ends of every move.
  const moves = plan.changes.flatMap(({ address, previousAddress }) =>
    previousAddress ? [address, previousAddress] : [],
  );
  const targets = [...new Set([...file.targets, ...moves.map(withoutLastKey)])];
  return planner.replan({
    files: new Map([[posix.join(evaluation.root.tree.module.directory, PROBE_FILE), file.text]]),
    targets: targets.join(' -target=').length > LONGEST_TARGETS ? undefined : targets,
    refresh: false,
  });
}

/**
 * Stands in for the plan's values, which cost a `show -json`. Whatever comes from a data source or from an object in
 * state counts as unknown.
 */
function sourceValues(creates: readonly PlannedCreate[]): Map<string, ChangeValues> {
  const created = new Set(creates.map(({ address }) => address));
  const isOutside = ({ kind, scope, block }: Cell): boolean =>
    kind === 'attribute' &&
    !!block &&
    block.mode !== 'module' &&
    !created.has(inModule(scope.configAddress, block.address));
  const isSettled = (cell: Cell): boolean =>
    cell.attribute !== undefined &&
    (cell.marks & ~SECRET) === 0 &&
    isWhollyKnown(cell.value) &&
    !reachableFrom(cell).some(isOutside);
  return new Map(creates.flatMap((create) => changeOf(create, isSettled).map((change) => [create.instance, change])));
}

function changeOf(
  { block, declared: instance, row }: PlannedCreate,
  isSettled: (cell: Cell) => boolean,
): ChangeValues[] {
  const overwrite = instance?.argument(attributesWith(row.type, 'allowsTakeover')[0] ?? '');
  if (!instance || (overwrite && !isSettled(overwrite))) return [];
  // The evaluator does not merge a provider's tags into a resource's, and they may tell namesakes apart.
  const defaults = needsLookup(row) ? Object.values(providerOf(block.type)?.defaults ?? {}) : [];
  if (defaults.some(([name = '']) => providerArgument(providerConfigOf(instance), name))) return [];
  const cells = instance.arguments().map(([name, cell]) => [name, isSettled(cell) ? cell.value : undefined] as const);
  const change = {
    before: null,
    after: Object.fromEntries(cells.flatMap(([name, value]) => (value === undefined ? [] : [[name, toJson(value)]]))),
    afterUnknown: Object.fromEntries(cells.map(([name, value]) => [name, value === undefined])),
    beforeSensitive: false,
    afterSensitive: false,
    replacePaths: [],
  };
  return [change];
}

function toJson(value: Value): Json {
  if (typeof value !== 'object') return value;
  if (isSequence(value)) return value.items.map(toJson);
  return isMapping(value) ? Object.fromEntries([...value.entries].map(([key, part]) => [key, toJson(part)])) : null;
}
