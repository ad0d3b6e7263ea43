import type { ImportId } from '../import-id.ts';
import { OVERWRITE_ARGUMENTS, UNREAD_ARGUMENTS } from './arguments.ts';
import { AWS } from './aws.ts';
import { AZURE } from './azure.ts';
import { GOOGLE } from './google.ts';
import { KUBERNETES } from './kubernetes.ts';
import { NOT_IMPORTABLE } from './not-importable.ts';
import { SWEPT } from './swept.ts';

export { idPartsFor, parseId, SETTING_SOURCES } from './template.ts';

let rowsByType: ReadonlyMap<string, ImportId> | undefined;

export function importIds(): ImportId[] {
  const swept = new Set(SWEPT);
  return [...AWS, ...GOOGLE, ...AZURE, ...KUBERNETES].flatMap(({ ids, ...facts }) =>
    Object.entries(ids).map(([type, forms]): ImportId => {
      const [id, ...fallbacks] = typeof forms === 'string' ? [forms] : forms;
      const evidence = swept.has(type) ? 'emulator' : 'documentation';
      const special = { overwriteArgument: OVERWRITE_ARGUMENTS[type], unreadArgument: UNREAD_ARGUMENTS[type] };
      return { type, id, fallbacks, ...facts, ...special, evidence };
    }),
  );
}

export function importIdOf(type: string): ImportId | undefined {
  rowsByType ??= new Map(importIds().map((row) => [row.type, row]));
  return rowsByType.get(type);
}

/** What to do instead, for a type that is known to have no importer. */
export function cannotBeImported(type: string): string | undefined {
  return NOT_IMPORTABLE.get(type);
}
