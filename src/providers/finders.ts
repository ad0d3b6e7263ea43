// The ways to find an object that several providers share.
import type { DraftBlock } from '../hcl/draft.ts';
import { joinedText, objectKey, quoted } from '../hcl/text.ts';
import { argumentOn, filter, filterOn, importIds, listed, literally, type Arguments } from './listing.ts';
import type { SearchBuilder, Listing, Search, Subject } from './search.ts';

type Draft = Omit<Search, 'by' | 'lookup' | 'body'> & Partial<Search['body']>;

/** Builds a search from the arguments `names`, if the resource sets them all. It is found by the first. */
export function from(
  names: readonly [string, ...string[]],
  build: (on: { subject: Subject; listing: Listing }, ...values: string[]) => Draft | undefined,
): SearchBuilder {
  return (subject, listing) => {
    const values = names.flatMap((name) => subject.argument(name) ?? []);
    const draft = values.length === names.length ? build({ subject, listing }, ...values) : undefined;
    if (!draft) return undefined;
    const { attributes = {}, blocks, ...rest } = draft;
    return { ...rest, lookup: listing.type, body: { attributes, blocks }, by: names[0] };
  };
}

/** Searches with the provider's lookup of all types, even where the type has a lookup of its own. */
export function inInventory(finder: SearchBuilder): SearchBuilder {
  return (subject, { inventory }) => inventory && finder(subject, inventory);
}

export function either(...finders: readonly SearchBuilder[]): SearchBuilder {
  return (subject, listing) =>
    finders.reduce<Search | undefined>((found, next) => found ?? next(subject, listing), undefined);
}

/** The lookup lists names, and the name is the import ID. */
export function byName(argument = 'name', narrow?: (name: string) => Arguments): SearchBuilder {
  return from([argument], ({ listing }, name) => ({
    attributes: narrow?.(name) ?? argumentOn(listing, argument, 'prefix', name),
    match: { kind: 'name', listed: listed(listing, argument), name, id: name },
  }));
}

/** The lookup lists the names within one parent. The import ID is the name, after the parent and any `separator`. */
export function inParent(parent: string, argument: string, separator?: string): SearchBuilder {
  return from([argument, parent], ({ listing }, name, owner) => {
    const id = separator === undefined ? name : joinedText(owner, quoted(separator), name);
    return {
      attributes: { ...argumentOn(listing, parent, 'equals', owner), ...argumentOn(listing, argument, 'prefix', name) },
      match: { kind: 'name', listed: listed(listing, argument), name, id },
      needsParent: parent,
    };
  });
}

interface Extras {
  /** Arguments that are compared too where the resource sets them. */
  readonly optional?: readonly string[];
  /** A filter and its values, which leave out objects that were deleted but are still listed. */
  readonly alive?: readonly [string, ...string[]];
}

function aliveFilter(alive: Extras['alive']): DraftBlock[] {
  return alive ? [filter(alive[0], ...alive.slice(1).map(quoted))] : [];
}

/** The lookup compares these arguments exactly, and gives IDs. Several objects may share the values. */
export function byArguments(
  names: readonly [string, ...string[]],
  { optional = [], alive }: Extras = {},
): SearchBuilder {
  return (subject, listing) => {
    const compared = [...names, ...optional.filter((name) => subject.argument(name) !== undefined)] as const;
    return from(compared, (_, ...values) => {
      const pairs = compared.map((name, at) => [name, values[at] ?? ''] as const).reverse();
      const match = { kind: 'ids', ids: importIds(listing) } as const;
      if (listing.criteria.filter)
        return { blocks: [...pairs.map((pair) => filterOn(listing, ...pair)), ...aliveFilter(alive)], match };
      const given = pairs.flatMap(([name, value]) => Object.entries(argumentOn(listing, name, 'equals', value)));
      return { attributes: Object.fromEntries(given), match };
    })(subject, listing);
  };
}

interface TagSearch extends Pick<Extras, 'alive'> {
  /** The attribute that is the import ID. */
  readonly id?: string;
  /** Arguments to filter on always: they say where the object is. */
  readonly within?: readonly string[];
  /** Arguments to filter on only where no `Name` tag singles the object out. */
  readonly traits?: readonly string[];
  readonly attributes?: Arguments;
}

/** For a type whose ID the cloud assigns, and whose objects only tags name. */
export function byTags({ id = 'id', within = [], traits = [], alive, attributes }: TagSearch = {}): SearchBuilder {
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
          ...aliveFilter(alive),
        ],
      },
      match: { kind: 'ids', ids: importIds(listing, id) },
      by: tags.length > 0 ? 'tags' : (usedTraits[0] ?? 'tags'),
      weak,
    };
  };
}
