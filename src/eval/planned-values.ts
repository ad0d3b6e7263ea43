import type { Json } from '../model/plan.ts';
import type { Type } from '../model/type.ts';
import type { BlockInstance } from './block-instance.ts';
import { convert } from './convert.ts';
import { attempt, Failure } from './failure.ts';
import { loosen, NULL, object, tuple, type Value } from './value.ts';

function isList(json: Json): json is readonly Json[] {
  return Array.isArray(json);
}

function untyped(json: Json): Value {
  if (json === null) return NULL;
  if (typeof json !== 'object') return json;
  if (isList(json)) return loosen(tuple(json.map(untyped)));
  return object(new Map(Object.entries(json).map(([key, part]) => [key, untyped(part)])));
}

export function fromPlan(json: Json | undefined, type: Type): Value | undefined {
  const value = json === undefined ? undefined : attempt(() => convert(untyped(json), type));
  return value instanceof Failure ? undefined : value;
}

function member(json: Json | undefined, name: string): Json | undefined {
  return json && typeof json === 'object' && !isList(json) ? json[name] : undefined;
}

function hasUnknown(mask: Json | undefined): boolean {
  return mask === true || (!!mask && typeof mask === 'object' && Object.values(mask).some(hasUnknown));
}

/** An attribute as the real plan has it, if we have that plan's values and it knows this one. */
export function plannedAttribute(instance: BlockInstance, name: string, type: Type): Value | undefined {
  const values = instance.scope.evaluation.conditions.planValues;
  if (!values) return undefined;
  if (instance.block.mode === 'data') return fromPlan(member(values.data.get(instance.address), name), type);
  const change = values.changes.get(instance.address);
  if (!change || hasUnknown(member(change.afterUnknown, name))) return undefined;
  return fromPlan(member(change.after ?? change.before, name), type);
}
