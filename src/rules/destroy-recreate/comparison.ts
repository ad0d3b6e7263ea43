import type { DeploymentContext } from '../../engine/context.ts';
import { instanceAt } from '../../eval/instance-at.ts';
import type { Address } from '../../model/address.ts';
import { cached, oncePer } from '../../model/cache.ts';
import { groupsOf } from '../../model/group.ts';
import type { ChangeValues } from '../../model/plan.ts';
import { placeKeyOf } from '../../objects/place.ts';
import { identityInPlan, identityOfInstance } from '../../objects/sources.ts';
import { lifecycleOf } from '../../providers/index.ts';
import { pairingOf, withMoves, type Pairing } from './pairing.ts';
import { endsIn } from './surroundings.ts';
import { turnoverOf, type End, type Pair, type Turnover } from './turnover.ts';

/** What a change does to one deployment, and which of the objects that it destroys come back in it. */
export type Comparison = Turnover & Pairing;

export const comparisonOf = oncePer((context: DeploymentContext): Comparison => {
  const turnover = turnoverOf(context);
  return { ...turnover, ...pairingOf(turnover) };
});

/** The objects that come back at another address where one of the two stays in use, as when a list loses a member. */
export function shiftsIn(comparison: Comparison): Pair[] {
  const { deleted, added, changed, pairs, ambiguous } = comparison;
  if (changed.length === 0) return [];
  const [paired, staying] = [endsIn([...pairs, ...ambiguous]), endsIn(changed)];
  const { evaluation } = withMoves(comparison, pairs);
  const kinds = groupsOf([...deleted, ...added, ...changed.map(({ to }) => to)], ({ kind }) => kind);
  const mayShift = new Set(changed.flatMap(({ to }) => (kinds.get(to.kind)?.length === 1 ? [] : to.kind)));
  const names = (['source', 'state'] as const).flatMap((known) => {
    const idOf = (end: End, side: 'before' | 'after'): string | undefined => {
      if (paired.has(end) || !mayShift.has(end.kind)) return undefined;
      const instance = side === 'before' ? end.instance : instanceAt(evaluation, end.steps);
      const identity =
        known === 'state' ? identityInPlan(end.kind, end.values?.[side]) : instance && identityOfInstance(instance);
      return identity?.uniqueName?.from.length
        ? JSON.stringify([end.kind, identity.uniqueName.text, placeKeyOf(identity.place)])
        : undefined;
    };
    const arriving = groupsOf([...added, ...changed.map(({ to }) => to)], (end) => idOf(end, 'after'));
    const leaving = groupsOf([...deleted, ...changed.map(({ from }) => from)], (end) => idOf(end, 'before'));
    return [...leaving].flatMap(([id, [from, ...rivals]]) => {
      const [to, ...others] = (id !== undefined && arriving.get(id)) || [];
      return to && rivals.length + others.length === 0 && from.address !== to.address ? { from, to } : [];
    });
  });
  const shifts = names.filter(({ from, to }) => staying.has(from) || staying.has(to));
  return [...new Map(shifts.map((pair) => [pair.from, pair])).values()];
}

/** An object that a deployment destroys or adds, and does not move. Another root may have the other half. */
export interface UnpairedObject {
  readonly type: string;
  readonly steps: Address;
  /** Its address at the base. Set where it is destroyed. */
  readonly formerSteps?: Address;
  readonly isDeliberate?: boolean;
  readonly change?: ChangeValues;
  readonly importedId?: string;
}

export interface Unpaired {
  readonly evidence: Comparison['evidence'];
  readonly objects: readonly UnpairedObject[];
}

/** By plan, or else by root. It outlives the context, as it holds no evaluation. */
const unpaired = new WeakMap<object, Unpaired>();

export function unpairedIn(context: DeploymentContext): Unpaired {
  const key = context.plan ?? context.root;
  if (!unpaired.has(key) && !context.plan && !context.forecast) return { evidence: 'source', objects: [] };
  return cached(unpaired, key, () => {
    const { deleted, added, pairs, ambiguous, evidence } = comparisonOf(context);
    const taken = endsIn([...pairs, ...ambiguous]);
    // A library has no state of its own.
    const isDeployed = evidence === 'plan' || context.deployment.standing !== 'library';
    const isOpen = (end: End): boolean => isDeployed && !taken.has(end) && !lifecycleOf(end.kind).isAction;
    const destroyed = deleted.filter(isOpen).map(({ kind, steps, instance, isDeliberate, values }) => {
      return { type: kind, steps, formerSteps: instance?.parsedAddress ?? steps, isDeliberate, change: values };
    });
    const arriving = added
      .filter(isOpen)
      .map(({ kind, steps, importId }) => ({ type: kind, steps, importedId: importId }));
    return { evidence, objects: [...destroyed, ...arriving] };
  });
}
