import type { BinaryOperator } from '../hcl/ast.ts';
import { BOOL, hasDynamic, isPrimitive, NUMBER, sameType, type Type } from '../model/type.ts';
import { convert } from './convert.ts';
import { fail } from './failure.ts';
import { derived, fingerprint, opaque, unknown } from './symbol.ts';
import { firstUnknown, hasOpaque, isMapping, isNull, isOpaque, isSequence, isSymbolic, isUnknown } from './value.ts';
import { typeOf, type Mapping, type Opaque, type Sequence, type Unknown, type Value } from './value.ts';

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

function undecidable(operation: string, operands: readonly Value[]): Opaque {
  return opaque(BOOL, derived(operation, operands), { notNull: true });
}

function isRefined(value: Unknown): boolean {
  return !!(value.vague || value.notNull || value.prefix) || value.min !== undefined || value.max !== undefined;
}

export function not(value: Value): Value {
  const operand = asBool(value);
  return typeof operand === 'boolean' ? !operand : undecided('!', [operand], BOOL);
}

export function equals(a: Value, b: Value): Value {
  if (isSymbolic(a)) return equalsSymbolic(a, b);
  if (isSymbolic(b)) return equalsSymbolic(b, a);
  if (typeof a !== 'object' || typeof b !== 'object') return a === b;
  if (isNull(a) || isNull(b)) return isNull(a) && isNull(b);
  return equalsCollection(a, b);
}

function equalsSymbolic(a: Unknown | Opaque, b: Value): Value {
  if (isOpaque(a) && isUnknown(b)) return equalsSymbolic(b, a);
  if (isOpaque(a) && isOpaque(b)) return fingerprint(a) === fingerprint(b) || undecidable('==', [a, b]);
  if (!isSymbolic(b) && excludes(a, b)) return false;
  if (isOpaque(a) || a.vague || (isUnknown(b) && b.vague)) return undecidable('==', [a, b]);
  // Whatever the opaque side turns out to be, only a refinement or another type could settle it.
  const mayBeSettled = isOpaque(b) && (isRefined(a) || !(a.type.kind === 'dynamic' || sameType(a.type, b.type)));
  return mayBeSettled ? undecidable('==', [a, b]) : undecided('==', [a, b], BOOL);
}

/** Whether what is certain about `range` rules out `value`. */
function excludes(range: Unknown | Opaque, value: Value): boolean {
  if (isNull(value)) return range.notNull === true;
  const type = typeOf(value);
  const comparable = isUnknown(range) ? !hasDynamic(range.type) && !hasDynamic(type) : isPrimitive(range.type);
  if (comparable && !sameType(range.type, type)) return true;
  if (typeof value === 'string') return !value.startsWith(range.prefix ?? '');
  const size = isSequence(value) ? value.items.length : isMapping(value) ? value.entries.size : value;
  return typeof size === 'number' && (size < (range.min ?? -Infinity) || size > (range.max ?? Infinity));
}

function equalsCollection(a: Sequence | Mapping, b: Sequence | Mapping): Value {
  const sizes = [a, b].map((side) => (isSequence(side) ? side.items.length : side.entries.size));
  if (a.kind !== 'set' && sizes[0] !== sizes[1]) return false;
  if (a.loose || b.loose) return undecidable('==', [a, b]);
  if (a.kind !== b.kind) return false;
  if (hasOpaque(a) || hasOpaque(b)) return undecidable('==', [a, b]);
  const pending = firstUnknown(a) ?? firstUnknown(b);
  if (!pending) return sameType(typeOf(a), typeOf(b)) && fingerprint(a) === fingerprint(b);
  // Partly unknown collections are compared member by member, in an order that tofu does not fix.
  const results = memberPairs(a, b).map(([left, right]) => (right === undefined ? false : equals(left, right)));
  const certain = results.every((result) => result === true || isUnknown(result));
  return certain ? undecided('==', [pending, a, b], BOOL) : undecidable('==', [a, b]);
}

function memberPairs(a: Sequence | Mapping, b: Sequence | Mapping): [Value, Value | undefined][] {
  if (isSequence(a) && isSequence(b)) return a.items.map((item, at) => [item, b.items[at]]);
  return isMapping(a) && isMapping(b) ? [...a.entries].map(([key, part]) => [part, b.entries.get(key)]) : [];
}

/** Whether `a < b`, from their bounds where they are not known. */
function less(a: Operand<number>, b: Operand<number>): Value {
  const low = (side: Operand<number>): number => (typeof side === 'number' ? side : (side.min ?? -Infinity));
  const high = (side: Operand<number>): number => (typeof side === 'number' ? side : (side.max ?? Infinity));
  if (typeof a === 'number' && typeof b === 'number') return a < b;
  if (high(a) < low(b)) return true;
  if (low(a) > high(b)) return false;
  const pending = [a, b].find(isUnknown);
  if (!pending) return low(a) >= high(b) ? false : undecidable('<', [a, b]);
  const bounded = pending.min !== undefined || pending.max !== undefined;
  const mayBeSettled = pending.vague || (bounded && (isOpaque(a) || isOpaque(b) || low(a) === high(b)));
  return mayBeSettled ? undecidable('<', [a, b]) : undecided('<', [a, b], BOOL);
}

function arithmetic(operator: BinaryOperator, a: Operand<number>, b: Operand<number>): Value {
  if (typeof a !== 'number' || typeof b !== 'number') return undecided(operator, [a, b], NUMBER);
  const results: Partial<Record<BinaryOperator, number>> = {
    '+': a + b,
    '-': a - b,
    '*': a * b,
    '/': a / b,
    '%': a % b,
  };
  const result = results[operator] ?? NaN;
  return Math.abs(result) <= Number.MAX_SAFE_INTEGER ? result + 0 : opaque(NUMBER, derived(operator, [a, b]));
}

/** All but `&&` and `||`, which also decide whether an operand's errors count. */
export function applyOperator(operator: Exclude<BinaryOperator, '&&' | '||'>, left: Value, right: Value): Value {
  switch (operator) {
    case '==':
      return equals(left, right);
    case '!=':
      return not(equals(left, right));
    case '<':
      return less(asNumber(left), asNumber(right));
    case '>':
      return less(asNumber(right), asNumber(left));
    case '<=':
      return not(less(asNumber(right), asNumber(left)));
    case '>=':
      return not(less(asNumber(left), asNumber(right)));
    default:
      return arithmetic(operator, asNumber(left), asNumber(right));
  }
}
