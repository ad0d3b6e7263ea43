import { append } from '../../model/group.ts';
import { DYNAMIC, STRING, listOf, mapOf, sameType, type Type } from '../../model/type.ts';
import { oneOf } from '../alternatives.ts';
import { hasUncertainType, isLoose } from '../certainty.ts';
import { compareStrings, elementsOf, sortedKeys } from '../collections.ts';
import { convert } from '../convert.ts';
import { fail } from '../failure.ts';
import { attribute, entriesOf } from '../traversal.ts';
import { isMapping, isNull, isOpaque, isSequence, isSymbolic, isUnknown, list, loosen, map } from '../value.ts';
import { object, tuple, type Mapping, type Value } from '../value.ts';
import { ANYTHING, PRESENT, TEXT, TEXT_LIST, byPart, define, orOpaque, orSymbolic, requireKind } from './definition.ts';
import type { Definitions, Parameter } from './definition.ts';
import { asSequence } from './sequences.ts';
import type { Invocation } from './invocation.ts';

const LISTS_BY_KEY: Parameter<Mapping> = { type: mapOf(listOf(STRING)) };

function asMapping(value: Value): Mapping {
  return isMapping(value) ? value : fail('a map or object is required');
}

/** The type of `keys` or `values`: a tuple for an object, and a list for a map. */
function listingType(pick: (member: Type) => Type): (types: Type[], invocation: Invocation) => Type {
  return ([type], { args: [value] }) => {
    const source = requireKind(type, 'map', 'object');
    if (source.kind === 'map') return listOf(pick(source.element));
    const isOpen = value !== undefined && (isOpaque(value) || (isMapping(value) && value.open));
    if (source.kind !== 'object' || isOpen) return listOf(pick(DYNAMIC));
    const members = [...source.attributes].sort(([a], [b]) => compareStrings(a, b));
    return { kind: 'tuple', elements: members.map(([, member]) => pick(member)) };
  };
}

function listing(source: Mapping, items: readonly Value[], element: Type | undefined, invocation: Invocation): Value {
  if (source.open) return invocation.opaque({ min: items.length });
  invocation.context.spend(items.length);
  const result = source.kind === 'map' ? list(items, element ?? DYNAMIC) : tuple(items);
  return source.loose ? loosen(result) : result;
}

function lookupType([type, , fallback]: Type[], { args: [, key, ...defaults] }: Invocation): Type {
  if (defaults.length > 1) fail('lookup() takes two or three arguments');
  const source = requireKind(type, 'map', 'object');
  if (source.kind === 'map') return source.element;
  if (source.kind !== 'object' || typeof key !== 'string') return DYNAMIC;
  return source.attributes.get(key) ?? fallback ?? DYNAMIC;
}

function mergeType(types: Type[], { args }: Invocation): Type {
  const attributes = new Map<string, Type>();
  for (const [at, value] of args.entries()) {
    const type = requireKind(types[at], 'map', 'object');
    if (type.kind === 'dynamic') return DYNAMIC;
    if (type.kind === 'object' && !isNull(value))
      type.attributes.forEach((member, name) => attributes.set(name, member));
    if (type.kind === 'map' && isMapping(value)) value.entries.forEach((_, key) => attributes.set(key, type.element));
  }
  const [first] = types;
  if (first && types.every((type) => sameType(type, first))) return first;
  return args.some((value) => isSymbolic(value) && value.type.kind === 'map')
    ? DYNAMIC
    : { kind: 'object', attributes };
}

function merge(sources: readonly Value[], invocation: Invocation): Value {
  const entries = new Map<string, Value>();
  for (const source of sources) {
    // tofu checks no types after an untyped null, so an empty list can get this far.
    if (isNull(source) || (isSequence(source) && source.items.length === 0)) continue;
    const isPartial = isOpaque(source) || asMapping(source).open;
    if (isPartial) entries.clear();
    const added = (isOpaque(source) ? source.entries : asMapping(source).entries) ?? new Map<string, Value>();
    invocation.context.spend(added.size);
    added.forEach((value, key) => entries.set(key, isLoose(source) ? loosen(value) : value));
  }
  if (sources.some((source) => isOpaque(source) || (isMapping(source) && source.open))) {
    const min = Math.max(...sources.map((source) => (isMapping(source) ? source.entries.size : 0)), entries.size);
    return {
      ...invocation.opaque({ min }, invocation.type.kind === 'map' ? invocation.type : mapOf(DYNAMIC)),
      entries,
    };
  }
  const result = invocation.type.kind === 'map' ? map(entries, invocation.type.element) : object(entries);
  return sources.some(isLoose) ? loosen(result) : result;
}

