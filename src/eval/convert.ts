import { describeType, DYNAMIC, hasDynamic, isPrimitive, NUMBER, sameType, STRING } from '../model/type.ts';
import type { ObjectType, Type } from '../model/type.ts';
import { forAlternatives } from './alternatives.ts';
import { hasUncertainType } from './certainty.ts';
import { lengthOf, narrowed, set } from './collections.ts';
import { fail } from './failure.ts';
import type { Mark } from './marks.ts';
import { derived, opaque, unknown } from './symbol.ts';
import { familyOf, isConvertible, memberTypes, unify } from './unify.ts';
import { hasMark, unmarked, withMark } from './value.ts';
import { isMapping, isSequence, isSymbolic, isUnknown, list, loosen, NULL, nullOf, typeOf } from './value.ts';
import type { Mapping, Opaque, Refinements, Sequence, Unknown, Value } from './value.ts';

export { unify };

/** Two decimals of this many digits never share a double. */
const MOST_DIGITS = 15;
const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?$/;

/** Converts as tofu does for a variable's type or a function's parameter. Throws a Failure where tofu would. */
export function convert(value: Value, type: Type): Value {
  if (type.kind === 'dynamic') return value;
  if (typeof value !== 'object') return convertPrimitive(value, type);
  if (hasMark(value)) return withMark(convert(value.value, type), value);
  if (value.kind === 'null')
    return isConvertible(value.type, type) ? nullOf(filledIn(type, value.type)) : mismatch(type);
  if (isSymbolic(value))
    return forAlternatives(value, (one) => (isSymbolic(one) ? convertSymbolic(one, type) : convert(one, type)));
  if (isSequence(value)) return convertSequence(value, type);
  if (type.kind === 'object') return convertToObject(value, type);
  return type.kind === 'map' ? convertToMap(value, type.element) : mismatch(type);
}

function mismatch(type: Type): never {
  return fail(`${describeType(type)} required`);
}

function convertPrimitive(value: string | number | boolean, type: Type): Value {
  if (type.kind === 'string') return typeof value === 'number' ? numberToString(value) : String(value);
  if (type.kind === 'number') {
    if (typeof value === 'number') return value;
    if (typeof value !== 'string' || !DECIMAL.test(value)) return mismatch(type);
    return parseNumber(value);
  }
  if (type.kind === 'bool') {
    if (value === true || value === 'true' || value === '1') return true;
    if (value === false || value === 'false' || value === '0') return false;
  }
  return mismatch(type);
}

/** Opaque where the text has more digits than our numbers keep. */
export function parseNumber(text: string): Value {
  const number = Number(text);
  const digits = text.replace(/e.*|\D/gi, '').replace(/^0+|0+$/g, '').length;
  const isInRange = Math.abs(number) <= Number.MAX_SAFE_INTEGER && (digits === 0 || Math.abs(number) > 1e-300);
  const isKept = isInRange && (digits <= MOST_DIGITS || String(number) === text);
  return isKept ? number : opaque(NUMBER, derived('number', [text]), { notNull: true });
}

/** tofu's numbers have far more digits than ours, so only a short one is certain to print the same. */
function numberToString(value: number): Value {
  const text = Object.is(value, -0) ? '-0' : String(value);
  const exact = Number.isSafeInteger(value) || (text.length < 15 && !/[eIN]/.test(text));
  return exact ? text : opaque(STRING, derived('tostring', [value]), { notNull: true });
}

/** `wanted`, with each `any` in it filled in from `given`. */
function filledIn(wanted: Type, given: Type): Type {
  if (wanted.kind === 'dynamic') return given;
  if (given.kind === 'dynamic' || !hasDynamic(wanted)) return wanted;
  if ('element' in wanted)
    return { ...wanted, element: filledIn(wanted.element, unify(memberTypes(given)) ?? DYNAMIC) };
  if (wanted.kind === 'tuple') {
    return {
      ...wanted,
      elements: wanted.elements.map((type, at) => filledIn(type, memberTypes(given)[at] ?? DYNAMIC)),
    };
  }
  if (wanted.kind !== 'object') return wanted;
  const member = (name: string): Type =>
    (given.kind === 'object' ? given.attributes.get(name) : memberTypes(given)[0]) ?? DYNAMIC;
  return {
    ...wanted,
    attributes: new Map([...wanted.attributes].map(([name, type]) => [name, filledIn(type, member(name))])),
  };
}

/** The bounds on its length that a value keeps when it becomes a collection. */
function lengthAfter({ type: from, min, max }: Unknown | Opaque, type: Type): Refinements {
  if (!('element' in type)) return {};
  const length = from.kind === 'tuple' || from.kind === 'object' ? memberTypes(from).length : undefined;
  const least = length ?? min;
  return { min: type.kind === 'set' && least ? 1 : least, max: length ?? max };
}

