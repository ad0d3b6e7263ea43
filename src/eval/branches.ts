import { BOOL, DYNAMIC, hasDynamic, isPrimitive, sameType, type Type } from '../model/type.ts';
import { alternativesOf, oneOf } from './alternatives.ts';
import { hasUncertainType, isLoose } from './certainty.ts';
import { lengthOf, narrowed } from './collections.ts';
import { convert, unify } from './convert.ts';
import { isRefined } from './equality.ts';
import { attempt, fail, Failure } from './failure.ts';
import { undecided } from './operators.ts';
import { derived, fingerprint, opaque, unknown } from './symbol.ts';
import { familyOf } from './unify.ts';
import { isMapping, isNull, isOpaque, isSequence, isSymbolic, isUnknown, isWhollyKnown, nullOf } from './value.ts';
import { firstUnknown, instancesOf } from './value.ts';
import { loosen, typeOf, type Null, type Opaque, type Refinements, type Unknown, type Value } from './value.ts';

/** What an operand gave, where its failure may not count. */
export type OperandResult<T extends Value = Value> = T | Failure;

/** The type of a conditional's result. Undefined where we cannot be sure of it. */
function resultType(a: Value, b: Value): Type | undefined {
  const [typeA, typeB] = [typeOf(a), typeOf(b)];
  if (isLoose(a) || isLoose(b)) return undefined;
  for (const [side, other] of [[a, typeB] as const, [b, typeA] as const]) {
    if (isSymbolic(side) && side.type.kind === 'dynamic' && hasUncertainType(side)) return undefined;
    // What we type as a list may be a tuple, which would give way to a set.
    if (isOpaque(side) && side.type.kind === 'list' && other.kind === 'set') return undefined;
  }
  if (isNull(a) && typeA.kind === 'dynamic') return typeB;
  if (isNull(b) && typeB.kind === 'dynamic') return typeA;
  return typeA.kind === 'dynamic' || typeB.kind === 'dynamic' ? DYNAMIC : unify([typeA, typeB]);
}

function untyped(value: Value): Value {
  if (!isSymbolic(value) || isPrimitive(value.type)) return loosen(value);
  // As a list or map, it would have a known length, and might be known outright.
  if (value.type.kind === 'tuple' || value.type.kind === 'object') return opaque(DYNAMIC, value.symbol);
  return isUnknown(value) ? { ...value, type: DYNAMIC, vague: true } : { ...value, type: DYNAMIC };
}

/** Whatever the condition, tofu refuses branches of which one is a primitive, a sequence or a mapping and the other not. */
function requireAlike(a: Value, b: Value): void {
  const isTyped = (side: Value): boolean =>
    !isNull(side) && !isOpaque(side) && !(isUnknown(side) && side.vague) && typeOf(side).kind !== 'dynamic';
  if (isTyped(a) && isTyped(b) && familyOf(typeOf(a)) !== familyOf(typeOf(b)))
    fail('its two results have inconsistent types');
}

/** The branch that was taken, converted to the type that it shares with the other. */
export function takenBranch(taken: Value, other: OperandResult): Value {
  if (other instanceof Failure) return untyped(taken);
  if (typeof taken !== 'object' && typeof taken === typeof other) return taken;
  requireAlike(taken, other);
  const type = resultType(taken, other);
  const converted = type && attempt(() => (sameType(typeOf(taken), type) ? taken : convert(taken, type)));
  if (converted === undefined || converted instanceof Failure) return untyped(taken);
  if (!hasUncertainType(other)) return converted;
  if (isUnknown(converted)) return { ...converted, vague: true };
  return isSequence(converted) ? { ...converted, items: converted.items.map(loosen) } : loosen(converted);
}

function boundsOf(value: Value): Refinements {
  const measure = isSequence(value) || isMapping(value) ? lengthOf(value) : value;
  if (typeof measure === 'number') return { min: measure, max: measure };
  return isSymbolic(value) ? { min: value.min ?? ('element' in value.type ? 0 : undefined), max: value.max } : {};
}

function isNotNull(value: Value): boolean {
  return isSymbolic(value) ? value.notNull === true : !isNull(value);
}

function eitherOf(a: Value, b: Value): Refinements {
  const [first, second] = [boundsOf(a), boundsOf(b)];
  const both = (pick: (...bounds: number[]) => number, x?: number, y?: number): number | undefined =>
    x === undefined || y === undefined ? undefined : pick(x, y);
  return {
    notNull: isNotNull(a) && isNotNull(b),
    min: both(Math.min, first.min, second.min),
    max: both(Math.max, first.max, second.max),
  };
}

