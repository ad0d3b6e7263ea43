import type { DraftBlock } from '../hcl/draft.ts';
import { freeName, joinedText, objectKey, plainString, quoted } from '../hcl/text.ts';
import type { Finder, Listing, Reading, Search, Subject } from './search.ts';

type Arguments = Readonly<Record<string, string>>;

function keyOf<Value>(table: Readonly<Record<string, Value>>, test: (value: Value) => boolean): string | undefined {
  return Object.entries(table).find(([, value]) => test(value))?.[0];
}

function result({ neverNull }: Listing, name: string): Reading {
  return (lookup) => (neverNull ? `${lookup}.${name}` : `coalesce(${lookup}.${name}, [])`);
}

/** The result whose elements are objects. */
export function elements(listing: Listing): Reading {
  return result(listing, keyOf(listing.results, (element) => typeof element !== 'string') ?? '');
}

/** One attribute of every object that is listed. */
export function listed(listing: Listing, attribute: string): Reading {
  const plain = keyOf(listing.results, (element) => element === attribute);
  if (plain) return result(listing, plain);
  const fields = Object.values(listing.results).find((element) => typeof element !== 'string') ?? {};
  const field = keyOf(fields, (path) => path === attribute) ?? attribute;
  return (lookup) => `[for found in ${elements(listing)(lookup)} : found.${field}]`;
}

/** The items that pass a test, each mapped to its import ID. `wanted` are the texts that the test uses. */
export function selected(
  items: Reading,
  wanted: readonly string[],
  test: (item: string) => string,
  id = (item: string): string => item,
): Reading {
  const item = freeName('found', ...wanted);
  return (lookup) => `[for ${item} in ${items(lookup)} : ${id(item)} if ${test(item)}]`;
}

/** Filters take `*` and `?` as wildcards. */
export function literally(text: string): string {
  const value = plainString(text);
  return value === undefined ? text : quoted(value.replace(/[*?]/g, '\\$&'));
}

export function filter(name: string, ...values: readonly string[]): DraftBlock {
  return { type: 'filter', attributes: { name: quoted(name), values: `[${values.map(literally).join(', ')}]` } };
}

/** The lookup's filter on one attribute of the object. */
export function filterOn({ criteria }: Listing, attribute: string, value: string): DraftBlock {
  const names = criteria.filter?.kind === 'filters' ? criteria.filter.names : {};
  return filter(keyOf(names, (path) => path === attribute) ?? attribute, value);
}

/** The lookup's argument, if it has one, that compares one attribute of the object in this way. */
export function argumentOn({ criteria }: Listing, attribute: string, kind: string, value: string): Arguments {
  const name = keyOf(criteria, (one) => one.kind === kind && 'attribute' in one && one.attribute === attribute);
  return name === undefined ? {} : { [name]: value };
}

type Draft = Omit<Search, 'by' | 'lookup' | 'body'> & Partial<Search['body']>;

/** Builds a search from the arguments `names`, if the resource sets them all. It is found by the first. */
export function from(
  names: readonly [string, ...string[]],
  build: (on: { subject: Subject; listing: Listing }, ...values: string[]) => Draft | undefined,
): Finder {
  return (subject, listing) => {
    const values = names.flatMap((name) => subject.argument(name) ?? []);
    const draft = values.length === names.length ? build({ subject, listing }, ...values) : undefined;
    if (!draft) return undefined;
    const { attributes = {}, blocks, ...rest } = draft;
    return { ...rest, lookup: listing.type, body: { attributes, blocks }, by: names[0] };
  };
}

/** Searches with the provider's lookup of all types, even where the type has a lookup of its own. */
export function inInventory(finder: Finder): Finder {
  return (subject, { inventory }) => inventory && finder(subject, inventory);
}

export function either(...finders: readonly Finder[]): Finder {
  return (subject, listing) =>
    finders.reduce<Search | undefined>((found, next) => found ?? next(subject, listing), undefined);
}

