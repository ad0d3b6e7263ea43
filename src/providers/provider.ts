import type { AttributeRow } from './attribute.ts';
import type { DeletionRow, Protection } from './deletion.ts';
import type { DataSource, ResourceType } from './resource-type.ts';

/** A data source's attribute that tells one of the provider's settings. It takes no arguments. */
export interface SettingSource {
  readonly type: string;
  readonly attribute: string;
}

/** When a name in one root certainly means the same object as in another, which may have other credentials. */
export interface Uniqueness {
  /** An ID that has its account in it, or that the cloud never gives out twice. */
  readonly globalId: RegExp;
  /** The provider's settings that can fix the account, each with the part that names it. */
  readonly account: readonly (readonly [path: string, pattern: RegExp])[];
  /** The same for a cloud with names of its own, such as a sovereign one or an emulator. */
  readonly cloud: readonly (readonly [path: string, pattern: RegExp])[];
}

export type Records = Readonly<Record<string, ResourceType>>;

/** What holds for all of one provider's types. */
export interface Provider {
  /** The first word of its types, and the name of its bundled schema. */
  readonly name: string;
  /** The addresses that it is published under, without a registry's host. */
  readonly sources: readonly string[];
  /** Its resources live only in the state or on the runner. */
  readonly isLocal?: boolean;
  /** Its types have had the same arguments for years, so the schema that ships holds for any version in use. */
  readonly hasSettledSchema?: boolean;
  /**
   * We ship no schema of it and never ran it. Our facts come from its documentation and source, so
   * findings that rest on them are warnings.
   */
  readonly neverRun?: boolean;
  /** Before this major version, too many of today's sets were lists, and lists sets, to go by our schema. */
  readonly oldestMajor?: number;

  /** Provider arguments that cannot point it at another account. */
  readonly sameAccount: RegExp;
  /** Settings that tell objects apart within an account, unless the type `isGlobal`. */
  readonly regionalSettings?: readonly string[];
  /** The types that belong to no region, unless their record says otherwise. */
  readonly globalTypes?: RegExp;
  /** Settings that tell all of its objects apart. */
  readonly globalSettings?: readonly string[];
  /** A lookup's arguments that say where to look, and not what for. */
  readonly placeArguments: readonly string[];
  /** Settings that a lookup takes from the provider where it has such an argument and leaves it out. */
  readonly lookupsInherit: readonly string[];
  /** By a resource's argument: the path to the entries that the provider block adds to it. */
  readonly defaults: Readonly<Record<string, readonly string[]>>;
  /** The argument that holds a resource's tags, and the tag that names an object by custom. */
  readonly tags?: { readonly argument: string; readonly name?: string };
  /** Computed attributes that only repeat what others say. */
  readonly mirrors?: readonly string[];
  /** Besides `id`, the attributes in which two objects that are one must agree. */
  readonly identifying?: readonly string[];
  /** Attributes that it fills in from its own settings while it plans, on every type that has them. */
  readonly filledFromSettings?: readonly string[];
  /** By argument: the value with which a destroy leaves the object in place. */
  readonly keptOnDestroy?: Readonly<Record<string, string | boolean>>;
  /** It protects every type that has this argument. */
  readonly protection?: Protection;
  /** The provider's block that lists tags to leave alone, and its arguments for whole keys and for prefixes. */
  readonly ignoredTags?: { readonly argument: string; readonly keys: string; readonly prefixes: string };
  /** Matches the error of a lookup that found no object, and no other error. */
  readonly notFound?: RegExp;

  /** Arguments that an import must be told, on whichever type has them. An ID with no place for one is not given. */
  readonly pickingArguments?: readonly string[];
  /** By the name that an import ID uses after `$`. */
  readonly settings?: Readonly<Record<string, SettingSource>>;
  /** The argument that puts a resource in another region than the provider's. */
  readonly regionArgument?: string;
  /** What joins that region to the end of an import ID. */
  readonly regionSeparator?: string;

  readonly uniqueness?: Uniqueness;

  /** The environment variables that hold its credentials. */
  readonly credentials?: RegExp;

  /** These are functions so that a run builds only the tables of the providers that it meets. */
  readonly resourceTypes: readonly (() => Records)[];
  /** Each row becomes part of `lifecycle` in the records of several types. */
  readonly deletions?: () => readonly DeletionRow[];
  readonly attributeRows?: () => readonly AttributeRow[];
  /** Data sources that do not belong to the record of one resource type. */
  readonly dataSources?: () => Readonly<Record<string, DataSource>>;
}

/** What a provider is taken to be like where it says nothing else. */
export const USUAL = {
  sameAccount: /^(alias|version|max_retries)$/,
  placeArguments: [],
  lookupsInherit: [],
  defaults: {},
  resourceTypes: [],
} satisfies Partial<Provider>;
