// Prints how many resource types have facts, and for what share of real resource blocks an import ID is known,
// or what a change of their arguments does.
// Usage: node scripts/measure/coverage.ts [COUNTS]
// COUNTS has a heading, and then a type, its repositories and its blocks on each line, separated by tabs.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { generatedImportIds } from '../../src/providers/generated/index.ts';
import {
  catalogFor,
  changeFact,
  conflictsOwnedBy,
  forcesReplacement,
  importIdOf,
  isFindable,
  providerOf,
  PROVIDERS,
} from '../../src/providers/index.ts';
import type { BlockSchema } from '../../src/providers/schema.ts';
import { availableSchemas } from '../../src/repository/schemas.ts';

function withTested(rows: readonly { evidence: string }[]): string {
  return `${rows.length} (${rows.filter(({ evidence }) => evidence === 'emulator').length})`;
}

const generated = [...generatedImportIds().keys()];
const rows = PROVIDERS.map((provider) => {
  const { records, lookups } = catalogFor(provider);
  const types = [...new Set([...records.keys(), ...generated.filter((type) => providerOf(type) === provider)])];
  const facts = {
    'import IDs': withTested(types.flatMap((type) => importIdOf(type) ?? [])),
    findable: types.filter(isFindable).length,
    'plural lookups': withTested(lookups.plural.values()),
    'singular lookups': withTested(lookups.singular.values()),
    conflicts: withTested(types.flatMap(conflictsOwnedBy)),
  };
  return [provider.name, facts] as const;
});
console.log('In brackets: how many were tested against the provider.');
console.table(Object.fromEntries(rows));

const [, ...lines] = readFileSync(process.argv[2] ?? join(import.meta.dirname, 'resource-types.tsv'), 'utf8')
  .trim()
  .split(/\r?\n/);
const counts = lines.map((line) => line.split('\t')).map(([type = '', , blocks]) => ({ type, blocks: Number(blocks) }));
const blocksOf = (test: (type: string) => unknown): number =>
  counts.reduce((sum, { type, blocks }) => sum + (test(type) ? blocks : 0), 0);
const total = blocksOf(() => true);
const share = (test: (type: string) => unknown): string => `${((100 * blocksOf(test)) / total).toFixed(1)}%`;
console.log(`Of ${total} blocks, ${share(importIdOf)} have an import ID and ${share(isFindable)} are findable.`);

const missing = counts.filter(({ type }) => !importIdOf(type)).sort((a, b) => b.blocks - a.blocks);
console.log(
  `The commonest without an ID: ${missing
    .slice(0, 10)
    .map(({ type }) => type)
    .join(', ')}`,
);

function argumentPaths({ attributes, blocks }: BlockSchema): string[][] {
  const own = [...attributes].filter(([name, { required, optional }]) => required || (optional && name !== 'id'));
  const nested = [...blocks].flatMap(([name, { schema }]) => argumentPaths(schema).map((path) => [name, ...path]));
  return [...own.map(([name]) => [name]), ...nested];
}

/** The share of a type's arguments, nested ones included, that pass a test. */
function shareOfArguments(type: string, test: (path: string[]) => unknown): number {
  const schema = availableSchemas().find(providerOf(type)?.sources[0] ?? '', 'managed', type);
  const paths = schema ? argumentPaths(schema) : [];
  return paths.length === 0 ? 0 : paths.filter(test).length / paths.length;
}

const hasChangeFacts = (type: string): boolean => shareOfArguments(type, (path) => changeFact(type, path)) > 0;
const certain = counts.reduce(
  (sum, { type, blocks }) => sum + blocks * shareOfArguments(type, (path) => forcesReplacement(type, path)?.certain),
  0,
);
console.log(`${share(hasChangeFacts)} of the blocks have facts on what forces a replacement.`);
console.log(
  `In the mean block, ${((100 * certain) / total).toFixed(1)}% of the arguments certainly replace or update.`,
);
