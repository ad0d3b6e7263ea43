// Measures recall on the faults that public projects fixed, which recall.tsv lists. The list is model-labelled.
// A fault is found if the commit's parent has a finding of a fitting rule that the commit takes away or rewrites.
// Only the source is read: none of the projects' code is run.
//
//   node scripts/measure/recall.ts CLONES [--cli dist/cli/index.js] [--only PATTERN] [--enable RULE]
//
// `--only unseen` picks the fixes that no rule was tuned on.
// CLONES holds a clone of each repository, with its history, at OWNER/NAME. There is no base to compare with, so
// `unknown-input` is silent unless `--enable` gives it a severity in the settings.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { type ReportedFinding, reportSchema } from '../../src/model/report.ts';
import { groupBy } from '../../src/model/group.ts';

const FITTING_RULES: Readonly<Record<string, readonly string[]>> = {
  index: ['empty-index', 'splat-misuse'],
  'instance-key': ['empty-index', 'splat-misuse'],
  splat: ['splat-misuse'],
  unknown: ['unknown-count', 'unknown-for-each', 'unknown-input'],
  sensitive: ['for-each-type'],
  'perpetual-diff': ['perpetual-diff'],
  'for-each-type': ['for-each-type'],
  ownership: ['ownership-conflict'],
};

const BULK = ['csv', 'gif', 'png', 'zip', 'jar'].map((extension) => `:(exclude)*.${extension}`);

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    cli: { type: 'string', default: 'dist/cli/index.js' },
    only: { type: 'string', default: '' },
    enable: { type: 'string' },
  },
});
const [clones] = positionals;
if (clones === undefined) throw new Error('usage: CLONES [--cli PATH] [--only PATTERN] [--enable RULE]');

function git(clone: string, ...args: string[]): string {
  return execFileSync('git', ['-C', clone, ...args], { encoding: 'utf8', maxBuffer: 1e8 });
}

/** The copy holds `directory` and the repository's shared modules, as some of these repositories are very large. */
function findingsAt(clone: string, commit: string, directory: string): readonly ReportedFinding[] {
  const scratch = mkdtempSync(join(tmpdir(), 'recall-'));
  try {
    const shared = git(clone, 'ls-tree', '--name-only', commit, 'modules', 'terraform/modules').match(/.+/g) ?? [];
    const restore = ['--work-tree', scratch, 'restore', '--source', commit, '--', directory, ...shared, ...BULK];
    execFileSync('git', ['-C', clone, ...restore], { env: { ...process.env, GIT_INDEX_FILE: join(scratch, 'index') } });
    if (flags.enable) writeFileSync(join(scratch, '.tofu-converge.yml'), `rules:\n  ${flags.enable}: warning\n`);
    const command = [resolve(flags.cli), 'check', directory, '--plan', 'off', '--format', 'json'];
    const { stdout, stderr } = spawnSync(process.execPath, command, { cwd: scratch, encoding: 'utf8', maxBuffer: 1e9 });
    if (stdout === '') throw new Error(`${clone} at ${commit} gave no report: ${stderr}`);
    return reportSchema.parse(JSON.parse(stdout)).findings;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function isRewritten(clone: string, commit: string, { file, line, endLine }: ReportedFinding): boolean {
  const hunks = git(clone, 'diff', '--unified=0', `${commit}^`, commit, '--', file).matchAll(/^@@ -(\d+),?(\d*)/gm);
  return [...hunks].some(([, start, count]) => Number(start) <= endLine && line < Number(start) + Number(count || 1));
}

function findingFor(clone: string, commit: string, fault: string, directory: string): ReportedFinding | undefined {
  const before = findingsAt(clone, `${commit}^`, directory).filter(({ rule }) => FITTING_RULES[fault]?.includes(rule));
  const rewritten = before.find((finding) => isRewritten(clone, commit, finding));
  if (rewritten || before.length === 0) return rewritten;
  const placeOf = ({ file, address }: ReportedFinding): string => `${file} ${address}`;
  const after = new Set(findingsAt(clone, commit, directory).map(placeOf));
  return before.find((finding) => !after.has(placeOf(finding)));
}

const [, ...rows] = readFileSync(join(import.meta.dirname, 'recall.tsv'), 'utf8').match(/.+/g) ?? [];
const results = rows
  .filter((row) => new RegExp(flags.only).test(row))
  .map((row) => {
    const [repository = '', commit = '', fault = '', directory = '.'] = row.split('\t');
    const found = findingFor(resolve(clones, repository), commit, fault, directory);
    const outcome = found ? `${found.severity}[${found.rule}] at ${found.file}:${found.line}` : 'MISSED';
    console.log(`${repository} ${commit} ${fault}: ${outcome}${found?.witness ? ` with ${found.witness}` : ''}`);
    return { fault, isFound: found !== undefined };
  });

console.log('\n| Fault | Fixes | Found |\n| --- | --- | --- |');
const tally = (name: string, some: typeof results): void =>
  console.log(`| ${name} | ${some.length} | ${some.filter(({ isFound }) => isFound).length} |`);
for (const same of groupBy(results, ({ fault }) => fault)) tally(same[0].fault, same);
tally('all', results);
