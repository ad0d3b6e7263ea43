import type { DraftBody } from '../hcl/draft.ts';
import type { PluralLookup } from './lookup.ts';

/** A resource, as HCL texts. A text with an operator must be in parentheses. */
export interface Subject {
  /** Undefined where the resource does not set it; null where it does, but no plan would know the value. */
  argument(name: string): string | null | undefined;
  /** The tags that tell it from other objects, by key: `Name` at least, where it has one. */
  readonly tags: ReadonlyMap<string, string>;
  /** Other objects have the same tags: the block's other instances, or all that get the provider's defaults. */
  readonly sharesTags?: boolean;
  /** The value of one of its provider's settings, where the provider block states it. */
  setting?(name: string): string | undefined;
  /** Declares a further data source, on the resource's provider, and returns its address. */
  declare?(type: string, name: string, body: DraftBody): string;
}

/** Given the address of a lookup's instance, the text of an expression over its results. */
export type ResultExpression = (lookup: string) => string;

export type SearchMatch =
  /** The object exists if the listed names include its own. */
  | { readonly kind: 'name'; readonly listed: ResultExpression; readonly name: string; readonly id: string }
  /** The import IDs of all that match. More than one must stop the plan. */
  | { readonly kind: 'ids'; readonly ids: ResultExpression };

/** How to find one resource's object with a data source that does not fail when there is none. */
export interface Search {
  /** The data source's type. */
  readonly lookup: string;
  readonly body: DraftBody;
  readonly match: SearchMatch;
  /** The resource's argument by which the object is found. */
  readonly by: string;
  /** The resource has no name, so someone else's object may match as well. */
  readonly weak?: boolean;
  /** The argument that names the object's parent, where the lookup fails without one. */
  readonly needsParent?: string;
  /** What the lookup can miss. */
  readonly caveat?: string;
}

/** Undefined where the resource sets too little to be told from other objects. */
export type ObjectSearch = (subject: Subject) => Search | undefined;

/** How to read one resource's object with a data source that fails the plan when there is none. */
export interface SingleSearch extends Search {
  /** Matches the provider's error where there is no such object. Any other error tells nothing. */
  readonly absent: RegExp;
}

/** The lookup that a finder searches with. */
export interface Listing extends Pick<PluralLookup, 'type' | 'criteria' | 'results' | 'neverNull'> {
  /** What the provider's lookup of all types calls this one. */
  readonly kind: string;
  /** That lookup, where it lists this type too. */
  readonly inventory?: Listing;
  /** Set where the lookup reads one object: the template of the import ID, which its attributes fill in. */
  readonly singleId?: string;
}

/** An `ObjectSearch` as a record gives it: the names of the lookup, its results and its filters come from the listing. */
export type SearchBuilder = (subject: Subject, listing: Listing) => Search | undefined;
