import type { DeploymentContext } from '../../engine/context.ts';
import type { Address } from '../../model/address.ts';
import { cached, oncePer } from '../../model/cache.ts';
import type { ChangeValues } from '../../model/plan.ts';
import { lifecycleOf } from '../../providers/index.ts';
import { pairingOf, type Pairing } from './pairing.ts';
import { endsIn } from './surroundings.ts';
import { turnoverOf, type End, type Turnover } from './turnover.ts';

/** What a change does to one deployment, and which of the objects that it destroys come back in it. */
export type Comparison = Turnover & Pairing;

export const comparisonOf = oncePer((context: DeploymentContext): Comparison => {
  const turnover = turnoverOf(context);
  return { ...turnover, ...pairingOf(turnover) };
});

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
