import type { BlockInstance } from '../../eval/block-instance.ts';
import { convert } from '../../eval/convert.ts';
import { attempt, Failure } from '../../eval/failure.ts';
import { opaque, symbolicText } from '../../eval/symbol.ts';
import { isNull, isSymbolic, isUnknown, object, tuple, type Value } from '../../eval/value.ts';
import { DYNAMIC, type Type } from '../../model/type.ts';
import { resourceType, type ResultElement } from '../../providers/index.ts';
import { namesOf } from './conventions.ts';
import { factOf } from '../../objects/attributes.ts';
import { isPlain } from '../../objects/text-match.ts';
import { expectedFields, withExpectedSettings } from './expectations.ts';

// What lookups return of the objects that they find.

const IDENTIFIER = /(^|[_.])(id|uid|arn|name|url|link|email|resource_version)$/;

/** An attribute as a lookup reads it back, after the apply that made it known. */
export function stored(instance: BlockInstance, path: string, type: Type = DYNAMIC): Value {
  const { value } = factOf(instance, path);
  const written = isSymbolic(value) ? symbolicText(value) : undefined;
  const text = written && withExpectedSettings(instance, written);
  if (text !== undefined && isPlain(text)) return text;
  const known = isUnknown(value) ? opaque(value.type, value.symbol) : value;
  const converted = attempt(() => convert(known, type));
  if (converted instanceof Failure) return opaque(type);
  return isSymbolic(converted) && text !== undefined ? { ...converted, symbol: () => text, notNull: true } : converted;
}

/** For a lookup that gives null where it finds nothing: an identifier of what it finds is neither null nor empty. */
export function storedIdentifier(instance: BlockInstance, path: string, type: Type): Value {
  const value = stored(instance, path, type);
  if (!IDENTIFIER.test(path) || !(isSymbolic(value) || isNull(value))) return value;
  return isSymbolic(value) && (factOf(instance, path).from || type.kind === 'number')
    ? { ...value, notNull: true }
    : `${path} of ${instance.address}`;
}

export function resultElement(element: ResultElement, valueOf: (path: string) => Value): Value {
  if (typeof element === 'string') return valueOf(element);
  return { ...object(new Map(Object.entries(element).map(([name, path]) => [name, valueOf(path)]))), open: true };
}

/** An element of a list that we have no tested facts on. It has the resource's arguments, and `known` fields. */
export function guessedElement(
  reader: BlockInstance,
  found: BlockInstance,
  known: Readonly<Record<string, string>> = {},
): Value {
  const derived = found.block.mode === 'managed' ? resourceType(found.block.type).derived : undefined;
  const own = ['id', ...found.arguments().map(([name]) => name), ...Object.keys(derived ?? {})];
  const names = namesOf(found);
  const paths = new Map([
    ['name', names[0] ?? 'name'],
    ...own.map((name) => [name, name] as const),
    ...Object.entries(known),
  ]);
  const entries = new Map([...paths].map(([field, path]) => [field, stored(found, path)]));
  for (const [field, value] of expectedFields(reader.scope.module, ['name', ...names]))
    if (!own.includes(field) && !names.includes(paths.get(field) ?? '')) entries.set(field, value);
  return { ...object(entries), open: true };
}

/** One attribute of a list lookup that we have no facts on: names, IDs, or objects with the resource's arguments. */
export function guessedList(
  reader: BlockInstance,
  objects: readonly BlockInstance[],
  attribute: string,
  type: Type,
): Value | undefined {
  const isList =
    type.kind === 'dynamic'
      ? /(s|_collection|_list|_set|^result)$/.test(attribute)
      : type.kind === 'list' || type.kind === 'set';
  if (!isList) return undefined;
  const holdsIds = /(^|_)(ids|arns)$/.test(attribute);
  const holdsTexts = 'element' in type ? type.element.kind === 'string' : holdsIds || /(^|_)names$/.test(attribute);
  const items = objects.map((found) =>
    holdsTexts ? stored(found, (!holdsIds && namesOf(found)[0]) || 'id') : guessedElement(reader, found),
  );
  // A collection is one block that holds the list.
  return tuple(attribute.endsWith('_collection') ? [object(new Map([['items', tuple(items)]]))] : items);
}