function convertSymbolic(value: Unknown | Opaque, type: Type): Value {
  const from = value.type;
  if (sameType(from, type)) return value;
  // Our types for objects may lack attributes, so only the family is certain.
  if (from.kind !== 'dynamic' && familyOf(from) !== familyOf(type)) return mismatch(type);
  if (isPrimitive(type) && !isConvertible(from, type)) return mismatch(type);
  const target = filledIn(type, from);
  const refinements = { notNull: value.notNull, ...lengthAfter(value, type) };
  const symbol = type.kind === 'set' && from.kind !== 'set' ? derived('toset', [value]) : value.symbol;
  if (!isUnknown(value)) {
    const bounds = from.kind === 'object' ? { min: undefined, max: undefined } : {};
    return {
      ...opaque(target, symbol, { ...refinements, ...bounds }),
      entries: entriesAfter(value, type),
      holds: 'element' in type ? value.holds?.map((held) => convert(held, type.element)) : undefined,
      instancesOf: value.instancesOf,
    };
  }
  // tofu may hold it as a tuple, which would become a list of known length.
  if (value.vague && from.kind === 'dynamic' && type.kind === 'list') return opaque(target, symbol);
  return narrowed({ ...unknown(target, value.origin, symbol, refinements), vague: value.vague });
}

function entriesAfter({ entries }: Opaque, type: Type): Opaque['entries'] {
  if (!entries || type.kind !== 'map') return type.kind === 'object' ? undefined : entries;
  return new Map([...entries].map(([key, part]) => [key, convert(part, type.element)]));
}

/** A part that tofu brings into line with others whose types we cannot see. */
function besideUncertain(part: Value): Value {
  if (hasMark(part)) return withMark(besideUncertain(part.value), part);
  const mayBecomeString = typeof part === 'number' || typeof part === 'boolean';
  return mayBecomeString ? opaque(DYNAMIC, derived('unified', [part]), { notNull: true }) : loosen(part);
}

function convertElements(parts: readonly Value[], wanted: Type, source: Sequence | Mapping): [Value[], Type] {
  const converted = parts.map((part) => convert(part, wanted));
  if (!hasDynamic(wanted)) return [converted, wanted];
  if (source.element && wanted.kind === 'dynamic') return [converted, source.element];
  const types = converted.map(typeOf);
  const [first = wanted] = types;
  if (types.every((type) => sameType(type, first))) return [converted, first];
  if (converted.some(hasUncertainType) && !types.some(({ kind }) => kind === 'string')) {
    return [converted.map(besideUncertain), DYNAMIC];
  }
  let element = unify(types);
  // A map takes its type from the parts that have one.
  if (element?.kind === 'dynamic' && isMapping(source)) element = unify(types.filter(({ kind }) => kind !== 'dynamic'));
  if (!element || element.kind === 'dynamic') fail('all elements must have the same type');
  const unified = converted.map((part) => convert(part, element));
  return [unified, filledIn(element, typeOf(unified[0] ?? NULL))];
}

function convertSequence(value: Sequence, type: Type): Value {
  if (type.kind === 'tuple') {
    if (value.kind !== 'tuple' && !value.loose) return mismatch(type);
    if (value.items.length !== type.elements.length) return mismatch(type);
    return { kind: 'tuple', items: value.items.map((item, at) => convert(item, type.elements[at] ?? DYNAMIC)) };
  }
  if (type.kind !== 'list' && type.kind !== 'set') return mismatch(type);
  const [items, element] = convertElements(value.items, type.element, value);
  if (type.kind === 'set') {
    // A set's members are its keys, so their marks go on the whole.
    const marks: Mark[] = [];
    const members = items.map((item) => unmarked(item, (mark) => marks.push(mark)));
    return marks.reduce<Value>(withMark, set(members, element));
  }
  const length = lengthOf(value);
  if (!isSymbolic(length)) return { ...list(items, element), instancesOf: value.instancesOf };
  // Until a set's members are known, neither its length nor its order is.
  const [listType, symbol] = [{ kind: 'list', element } as const, derived('tolist', [value])];
  if (isUnknown(length)) return unknown(listType, length.origin, symbol);
  return opaque(listType, symbol, { notNull: true, min: 1, max: items.length });
}

function convertToMap(value: Mapping, wanted: Type): Value {
  if (value.open) return opaque({ kind: 'map', element: wanted }, derived('tomap', [value]), { notNull: true });
  const [parts, element] = convertElements([...value.entries.values()], wanted, value);
  const entries = new Map([...value.entries.keys()].map((key, at) => [key, parts[at] ?? opaque()]));
  return { kind: 'map', entries, element, instancesOf: value.instancesOf };
}

function convertToObject(value: Mapping, type: ObjectType): Value {
  const entries = new Map<string, Value>();
  for (const [name, wanted] of type.attributes) {
    const part = value.entries.get(name);
    if (part !== undefined) entries.set(name, convert(part, wanted));
    else if (value.open) entries.set(name, opaque(wanted, derived('get', [value, name])));
    else if (type.optional?.has(name)) entries.set(name, nullOf(wanted));
    else fail(`attribute "${name}" is required`);
  }
  return { kind: 'object', entries };
}
