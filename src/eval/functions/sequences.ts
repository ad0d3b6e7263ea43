import { distinctBy } from '../../model/group.ts';
import { DYNAMIC, elementTypeOf, listOf, STRING, type Type } from '../../model/type.ts';
import { certainElements, hasUncertainType, isLoose } from '../certainty.ts';
import { compareStrings, lengthOf, narrowed } from '../collections.ts';
import { markerOf } from '../context.ts';
import { convert, unify } from '../convert.ts';
import { fail } from '../failure.ts';
import { fingerprint } from '../symbol.ts';
import { familyOf } from '../unify.ts';
import {
  hasMark,
  hasOpaque,
  isNull,
  isOpaque,
  isSequence,
  isSymbolic,
  isUnknown,
  list,
  loosen,
  nullOf,
} from '../value.ts';
import { tuple, typeOf, type Opaque, type Sequence, type Unknown, type Value } from '../value.ts';
import { ANYTHING, INTEGER, LIST, PRESENT, TEXT_LIST } from './definition.ts';
import { byPart, define, orOpaque, orSymbolic, requireKind, type Definitions } from './definition.ts';
import type { Invocation } from './invocation.ts';

export function asSequence(value: Value): Sequence {
  return isSequence(value) ? value : fail('a list, set or tuple is required');
}

/** The same kind of sequence with other items. */
function withItems({ kind, element, loose }: Sequence, items: readonly Value[]): Sequence {
  return { kind: kind === 'set' ? 'list' : kind, element, loose, items };
}

function itemOf(sequence: Sequence, position: number): Value | undefined {
  const item = sequence.items[position];
  return item !== undefined && sequence.loose ? loosen(item) : item;
}

function elementType([type]: Type[], { args: [, position] }: Invocation): Type {
  const source = requireKind(type, 'list', 'tuple');
  if (source.kind !== 'tuple' || typeof position !== 'number') return elementTypeOf(source);
  return source.elements.at(position % source.elements.length) ?? fail(EMPTY_ELEMENT);
}

const EMPTY_ELEMENT = 'cannot use element function with an empty list';
const NOT_ONE = 'must be a list, set, or tuple value with either zero or one elements';

function oneType([type]: Type[]): Type {
  const source = requireKind(type, 'list', 'set', 'tuple');
  if (source.kind !== 'tuple') return elementTypeOf(source);
  return source.elements.length > 1 ? fail(NOT_ONE) : (source.elements[0] ?? DYNAMIC);
}

function sliceType([type]: Type[], invocation: Invocation): Type {
  const source = requireKind(type, 'list', 'tuple');
  const [sequence = 0, start, end] = invocation.args;
  const bounds = [0, start, end, isSequence(sequence) ? sequence.items.length : undefined];
  const known = bounds.filter((bound) => typeof bound === 'number').map((bound) => invocation.integer(bound));
  if (known.some((bound, at) => bound < (known[at - 1] ?? 0))) fail('the indexes are outside the list');
  if (source.kind !== 'tuple') return source;
  const isKnown = typeof start === 'number' && typeof end === 'number';
  return isKnown ? { kind: 'tuple', elements: source.elements.slice(start, end) } : DYNAMIC;
}

function concatType(types: Type[], { args }: Invocation): Type {
  if (types.length === 0) fail('at least one argument is required');
  const common = types.every((type) => type.kind === 'list') ? unify(types) : undefined;
  if (common) return common;
  const elements: Type[] = [];
  for (const [at, value] of args.entries()) {
    const type = requireKind(types[at], 'list', 'tuple');
    if (type.kind === 'tuple') elements.push(...type.elements);
    else if (isSequence(value) && !value.loose) value.items.forEach(() => elements.push(elementTypeOf(type)));
    else return DYNAMIC;
  }
  return { kind: 'tuple', elements };
}

