import { BOOL, hasDynamic, isPrimitive, sameStructure, sameType, type Type } from '../model/type.ts';
import { hasUncertainType, isLoose } from './certainty.ts';
import { lengthOf } from './collections.ts';
import { derived, fingerprint, opaque, unknown } from './symbol.ts';
import { familyOf } from './unify.ts';
import { firstUnknown, hasOpaque, isMapping, isNull, isOpaque, isSequence, isSymbolic, isUnknown } from './value.ts';
import {
  hasMark,
  typeOf,
  unmarked,
  type Mapping,
  type Opaque,
  type Sequence,
  type Unknown,
  type Value,
} from './value.ts';

export function isRefined(value: Unknown): boolean {
  return !!(value.vague || value.notNull || value.prefix) || value.min !== undefined || value.max !== undefined;
}

function cannotTell(a: Value, b: Value): Opaque {
  return opaque(BOOL, derived('==', [a, b]), { notNull: true });
}

function notYet(cause: Unknown, a: Value, b: Value): Unknown {
  return unknown(BOOL, cause.origin, derived('==', [a, b]), { notNull: true });
}

export function equals(a: Value, b: Value): Value {
  if (hasMark(a) || hasMark(b)) return equals(unmarked(a), unmarked(b));
  if (isUnknown(a)) return equalsUnknown(a, b);
  if (isUnknown(b)) return equalsUnknown(b, a);
  if (isOpaque(a)) return equalsOpaque(a, b);
  if (isOpaque(b)) return equalsOpaque(b, a);
  if (typeof a !== 'object' || typeof b !== 'object') return a === b;
  if (isNull(a) || isNull(b)) return isNull(a) && isNull(b);
  return equalsCollection(a, b);
}

/** Whether `type` is `constraint` with something in place of each `any`. */
function conforms(type: Type, constraint: Type): boolean {
  return constraint.kind === 'dynamic' || sameStructure(type, constraint, conforms);
}

/** Whether the refinements of `range` rule out a value that is not symbolic. */
function isOutside(range: Unknown | Opaque, value: Value): boolean {
  if (isNull(value)) return range.notNull === true;
  if (typeof value === 'string') return !value.startsWith(range.prefix ?? '');
  const size = isSequence(value) || isMapping(value) ? lengthOf(value) : value;
  return typeof size === 'number' && (size < (range.min ?? -Infinity) || size > (range.max ?? Infinity));
}

function equalsUnknown(a: Unknown, b: Value): Value {
  if (isUnknown(b)) return notYet(a, a, b);
  if (isOpaque(b)) {
    // Whatever the opaque side turns out to be, only a refinement or another type could settle it.
    const isSameType = a.type.kind === 'dynamic' || (isPrimitive(a.type) && sameType(a.type, b.type));
    return isSameType && !isRefined(a) ? notYet(a, a, b) : cannotTell(a, b);
  }
  if (isOutside(a, b)) return false;
  if (a.vague) return cannotTell(a, b);
  if (isNull(b) || a.type.kind === 'dynamic') return notYet(a, a, b);
  if (hasUncertainType(b) || isOpaque(isSequence(b) ? lengthOf(b) : b)) return cannotTell(a, b);
  if (!conforms(typeOf(b), a.type)) return false;
  // tofu may have a type for the elements where we have none.
  return 'element' in a.type && hasDynamic(a.type) ? cannotTell(a, b) : notYet(a, a, b);
}

function equalsOpaque(a: Opaque, b: Value): Value {
  if (isOpaque(b)) return fingerprint(a) === fingerprint(b) || cannotTell(a, b);
  if (b === '' && a.identifies) return false;
  const type = typeOf(b);
  const isOtherType = isPrimitive(a.type) ? a.type.kind !== type.kind : familyOf(a.type) !== familyOf(type);
  return isOutside(a, b) || (isOtherType && !isNull(b) && a.type.kind !== 'dynamic') ? false : cannotTell(a, b);
}

function equalsCollection(a: Sequence | Mapping, b: Sequence | Mapping): Value {
  if (isSequence(a) !== isSequence(b)) return false;
  const pending = firstUnknown(a) ?? firstUnknown(b);
  const [sizeA, sizeB] = [lengthOf(a), lengthOf(b)];
  const [typeA, typeB] = [typeOf(a), typeOf(b)];
  const isOtherSize = typeof sizeA === 'number' && typeof sizeB === 'number' && sizeA !== sizeB;
  if (isLoose(a) || isLoose(b) || hasOpaque(a) || hasOpaque(b) || hasUncertainType(a) || hasUncertainType(b)) {
    if (isOtherSize && !(pending && (hasDynamic(typeA) || hasDynamic(typeB)))) return false;
    const isSame =
      !pending && ![a, b].some(hasUncertainType) && sameType(typeA, typeB) && fingerprint(a) === fingerprint(b);
    return isSame || cannotTell(a, b);
  }
  if (!pending) return sameType(typeA, typeB) && fingerprint(a) === fingerprint(b);
  if (holdsUntyped(a) || holdsUntyped(b))
    return (conforms(typeA, typeB) || conforms(typeB, typeA)) && notYet(pending, a, b);
  if (!sameType(typeA, typeB)) return false;
  if (a.kind === 'set')
    return typeA.kind === 'set' && isPrimitive(typeA.element) ? notYet(pending, a, b) : cannotTell(a, b);
  return !isOtherSize && equalsMemberwise(a, b);
}

function holdsUntyped(value: Value): boolean {
  if (isSymbolic(value)) return hasDynamic(value.type);
  if (!firstUnknown(value)) return false;
  return isSequence(value)
    ? value.items.some(holdsUntyped)
    : isMapping(value) && [...value.entries.values()].some(holdsUntyped);
}

/** tofu stops at the first pair that is not certainly equal. It visits a mapping's members in no fixed order. */
function equalsMemberwise(a: Sequence | Mapping, b: Sequence | Mapping): Value {
  const pairs = isSequence(a)
    ? a.items.map((item, at) => [item, isSequence(b) ? b.items[at] : undefined] as const)
    : [...a.entries].map(([key, part]) => [part, isMapping(b) ? b.entries.get(key) : undefined] as const);
  const results = pairs
    .map(([left, right]) => right !== undefined && equals(left, right))
    .filter((result) => result !== true);
  const deciding = isSequence(a) ? results.slice(0, 1) : results;
  const [first = true] = deciding;
  if (isUnknown(first) && deciding.every(isUnknown)) return notYet(first, a, b);
  return deciding.some(isSymbolic) ? cannotTell(a, b) : first;
}
