import { parseAddress, resourceTypeOf } from '../../model/address.ts';
import { append } from '../../model/group.ts';
import { keysAt, textAt } from '../../model/plan-values.ts';
import type { Json, Plan, PlannedChange, PlanValues } from '../../model/plan.ts';
import type { Identity } from '../../objects/identity.ts';
import { same } from '../../objects/same.ts';
import { identityInPlan, idsOfImport } from '../../objects/sources.ts';
import { providerOf } from '../../providers/index.ts';
import { comparesAll } from './probe-file.ts';
import type { Probe } from './probes.ts';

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

function isOfAnotherDeployment(probe: Probe, live: Json): boolean {
  return deploymentTags(probe).some((path) => {
    const [ours, theirs] = [probe.planned.after, live].map((object) => textAt(object, path)?.toLowerCase());
    return ours !== undefined && theirs !== undefined && ours !== theirs;
  });
}

interface InState {
  readonly address: string;
  readonly values: Json;
  identity?: Identity;
}

/** The objects that this root's state holds, as the first plan saw them. */
export class ObjectsInState {
  readonly #byType = new Map<string, InState[]>();
  readonly #actions: ReadonlyMap<string, PlannedChange['action']>;

  constructor(plan: Plan, values: PlanValues | undefined) {
    this.#actions = new Map(plan.changes.map(({ address, action }) => [address, action]));
    for (const [address, { before }] of values?.changes ?? []) {
      if (before === null || this.#actions.get(address) === 'forget') continue;
      const type = resourceTypeOf(parseAddress(address)) ?? '';
      append(this.#byType, type, { address, values: before });
    }
  }

  /** Those with the same ID or name. In another account or region, that is still another object. */
  #namesakes({ create, by, planned, mayRepeat }: Probe, { importId }: PlannedChange): InState[] {
    const { type } = create.row;
    const ids = idsOfImport(type, importId ?? '');
    const name = mayRepeat ? undefined : textAt(planned.after, by);
    const isAlike = (held: InState): boolean =>
      (name !== undefined && textAt(held.values, by) === name) ||
      (held.identity ??= identityInPlan(type, held.values)).ids.some((id) => ids.includes(id));
    return (this.#byType.get(type) ?? []).filter(isAlike);
  }

  /** Whether `judge` needs the values of the object that was found. They cost a `show -json`. */
  needsLive(probe: Probe, change: PlannedChange): boolean {
    const mayDiffer = probe.mayRepeat && change.action === 'update' && deploymentTags(probe).length > 0;
    return mayDiffer || this.#namesakes(probe, change).length > 0;
  }

  /** Undefined where what was found only looks like the resource's object, or is on its way out. */
  judge(probe: Probe, change: PlannedChange, live: Json): Existing | undefined {
    if (probe.mayRepeat && (change.action === 'replace' || isOfAnotherDeployment(probe, live))) return undefined;
    const found = { probe, id: change.importId ?? '', isAsWritten: change.action === 'no-op' && comparesAll(probe) };
    const identityOf = (values: Json): Identity => identityInPlan(probe.create.row.type, values);
    const { address } =
      this.#namesakes(probe, change).find(({ values }) => same(identityOf(values), identityOf(live))) ?? {};
    if (address === undefined) return found;
    const action = this.#actions.get(address);
    if (action === 'delete') return { ...found, inStateAs: { address, isDeleted: true } };
    return probe.mayRepeat || action === 'replace' ? undefined : { ...found, inStateAs: { address, isDeleted: false } };
  }
}
