import type { Json } from '../model/plan.ts';
import { hasUnknownAt, isJsonList, valueAt } from '../model/plan-values.ts';
import type { Type } from '../model/type.ts';
import type { BlockInstance } from './block-instance.ts';
import { convert } from './convert.ts';
import { attempt, Failure } from './failure.ts';
import { loosen, NULL, object, tuple, type Value } from './value.ts';

function untyped(json: Json): Value {
  if (json === null) return NULL;
  if (typeof json !== 'object') return json;
  if (isJsonList(json)) return loosen(tuple(json.map(untyped)));
  return object(new Map(Object.entries(json).map(([key, part]) => [key, untyped(part)])));
}

export function fromPlan(json: Json | undefined, type: Type): Value | undefined {
  const value = json === undefined ? undefined : attempt(() => convert(untyped(json), type));
  return value instanceof Failure ? undefined : value;
}

/** An attribute as the real plan has it, if we have that plan's values and it knows this one. */
export function plannedAttribute(instance: BlockInstance, name: string, type: Type): Value | undefined {
  const values = instance.scope.evaluation.conditions.planValues;
  if (!values) return undefined;
  if (instance.block.mode === 'data') return fromPlan(valueAt(values.data.get(instance.address), [name]), type);
  const change = values.changes.get(instance.address);
  if (!change || hasUnknownAt(change, [name])) return undefined;
  return fromPlan(valueAt(change.after ?? change.before, [name]), type);
}
