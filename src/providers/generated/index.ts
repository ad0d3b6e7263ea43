import AWS from './aws.ts';
import AZURERM from './azurerm.ts';
import GOOGLE from './google.ts';

/** An import ID that scripts/generate/import-ids.ts found two sources to agree on. A written row comes first. */
export interface GeneratedImportId {
  readonly id: string;
  readonly evidence: 'docs+request' | 'docs+importer' | 'docs+sdk';
  /** The ID has no name of the object's own, so an import may succeed where nobody has made the object. */
  readonly isSetting: boolean;
}

/** Each table is one string, so that start-up parses none of its rows. */
const TABLES: ReadonlyMap<string, string> = new Map(Object.entries({ aws: AWS, azurerm: AZURERM, google: GOOGLE }));

function decode(line: string): [type: string, row: GeneratedImportId] {
  const [type = '', facts = '', ...id] = line.split(' ');
  const [evidence, flag] = facts.split(',');
  return [
    type,
    { id: id.join(' '), evidence: evidence as GeneratedImportId['evidence'], isSetting: flag === 'setting' },
  ];
}

export function generatedImportId(type: string): GeneratedImportId | undefined {
  const table = TABLES.get(type.slice(0, type.indexOf('_'))) ?? '';
  const start = table.indexOf(`\n${type} `) + 1;
  return start === 0 ? undefined : decode(table.slice(start, table.indexOf('\n', start)))[1];
}

export function generatedImportIds(): Map<string, GeneratedImportId> {
  return new Map([...TABLES.values()].flatMap((table) => table.trim().split('\n').map(decode)));
}