/** Adds the leaves to `flat`, and what may hide more leaves to `hidden`. */
function flattenInto(sequence: Sequence, flat: Value[], hidden: (Unknown | Opaque)[], invocation: Invocation): void {
  invocation.context.spend(sequence.items.length);
  const length = lengthOf(sequence);
  if (isSymbolic(length)) hidden.push(length);
  for (const part of isSymbolic(length) ? [] : sequence.items) {
    // A list that is opened up passes its marks to the whole.
    const isList = hasMark(part) && familyOf(typeOf(part)) === 'sequence' && typeOf(part).kind !== 'dynamic';
    const item = hasMark(part) ? (isList ? markerOf(invocation).open(part) : part.value) : part;
    if (isSequence(item)) flattenInto(item, flat, hidden, invocation);
    else if (!isSymbolic(item) || !['dynamic', 'list', 'set', 'tuple'].includes(item.type.kind)) {
      flat.push(sequence.loose ? loosen(part) : part);
    } else {
      // If tofu has a type for it, that may be a string's, which does not stand in the way.
      hidden.push(item.type.kind === 'dynamic' && hasUncertainType(item) ? invocation.opaque() : item);
      if (item.type.kind !== 'set') flattenInto(tuple(certainElements(item)), flat, hidden, invocation);
    }
  }
}

function isFilled(item: Value): boolean {
  return isSymbolic(item)
    ? item.notNull === true && !!(item.prefix || (isOpaque(item) && item.identifies))
    : !isNull(item) && item !== '';
}

/** What we do not know to be a list may be a tuple: see `Opaque`. */
const SOME_LIST = listOf(DYNAMIC);

