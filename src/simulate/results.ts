import type { BlockInstance } from '../eval/block-instance.ts';
import { convert } from '../eval/convert.ts';
import { attempt, Failure } from '../eval/failure.ts';
import { opaque, symbolicText } from '../eval/symbol.ts';
import { isSymbolic, isUnknown, object, tuple, type Value } from '../eval/value.ts';
import { DYNAMIC, type Type } from '../model/type.ts';
import type { ResultElement } from '../providers/index.ts';
import { withExpectedSettings } from './ambient.ts';
import { namesOf } from './conventions.ts';
import { factOf } from './facts.ts';
import { isPlain } from './text-match.ts';

// What lookups return of the objects that they find.

const IDENTIFIER = /(^|_)(id|arn|name|url|link|email)$/;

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
  if (!isSymbolic(value) || !IDENTIFIER.test(path)) return value;
  return factOf(instance, path).from || type.kind === 'number'
    ? { ...value, notNull: true }
    : `${path} of ${instance.address}`;
}

export function resultElement(element: ResultElement, valueOf: (path: string) => Value): Value {
  if (typeof element === 'string') return valueOf(element);
  return { ...object(new Map(Object.entries(element).map(([name, path]) => [name, valueOf(path)]))), open: true };
}

/** One attribute of a list lookup that we have no facts on: names, IDs, or objects with the resource's arguments. */
export function guessedList(objects: readonly BlockInstance[], attribute: string, type: Type): Value | undefined {
  const isList =
    type.kind === 'dynamic' ? /(s|_collection|^result)$/.test(attribute) : type.kind === 'list' || type.kind === 'set';
  if (!isList) return undefined;
  const holdsIds = /(^|_)(ids|arns)$/.test(attribute);
  const holdsTexts = 'element' in type ? type.element.kind === 'string' : holdsIds || /(^|_)names$/.test(attribute);
  const items = objects.map((found) => {
    if (holdsTexts) return stored(found, (!holdsIds && namesOf(found)[0]) || 'id');
    const fields = ['id', ...found.arguments().map(([name]) => name)].map((name) => [name, name] as const);
    return resultElement(Object.fromEntries(fields), (path) => stored(found, path));
  });
  // A collection is one block that holds the list.
  return tuple(attribute.endsWith('_collection') ? [object(new Map([['items', tuple(items)]]))] : items);
}
