import type { Search, Subject } from './identities/search.ts';

/** How to read one resource's object with a data source that fails the plan when there is none. */
export interface SingleSearch extends Search {
  /** Matches the provider's error where there is no such object. Any other error tells nothing. */
  readonly absent: RegExp;
}

/** A computed set with one element for each of some arguments' values, of which a plan knows only the key. */
export interface PlannedDomains {
  readonly attribute: string;
  readonly key: string;
  readonly from: readonly [single: string, list: string];
  readonly when: Readonly<Record<string, string>>;
  readonly unknown: readonly string[];
}

/** All that is known of one resource type. */
export interface ResourceType {
  /** Finds the object for a probe, where no lookup that survives its absence can. */
  readonly findOne?: (subject: Subject) => SingleSearch | undefined;
  /** Besides `id`, the attributes whose value the importer takes as the ID. */
  readonly idAttributes?: readonly string[];
  /** Arguments that hold a value which people change by hand, and which an apply would put back. */
  readonly contentArguments?: readonly string[];
  /** The live content or setting that creating it replaces without a word: `the policy of one bucket`. */
  readonly overwrites?: string;
  /** The argument that names the object that this one belongs to. */
  readonly parent?: string;
  /** By argument: the type whose import ID the argument holds, once this object has been read. */
  readonly reveals?: Readonly<Record<string, string>>;
  /** The argument whose value only one object may have, in all accounts. */
  readonly globalName?: string;
  /** It belongs to no region. */
  readonly isGlobal?: boolean;
  /** By argument: where it is left out, it is the ID of what this lookup finds when `flag` is true. */
  readonly defaultsToLookup?: Readonly<Record<string, { readonly type: string; readonly flag: string }>>;
  readonly plannedDomains?: PlannedDomains;
  /** The argument that names the file that it writes on the runner. */
  readonly writesFile?: string;
  /** It stands for something to do, so a change at every apply may be its purpose. */
  readonly isAction?: boolean;
  /** It runs a program of the configuration's choosing, which may read any file. */
  readonly runsScript?: boolean;
}

/** What is known of a data source, apart from the objects that it looks up. */
export interface DataSource {
  /** It has no region, nor an argument for one. */
  readonly isGlobal?: boolean;
  /** It runs a program. These name the arguments for the command and its input, and the attribute for its answer. */
  readonly runsScript?: { readonly program: string; readonly query: string; readonly result: string };
  /** Attributes that list the zones of a region, of which there are always several. */
  readonly zoneLists?: readonly string[];
  /** Attributes that differ every time that it is read. */
  readonly changesAtEveryRead?: readonly string[];
  /** By attribute: the provider's setting that it tells. */
  readonly settings?: Readonly<Record<string, string>>;
}
