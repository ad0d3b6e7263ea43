import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { checkIn, CLEAN, contentsOf, repository, tofuAfter } from '../support/check.ts';
import { workspace, writeFiles } from '../support/workspace.ts';

const BACKEND = 'terraform {\n  backend "local" {}\n}\n';
const item = (name, input) => `resource "terraform_data" "${name}" {\n  input = ${input}\n}\n`;

function upgrade(filesWith, from, to, more = {}) {
  const library = repository({ 'v1/main.tf': item('a', 1) + item('b', 1), 'v2/main.tf': item('a', 2) });
  const files = (version) => filesWith(`git::${pathToFileURL(library).href}//${version}?ref=main`);
  const cwd = repository(files(from));
  writeFiles(cwd, { ...files(to), ...more });
  return cwd;
}

const calling = (source) => ({
  'main.tf': `${BACKEND}variable "env" {}\nmodule "m" {\n  source = "${source}"\n}\n`,
  'dev.tfvars': 'env = "dev"\n',
  'prod.tfvars': 'env = "prod"\n',
});

async function forecast(cwd, options = {}, shell = '') {
  const log = join(workspace({ log: '' }), 'log');
  const binary = tofuAfter(`echo "$1" >> "${log}"\n${shell}`);
  const { roots } = await checkIn(cwd, { base: 'main', plan: 'init', onlyForecast: true, binary, ...options });
  const lines = roots.map(({ forecast: { changes, undecided } }) => [
    ...changes.map(({ action, address }) => `${action} ${address}`),
    ...undecided,
  ]);
  return { roots, lines, commands: readFileSync(log, 'utf8').match(/.+/g) ?? [] };
}

test("a module's upgrade is forecast from one download of the base's, which leaves the checkout alone", async () => {
  const cwd = upgrade(calling, 'v1', 'v2');
  const before = contentsOf(cwd);
  const { lines, commands } = await forecast(cwd);
  expect(lines).toEqual(Array(2).fill(['update module.m.terraform_data.a', 'delete module.m.terraform_data.b']));
  expect(commands.filter((name) => ['init', 'get'].includes(name))).toEqual(['init', 'get']);
  expect(contentsOf(cwd)).toEqual(before);
});

test("so is that of a Terragrunt unit's source", async () => {
  const unit = (source) => ({ 'app/terragrunt.hcl': `terraform {\n  source = "${source}"\n}\n` });
  expect((await forecast(upgrade(unit, 'v1', 'v2'))).lines).toEqual([
    ['update terraform_data.a', 'delete terraform_data.b'],
  ]);
});

test('nothing is downloaded for a base with the same calls, or where tofu must not run', async () => {
  const same = await forecast(upgrade(calling, 'v1', 'v1', { 'more.tf': CLEAN }));
  expect([same.lines[0], same.commands.includes('get')]).toEqual([['create terraform_data.fine'], false]);
  const fork = await forecast(upgrade(calling, 'v1', 'v2'), { cannotPlan: 'it is a fork' });
  expect([fork.lines[0], fork.commands]).toEqual([['module.m'], []]);
});

test('a base whose module is gone leaves that module undecided, and says why', async () => {
  const { roots, lines } = await forecast(upgrade(calling, 'v0', 'v2'));
  expect(lines[0]).toEqual([expect.stringMatching(/^module\.m/)]);
  expect(roots[0].notes).toContainEqual(expect.stringContaining("the base's remote modules were not read"));
});

test.each([
  ['OpenTofu v1.11.0', ['none module.m[0].terraform_data.fine']],
  ['OpenTofu v1.10.7', ['create module.m[0].terraform_data.fine', 'delete module.m.terraform_data.fine']],
  ['Terraform v1.15.0', ['create module.m[0].terraform_data.fine', 'delete module.m.terraform_data.fine']],
])('the version of the binary decides whether a module that gains `count` is moved: %s', async (version, expected) => {
  const main = (count) => `${BACKEND}module "m" {\n  source = "./m"\n  ${count}\n}\n`;
  const cwd = repository({ 'main.tf': main(''), 'm/main.tf': CLEAN });
  writeFiles(cwd, { 'main.tf': main('count = 1') });
  expect((await forecast(cwd, { onlyForecast: false }, `[ "$1" = version ] && exec echo "${version}"`)).lines).toEqual([
    expected,
  ]);
});
