import type { ImportId } from '../import-id.ts';
import { AWS } from './aws.ts';
import { NOT_IMPORTABLE } from './not-importable.ts';

export { idPartsFor, parseId, SETTING_SOURCES } from './template.ts';

let rowsByType: ReadonlyMap<string, ImportId> | undefined;

export function importIds(): ImportId[] {
  return AWS.flatMap(({ ids, ...facts }) =>
    Object.entries(ids).map(([type, forms]): ImportId => {
      const [id, ...fallbacks] = typeof forms === 'string' ? [forms] : forms;
      return { type, id, fallbacks, ...facts, evidence: 'documentation' };
    }),
  );
}

export function importIdOf(type: string): ImportId | undefined {
  rowsByType ??= new Map(importIds().map((row) => [row.type, row]));
  return rowsByType.get(type);
}

/** What to do instead, for a type that is known to have no importer. */
export function cannotBeImported(type: string): string | undefined {
  return Object.hasOwn(NOT_IMPORTABLE, type) ? NOT_IMPORTABLE[type] : undefined;
}