function zipmapType([, type]: Type[], { args: [keys] }: Invocation): Type {
  const values = requireKind(type, 'list', 'tuple');
  if (values.kind === 'list') return mapOf(values.element);
  if (values.kind !== 'tuple' || keys === undefined || !isSequence(keys)) return DYNAMIC;
  const names = keys.items.filter((key) => typeof key === 'string');
  if (names.length < keys.items.length) return DYNAMIC;
  return { kind: 'object', attributes: new Map(names.map((name, at) => [name, values.elements[at] ?? DYNAMIC])) };
}

export const MAPPINGS: Definitions = {
  keys: define(
    {
      parameters: [byPart(orSymbolic(PRESENT))],
      returns: listingType(() => STRING),
      keepsInstances: true,
      measures: 'keys',
      keepsLength: true,
      gives: 'list',
    },
    ([source], invocation) => {
      if (isOpaque(source)) return invocation.opaque({ min: source.min, max: source.max });
      if (!isUnknown(source)) return listing(asMapping(source), sortedKeys(asMapping(source)), STRING, invocation);
      if (source.type.kind !== 'object') return invocation.unknown(source);
      return source.vague
        ? invocation.opaque({}, listOf(STRING))
        : tuple([...source.type.attributes.keys()].sort(compareStrings));
    },
  ),

  values: define(
    {
      parameters: [byPart(orOpaque(PRESENT))],
      returns: listingType((member) => member),
      keepsInstances: true,
      keeps: 'members',
      keepsLength: true,
      gives: 'list',
    },
    ([given], invocation) => {
      if (isOpaque(given))
        return invocation.holding([...(given.entries?.values() ?? [])], { min: given.min, max: given.max });
      const source = asMapping(given);
      const values = elementsOf(source).map(([, value]) => value);
      return listing(source, values, source.element, invocation);
    },
  ),

  lookup: define(
    {
      parameters: [byPart(orOpaque(PRESENT)), orOpaque(TEXT)],
      rest: { ...ANYTHING, keepsMarks: 'all' },
      returns: lookupType,
      nullable: true,
      picks: 'member',
      searches: true,
      mayMiss: true,
    },
    ([source, key, fallback], invocation) => {
      if (isOpaque(source))
        return (isOpaque(key) ? undefined : source.entries?.get(key)) ?? invocation.opaque({}, DYNAMIC);
      const { kind, element = DYNAMIC, entries, loose, open } = asMapping(source);
      const otherwise = fallback !== undefined && kind === 'map' && !loose ? convert(fallback, element) : fallback;
      if (isOpaque(key) && (entries.size > 0 || open)) {
        const others = otherwise === undefined ? [] : [loosen(otherwise)];
        return open ? invocation.opaque() : oneOf(invocation.opaque(), [...entriesOf(source), ...others]);
      }
      const found = isOpaque(key) ? undefined : attribute(source, key);
      if (found !== undefined) return found;
      if (otherwise === undefined) fail('lookup failed to find the key');
      // A map converts the default to the type of its elements.
      const mayBeConverted = loose || (kind === 'map' && hasUncertainType(source));
      if (!mayBeConverted || isNull(otherwise)) return otherwise;
      return isSequence(otherwise) || isMapping(otherwise) ? loosen(otherwise) : invocation.opaque({}, DYNAMIC);
    },
  ),

  merge: define(
    {
      parameters: [],
      rest: { ...byPart(ANYTHING), takesUnknown: false },
      returns: mergeType,
      keeps: 'members',
      keepsKeys: true,
      gives: 'map',
    },
    merge,
  ),

  zipmap: define(
    {
      parameters: [orOpaque(TEXT_LIST), byPart(orOpaque(PRESENT))],
      returns: zipmapType,
      gives: 'map',
      onWith: 'first',
    },
    ([keys, given], invocation) => {
      const unknown = invocation.ifAnyUnknown(keys);
      if (unknown) return unknown;
      if (isOpaque(given) || isOpaque(keys) || keys.items.some(isOpaque)) return invocation.opaque({}, mapOf(DYNAMIC));
      const values = asSequence(given);
      if (keys.items.length !== values.items.length) fail('the number of keys does not match the number of values');
      if (keys.items.some(isNull)) fail('a key cannot be null');
      const entries = new Map(values.items.map((value, at) => [String(keys.items[at]), value]));
      const result = values.kind === 'list' ? map(entries, values.element ?? DYNAMIC) : object(entries);
      return values.loose ? loosen(result) : result;
    },
  ),

  transpose: define(
    { parameters: [LISTS_BY_KEY], returns: LISTS_BY_KEY.type, gives: 'map' },
    ([source], invocation) => {
      const pending = invocation.unlessWhollyKnown(source);
      if (pending) return pending;
      const keysByItem = new Map<string, Value[]>();
      for (const [key, items] of elementsOf(source)) {
        for (const item of asSequence(items).items) {
          if (typeof item !== 'string') return fail('cannot use a null string');
          append(keysByItem, item, key);
        }
      }
      return map(new Map([...keysByItem].map(([item, keys]) => [item, list(keys, STRING)])), listOf(STRING));
    },
  ),
};
