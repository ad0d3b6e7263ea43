import { isMapping, isNull, isOpaque, isSequence, NULL, type Value } from '../eval/value.ts';
import type { Type } from '../model/type.ts';
import { ignoredPaths, type IgnoredPath } from '../semantic/ignored-changes.ts';
import type { Resource } from '../semantic/module.ts';

/** An argument's two values without the parts that `ignore_changes` names. Undefined where it names the whole. */
export function withoutIgnored(
  block: Resource,
  name: string,
  type: Type | undefined,
  values: readonly [before: Value, after: Value],
): readonly [before: Value, after: Value] | undefined {
  let [before, after] = values;
  for (const ignored of ignoredPaths(block)) {
    const [first = name, ...rest] = ignored.path;
    if (first !== name) continue;
    const path = effectivePath(rest, ignored, type, after);
    if (path.length === 0) return undefined;
    [before, after] = [without(before, path), without(after, path)];
  }
  return [before, after];
}

/** tofu takes a last `["key"]` as a map's. On an object, which only a dynamic argument stays, it ignores all of it. */
function effectivePath(
  path: readonly string[],
  { endsInKey }: IgnoredPath,
  type: Type | undefined,
  value: Value,
): readonly string[] {
  const parent = path.slice(0, -1).reduce<Value | undefined>((outer, step) => outer && partOf(outer, step), value);
  const isObject = type?.kind === 'dynamic' && parent !== undefined && isMapping(parent) && parent.kind === 'object';
  return endsInKey && isObject ? path.slice(0, -1) : path;
}

function partOf(value: Value, step: string): Value | undefined {
  return isSequence(value) ? value.items[Number(step)] : isMapping(value) ? value.entries.get(step) : undefined;
}

function without(value: Value, [step, ...rest]: readonly string[]): Value {
  if (step === undefined || isNull(value)) return NULL;
  if (isSequence(value))
    return { ...value, items: value.items.map((item, at) => (String(at) === step ? without(item, rest) : item)) };
  if (!(isMapping(value) || isOpaque(value)) || !value.entries) return value;
  const entries = new Map(value.entries);
  const part = entries.get(step);
  if (rest.length > 0 && part !== undefined) entries.set(step, without(part, rest));
  else entries.delete(step);
  return { ...value, entries };
}
