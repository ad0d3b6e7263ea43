import { BOOL, DYNAMIC, hasDynamic, isPrimitive, sameType, type Type } from '../model/type.ts';
import { lengthOf } from './collections.ts';
import { convert, unify } from './convert.ts';
import { attempt, Failure } from './failure.ts';
import { undecided } from './operators.ts';
import { derived, fingerprint, opaque, unknown } from './symbol.ts';
import { hasOpaque, isMapping, isNull, isOpaque, isSequence, isSymbolic, isUnknown, isWhollyKnown } from './value.ts';
import { loosen, typeOf, type Opaque, type Refinements, type Unknown, type Value } from './value.ts';

/** What an operand gave, where its failure may not count. */
export type Outcome<T extends Value = Value> = T | Failure;

/** The type of a conditional's result. Undefined where we cannot be sure of it. */
function resultType(a: Value, b: Value): Type | undefined {
  const [typeA, typeB] = [typeOf(a), typeOf(b)];
  if (isNull(a) && typeA.kind === 'dynamic') return typeB;
  if (isNull(b) && typeB.kind === 'dynamic') return typeA;
  for (const [side, other] of [[a, typeB] as const, [b, typeA] as const]) {
    if ((isSequence(side) || isMapping(side)) && side.loose) return undefined;
    // What we type as a list may be a tuple, which would give way to a set.
    if (isOpaque(side) && (side.type.kind === 'dynamic' || (side.type.kind === 'list' && other.kind === 'set'))) return;
  }
  return typeA.kind === 'dynamic' || typeB.kind === 'dynamic' ? DYNAMIC : unify([typeA, typeB]);
}

function untyped(value: Value): Value {
  if (!isSymbolic(value) || isPrimitive(value.type)) return loosen(value);
  return isUnknown(value) ? { ...value, type: DYNAMIC, vague: true } : { ...value, type: DYNAMIC };
}

/** The branch that was taken, converted to the type that it shares with the other. */
export function takenBranch(taken: Value, other: Outcome): Value {
  if (other instanceof Failure) return untyped(taken);
  const type = resultType(taken, other);
  const converted = type && attempt(() => (sameType(typeOf(taken), type) ? taken : convert(taken, type)));
  if (converted === undefined || converted instanceof Failure) return untyped(taken);
  if (!type || !hasDynamic(type) || !hasOpaque(other)) return converted;
  return isSequence(converted) ? { ...converted, items: converted.items.map(loosen) } : loosen(converted);
}

function boundsOf(value: Value): Refinements {
  const measure = isSequence(value) || isMapping(value) ? lengthOf(value) : value;
  if (typeof measure === 'number') return { min: measure, max: measure };
  return isSymbolic(measure) ? measure : {};
}

function eitherOf(a: Value, b: Value): Refinements {
  const [first, second] = [boundsOf(a), boundsOf(b)];
  const both = (pick: (...bounds: number[]) => number, x?: number, y?: number): number | undefined =>
    x === undefined || y === undefined ? undefined : pick(x, y);
  return {
    notNull: [a, b].every((side) => (isSymbolic(side) ? side.notNull : !isNull(side))),
    min: both(Math.min, first.min, second.min),
    max: both(Math.max, first.max, second.max),
  };
}

/** A conditional whose condition has no value. Neither branch's errors count. */
export function eitherBranch(condition: Unknown | Opaque, a: Outcome, b: Outcome): Value {
  if (a instanceof Failure || b instanceof Failure) {
    const result = opaque();
    return isOpaque(condition) ? result : { ...unknown(DYNAMIC, condition.origin, result.symbol), vague: true };
  }
  if (isNull(a) && isNull(b)) return a;
  const type = resultType(a, b);
  const symbol = derived('?', [condition, a, b]);
  const refinements = eitherOf(a, b);
  if (isOpaque(condition)) {
    const same = isWhollyKnown(a) && isWhollyKnown(b) && fingerprint(a) === fingerprint(b);
    return same ? takenBranch(a, b) : opaque(type, symbol, refinements);
  }
  if (typeof a === 'number' && a === b) return a;
  const sameLength = refinements.min !== undefined && refinements.min === refinements.max;
  // tofu turns two collections of one length into a known one with unknown elements.
  if (sameLength && type && 'element' in type && (type.kind !== 'map' || refinements.min === 0))
    return opaque(type, symbol);
  if ([a, b].some((side) => isOpaque(side) && (side.type.kind === 'number' || !isPrimitive(side.type)))) {
    return opaque(type, symbol);
  }
  const vague = !type || [a, b].some((side) => isOpaque(side) || (isUnknown(side) && side.vague));
  return { ...unknown(type ?? DYNAMIC, condition.origin, symbol, refinements), vague };
}

type Truth = boolean | Unknown | Opaque;

/** `decisive` is false for `&&` and true for `||`. Such an operand, on either side, hides the other's errors. */
export function logical(decisive: boolean, left: Outcome<Truth>, right: Outcome<Truth>): Value {
  if (left === decisive || right === decisive) return decisive;
  const operation = decisive ? '||' : '&&';
  if (left instanceof Failure) {
    if (right instanceof Failure || !isOpaque(right)) throw left;
    return opaque(BOOL);
  }
  if (right instanceof Failure) {
    if (typeof left === 'boolean') throw right;
    return opaque(BOOL);
  }
  if (typeof left === 'boolean' && typeof right === 'boolean') return !decisive;
  if (isOpaque(left) || isOpaque(right)) return opaque(BOOL, derived(operation, [left, right]), { notNull: true });
  return undecided(operation, [left, right], BOOL);
}
