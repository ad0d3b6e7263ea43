import type { ChangeRow } from '../change-table.ts';
import AWS from './aws.ts';
import AZURERM from './azurerm.ts';
import AWS_CHANGES from './changes/aws.ts';
import AZURERM_CHANGES from './changes/azurerm.ts';
import GOOGLE_CHANGES from './changes/google.ts';
import OTHER_CHANGES from './changes/others.ts';
import GOOGLE from './google.ts';
import READS from './reads.ts';

/** An import ID that scripts/generate/import-ids.ts found two sources to agree on. A written row comes first. */
export interface GeneratedImportId {
  readonly id: string;
  readonly evidence: 'docs+request' | 'docs+importer' | 'docs+sdk';
  /** The ID has no name of the object's own, so an import may succeed where nobody has made the object. */
  readonly isSetting: boolean;
}

/** Each table is one string, so that start-up parses none of its rows. */
const TABLES: ReadonlyMap<string, string> = new Map(Object.entries({ aws: AWS, azurerm: AZURERM, google: GOOGLE }));
const CHANGES: ReadonlyMap<string, string> = new Map(
  Object.entries({ aws: AWS_CHANGES, azurerm: AZURERM_CHANGES, google: GOOGLE_CHANGES }),
);

function lineOf(type: string, tables: ReadonlyMap<string, string>, otherwise = ''): string | undefined {
  const table = tables.get(type.slice(0, type.indexOf('_'))) ?? otherwise;
  const start = table.indexOf(`\n${type} `) + 1;
  return start === 0 ? undefined : table.slice(start, table.indexOf('\n', start));
}

function decode(line: string): [type: string, row: GeneratedImportId] {
  const [type = '', facts = '', ...id] = line.split(' ');
  const [evidence, flag] = facts.split(',');
  return [
    type,
    { id: id.join(' '), evidence: evidence as GeneratedImportId['evidence'], isSetting: flag === 'setting' },
  ];
}

export function generatedImportId(type: string): GeneratedImportId | undefined {
  const line = lineOf(type, TABLES);
  return line === undefined ? undefined : decode(line)[1];
}

export function generatedChanges(type: string): ChangeRow | undefined {
  const line = lineOf(type, CHANGES, OTHER_CHANGES);
  return line === undefined ? undefined : (JSON.parse(line.slice(type.length)) as ChangeRow);
}

export function generatedImportIds(): Map<string, GeneratedImportId> {
  return new Map([...TABLES.values()].flatMap((table) => table.trim().split('\n').map(decode)));
}

/** The types of a provider that have a lookup of their own name, each with the arguments that it reads one by. */
export function generatedReads(provider: string): [type: string, by: string][] {
  return [...READS.matchAll(new RegExp(`^(${provider}_\\w+) (.*)`, 'gm'))].map(([, type = '', by = '']) => [type, by]);
}
