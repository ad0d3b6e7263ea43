/** An attribute of a managed object. Dots go through nested blocks and maps: `metadata.name`. */
export type AttributePath = string;

/** How one argument of a lookup narrows its result. */
export type Criterion =
  /** Every given key has the given value in the object's map. */
  | { readonly kind: 'tags'; readonly attribute: AttributePath; readonly wildcards?: boolean }
  /** `filter { name, values }` blocks. `tag:KEY`, `tag-key` and `tag-value` are understood without being listed. */
  | {
      readonly kind: 'filters';
      readonly names: Readonly<Record<string, AttributePath>>;
      readonly compare: 'wildcard' | 'equals' | 'prefix';
    }
  /** `tag_filter { key, values }` blocks. */
  | { readonly kind: 'tag-filters' }
  /** A list or set argument matches if any of its elements does. */
  | { readonly kind: 'equals' | 'prefix' | 'contains' | 'regex' | 'wildcard'; readonly attribute: AttributePath }
  /** The object lies directly under this path, or anywhere below it if the argument `recursive` names is true. */
  | { readonly kind: 'parent-path'; readonly attribute: AttributePath; readonly recursive: string }
  /** Terms such as `name = x AND labels.env:prod`. A field that maps to a map takes a key after a dot. */
  | { readonly kind: 'query'; readonly fields: Readonly<Record<string, AttributePath>> }
  /** Kubernetes' `a=b,c=d`. */
  | { readonly kind: 'label-selector'; readonly attribute: AttributePath }
  /** It does not narrow the result. */
  | { readonly kind: 'ignored' };

/** What each element of a result holds: one attribute of the object, or an object of several. */
export type ResultElement = AttributePath | Readonly<Record<string, AttributePath>>;

interface LookupRow {
  readonly type: string;
  /** By argument. Setting one that is not here, other than `region` and `project`, leaves the match undecided. */
  readonly criteria: Readonly<Record<string, Criterion>>;
  /** It sees objects of every region. */
  readonly global?: boolean;
  readonly evidence: 'emulator' | 'documentation';
}

/** A data source that lists managed objects, and returns nothing when none matches. */
export interface PluralLookup extends LookupRow {
  /** The managed types whose objects it returns. */
  readonly lists: readonly string[];
  /** By result attribute. */
  readonly results: Readonly<Record<string, ResultElement>>;
  /** Its results are null, not empty, when nothing matches. */
  readonly nullWhenEmpty?: boolean;
  /** Its results are known to be empty, not null, when nothing matches. */
  readonly neverNull?: boolean;
}

/** A data source that reads one object, and fails the plan when there is none. */
export interface SingularLookup extends LookupRow {
  /** The managed types whose objects it reads. */
  readonly reads: readonly string[];
  /**
   * Attributes that are never null or empty after a successful read, besides `id`, `arn` and `self_link`.
   * With `whenAbsent`: those that are set even where there is no object.
   */
  readonly alwaysSet?: readonly string[];
  /** Attributes that are never null, though they may be empty. */
  readonly neverNull?: readonly string[];
  /** It does not fail where there is none, but gives null for its attributes. */
  readonly whenAbsent?: 'null';
}
