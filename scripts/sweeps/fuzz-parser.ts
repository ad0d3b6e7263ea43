// Compares our parser with hcl2json on seeded mutants, and on the files below any directories that are given.
// Usage: node scripts/sweeps/fuzz-parser.ts [--seed N] [--count N] [DIRECTORY...]
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { mutants } from '../../__tests__/hcl/mutants.ts';
import { disagreement } from '../../__tests__/hcl/oracle.ts';
import { asFile, EXPRESSIONS, INVALID_FILES, VALID_FILES } from '../../__tests__/hcl/samples.ts';

const { values, positionals } = parseArgs({
  options: { seed: { type: 'string', default: '1' }, count: { type: 'string', default: '200000' } },
  allowPositionals: true,
});

const paths = positionals.flatMap((directory) =>
  readdirSync(directory, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && /\.(tf|tofu|tfvars|hcl)$/.test(entry.name))
    .map((entry) => join(entry.parentPath, entry.name)),
);
const samples = [...EXPRESSIONS.map(asFile), ...VALID_FILES, ...INVALID_FILES];
const texts = mutants(samples, { seed: Number(values.seed), count: Number(values.count) });

const seen = new Set<string>();
let differences = 0;

async function compare(name: string, text: string): Promise<void> {
  const difference = await disagreement(text, seen);
  if (difference === undefined) return;
  differences++;
  console.log(`${name}: ${difference}`);
}

for (const path of paths) await compare(path, readFileSync(path, 'utf8'));
for (const text of texts) await compare(JSON.stringify(text), text);
console.log(
  `${paths.length} files, ${texts.length} mutants, ${seen.size} distinct expressions, ${differences} differences`,
);
process.exitCode = differences > 0 ? 1 : 0;
