import type { DeploymentContext } from '../../engine/context.ts';
import { attributeValue } from '../../eval/attributes.ts';
import type { BlockInstance } from '../../eval/block-instance.ts';
import type { Evaluation } from '../../eval/evaluation.ts';
import { exactInstanceAt } from '../../eval/instance-at.ts';
import { schemaOf } from '../../eval/schema-of.ts';
import { symbolicText } from '../../eval/symbol.ts';
import { isSequence, type Value } from '../../eval/value.ts';
import { applied } from '../../forecast/index.ts';
import { managedInstances } from '../../forecast/simulation/inventory.ts';
import { withoutKeys } from '../../model/address.ts';
import { cached, oncePer } from '../../model/cache.ts';
import { append, distinct } from '../../model/group.ts';
import type { PlanAction } from '../../model/plan.ts';
import { placeOf } from '../../objects/place.ts';
import { samePlace } from '../../objects/same.ts';
import { argumentsOf, namesOfInstance } from '../../objects/sources.ts';
import type { Loss } from './losses.ts';

/** An object in the state that names a lost one, and what the plan does to it. */
export interface User {
  /** Where the change leaves it. */
  readonly address: string;
  /** Undefined where the forecast does not tell. */
  readonly action: PlanAction | undefined;
}

/** With a real plan and no base, the head is the best account of what the state holds. */
const stateOf = oncePer(
  (context: DeploymentContext): Evaluation | undefined =>
    (context.forecast?.planning.state ?? applied(context.root)).evaluation,
);

const actionsOf = oncePer(({ tellingPlan, forecast }: DeploymentContext) => {
  const { changes = [] } = tellingPlan ?? forecast ?? {};
  return new Map(changes.map((change) => [change.previousAddress ?? change.address, change]));
});

function textsIn(value: Value | undefined): string[] {
  return value !== undefined && isSequence(value) ? value.items.flatMap(textsIn) : [symbolicText(value) ?? []].flat();
}

const indexesOf = oncePer<Evaluation, Map<string, Map<string, BlockInstance[]>>>(() => new Map());

/** The objects of one type, by each text that one of their arguments holds. */
function indexOf(state: Evaluation, type: string, argument: string): Map<string, BlockInstance[]> {
  return cached(indexesOf(state), `${type} ${argument}`, () => {
    const index = new Map<string, BlockInstance[]>();
    for (const instance of managedInstances(state, new Set([type])).get(type) ?? [])
      for (const text of textsIn(argumentsOf(instance)(argument))) append(index, text, instance);
    return index;
  });
}

/** The objects of one type whose argument holds the ID, the ARN or the name of a lost one. */
export function usersOf(loss: Loss, type: string, argument: string, context: DeploymentContext): User[] {
  const state = stateOf(context);
  const object = loss.before ?? (state && exactInstanceAt(state, loss.parsedAddress));
  if (!state || !object) return [];
  const byText = indexOf(state, type, argument);
  const { attributes } = schemaOf(object.scope, object.block) ?? {};
  const identifiers = ['id', 'arn', 'url', 'self_link', ...Object.keys(namesOfInstance(object))].filter((name) =>
    attributes?.has(name),
  );
  const found = identifiers
    .flatMap((name) => textsIn(attributeValue(object, name)))
    .flatMap((text) => byText.get(text) ?? []);
  const undecided = context.tellingPlan ? [] : (context.forecast?.undecided ?? []);
  return distinct(found)
    .filter((instance) => samePlace(placeOf(instance), placeOf(object)) === true)
    .map((instance) => {
      const { address = instance.address, action = 'no-op' } = actionsOf(context).get(instance.address) ?? {};
      return { address, action: undecided.includes(withoutKeys(address)) ? undefined : action };
    });
}
