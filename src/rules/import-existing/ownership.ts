import { parseAddress, resourceTypeOf } from '../../model/address.ts';
import { groupsOf } from '../../model/group.ts';
import { keysAt, textAt, type Path } from '../../model/plan-values.ts';
import type { Json, Plan, PlanAction } from '../../model/plan.ts';
import type { Planner, Replan } from '../../model/planner.ts';
import type { Identity } from '../../objects/identity.ts';
import { same } from '../../objects/same.ts';
import { identityInPlan, idsOfImport } from '../../objects/sources.ts';
import { providerOf } from '../../providers/index.ts';
import type { ProbeResult } from './answers.ts';
import { comparesAll, targetOf } from './probe-file.ts';
import type { Probe } from './probes.ts';
import type { Reason } from './statuses.ts';

/** An object that exists where the plan would create one. */
export interface Existing {
  readonly probe: Probe;
  readonly id: string;
  /** The live object has every value that the resource would give it. */
  readonly isAsWritten: boolean;
  /** Other objects match the search too. */
  readonly isOneOfSeveral?: boolean;
  /** For a setting: the resource that it belongs to, where the plan would create that one again too. */
  readonly belongsTo?: string;
  /** The address at which this state has the object already, and whether the plan deletes it there. */
  readonly inStateAs?: { readonly address: string; readonly isDeleted: boolean };
}

/** Tags that say which of several alike deployments an object belongs to. */
const DEPLOYMENT_TAG = /env|stage|workspace|tenant|cluster|project|stack/i;

function deploymentTags({ create: { row }, planned: { after } }: Probe): string[][] {
  const { tags, mirrors = [] } = providerOf(row.type) ?? {};
  return [tags?.argument ?? '', ...mirrors].flatMap((name) =>
    keysAt(after, [name]).flatMap((key) => (DEPLOYMENT_TAG.test(key) ? [[name, key]] : [])),
  );
}

function differs(path: Path, ...objects: [Json, Json]): boolean {
  const [ours, theirs] = objects.map((object) => textAt(object, path)?.toLowerCase());
  return ours !== undefined && theirs !== undefined && ours !== theirs;
}

interface InState {
  readonly address: string;
  readonly values: Json;
  readonly action: PlanAction | undefined;
  identity?: Identity;
}

/** By type, the objects that this root's state holds, as the first plan saw them. */
async function stateOf(plan: Plan, planner: Planner): Promise<Map<string | undefined, InState[]>> {
  const actions = new Map(plan.changes.map(({ address, action }) => [address, action]));
  const changes = (plan.emptyState ? undefined : await planner.values())?.changes ?? [];
  const objects = [...changes].map(([address, { before }]) => ({
    address,
    values: before,
    action: actions.get(address),
  }));
  const held = objects.filter(({ values, action }) => values !== null && action !== 'forget');
  return groupsOf(held, ({ address }) => resourceTypeOf(parseAddress(address)));
}

/** Says whose object a probe has found. */
export type Judge = (probe: Probe, answer: ProbeResult & { kind: 'found' }) => Promise<Existing | { reason: Reason }>;

/** What was found is a look-alike where it is not the resource's own object, or is on its way out. */
export function judgeOf(plan: Plan, planner: Planner, replan: Replan): Judge {
  let state: ReturnType<typeof stateOf> | undefined;
  return async (probe, { change: { action, importId: id = '' }, isOneOfSeveral }) => {
    const { create, by, planned, mayRepeat } = probe;
    const identityOf = (values: Json): Identity => identityInPlan(create.row.type, values);
    const [ids, name] = [idsOfImport(create.row.type, id), mayRepeat ? undefined : textAt(planned.after, by)];
    // In another account or region, one with the same ID or name is still another object.
    const namesakes = ((await (state ??= stateOf(plan, planner))).get(create.row.type) ?? []).filter(
      (held) =>
        (name !== undefined && textAt(held.values, by) === name) ||
        (held.identity ??= identityOf(held.values)).ids.some((one) => ids.includes(one)),
    );
    const tags = mayRepeat ? deploymentTags(probe) : [];
    // The values of the object that was found cost a `show -json`.
    const needsLive = namesakes.length > 0 || (action === 'update' && tags.length > 0);
    const live = needsLive ? (await replan.values())?.changes.get(targetOf(probe))?.before : null;
    if (live === undefined) return { reason: 'no-values' };
    const isForeign = (mayRepeat && action === 'replace') || tags.some((path) => differs(path, planned.after, live));
    const held = namesakes.find(({ values }) => same(identityOf(values), identityOf(live)));
    const isDeleted = held?.action === 'delete';
    if (isForeign || (held && !isDeleted && (mayRepeat || held.action === 'replace'))) return { reason: 'look-alike' };
    const inStateAs = held && { address: held.address, isDeleted };
    return { probe, id, isAsWritten: action === 'no-op' && comparesAll(probe), isOneOfSeveral, inStateAs };
  };
}