export const SEQUENCES: Definitions = {
  element: define(
    {
      parameters: [byPart(PRESENT), orOpaque(INTEGER)],
      returns: elementType,
      nullable: true,
      picks: 'member',
      mayMiss: true,
    },
    ([source, position], invocation) => {
      const sequence = asSequence(source);
      const { length } = sequence.items;
      if (length === 0) fail(EMPTY_ELEMENT);
      if (sequence.kind === 'set' || (isOpaque(position) && length > 1)) return invocation.opaque();
      return itemOf(sequence, isOpaque(position) ? 0 : ((position % length) + length) % length) ?? invocation.opaque();
    },
  ),

  one: define({ parameters: [PRESENT], returns: oneType, nullable: true, picks: 'member' }, ([source], invocation) => {
    const sequence = asSequence(source);
    const length = lengthOf(sequence);
    if (isSymbolic(length)) return invocation.like(length);
    if (length === 0 && hasUncertainType(sequence)) return nullOf(DYNAMIC);
    return sequence.items.length > 1 ? fail(NOT_ONE) : (itemOf(sequence, 0) ?? nullOf(invocation.type));
  }),

  slice: define(
    {
      parameters: [byPart(PRESENT), INTEGER, INTEGER],
      returns: sliceType,
      onWith: 'first',
      keeps: 'members',
      narrows: true,
      gives: 'list',
    },
    ([source, start, end]) => {
      const sequence = asSequence(source);

      return withItems(sequence, sequence.items.slice(start, end));
    },
  ),

  reverse: define(
    {
      parameters: [byPart(PRESENT)],
      returns([type]) {
        const source = requireKind(type, 'list', 'set', 'tuple');
        if (source.kind === 'tuple') return { kind: 'tuple', elements: source.elements.toReversed() };
        return listOf(elementTypeOf(source));
      },
      keeps: 'members',
      keepsLength: true,
      gives: 'list',
    },
    ([source], invocation) => {
      const sequence = asSequence(source);
      return isOpaque(lengthOf(sequence)) ? invocation.opaque() : withItems(sequence, sequence.items.toReversed());
    },
  ),

  concat: define(
    {
      parameters: [],
      rest: byPart(orOpaque(PRESENT)),
      returns: concatType,
      keepsInstances: true,
      keeps: 'members',
      gives: 'list',
    },
    (sources, invocation) => {
      const known = sources.filter((source) => !isOpaque(source)).map(asSequence);
      const length = known.reduce((total, { items }) => total + items.length, 0);
      invocation.context.spend(length);
      if (known.length < sources.length) {
        const type = invocation.type.kind === 'list' && !sources.some(hasUncertainType) ? invocation.type : SOME_LIST;
        return invocation.holding(sources.flatMap(certainElements), { min: length }, type);
      }
      const { type } = invocation;
      const items = known.flatMap(
        (sequence) => asSequence(type.kind === 'list' ? convert(sequence, type) : sequence).items,
      );
      const [first] = items;
      const result =
        type.kind === 'list'
          ? list(items, first === undefined || sources.some(hasUncertainType) ? type.element : typeOf(first))
          : tuple(items);
      return known.some(isLoose) ? loosen(result) : result;
    },
  ),

  flatten: define(
    {
      parameters: [byPart(orOpaque(PRESENT))],
      returns: DYNAMIC,
      keepsInstances: true,
      keeps: 'members',
      gives: 'list',
    },
    ([source], invocation) => {
      if (!isSequence(source) && !isOpaque(source))
        return invocation.unlessWhollyKnown(source) ? invocation.opaque() : asSequence(source);
      const flat: Value[] = [];
      const hidden: (Unknown | Opaque)[] = [];
      flattenInto(isOpaque(source) ? tuple([source]) : source, flat, hidden, invocation);
      const cause = hidden.find(isUnknown);
      if (cause) return invocation.unknown(cause);
      return hidden.length > 0 ? invocation.holding(flat, { min: flat.length }, SOME_LIST) : tuple(flat);
    },
  ),

  coalescelist: define(
    { parameters: [], rest: ANYTHING, returns: DYNAMIC, picks: 'argument', mayMiss: true, gives: 'list' },
    (sources, invocation) => {
      for (const source of sources) {
        if (isSymbolic(source)) break;
        if (!isLoose(source)) requireKind(typeOf(source), 'list', 'tuple');
      }
      const chosen = sources.find((source) => isSymbolic(source) || (isSequence(source) && source.items.length > 0));
      if (chosen === undefined) fail('no non-null arguments');
      if (isUnknown(chosen)) return invocation.unknown(chosen);
      return isOpaque(chosen) ? invocation.opaque({ min: 1 }, SOME_LIST) : chosen;
    },
  ),

  compact: define(
    {
      parameters: [orOpaque(TEXT_LIST)],
      returns: listOf(STRING),
      keepsInstances: true,
      keeps: 'members',
      comparesMembers: true,
      narrows: true,
      gives: 'list',
    },
    ([source], invocation) => {
      if (isOpaque(source)) return invocation.ifAnyUnknown(source) ?? invocation.opaque({ max: source.max });
      const filled = source.items.filter(isFilled);
      const doubtful = source.items.filter((item) => isOpaque(item) && !isFilled(item));
      const bounds = { min: filled.length, max: filled.length + doubtful.length };
      return (
        invocation.ifAnyUnknown(source) ?? (doubtful.length > 0 ? invocation.opaque(bounds) : list(filled, STRING))
      );
    },
  ),

  distinct: define(
    {
      parameters: [orOpaque(LIST)],
      returns: ([type = DYNAMIC]) => type,
      keepsInstances: true,
      keeps: 'members',
      comparesMembers: true,
      gives: 'list',
    },
    ([source], invocation) => {
      const unknown = invocation.ifAnyUnknown(source);
      if (unknown || isOpaque(source)) return unknown ?? invocation.opaque();
      const items = distinctBy(source.items, fingerprint);
      return items.length > 1 && hasOpaque(source)
        ? invocation.opaque({ min: 1, max: items.length })
        : withItems(source, items);
    },
  ),

  sort: define(
    {
      parameters: [orSymbolic(TEXT_LIST)],
      returns: listOf(STRING),
      keepsInstances: true,
      keeps: 'members',
      comparesMembers: true,
      keepsLength: true,
      gives: 'list',
    },
    ([source], invocation) => {
      const { min, max } = isSymbolic(source) ? source : { min: source.items.length, max: source.items.length };
      const unknown = invocation.ifAnyUnknown(source);
      if (isOpaque(source))
        return invocation.holding(unknown ? [invocation.unknown(unknown, { notNull: false }, STRING)] : [], {
          min,
          max,
        });
      if (unknown) return narrowed({ ...unknown, min, max, vague: isUnknown(source) && source.vague });
      const { items } = asSequence(source);
      if (items.some(isNull)) fail('a null string cannot be sorted');
      if (hasOpaque(source)) return max === 1 ? source : invocation.opaque({ min, max });
      return list(items.map(String).sort(compareStrings), STRING);
    },
  ),

  chunklist: define(
    { parameters: [byPart(LIST), INTEGER], returns: ([type = DYNAMIC]) => listOf(type), gives: 'list' },
    ([source, wanted]) => {
      if (wanted < 0) fail('the size argument must be positive');
      const size = wanted || source.items.length || 1;
      const chunks = Array.from({ length: Math.ceil(source.items.length / size) }, (_, at) =>
        withItems(source, source.items.slice(at * size, (at + 1) * size)),
      );
      return list(chunks, typeOf(source));
    },
  ),
};
