// HCL texts that ask a lookup, and that read its results.
import type { DraftBlock } from '../hcl/draft.ts';
import { freeName, joinedText, plainString, quoted } from '../hcl/text.ts';
import { parseTemplate } from './id-template.ts';
import type { Listing, ResultExpression } from './search.ts';

export type Arguments = Readonly<Record<string, string>>;

function keyOf<Value>(table: Readonly<Record<string, Value>>, test: (value: Value) => boolean): string | undefined {
  return Object.entries(table).find(([, value]) => test(value))?.[0];
}

function result({ neverNull }: Listing, name: string): ResultExpression {
  return (lookup) => (neverNull ? `${lookup}.${name}` : `coalesce(${lookup}.${name}, [])`);
}

/** The result whose elements are objects. */
export function elements(listing: Listing): ResultExpression {
  return result(listing, keyOf(listing.results, (element) => typeof element !== 'string') ?? '');
}

/** One attribute of every object that is listed. */
export function listed(listing: Listing, attribute: string): ResultExpression {
  const plain = keyOf(listing.results, (element) => element === attribute);
  if (plain) return result(listing, plain);
  const fields = Object.values(listing.results).find((element) => typeof element !== 'string') ?? {};
  const field = keyOf(fields, (path) => path === attribute) ?? attribute;
  return (lookup) => `[for found in ${elements(listing)(lookup)} : found.${field}]`;
}

/** The import IDs of all that the lookup finds. `attribute` holds it in a list. */
export function importIds(listing: Listing, attribute = 'id'): ResultExpression {
  if (listing.singleId === undefined) return listed(listing, attribute);
  const pieces = parseTemplate(listing.singleId);
  return (lookup) =>
    `[${joinedText(...pieces.map((piece) => (typeof piece === 'string' ? quoted(piece) : `${lookup}.${piece.argument}`)))}]`;
}

/** The items that pass a test, each mapped to its import ID. `wanted` are the texts that the test uses. */
export function selected(
  items: ResultExpression,
  wanted: readonly string[],
  test: (item: string) => string,
  id = (item: string): string => item,
): ResultExpression {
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
