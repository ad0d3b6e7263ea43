import type { ImportId } from '../import-id.ts';

/** An ID, or an ID and its fallbacks. */
export type Forms = string | readonly [string, ...string[]];

/** Types that behave alike. */
export interface Group extends Pick<ImportId, 'onDuplicate' | 'alwaysImports' | 'isSetting'> {
  /** By resource type. */
  readonly ids: Readonly<Record<string, Forms>>;
}
