import { entriesIn, isMapping, isNull, isOpaque, isSequence, NULL, type Value } from '../eval/value.ts';
import type { Type } from '../model/type.ts';
import { ignoredPaths, type IgnoredPath } from '../semantic/ignored-changes.ts';
import type { Resource } from '../semantic/module.ts';
import { typeOfPart } from './compare-values.ts';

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
    const path = effectivePath(rest, ignored, type, values);
    if (path?.length === 0) return undefined;
    if (path) [before, after] = [without(before, path), without(after, path)];
  }
  return [before, after];
}

/**
 * tofu takes a last `["key"]` as a map's, and ignores all of an object, which only a dynamic argument stays. A last
 * `.name` ignores nothing in a map, nor in an object that lacks it on either side.
 */
function effectivePath(
  path: readonly string[],
  { endsInKey }: IgnoredPath,
  type: Type | undefined,
  values: readonly [before: Value, after: Value],
): readonly string[] | undefined {
  const [outer, last] = [path.slice(0, -1), path.at(-1)];
  const parentType = outer.reduce(typeOfPart, type);
  if (last === undefined || parentType?.kind !== 'dynamic')
    return last && parentType?.kind === 'map' && !endsInKey ? undefined : path;
  const parents = values.map((value) => outer.reduce<Value | undefined>(partOf, value));
  const [, parent = NULL] = parents;
  if (!isMapping(parent)) return path;
  if (endsInKey) return parent.kind === 'object' ? outer : path;
  const isInBoth = parents.every((one) => one === undefined || !isMapping(one) || one.entries.has(last));
  return parent.kind === 'object' && isInBoth ? path : undefined;
}

function partOf(value: Value | undefined, step: string): Value | undefined {
  return value !== undefined && isSequence(value) ? value.items[Number(step)] : entriesIn(value).get(step);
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
