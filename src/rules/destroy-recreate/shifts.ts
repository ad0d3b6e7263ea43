// An object can lose its address to another, as when a list under `count` loses a member or changes its order.
import { instanceAt } from '../../eval/instance-at.ts';
import { parseAddress, printAddress, printBlockAddress } from '../../model/address.ts';
import { groupsOf } from '../../model/group.ts';
import type { PlanFacts, PlanValues } from '../../model/plan.ts';
import type { Identity } from '../../objects/identity.ts';
import { placeKeyOf } from '../../objects/place.ts';
import { identityInPlan, identityOfInstance } from '../../objects/sources.ts';
import type { Evaluation } from '../../eval/evaluation.ts';
import type { Changes } from './changes.ts';
import { isLookup, type Declared, type Tracked } from './objects.ts';
import { objectsIn } from './pairing.ts';
import type { Comparison } from './within-root.ts';

/** An address, with the IDs of the objects that it has before the apply and after. */
interface Slot {
  readonly address: string;
  readonly before?: string;
  readonly after?: string;
  readonly object?: Declared;
}

export type Shift = { readonly from: Pick<Tracked, 'address'>; readonly to: Declared };

function keyOf({ type, importId, place }: Identity): string | undefined {
  return importId && JSON.stringify([type, importId.text, placeKeyOf(place)]);
}

function idInSource({ instance }: Tracked): string | undefined {
  const identity = instance && identityOfInstance(instance);
  return identity?.importId?.from.length ? keyOf(identity) : undefined;
}

/** Only blocks with several numbered instances, and types that lose or gain an object, are evaluated. */
function slotsInSource({ destroyed, added, continued }: Changes, paired: ReadonlySet<Tracked>): Slot[] {
  const isOpen = (object: Tracked): boolean => !paired.has(object) && !isLookup(object);
  const [gone, fresh] = [destroyed.filter(isOpen), added.filter(isOpen)];
  const kinds = new Set([...gone, ...fresh].map(({ kind }) => kind));
  const lists = new Set(
    continued.flatMap(([, { steps }]) => (steps.some(({ key }) => key === 1) ? printBlockAddress(steps) : [])),
  );
  const changed = continued
    .filter(([, now]) => !isLookup(now) && (kinds.has(now.kind) || lists.has(printBlockAddress(now.steps))))
    .map(([old, object]) => ({ address: object.address, before: idInSource(old), after: idInSource(object), object }))
    .filter(({ before, after }) => before !== undefined && after !== undefined && before !== after);
  const isBeside = ({ kind }: Tracked): boolean => changed.some(({ object }) => object.kind === kind);
  return [
    ...changed,
    ...gone.filter(isBeside).map((old) => ({ address: old.address, before: idInSource(old) })),
    ...fresh.filter(isBeside).map((object) => ({ address: object.address, after: idInSource(object), object })),
  ];
}

function slotsInPlan({ changes }: PlanFacts, values: PlanValues, evaluation: Evaluation): Slot[] {
  return changes.flatMap(({ address: planned, type: kind, action }): Slot[] => {
    const change = values.changes.get(planned);
    if (!change || !['create', 'delete', 'replace'].includes(action)) return [];
    const [before, after] = [change.before, change.after].map((state) => keyOf(identityInPlan(kind, state)));
    const steps = parseAddress(planned);
    const [address, instance] = [printAddress(steps), instanceAt(evaluation, steps)];
    return before === after ? [] : [{ address, before, after, object: instance && { steps, address, kind, instance } }];
  });
}

/** Whether the plan replaces an object beside another change to its type, so that its values are worth asking for. */
export function mayShift({ changes }: PlanFacts): boolean {
  const acted = changes.filter(({ action }) => ['create', 'delete', 'replace'].includes(action));
  return [...groupsOf(acted, ({ type }) => type).values()].some(
    (same) => same.length > 1 && same.some(({ action }) => action === 'replace'),
  );
}

/** The objects that are destroyed and made again at another address, where one of the two addresses stays in use. */
export function shiftsIn(
  { changes, pairs, ambiguous, evidence }: Comparison,
  plan: PlanFacts | undefined,
  evaluation: Evaluation,
): Shift[] {
  const paired = objectsIn([...pairs, ...ambiguous]);
  const slots =
    evidence === 'source'
      ? slotsInSource(changes, paired)
      : plan?.values && mayShift(plan)
        ? slotsInPlan(plan, plan.values, evaluation)
        : [];
  const [leaving, arriving] = [groupsOf(slots, ({ before }) => before), groupsOf(slots, ({ after }) => after)];
  return [...leaving].flatMap(([id, [from, ...rivals]]) => {
    const [to, ...others] = arriving.get(id) ?? [];
    const isUnique = id !== undefined && rivals.length + others.length === 0;
    return isUnique && to?.object && (from.after ?? to.before) !== undefined ? { from, to: to.object } : [];
  });
}
