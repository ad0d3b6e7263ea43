// Checks public checkouts from source, and plants a flip-flop in a copy of each to show that silence is not blindness.
// None of their code is run. Needs Node 24. Usage: node scripts/measure/survey.ts CHECKOUT...
import { cpSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { directoryDeployment } from '../../src/model/deployment.ts';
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
  for (const { directory } of repository.findRoots(['.'], {})) {
    const { root } = repository.load(directoryDeployment(directory));
    trees.add(root.tree);
    const scope = new Evaluation(root).scopes().at(-1);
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

console.log('| Repository | Lines | Roots | Errors | Warnings | Decided | Planted flip-flop |');
console.log('| --- | --- | --- | --- | --- | --- | --- |');
for (const checkout of process.argv.slice(2).map((path) => resolve(path))) {
  const { roots, findings } = await reportOf(checkout);
  const { lines, deepest } = measure(checkout);
  const total = (kind) => roots.reduce((sum, { repetitions }) => sum + (repetitions?.[kind] ?? 0), 0);
  const count = (wanted) => findings.filter(({ severity }) => severity === wanted).length;
  const all = total('decided') + total('opaque');
  const cells = [
    basename(checkout),
    lines.toLocaleString('en'),
    roots.length,
    count('error'),
    count('warning'),
    `${Math.round((100 * total('decided')) / all)}% of ${all.toLocaleString('en')}`,
    `${(await findsPlanted(checkout, deepest.directory)) ? 'found' : 'MISSED'} at depth ${deepest.depth}`,
  ];
  console.log(`| ${cells.join(' | ')} |`);
}
