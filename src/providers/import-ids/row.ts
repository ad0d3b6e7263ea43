import type { ImportId } from '../import-id.ts';

/** An ID and its fallbacks, by resource type. */
export type Forms = Readonly<Record<string, string | readonly [string, ...string[]]>>;

export type Facts = Pick<ImportId, 'onDuplicate' | 'alwaysImports'>;

/** Types that behave alike. */
export interface Group extends Facts {
  readonly ids: Forms;
}