/** tofu picks a branch, and we cannot tell which. */
function opaqueChoice(a: Value, b: Value, symbol: () => string): Value {
  const type = resultType(a, b);
  if (isWhollyKnown(a) && isWhollyKnown(b) && fingerprint(a) === fingerprint(b)) return takenBranch(a, b);
  if (isUnknown(a) && isUnknown(b) && type && sameType(a.type, b.type)) {
    return { ...unknown(type, a.origin, symbol), vague: isRefined(a) || isRefined(b) };
  }
  const { notNull, min, max } = eitherOf(a, b);
  if (!type || type.kind === 'string') return opaque(type, symbol, { notNull });
  return opaque(type, symbol, { notNull, min: type.kind === 'set' && min ? 1 : min, max });
}

/** Under an unknown condition, tofu keeps bounds only for two numbers, or two collections of one type. */
function mayBeMeasured(value: Value): boolean {
  if (isLoose(value) || isNull(value)) return true;
  const type = typeOf(value);
  if (isUnknown(value) && !value.vague && value.max === undefined) return false;
  return type.kind === 'dynamic' || type.kind === 'number' || 'element' in type;
}

function unknownChoice({ origin }: Unknown, a: Value, b: Value, symbol: () => string): Value {
  const type = resultType(a, b);
  const { notNull, ...bounds } = eitherOf(a, b);
  const isExact = (side: Value): boolean =>
    !isOpaque(side) && !(isUnknown(side) && side.vague) && !hasUncertainType(side);
  if (type && isExact(a) && isExact(b)) {
    const isMeasured = sameType(typeOf(a), typeOf(b)) && (type.kind === 'number' || 'element' in type);
    const result = unknown(type, origin, symbol, {
      notNull: notNull && type.kind !== 'dynamic',
      ...(isMeasured && bounds),
    });
    return narrowed(result);
  }
  const mayBeNull = (side: Value): boolean => isNull(side) || (isOpaque(side) && !side.notNull);
  if ([a, b].every(mayBeMeasured) || [a, b].every(mayBeNull)) return opaque(type, symbol, { notNull });
  // An opaque list may be a tuple, so the result may be one too.
  const isShaped = type && !isPrimitive(type) && [a, b].some((side) => isOpaque(side) && hasDynamic(side.type));
  return { ...unknown(isShaped ? DYNAMIC : (type ?? DYNAMIC), origin, symbol, { notNull }), vague: true };
}

/** A conditional whose condition has no value. A branch's errors count only where it is taken, or both fail. */
export function eitherBranch(condition: Unknown | Opaque, a: OperandResult, b: OperandResult): Value {
  if (a instanceof Failure && b instanceof Failure && isOpaque(condition)) throw a;
  if (a instanceof Failure || b instanceof Failure) {
    const operands = [
      condition,
      a instanceof Failure,
      ...[a, b].filter((side): side is Value => !(side instanceof Failure)),
    ];
    const result = opaque(DYNAMIC, derived('?fail', operands));
    return isOpaque(condition) ? result : { ...unknown(DYNAMIC, condition.origin, result.symbol), vague: true };
  }
  requireAlike(a, b);
  if (isNull(a) && isNull(b)) return nullOf(resultType(a, b) ?? DYNAMIC);
  const symbol = derived('?', [condition, a, b]);
  if (!isOpaque(condition)) return unknownChoice(condition, a, b, symbol);
  const result = opaqueChoice(a, b, symbol);
  const mayShareFault = (side: Value): boolean => !!(firstUnknown(side) ?? instancesOf(side) ?? alternativesOf(side));
  return mayShareFault(a) && mayShareFault(b) ? oneOf(result, [takenBranch(a, b), takenBranch(b, a)]) : result;
}

export type BoolValue = boolean | Null | Unknown | Opaque;

/** `decisive` is false for `&&` and true for `||`. Such an operand, on either side, hides the other's errors. */
export function logical(decisive: boolean, left: OperandResult<BoolValue>, right: OperandResult<BoolValue>): Value {
  const decides = (side: OperandResult<BoolValue>): boolean =>
    side === decisive || (!decisive && !(side instanceof Failure) && isNull(side));
  if (decides(left) || decides(right)) return decisive;
  const operation = decisive ? '||' : '&&';
  if (left instanceof Failure) {
    if (right instanceof Failure || !isOpaque(right)) throw left;
    return opaque(BOOL, derived(operation, [right]));
  }
  if (right instanceof Failure) {
    if (!isSymbolic(left)) throw right;
    return isUnknown(left) ? undecided(operation, [left], BOOL) : opaque(BOOL, derived(operation, [left]));
  }
  if (isOpaque(left) || isOpaque(right)) return opaque(BOOL, derived(operation, [left, right]), { notNull: true });
  if (isUnknown(left) || isUnknown(right)) return undecided(operation, [left, right], BOOL);
  return isNull(left) || isNull(right) ? fail('a bool is required, not null') : !decisive;
}
