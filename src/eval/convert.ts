import { describeType, DYNAMIC, hasDynamic, isPrimitive, sameType, STRING } from '../model/type.ts';
import type { ObjectType, Type } from '../model/type.ts';
import { lengthOf, set } from './collections.ts';
import { fail } from './failure.ts';
import { derived, opaque, unknown } from './symbol.ts';
import { unify } from './unify.ts';
import { hasOpaque, isSequence, isSymbolic, isUnknown, list, nullOf, typeOf } from './value.ts';
import type { Mapping, Opaque, Sequence, Unknown, Value } from './value.ts';

export { unify };

const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?$/;

/** Converts as tofu does for a variable's type or a function's parameter. Throws a Failure where tofu would. */
export function convert(value: Value, type: Type): Value {
  if (type.kind === 'dynamic') return value;
  if (typeof value !== 'object') return convertPrimitive(value, type);
  if (value.kind === 'null') return nullOf(type);
  if (isSymbolic(value)) return convertSymbolic(value, type);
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
    return Math.abs(Number(value)) <= Number.MAX_SAFE_INTEGER ? Number(value) : opaque(type, derived('n', [value]));
  }
  if (type.kind === 'bool') {
    if (value === true || value === 'true' || value === '1') return true;
    if (value === false || value === 'false' || value === '0') return false;
  }
  return mismatch(type);
}

/** tofu's numbers have far more digits than ours, so only a short one is certain to print the same. */
function numberToString(value: number): Value {
  const text = String(value);
  const exact = Number.isSafeInteger(value) || (text.length < 15 && !/[eIN]/.test(text));
  return exact ? text : opaque(STRING, derived('tostring', [value]), { notNull: true });
}

function familyOf(type: Type): string {
  if (isPrimitive(type)) return 'primitive';
  return type.kind === 'map' || type.kind === 'object' ? 'mapping' : 'sequence';
}

function convertSymbolic(value: Unknown | Opaque, type: Type): Value {
  const from = value.type;
  if (sameType(from, type)) return value;
  if (from.kind !== 'dynamic' && familyOf(from) !== familyOf(type)) return mismatch(type);
  const target = hasDynamic(type) && 'element' in type && 'element' in from ? { ...type, element: from.element } : type;
  const length = from.kind === 'tuple' ? from.elements.length : undefined;
  const min = isPrimitive(type) ? undefined : (length ?? value.min);
  const max = isPrimitive(type) ? undefined : (length ?? value.max);
  const refinements = { notNull: value.notNull, min: type.kind === 'set' && min ? 1 : min, max };
  const symbol = type.kind === 'set' && from.kind !== 'set' ? derived('toset', [value]) : value.symbol;
  if (isUnknown(value)) return { ...unknown(target, value.origin, symbol, refinements), vague: value.vague };
  return { ...opaque(target, symbol, refinements), entries: value.entries, instancesOf: value.instancesOf };
}

function convertElements(parts: readonly Value[], wanted: Type, current: Type | undefined): [Value[], Type] {
  const converted = parts.map((part) => convert(part, wanted));
  if (!hasDynamic(wanted)) return [converted, wanted];
  if (current && wanted.kind === 'dynamic') return [converted, current];
  // An opaque part hides its real type, so the others cannot be brought into line with it.
  const types = converted.map(typeOf);
  if (converted.some(hasOpaque) && types.some(hasDynamic)) return [converted, DYNAMIC];
  const element = parts.length === 0 ? wanted : (unify(types) ?? fail('all elements must have the same type'));
  return [converted.map((part) => convert(part, element)), element];
}

function convertSequence(value: Sequence, type: Type): Value {
  if (type.kind === 'tuple') {
    if (value.kind !== 'tuple' && !value.loose) return mismatch(type);
    if (value.items.length !== type.elements.length) return mismatch(type);
    return { kind: 'tuple', items: value.items.map((item, at) => convert(item, type.elements[at] ?? DYNAMIC)) };
  }
  if (type.kind !== 'list' && type.kind !== 'set') return mismatch(type);
  const [items, element] = convertElements(value.items, type.element, value.element);
  if (type.kind === 'set') return set(items, element);
  const length = lengthOf(value);
  if (!isSymbolic(length)) return { ...list(items, element), instancesOf: value.instancesOf };
  // Until a set's members are known, neither its length nor its order is.
  const [listType, symbol] = [{ kind: 'list', element } as const, derived('tolist', [value])];
  return isUnknown(length) ? unknown(listType, length.origin, symbol) : opaque(listType, symbol, { notNull: true });
}

function convertToMap(value: Mapping, wanted: Type): Value {
  if (value.open) return opaque({ kind: 'map', element: wanted }, derived('tomap', [value]), { notNull: true });
  const [parts, element] = convertElements([...value.entries.values()], wanted, value.element);
  const entries = new Map([...value.entries.keys()].map((key, at) => [key, parts[at] ?? opaque()]));
  return { kind: 'map', entries, element, instancesOf: value.instancesOf };
}

function convertToObject(value: Mapping, type: ObjectType): Value {
  const entries = new Map<string, Value>();
  for (const [name, wanted] of type.attributes) {
    const part = value.entries.get(name);
    if (part !== undefined) entries.set(name, convert(part, wanted));
    else if (value.open) entries.set(name, opaque(wanted));
    else if (type.optional?.has(name)) entries.set(name, nullOf(wanted));
    else fail(`attribute "${name}" is required`);
  }
  return { kind: 'object', entries };
}
