import type { DraftBlock, Identity, Reading, Search, Subject } from './search.ts';
import { freeName, joinedText, objectKey, plainString, quoted } from './text.ts';

type Arguments = Readonly<Record<string, string>>;

export function result(attribute: string): Reading {
  return (lookup) => `${lookup}.${attribute}`;
}

/** For results that are null when there are none. */
export function orEmpty(attribute: string): Reading {
  return (lookup) => `coalesce(${lookup}.${attribute}, [])`;
}

/** The results that pass a test, each mapped to its import ID. */
export function selected(
  listed: Reading,
  wanted: readonly string[],
  test: (item: string) => string,
  id = (item: string): string => item,
): Reading {
  const item = freeName('found', ...wanted);
  return (lookup) => `[for ${item} in ${listed(lookup)} : ${id(item)} if ${test(item)}]`;
}

/** EC2 filters take `*` and `?` as wildcards. */
export function literally(text: string): string {
  const value = plainString(text);
  return value === undefined ? text : quoted(value.replace(/[*?]/g, '\\$&'));
}

export function filter(name: string, ...values: readonly string[]): DraftBlock {
  return { type: 'filter', attributes: { name: quoted(name), values: `[${values.map(literally).join(', ')}]` } };
}

/** Builds a search from the arguments `names`, if the resource sets them all. It is found by the first. */
export function from(
  names: readonly [string, ...string[]],
  build: (subject: Subject, ...values: string[]) => Omit<Search, 'by'> | undefined,
): Identity {
  return (subject) => {
    const values = names.flatMap((name) => subject.argument(name) ?? []);
    const search = values.length === names.length ? build(subject, ...values) : undefined;
    return search && { ...search, by: names[0] };
  };
}

export function either(...identities: readonly Identity[]): Identity {
  return (subject) => identities.reduce<Search | undefined>((found, next) => found ?? next(subject), undefined);
}

/** The lookup lists names, and the name is the import ID. */
export function byName(
  lookup: string,
  listed: Reading,
  narrow: (name: string) => Arguments = () => ({}),
  argument = 'name',
): Identity {
  return from([argument], (_, name) => ({
    lookup,
    body: { attributes: narrow(name) },
    match: { kind: 'name', listed, name, id: name },
  }));
}

/** The lookup lists the names within one parent, and the import ID is `PARENT:NAME` or the like. */
export function inParent(
  lookup: string,
  listed: Reading,
  [name, parent, as]: readonly [string, string, string],
  separator: string,
): Identity {
  return from([name, parent], (_, own, owner) => ({
    lookup,
    body: { attributes: { [as]: owner } },
    match: { kind: 'name', listed, name: own, id: joinedText(owner, quoted(separator), own) },
    needsParent: parent,
  }));
}

/** For a name that the provider makes up from `name_prefix`, a time and a counter. `argument` narrows the lookup. */
export function byGeneratedName(lookup: string, listed: Reading, argument?: string): Identity {
  return from(['name_prefix'], (_, prefix) => {
    const test = (item: string): string =>
      `startswith(${item}, ${prefix}) && can(regex("^[0-9]{18}[0-9a-f]{8}$", trimprefix(${item}, ${prefix})))`;
    return {
      lookup,
      body: { attributes: argument ? { [argument]: prefix } : {} },
      match: { kind: 'ids', ids: selected(listed, [prefix], test) },
      weak: true,
    };
  });
}

export interface TagSearch {
  readonly result?: string;
  /** The lookup's argument for tags, or `filter` where it has only filter blocks. */
  readonly tags?: string;
  /** From a filter's name to the argument that it matches. These always apply: they say where the object is. */
  readonly within?: Arguments;
  /** The same, but these apply only where no `Name` tag singles the object out. */
  readonly traits?: Arguments;
  /** Leaves out objects that were deleted but are still listed. */
  readonly alive?: readonly [string, ...string[]];
  readonly attributes?: Arguments;
  /** Tag values hold no wildcards. */
  readonly exact?: boolean;
}

function filtersFor(subject: Subject, names: Arguments = {}): DraftBlock[] {
  return Object.entries(names).flatMap(([name, argument]) => {
    const value = subject.argument(argument);
    return value ? [filter(name, value)] : [];
  });
}

/** For EC2 and its like, where the cloud assigns the ID and only tags name an object. */
export function byTags(lookup: string, options: TagSearch = {}): Identity {
  return (subject) => {
    // A namesake in another VPC or zone would be imported, and then replaced to move it.
    if (Object.values(options.within ?? {}).some((name) => subject.argument(name) === null)) return undefined;
    const tags = [...subject.tags];
    const weak = !subject.tags.has('Name');
    const traits = weak || subject.sharesTags ? filtersFor(subject, options.traits) : [];
    if (tags.length + traits.length === 0) return undefined;
    const { tags: argument = 'tags', alive } = options;
    const asFilters = argument === 'filter';
    const map = `{ ${tags.map(([key, value]) => `${objectKey(key)} = ${options.exact ? value : literally(value)}`).join(', ')} }`;
    return {
      lookup,
      body: {
        attributes: { ...(asFilters || tags.length === 0 ? {} : { [argument]: map }), ...options.attributes },
        blocks: [
          ...(asFilters ? tags.map(([key, value]) => filter(`tag:${key}`, value)) : []),
          ...filtersFor(subject, options.within),
          ...traits,
          ...(alive ? [filter(alive[0], ...alive.slice(1).map(quoted))] : []),
        ],
      },
      match: { kind: 'ids', ids: result(options.result ?? 'ids') },
      by:
        tags.length > 0
          ? 'tags'
          : (Object.values(options.traits ?? {}).find((name) => subject.argument(name)) ?? 'tags'),
      weak,
    };
  };
}

/** For types that only the tagging API lists. `id` maps an ARN to the import ID; a name must end the ARN. */
export function byTaggingApi(
  type: string,
  id: (arn: string) => string,
  named?: { readonly argument: string; readonly after: string },
): Identity {
  return (subject) => {
    const name = named && subject.argument(named.argument);
    if (subject.tags.size === 0 || (named && !name)) return undefined;
    const item = freeName('found', name ?? '');
    const arn = `${item}.resource_arn`;
    const test = named && name ? ` if endswith(${arn}, ${joinedText(quoted(named.after), name)})` : '';
    const blocks = [...subject.tags].map(([key, value]) => ({
      type: 'tag_filter',
      attributes: { key: quoted(key), values: `[${value}]` },
    }));
    return {
      lookup: 'aws_resourcegroupstaggingapi_resources',
      body: { attributes: { resource_type_filters: `[${quoted(type)}]` }, blocks: named ? [] : blocks },
      match: {
        kind: 'ids',
        ids: (lookup) => `[for ${item} in ${lookup}.resource_tag_mapping_list : ${id(arn)}${test}]`,
      },
      by: named?.argument ?? 'tags',
      weak: !named && !subject.tags.has('Name'),
      caveat: 'the tagging API lists only objects that have tags',
    };
  };
}