/** The lookup lists names, and the name is the import ID. */
export function byName(argument = 'name', narrow?: (name: string) => Arguments): Finder {
  return from([argument], ({ listing }, name) => ({
    attributes: narrow?.(name) ?? argumentOn(listing, argument, 'prefix', name),
    match: { kind: 'name', listed: listed(listing, argument), name, id: name },
  }));
}

/** The lookup lists the names within one parent. The import ID is the name, after the parent and any `separator`. */
export function inParent(parent: string, argument: string, separator?: string): Finder {
  return from([argument, parent], ({ listing }, name, owner) => {
    const id = separator === undefined ? name : joinedText(owner, quoted(separator), name);
    return {
      attributes: { ...argumentOn(listing, parent, 'equals', owner), ...argumentOn(listing, argument, 'prefix', name) },
      match: { kind: 'name', listed: listed(listing, argument), name, id },
      needsParent: parent,
    };
  });
}

/** The lookup compares these arguments exactly, and lists IDs. Several objects may share the values. */
export function byArguments(...names: readonly [string, ...string[]]): Finder {
  return from(names, ({ listing }, ...values) => {
    const pairs = names.map((name, at) => [name, values[at] ?? ''] as const).reverse();
    const match = { kind: 'ids', ids: listed(listing, 'id') } as const;
    if (listing.criteria.filter) return { blocks: pairs.map((pair) => filterOn(listing, ...pair)), match };
    const given = pairs.flatMap(([name, value]) => Object.entries(argumentOn(listing, name, 'equals', value)));
    return { attributes: Object.fromEntries(given), match };
  });
}

interface TagSearch {
  /** The attribute that is the import ID. */
  readonly id?: string;
  /** Arguments to filter on always: they say where the object is. */
  readonly within?: readonly string[];
  /** Arguments to filter on only where no `Name` tag singles the object out. */
  readonly traits?: readonly string[];
  /** A filter and its values, which leave out objects that were deleted but are still listed. */
  readonly alive?: readonly [string, ...string[]];
  readonly attributes?: Arguments;
}

/** For a type whose ID the cloud assigns, and whose objects only tags name. */
export function byTags({ id = 'id', within = [], traits = [], alive, attributes }: TagSearch = {}): Finder {
  return (subject, listing) => {
    // A namesake in another network or zone would be imported, and then replaced to move it.
    if (within.some((name) => subject.argument(name) === null)) return undefined;
    const isSet = (name: string): boolean => !!subject.argument(name);
    const tags = [...subject.tags];
    const weak = !subject.tags.has('Name');
    const usedTraits = weak || subject.sharesTags ? traits.filter(isSet) : [];
    if (tags.length + usedTraits.length === 0) return undefined;

    const [argument, criterion] = Object.entries(listing.criteria).find(([, { kind }]) => kind === 'tags') ?? [];
    const escape = criterion?.kind === 'tags' && criterion.wildcards ? literally : String;
    const map = `{ ${tags.map(([key, value]) => `${objectKey(key)} = ${escape(value)}`).join(', ')} }`;
    const narrowing = [...new Set([...within.filter(isSet), ...usedTraits])];
    return {
      lookup: listing.type,
      body: {
        attributes: { ...(argument && tags.length > 0 ? { [argument]: map } : {}), ...attributes },
        blocks: [
          ...(argument ? [] : tags.map(([key, value]) => filter(`tag:${key}`, value))),
          ...narrowing.map((name) => filterOn(listing, name, subject.argument(name) ?? '')),
          ...(alive ? [filter(alive[0], ...alive.slice(1).map(quoted))] : []),
        ],
      },
      match: { kind: 'ids', ids: listed(listing, id) },
      by: tags.length > 0 ? 'tags' : (usedTraits[0] ?? 'tags'),
      weak,
    };
  };
}
