import type { BinaryOperator } from '../hcl/ast.ts';
import { BOOL, NUMBER, type Type } from '../model/type.ts';
import { convert } from './convert.ts';
import { equals } from './equality.ts';
import { fail } from './failure.ts';
import { derived, opaque, unknown } from './symbol.ts';
import { isOpaque, isSymbolic, isUnknown, type Opaque, type Unknown, type Value } from './value.ts';

type Operand<T> = T | Unknown | Opaque;

export function asBool(value: Value): Operand<boolean> {
  const result = convert(value, BOOL);
  return typeof result === 'boolean' || isSymbolic(result) ? result : fail('a bool is required, not null');
}

export function asNumber(value: Value): Operand<number> {
  const result = convert(value, NUMBER);
  return typeof result === 'number' || isSymbolic(result) ? result : fail('a number is required, not null');
}

/** The result of an operation that has no value while any operand has none. */
export function undecided(operation: string, operands: readonly Value[], type: Type): Unknown | Opaque {
  const pending = operands.find(isUnknown);
  const symbol = derived(operation, operands);
  return pending ? unknown(type, pending.origin, symbol, { notNull: true }) : opaque(type, symbol, { notNull: true });
}

export function not(value: Value): Value {
  const operand = asBool(value);
  return typeof operand === 'boolean' ? !operand : undecided('!', [operand], BOOL);
}

type Side = Operand<number>;

/** Whether `a < b`, or `a <= b`, from their bounds where they are not known. */
function less(a: Side, b: Side, orEqual: boolean): Value {
  if (typeof a === 'number' && typeof b === 'number') return orEqual ? a <= b : a < b;
  const low = (side: Side): number => (typeof side === 'number' ? side : (side.min ?? -Infinity));
  const high = (side: Side): number => (typeof side === 'number' ? side : (side.max ?? Infinity));
  if (high(a) < low(b)) return true;
  const operation = orEqual ? '<=' : '<';
  const pending = [a, b].find(isUnknown);
  const cannotTell = opaque(BOOL, derived(operation, [a, b]), { notNull: true });
  if (!pending)
    return orEqual && high(a) === low(b)
      ? true
      : low(a) > high(b) || (!orEqual && low(a) === high(b))
        ? false
        : cannotTell;
  // tofu draws nothing from bounds that only touch, and cannot rule out that two unknowns are equal.
  if (low(a) > high(b) && !(orEqual && isUnknown(a) && isUnknown(b))) return false;
  const isBounded = (side: Side): boolean =>
    !isUnknown(side) || !!side.vague || side.min !== undefined || side.max !== undefined;
  const isInexact = (side: Side): boolean => isOpaque(side) || (isUnknown(side) && !!side.vague);
  return [a, b].every(isBounded) && [a, b].some(isInexact) ? cannotTell : undecided(operation, [a, b], BOOL);
}

/** A whole number, or a short binary fraction, that has lost no digits. */
export function isExact(value: number): boolean {
  return Number.isSafeInteger(value) || Number.isSafeInteger(value * 1024);
}

/** No difference in the last digits could change how it is rounded. */
export function isFarFromWhole(value: number): boolean {
  return Math.abs(value - Math.round(value)) > 1e-6;
}

function arithmetic(operator: BinaryOperator, a: Operand<number>, b: Operand<number>): Value {
  if (typeof a !== 'number' || typeof b !== 'number') return undecided(operator, [a, b], NUMBER);
  const results: Partial<Record<BinaryOperator, number>> = {
    '+': a + b,
    '-': a - b,
    '*': a * b,
    '/': a / b,
    '%': (a % b) + 0,
  };
  const result = results[operator] ?? NaN;
  // tofu rounds far later than we do, so its 0.1 * 30 need not be ours.
  if (isExact(result) && isExact(a) && isExact(b)) return result;
  const margin = 1e-9 * Math.max(Math.abs(a), Math.abs(b), Math.abs(result));
  // A remainder jumps where the last digit differs.
  const bounds = operator !== '%' && Number.isFinite(result) ? { min: result - margin, max: result + margin } : {};
  return opaque(NUMBER, derived(operator, [a, b]), { notNull: true, ...bounds });
}

/** All but `&&` and `||`, which also decide whether an operand's errors count. */
export function applyOperator(operator: Exclude<BinaryOperator, '&&' | '||'>, left: Value, right: Value): Value {
  switch (operator) {
    case '==':
      return equals(left, right);
    case '!=':
      return not(equals(left, right));
    case '<':
    case '<=':
      return less(asNumber(left), asNumber(right), operator === '<=');
    case '>':
    case '>=':
      return less(asNumber(right), asNumber(left), operator === '>=');
    default:
      return arithmetic(operator, asNumber(left), asNumber(right));
  }
}
