// What a change destroys or adds in a deployment and does not move within it. Another root may have the other half.
import type { DeploymentContext } from '../../engine/context.ts';
import type { Address } from '../../model/address.ts';
import { cached } from '../../model/cache.ts';
import { lifecycleOf } from '../../providers/index.ts';
import { isLookup } from './objects.ts';
import { objectsIn } from './pairing.ts';
import { compare, type Comparison } from './within-root.ts';

export interface UnpairedObject {
  readonly type: string;
  readonly steps: Address;
  /** Set where it is destroyed. */
  readonly formerSteps?: Address;
  readonly isDeliberate?: boolean;
}

export interface Unpaired {
  readonly evidence: Comparison['evidence'];
  readonly objects: readonly UnpairedObject[];
}

const comparisons = new WeakMap<DeploymentContext, Comparison>();
/** By plan, or else by root. It outlives the context, as it holds no evaluation. */
const unpaired = new WeakMap<object, Unpaired>();

export function comparisonOf(context: DeploymentContext): Comparison {
  const { root, former, plan, isNew, evaluation } = context;
  return cached(comparisons, context, () => compare({ root, former, plan, isNew }, evaluation));
}

export function unpairedIn(context: DeploymentContext): Unpaired {
  const known = unpaired.get(context.plan ?? context.root);
  if (known) return known;
  if (!context.plan && !context.former && !context.isNew) return { evidence: 'source', objects: [] };
  const { changes, pairs, ambiguous, evidence } = comparisonOf(context);
  const taken = objectsIn([...pairs, ...ambiguous]);
  // A library has no state of its own.
  const isDeployed = evidence === 'plan' || context.deployment.standing !== 'library';
  const objects = (isDeployed ? [...changes.destroyed, ...changes.added] : [])
    .filter((object) => !taken.has(object) && !isLookup(object) && !lifecycleOf(object.kind).isAction)
    .map(({ kind: type, address, instance, ...rest }) => ({ type, ...rest }));
  unpaired.set(context.plan ?? context.root, { evidence, objects });
  return { evidence, objects };
}
