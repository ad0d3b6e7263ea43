import type { AttributeFacts } from './attribute.ts';
import type { DeletionFacts } from './deletion.ts';
import type { ImportId } from './id-template.ts';
import type { ListRow, ReadRow } from './lookup-rows.ts';
import type { AttributePath } from './lookup.ts';
import type { Ownership } from './ownership.ts';
import type { SearchBuilder } from './search.ts';

/** The template of an import ID, or several to try in order. */
export type Forms = string | readonly [string, ...string[]];

/** Gives an argument's text. A name that starts with `$` asks for a setting, such as `$account`. */
export type ArgumentText = (name: string) => string | undefined;

/** By attribute: its value, as a function or as a text in which `{name}` stands for another attribute. */
export type Derived = Readonly<Record<string, string | ((argument: ArgumentText) => string | undefined)>>;

type Several<Row> = Row | readonly Row[];

/** All that is known of one resource type. Nearly every record has an ID and a lookup, so those are not nested. */
export interface ResourceType extends IdentityFacts, LookupFacts {
  /** What is known of single arguments and computed attributes. */
  readonly attributes?: Readonly<Record<AttributePath, AttributeFacts>>;
  readonly lifecycle?: LifecycleFacts;
  /** What it removes or overwrites of other resources' work. */
  readonly owns?: readonly Ownership[];
}

/** What tells one such object from another, and what becomes of one that exists already. */
interface IdentityFacts extends Pick<ImportId, 'assigned' | 'alwaysImports'> {
  readonly id?: Forms;
  /** It belongs to no region. */
  readonly isGlobal?: boolean;
  /** What creating it does when the object exists. The default is to fail. `sets` is for a setting or a link. */
  readonly create?: 'duplicates' | 'takes-over' | 'sets';
  /** The live content that creating it replaces without a word, where no entry of `owns` says so. */
  readonly overwrites?: string;
  /** It has no importer, and this says what to do instead. */
  readonly notImportable?: string;
}

/** How data sources see its objects. */
interface LookupFacts {
  /** The lookups that read one such object. A string is a row's `by`. Most of Azure's are generated. */
  readonly read?: Several<string | ReadRow>;
  /** The lookups that list such objects. */
  readonly list?: Several<ListRow>;
  /** The names that its lookups' filters or queries use, each as `NAME=ATTRIBUTE`. */
  readonly filters?: string;
  /** The lookups of this other type see its objects too. */
  readonly lookedUpAs?: string;
  /** What the provider's lookup of all types calls it. Lookups compare it as the attribute `cloud_kind`. */
  readonly kind?: string;
  /** What the cloud defaults or derives. A few of these are in no schema, and exist for lookups to compare. */
  readonly derived?: Derived;
  /** Finds a resource's own object with the first lookup that lists it. */
  readonly find?: SearchBuilder;
  /** Finds it with the first lookup that reads it. That fails where there is none, so it serves only in probes. */
  readonly findOne?: SearchBuilder;
  /** Which of `read` and `list` were run against the provider, by a script in scripts/sweeps. */
  readonly tested?: string;
}

/** What it means to create, replace or destroy one. */
export interface LifecycleFacts extends DeletionFacts {
  /** The cloud cannot delete it, so a destroy only takes it out of the state. */
  readonly neverDeleted?: boolean;
  /** It stands for something to do, so a change at every apply may be its purpose. */
  readonly isAction?: boolean;
  /** It manages no object, and only keeps a value in state. */
  readonly holdsValue?: boolean;
}

/** What is known of a data source, apart from the objects that it looks up. */
export interface DataSource {
  /** It reads one object of a kind that no resource type makes. */
  readonly read?: ReadRow;
  /** It lists the objects of every type that has a `kind`. */
  readonly inventory?: ListRow;
  readonly tested?: boolean;
  /** It has no region, nor an argument for one. */
  readonly isGlobal?: boolean;
  /** It runs a program. These name the arguments for the command and its input, and the attribute for its answer. */
  readonly runsScript?: { readonly program: string; readonly query: string; readonly result: string };
  /** Attributes that list the zones of a region, of which there are always several. */
  readonly zoneLists?: readonly string[];
  /** Attributes that differ every time that it is read. */
  readonly changesAtEveryRead?: readonly string[];
  /** Its answer follows from its arguments and the checkout, whatever the provider's settings. */
  readonly isComputedLocally?: boolean;
  /** Attributes that are a document made of its arguments. */
  readonly renders?: readonly string[];
  /** What each of those starts with. It decides a module's test of whether it was given one. */
  readonly opener?: string;
  /** Arguments that name a file or a folder whose content it reads. */
  readonly readsPaths?: readonly string[];
  /** The argument that names the file which it writes. */
  readonly writesPath?: string;
  /** By attribute: the provider's setting that it tells. */
  readonly settings?: Readonly<Record<string, string>>;
}
