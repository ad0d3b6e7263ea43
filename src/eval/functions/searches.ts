import { cached } from '../../model/cache.ts';
import { BOOL, DYNAMIC, NUMBER, STRING, listOf, type Type } from '../../model/type.ts';
import { hasUncertainType } from '../certainty.ts';
import { lengthOf } from '../collections.ts';
import { convert, unify } from '../convert.ts';
import { attempt, Failure, fail } from '../failure.ts';
import { equals } from '../equality.ts';
import { hasOpaque, isMapping, isNull, isOpaque, isSequence, isSymbolic, isUnknown, list, loosen } from '../value.ts';
import { typeOf, type Sequence, type Value } from '../value.ts';
import { ANYTHING, LIST, PRESENT, byPart, define, orOpaque, orSymbolic, requireKind } from './definition.ts';
import type { Definitions, Parameter } from './definition.ts';
import { asSequence } from './sequences.ts';
import type { Invocation } from './invocation.ts';
import { characters } from './text.ts';

const BOOL_LIST: Parameter<Sequence> = { type: listOf(BOOL) };

function compareWithEach(sequence: Sequence, wanted: Value, invocation: Invocation): Value[] {
  invocation.context.spend(Math.ceil(sequence.items.length / 8));
  return sequence.items.map((item) => equals(wanted, sequence.loose ? loosen(item) : item));
}

const textsBySequence = new WeakMap<Sequence, { texts: ReadonlySet<string | undefined>; arePlain: boolean }>();

/** Answers from an index where it can, as a loop may search one long list for each of its keys. */
function holdsText(sequence: Sequence, wanted: Value): boolean | undefined {
  const textOf = (value: Value): string | undefined =>
    typeof value === 'string' ? value : isOpaque(value) && value.type.kind === 'string' ? value.symbol() : undefined;
  const text = sequence.loose ? undefined : textOf(wanted);
  if (text === undefined) return undefined;
  const { items } = sequence;
  const index = cached(textsBySequence, sequence, () => ({
    texts: new Set(items.map(textOf)),
    arePlain: items.every((item) => typeof item === 'string'),
  }));
  return index.texts.has(text) || (index.arePlain && typeof wanted === 'string' ? false : undefined);
}

/** Whether any is true. An opaque one may be, which would make the unknown ones irrelevant. */
function anyOf(truths: readonly Value[], invocation: Invocation): Value {
  if (truths.includes(true)) return true;
  const pending = truths.find(isOpaque) ?? truths.find(isUnknown);
  return pending ? invocation.like(pending) : false;
}

function coalesceType(types: Type[], { args }: Invocation): Type {
  if (types.length === 0) fail('at least one argument is required');
  if (!args.some(hasUncertainType)) return unify(types) ?? fail('all arguments must have the same type');
  return types.some((type) => type.kind === 'string') && !args.some(isNull) ? STRING : DYNAMIC;
}

function coalesce(candidates: readonly Value[], invocation: Invocation): Value {
  const isUncertain = invocation.type.kind === 'dynamic' && candidates.some(hasUncertainType);
  for (const given of candidates) {
    const candidate = attempt(() => convert(given, invocation.type));
    if (candidate instanceof Failure) return invocation.opaque();
    if (isNull(candidate) || candidate === '') continue;
    if (isUnknown(candidate)) return invocation.unknown(candidate);
    if (isOpaque(candidate))
      return candidate.notNull && (candidate.prefix || candidate.identifies) ? candidate : invocation.opaque();
    // Beside a string that we cannot see, a number or a bool would become one.
    if (isUncertain && typeof candidate !== 'string')
      return typeof candidate === 'object' ? loosen(candidate) : invocation.opaque();
    return candidate;
  }
  return fail('no non-null, non-empty-string arguments');
}

export const SEARCHES: Definitions = {
  length: define(
    {
      parameters: [{ ...byPart(orSymbolic(PRESENT)), takesDynamic: true }],
      returns: ([type]) => requireKind(type, 'string', 'list', 'set', 'tuple', 'map', 'object') && NUMBER,
      measures: 'length',
    },
    ([value], invocation) => {
      if (isSequence(value) || isMapping(value)) return lengthOf(value);
      if (!isSymbolic(value)) return characters(String(value)).length;
      if (value.type.kind !== 'string') return lengthOf(value);
      const min = characters(value.prefix ?? '').length || (isOpaque(value) && value.identifies ? 1 : 0);
      return isUnknown(value) && !value.vague ? invocation.unknown(value, { min }) : invocation.opaque({ min });
    },
  ),

  coalesce: define(
    { parameters: [], rest: ANYTHING, returns: coalesceType, picks: 'argument', mayMiss: true },
    coalesce,
  ),

  anytrue: define({ parameters: [BOOL_LIST], returns: BOOL, onWith: 'any' }, ([{ items }], invocation) =>
    anyOf(items, invocation),
  ),

  alltrue: define({ parameters: [BOOL_LIST], returns: BOOL, onWith: 'every' }, ([{ items }], invocation) => {
    // tofu stops at the first that is false or unknown, so what follows an unknown does not count.
    const stop = items.find((item) => item !== true && !isOpaque(item));
    if (stop !== undefined && !isUnknown(stop)) return false;
    const pending = items.find(isSymbolic);
    return pending ? invocation.like(pending) : true;
  }),

  contains: define(
    { parameters: [orSymbolic(PRESENT), { ...orSymbolic(PRESENT), takesNull: true }], returns: BOOL, searches: true },
    ([source, wanted], invocation) => {
      // Only newer versions of tofu can look for null. Older ones fail, so in none is it found among plain values.
      const lacksNull = isNull(wanted) && isSequence(source) && source.items.every((item) => typeof item !== 'object');
      if (isNull(wanted)) return { ...invocation.opaque(), oneOf: lacksNull ? [false] : undefined };
      const pending = [source, wanted].find(isUnknown) ?? (isOpaque(source) ? source : undefined);
      if (pending) return invocation.like(pending);
      const sequence = asSequence(source);
      return holdsText(sequence, wanted) ?? anyOf(compareWithEach(sequence, wanted, invocation), invocation);
    },
  ),

  index: define(
    { parameters: [PRESENT, orOpaque(PRESENT)], returns: NUMBER, searches: true, mayMiss: true },
    ([source, wanted], invocation) => {
      const sequence = asSequence(source);
      if (sequence.kind === 'set')
        return sequence.loose ? invocation.opaque() : fail('argument must be a list or tuple');
      const results = compareWithEach(sequence, wanted, invocation);
      const position = results.findIndex((result) => result !== false);
      const result = results[position] ?? fail('item not found');
      return isSymbolic(result) ? invocation.like(result) : position;
    },
  ),

  matchkeys: define(
    { parameters: [LIST, LIST, LIST], returns: ([type = DYNAMIC]) => type, searches: true, gives: 'list' },
    ([values, keys, wanted], invocation) => {
      if (values.items.length !== keys.items.length) fail('length of keys and values should be equal');
      const element = values.element ?? DYNAMIC;
      if (wanted.items.length === 0) return list([], element);
      const unknown = invocation.ifAnyUnknown(values, keys);
      const type = unify([typeOf(keys), typeOf(wanted)]);
      if (unknown || !type || hasOpaque(keys) || invocation.unlessWhollyKnown(wanted))
        return unknown ?? invocation.opaque();
      const searched = asSequence(convert(wanted, type));
      const found = asSequence(convert(keys, type)).items.map((key) =>
        compareWithEach(searched, key, invocation).includes(true),
      );
      return list(
        values.items.filter((_, at) => found[at]),
        element,
      );
    },
  ),
};
