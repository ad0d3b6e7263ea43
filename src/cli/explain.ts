import { readFileSync } from 'node:fs';
import { UserError } from '../model/user-error.ts';
import {
  cannotBeImported,
  conflictsOwnedBy,
  globalNameOf,
  identityOf,
  importIdOf,
  isFindable,
  lookupsOf,
  needsLookup,
  overwritesOf,
  plainTemplate,
  type ImportId,
} from '../providers/index.ts';
import { assetPath } from '../repository/assets.ts';
import { changeLines, deletionLines } from './explain-changes.ts';
import { printResult } from './output.ts';

/** A type is its provider's name, an underscore and more. No rule's name has an underscore. */
const TYPE = /^[a-z][a-z0-9-]*_[\w-]+$/i;

const ID_EVIDENCE: Readonly<Record<ImportId['evidence'], string>> = {
  emulator: 'tested on an emulator',
  documentation: "from the provider's documentation, and not tested",
  generated: "generated from the provider's documentation, and checked against a second source",
};

const ON_DUPLICATE: Readonly<Record<ImportId['onDuplicate'], string | undefined>> = {
  fails: 'the apply fails',
  duplicates: 'the apply makes a second one',
  'takes-over': 'the apply takes it over',
  unknown: undefined,
};

export async function explainCommand(names: readonly string[], { format }: { format: 'text' | 'json' }): Promise<void> {
  if (format === 'json') return printResult(JSON.stringify(names.map(summaryOf), undefined, 2));
  const pages = await Promise.all(names.map(async (name) => (TYPE.test(name) ? typePage(name) : rulePage(name))));
  printResult(pages.join('\n'));
}

function summaryOf(type: string): { type: string; importId: string | null; findable: boolean } {
  if (!TYPE.test(type)) throw new UserError(`\`--format json\` describes resource types, and \`${type}\` is not one`);
  const row = importIdOf(type);
  return { type, importId: row ? plainTemplate(row.id) : null, findable: isFindable(type) };
}

async function rulePage(name: string): Promise<string> {
  const { RULE_NAMES } = await import('../rules/index.ts');
  if (!RULE_NAMES.includes(name))
    throw new UserError(`\`NAME\` must be ${RULE_NAMES.join(', ')} or a resource type, not \`${name}\``);
  return readFileSync(assetPath('rules', `${name}.md`), 'utf8');
}

function typePage(type: string): string {
  const row = importIdOf(type);
  const overwritten = overwritesOf(type);
  const globalName = globalNameOf(type);
  const untested = ({ evidence }: { evidence: string }): string => (evidence === 'emulator' ? '' : ' (not tested)');
  const { plural, singular } = lookupsOf(type);
  const facts: Record<string, readonly (string | undefined)[]> = {
    'Import ID': row ? [row.id, ...(row.fallbacks ?? [])].map(plainTemplate) : [withoutId(type)],
    Evidence: [row && ID_EVIDENCE[row.evidence]],
    Findable: [findableText(type, row)],
    'If it exists': [overwritten ? `the apply overwrites ${overwritten}` : row && ON_DUPLICATE[row.onDuplicate]],
    'Global name': [globalName && `${globalName} means the same object in every account`],
    'Listed by': plural.map((lookup) => `data.${lookup.type}${untested(lookup)}`),
    'Read by': singular.map((lookup) => `data.${lookup.type}${untested(lookup)}`),
    'Fights with': conflictsOwnedBy(type).map((pair) => `${pair.rival.type}, over ${pair.subject}${untested(pair)}`),
    ...changeLines(type),
    ...deletionLines(type),
  };
  const lines = Object.entries(facts).flatMap(([label, texts]) =>
    texts.filter(Boolean).map((text, at) => `  ${(at === 0 ? `${label}:` : '').padEnd(14)}${text}\n`),
  );
  return `${type}\n${lines.join('')}`;
}

function withoutId(type: string): string {
  const advice = cannotBeImported(type);
  return advice ? `none, as it cannot be imported; ${advice}` : "not known; see the provider's page for this type";
}

function findableText(type: string, row: ImportId | undefined): string {
  if (!row) return 'no';
  if (row.alwaysImports) return 'no, as an import succeeds even where nobody has made the object';
  if (!isFindable(type)) return 'no, as the cloud assigns the ID and no known lookup finds it';
  if (!needsLookup(row)) return 'yes, by trying to import that ID';
  return identityOf(type) ? 'yes, with a lookup that lists such objects' : 'yes, with a lookup that reads the object';
}
