import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { parse } from 'smol-toml';
import { expect, test } from 'vitest';
import { BACKEND, block, call, changed, resource } from '../support/change.ts';
import { checkIn } from '../support/check.ts';
import { CASES } from '../support/workspace.ts';

const SEED = Number(process.env.SEED ?? 18);
const COMMENTS = ['# Reviewed.', '// count = var.n', '/* moved { from = a.b } */', '# "${module.x[0]}"'];

/** Adds comments before, after and between the lines. A heredoc's lines are its text, so they get none. */
function commented(text, seed) {
  const lines = /<<|\/\*/.test(text) ? [text] : text.split('\n');
  const comments = fc.sample(fc.constantFrom(...COMMENTS, '', '', ''), { seed, numRuns: lines.length });
  return `${lines.flatMap((line, at) => (comments[at] ? [comments[at], line] : line)).join('\n')}\n${COMMENTS[0]}\n`;
}

/** Checks a change that adds comments to all the files in HCL, and gives the findings that count as new. */
async function newFindings(files) {
  const head = Object.entries(files).flatMap(([path, text], at) =>
    /\.(tf|tofu|tfvars)$/.test(path) && !path.includes('encrypted') ? [[path, commented(text, SEED + at)]] : [],
  );
  const { findings, roots } = await checkIn(changed(files, Object.fromEntries(head)), { base: 'main', plan: 'off' });
  expect(roots.length).toBeGreaterThan(20);
  return findings.flatMap(({ old, rule, root, address }) => (old ? [] : `${rule} ${root} ${address}`));
}

function filesUnder(directory, pattern) {
  const paths = readdirSync(directory, { recursive: true }).filter((path) => pattern.test(path));
  return paths.map((path) => [path, readFileSync(join(directory, path), 'utf8')]);
}

test('comments give no new finding in the recorded cases', async () => {
  expect(await newFindings(Object.fromEntries(filesUnder(CASES, /\.\w+$/)))).toEqual([]);
});

test('comments give no new finding in the recorded repositories', async () => {
  const files = filesUnder(join(CASES, '../repos'), /\.toml$/).flatMap(([name, text]) => {
    const { base, head } = parse(text);
    return Object.entries({ ...base, ...head }).flatMap(([path, content]) =>
      content && !content.startsWith('-> ') ? [[join(name.replace('.toml', ''), path), content]] : [],
    );
  });
  expect(await newFindings(Object.fromEntries(files))).toEqual([]);
});

const INPUTS = 'variable "names" {\n  type = list(string)\n}\n';
/** Each with the name that it gives an instance. The variable has no value, so some are undecided. */
const repetition = fc.constantFrom(
  ['', '"x"'],
  ['count = 1', '"x"'],
  ['count = length(var.names)', 'var.names[count.index]'],
  ['count = contains(var.names, "x") ? 1 : 0', '"x"'],
  ['for_each = toset(["y"])', 'each.key'],
  ['for_each = toset(var.names)', 'each.key'],
);
const key = fc.constantFrom('', '[0]', '[1]', '["x"]');
const endpoints = (names) => fc.tuple(fc.constantFrom(...names), key).map((parts) => parts.join(''));
const moves = (names) =>
  fc
    .tuple(endpoints(names), endpoints(names))
    .map(([from, to]) => (from === to ? '' : block('moved', `from = ${from}`, `to = ${to}`)));
const QUEUES = ['aws_sqs_queue.a', 'aws_sqs_queue.b', 'aws_sqs_queue.gone'];
const queues = fc
  .tuple(repetition, repetition, moves(QUEUES), moves(QUEUES))
  .map(([a, b, ...moved]) =>
    [a, b].map(([line, name], at) => resource(QUEUES[at], line, `name = ${name}`)).concat(moved),
  );
const calls = fc
  .tuple(repetition, repetition, moves(['module.a', 'module.b', 'module.gone']))
  .map(([[a], [b], moved]) => [
    call('a', './inner', a, 'names = var.names'),
    call('b', './inner', b, 'names = ["z"]'),
    moved,
  ]);

test('comments give no new finding beside any `moved` blocks, whether or not the instances are decided', async () => {
  const roots = fc.sample(fc.tuple(queues, calls, queues), { seed: SEED, numRuns: 120 });
  const files = roots.flatMap(([own, called, inner], at) => [
    [`root-${at}/main.tf`, [BACKEND, INPUTS, ...own, ...called].join('')],
    [`root-${at}/inner/main.tf`, [INPUTS, ...inner].join('')],
  ]);
  expect(await newFindings(Object.fromEntries(files))).toEqual([]);
});
