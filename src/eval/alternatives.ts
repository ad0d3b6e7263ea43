import { attempt, Failure } from './failure.ts';
import { unknown } from './symbol.ts';
import { isOpaque, isUnknown, unmarked, type Value } from './value.ts';

// An opaque condition or key picks one of a few values. What is true of them all is true whatever it picks.

const MOST_ALTERNATIVES = 32;

export function alternativesOf(value: Value): readonly Value[] | undefined {
  return isOpaque(value) ? value.oneOf : undefined;
}

/** `result`, with the knowledge that it is one of these. Known primitives share no fault, so they are not kept. */
export function oneOf(result: Value, values: readonly Value[]): Value {
  if (!isOpaque(result) || values.length > MOST_ALTERNATIVES) return result;
  const all = values.flatMap((value) => alternativesOf(value) ?? [unmarked(value)]);
  const [first] = all;
  const isTelling = (value: Value): boolean => typeof value === 'object' && !isOpaque(value);
  if (first === undefined || all.length > MOST_ALTERNATIVES || !all.every(isTelling)) return result;
  return isUnknown(first) && all.every(isUnknown)
    ? { ...unknown(result.type, first.origin, result.symbol), vague: true }
    : { ...result, oneOf: all };
}

/** Applies an operation to a value and to each of its alternatives. It fails where it fails for them all. */
export function forAlternatives(value: Value, operation: (value: Value) => Value): Value {
  const result = operation(value);
  const outcomes = isOpaque(result) && alternativesOf(value)?.map((one) => attempt(() => operation(one)));
  if (!outcomes) return result;
  const values = outcomes.filter((outcome): outcome is Value => !(outcome instanceof Failure));
  if (values.length === 0 && outcomes[0] instanceof Failure) throw outcomes[0];
  return values.length === outcomes.length ? oneOf(result, values) : result;
}
