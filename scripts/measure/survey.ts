// Checks public checkouts from source, and plants a flip-flop in a copy of each to show that silence is not blindness.
// None of their code is run. Needs Node 24. Usage: node scripts/measure/survey.ts CHECKOUT...
import { cpSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { ANY_TEXT, DEFAULT_WORKSPACE, directoryDeployment } from '../../src/model/deployment.ts';
import { check } from '../../src/check/check.ts';
import { parseOptions } from '../../src/check/parse-options.ts';
import { Repository } from '../../src/repository/repository.ts';
import { Evaluation } from '../../src/eval/evaluation.ts';
import { lineStarts } from '../../src/model/range.ts';

const PLANTED = `
locals {
  planted_tags = { Name = "planted-\${terraform.workspace}" }
}

data "aws_vpcs" "planted" {
  tags = local.planted_tags
}

resource "aws_vpc" "planted" {
  count = length(data.aws_vpcs.planted.ids) == 0 ? 1 : 0
  tags  = local.planted_tags
}
`;

const reportOf = async (cwd) => (await check(parseOptions({ cwd, env: {}, plan: 'off' }))).report;

/** The lines that the roots reach, and the directory of the module instance that lies deepest below a root. */
function measure(cwd) {
  const repository = new Repository(cwd);
  const trees = new Set();
  let deepest;
  for (const { directory } of repository.findRoots(['.'])) {
    const { root } = repository.load(directoryDeployment(directory));
    trees.add(root.tree);
    const scope = Evaluation.of(root).scopes().at(-1);
    const depth = scope.configAddress.split('module.').length - 1;
    if (!deepest || depth > deepest.depth) deepest = { depth, directory: scope.module.directory };
  }
  for (const { children } of trees) for (const child of children.values()) trees.add(child);
  const files = new Set([...trees].flatMap(({ module }) => module.files));
  return { lines: [...files].reduce((sum, file) => sum + lineStarts(file).length - 1, 0), deepest };
}

async function findsPlanted(checkout, directory) {
  const copy = realpathSync(mkdtempSync(join(tmpdir(), 'survey-')));
  try {
    cpSync(checkout, copy, { recursive: true, verbatimSymlinks: true });
    writeFileSync(join(copy, directory, 'planted.tf'), PLANTED);
    const { findings } = await reportOf(copy);
    return findings.some(({ rule, address }) => rule === 'flip-flop' && address.endsWith('aws_vpc.planted'));
  } finally {
    rmSync(copy, { recursive: true, force: true });
  }
}

/** A workspace whose name the source does not give in full. Nothing in it counts as decided. */
function isMadeUp({ origin, environment = '' }) {
  return origin?.kind === 'workspace' && (environment === DEFAULT_WORKSPACE || environment.includes(ANY_TEXT));
}

function decidedIn(roots) {
  const total = (some, kind) => some.reduce((sum, { repetitions }) => sum + (repetitions?.[kind] ?? 0), 0);
  const all = total(roots, 'decided') + total(roots, 'opaque');
  const decided = total(roots, 'decided') - total(roots.filter(isMadeUp), 'decided');
  const share = all === 0 ? 'none to decide' : `${((100 * decided) / all).toFixed(1)}% of ${all.toLocaleString('en')}`;
  const unread = roots.reduce((sum, { undecided }) => sum + (undecided?.unreadModules ?? 0), 0);
  return unread > 0 ? `${share}, ${unread.toLocaleString('en')} module calls not read` : share;
}

const everyRoot = [];
console.log('| Repository | Lines | Roots | Deployments | Errors | Warnings | Decided | Planted flip-flop |');
console.log('| --- | --- | --- | --- | --- | --- | --- | --- |');
for (const checkout of process.argv.slice(2).map((path) => resolve(path))) {
  const { roots, findings } = await reportOf(checkout);
  const { lines, deepest } = measure(checkout);
  everyRoot.push(...roots);
  const count = (wanted) => findings.filter(({ severity }) => severity === wanted).length;
  const cells = [
    basename(checkout),
    lines.toLocaleString('en'),
    new Set(roots.map(({ path }) => path)).size,
    roots.length,
    count('error'),
    count('warning'),
    decidedIn(roots),
    `${(await findsPlanted(checkout, deepest.directory)) ? 'found' : 'MISSED'} at depth ${deepest.depth}`,
  ];
  console.log(`| ${cells.join(' | ')} |`);
}
console.log(`\nDecided in all: ${decidedIn(everyRoot)}`);
