export type Json = null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json };

/** Lines and columns count from 1. Columns count characters, not UTF-16 units. */
export interface DiagnosticPlace {
  /** Relative to the working directory, like `SourceFile.path`, or `<value for var.x>` for text from the command line. */
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
}

/** An error from tofu. Its `summary` and `detail` may be printed. */
export interface PlanDiagnostic {
  readonly summary: string;
  readonly detail: string;
  readonly address?: string;
  readonly place?: DiagnosticPlace;
  /** The provider crashed, perhaps over another block, so this says nothing about the block that it names. */
  readonly providerCrashed?: boolean;
  /** Set where some of its text was left out, as it may quote a secret. Read it through `fullTextOf`. */
  readonly verbatim?: string;
}

/** All that tofu said, for recognising an error. It may hold a part of a secret, so it must never be printed. */
export function fullTextOf({ summary, detail, verbatim }: PlanDiagnostic): string {
  return verbatim ?? `${summary} ${detail}`;
}

/** `change` is an update or a replacement, in a forecast that has no fact to say which. */
export type PlanAction = 'create' | 'update' | 'replace' | 'change' | 'delete' | 'forget' | 'read' | 'no-op';

/** One managed or data instance that the plan acts on, imports or moves. */
export interface PlannedChange {
  /** With instance keys. */
  readonly address: string;
  readonly type: string;
  readonly action: PlanAction;
  readonly importId?: string;
  readonly previousAddress?: string;
  /** The arguments that cause an update or a replacement, where they are known. */
  readonly because?: readonly string[];
}

/** The masks have the shape of the value, with `true` at each part that is unknown or sensitive. */
export interface ChangeValues {
  readonly before: Json;
  readonly after: Json;
  readonly afterUnknown: Json;
  readonly beforeSensitive: Json;
  readonly afterSensitive: Json;
  readonly replacePaths: readonly (readonly (string | number)[])[];
}

/** From `show -json`. Secrets are in clear here: nothing may print these without consulting the masks. */
export interface PlanValues {
  readonly variables: ReadonlyMap<string, Json>;
  /** By instance address, unchanged instances too. */
  readonly changes: ReadonlyMap<string, ChangeValues>;
  /** What each data source that was read returned, by instance address. */
  readonly data: ReadonlyMap<string, Json>;
}

export interface Plan {
  /** A failed plan is partial: what it does not mention is not known to be fine. */
  readonly failed: boolean;
  readonly errors: readonly PlanDiagnostic[];
  readonly changes: readonly PlannedChange[];
  /** No managed object was in state. */
  readonly emptyState: boolean;
  /** Fetched only on demand, as `show -json` takes about as long as the plan. */
  readonly values?: PlanValues;
}
