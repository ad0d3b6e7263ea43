import { NUMBER, type Type } from '../model/type.ts';
import { derived, fingerprint, isNameless, opaque, unknown } from './symbol.ts';
import { firstUnknown, hasOpaque, isMapping, isSequence, isSymbolic, loosen, map } from './value.ts';
import type { Mapping, Opaque, Sequence, Unknown, Value } from './value.ts';

/** tofu sorts by UTF-8 bytes, which is code point order; JavaScript's `<` compares UTF-16 units. */
export function compareStrings(a: string, b: string): number {
  for (let at = 0; at < a.length && at < b.length; at++) {
    if (a.charCodeAt(at) !== b.charCodeAt(at)) return (a.codePointAt(at) ?? 0) - (b.codePointAt(at) ?? 0);
  }
  return a.length - b.length;
}

function compareMembers(a: Value, b: Value): number {
  if (typeof a === 'string' && typeof b === 'string') return compareStrings(a, b);
  if (typeof a !== 'object' && typeof b !== 'object') return Number(a) - Number(b);
  if (typeof a !== 'object') return -1;
  // Nameless members stay as they were written, so that every run has one order.
  const rank = (member: Value): string => (isNameless(fingerprint(member)) ? '' : fingerprint(member));
  return typeof b !== 'object' ? 1 : compareStrings(rank(a), rank(b));
}

/** Items that hold an unknown are all kept, as tofu cannot tell yet whether they are equal. */
export function set(items: readonly Value[], element: Type): Sequence {
  const distinct = new Map<string, Value>();
  const undecided: Value[] = [];
  for (const item of items) {
    if (firstUnknown(item)) undecided.push(item);
    else distinct.set(fingerprint(item), item);
  }
  return { kind: 'set', element, items: [...[...distinct.values()].sort(compareMembers), ...undecided] };
}

export function sortedKeys(mapping: Mapping): string[] {
  return [...mapping.entries.keys()].sort(compareStrings);
}

/** The keys and elements in the order in which `for` visits them. */
export function elementsOf(collection: Sequence | Mapping): [Value, Value][] {
  const inherit = (element: Value): Value => (collection.loose ? loosen(element) : element);
  if (isMapping(collection)) {
    return [...collection.entries].sort(([a], [b]) => compareStrings(a, b)).map(([key, part]) => [key, inherit(part)]);
  }
  return collection.items.map((item, index) => [collection.kind === 'set' ? item : index, inherit(item)]);
}

export function lengthOf(value: Sequence | Mapping | Unknown | Opaque): Value {
  if (isSymbolic(value)) return symbolicLength(value);
  if (isMapping(value)) {
    return value.open ? opaque(NUMBER, derived('length', [value]), { notNull: true, min: 1 }) : value.entries.size;
  }
  const size = value.items.length;
  if (value.kind !== 'set' || size <= 1) return size;
  const bounds = { notNull: true, min: 1, max: size };
  const pending = firstUnknown(value);
  if (pending) {
    const length = unknown(NUMBER, pending.origin, derived('length', [value]), bounds);
    return value.items.some((item) => hasOpaque(item) && !firstUnknown(item)) ? { ...length, vague: true } : length;
  }
  return hasOpaque(value) ? opaque(NUMBER, derived('length', [value]), bounds) : size;
}

function symbolicLength(value: Unknown | Opaque): Value {
  const { type } = value;
  const symbol = derived('length', [value]);
  const bounds = { notNull: true, min: value.min ?? 0, max: value.max };
  if (value.kind === 'opaque' || value.vague) return opaque(NUMBER, symbol, bounds);
  if (type.kind === 'tuple') return type.elements.length;
  if (type.kind === 'object') return type.attributes.size;
  if (type.kind === 'dynamic') return unknown(NUMBER, value.origin, symbol, { notNull: true });
  return bounds.min === bounds.max ? bounds.min : unknown(NUMBER, value.origin, symbol, bounds);
}

/** An unknown whose refinements leave one number, or one length, becomes known as far as that goes. */
export function narrowed(value: Unknown): Value {
  const { type, min, max, origin } = value;
  if (!value.notNull || max === undefined || (min ?? (type.kind === 'number' ? undefined : 0)) !== max) return value;
  if (type.kind === 'number') return max;
  if (type.kind === 'map' && max === 0) return map(new Map(), type.element);
  if (type.kind !== 'list' && (type.kind !== 'set' || max > 1)) return value;
  const items = Array.from({ length: max }, (_, at) => ({
    ...unknown(type.element, origin, derived('get', [value, at])),
    vague: value.vague,
  }));
  return { kind: type.kind, element: type.element, items };
}

export function hasNoMembers(value: Value): boolean {
  return (isSequence(value) || isMapping(value)) && lengthOf(value) === 0;
}
