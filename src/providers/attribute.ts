/** What is known of one argument or computed attribute of a resource type. */
export interface AttributeFacts {
  /** It names the object, where on other types it would name a parent. */
  readonly isName?: boolean;
  /** The cloud assigns the ID, yet refuses a second object in one place that agrees in all of these arguments. */
  readonly isUnique?: boolean;
  /** Only one object in all accounts may have its value, or it names the object of that kind whose setting this is. */
  readonly isGlobalName?: boolean;
  /** It names the file that the resource writes on the runner. */
  readonly isFilePath?: boolean;
  /** It holds the import ID of an object of this type, once its own object has been read. */
  readonly holdsIdOf?: string;
  /** Where it is left out, it is the ID of what this lookup finds when `flag` is true. */
  readonly defaultsToLookup?: { readonly type: string; readonly flag: string };

  /** Where it is true, the author has chosen to take an existing object over. */
  readonly allowsTakeover?: boolean;
  /** The importer leaves it empty, and a change to it replaces the object. */
  readonly isLostOnImport?: boolean;
  /** People change its value by hand, and an apply would put that back. */
  readonly holdsContent?: boolean;
  /** People give it the time, or a random value, in order to force an update at every apply. */
  readonly isTrigger?: boolean;
  /** A change to it replaces the object, and the cloud reports it in one form whichever it was given. */
  readonly neverComesBackAs?: OtherForms;

  /** It is drawn at random. With `hidden`, it means nothing outside the state, so nobody writes it into code. */
  readonly isRandom?: true | 'hidden';
  /** It is computed, and its text matches this regular expression, given the texts of the arguments. */
  readonly form?: (argument: (name: string) => string) => string;
  /** It is computed, and always holds what this other attribute does. */
  readonly sameAs?: string;
  /** It holds the value of this other argument where only that one is given. */
  readonly alias?: string;
  /** The provider refuses a smaller number. */
  readonly least?: number;
  /** It is one of its provider's `mirrors`, but only these arguments change it. */
  readonly follows?: readonly string[];
  /** A change to this map replaces the object, unless it only adds entries that are null. */
  readonly passesOverNulls?: boolean;
  /** It is computed, but the provider works it out while it plans, always or for some arguments. */
  readonly isPlanned?: boolean;
  /** Once it is given, the provider may work out all the computed attributes while it plans. */
  readonly plansTheRest?: boolean;
  readonly plannedElements?: PlannedElements;
}

/** A computed set with one element for each of some arguments' values, of which a plan knows only the key. */
export interface PlannedElements {
  readonly key: string;
  readonly from: readonly [single: string, list: string];
  readonly when: Readonly<Record<string, string>>;
  readonly unknown: readonly string[];
}

/** Values that an argument accepts, and that the next plan finds changed. scripts/sweeps/other-forms.ts tries each. */
export interface OtherForms {
  /** As `TYPE.ATTRIBUTE`, of a resource or a data source. */
  readonly attributes: readonly string[];
  /** The same, written out. */
  readonly pattern: RegExp;
  readonly returns: string;
  readonly cure: string;
}

/** Facts on one attribute that belong with their like, and not in the type's own record. */
export type AttributeRow = readonly [type: string, path: string, facts: AttributeFacts];
