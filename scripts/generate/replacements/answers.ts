// The file in which a provider's answers wait between asking it and writing the tables.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { read } from '../import-ids/rows.ts';
import type { Observations } from './probe.ts';

export function answersPath(directory: string, provider: string): string {
  return join(directory, `${provider}.jsonl`);
}

/** By type. A later line replaces an earlier one. */
export function readAnswers(directory: string, provider: string): Map<string, Observations> {
  const path = answersPath(directory, provider);
  const lines = existsSync(path) ? read(path).split('\n').filter(Boolean) : [];
  return new Map(lines.map((line) => JSON.parse(line) as [string, Observations]));
}

/** How often public code uses each type. */
export function blocksByType(): Map<string, number> {
  const [, ...lines] = read(import.meta.dirname, '..', '..', 'measure', 'resource-types.tsv')
    .trim()
    .split('\n');
  return new Map(lines.map((line) => line.split('\t')).map(([type = '', , blocks]) => [type, Number(blocks)]));
}
