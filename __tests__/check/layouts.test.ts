import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { titleOf } from '../../src/model/deployment.ts';
import { parseOptions } from '../../src/check/parse-options.ts';
import { select } from '../../src/check/select/select.ts';
import { Repository } from '../../src/repository/repository.ts';
import { checkIn, CLEAN, repository } from '../support/check.ts';
import { toolEnv } from '../support/tools.ts';
import { workspace, writeFiles } from '../support/workspace.ts';

const ROOT = `terraform {\n  backend "s3" {}\n}\nvariable "m" {}\nvariable "n" {}\n${CLEAN}`;
const unit = (rest = '') => `terraform {\n  source = "../../module"\n}\n${rest}\n`;
const projects = (...workspaces) =>
  `projects:\n${workspaces.map(([dir, workspace]) => `  - { dir: ${dir}, workspace: ${workspace} }\n`).join('')}`;

/** `false` deletes a file. */
async function selected(base, head) {
  const cwd = repository(base);
  for (const [path, text] of Object.entries(head)) {
    if (text === false) rmSync(join(cwd, path));
    else writeFiles(cwd, { [path]: text });
  }
  return select(parseOptions({ cwd, env: toolEnv(), base: 'main', plan: 'off' }));
}

const UNITS = {
  'module/main.tf': `variable "n" {}\nlocals { text = file("policy.txt") }\n${CLEAN}`,
  'live/a/terragrunt.hcl': unit(
    'inputs = jsondecode(file("${get_repo_root()}/data/${basename(get_terragrunt_dir())}"))',
  ),
  'live/a/extra.tf': '',
  'live/b/terragrunt.hcl': unit('inputs = { n = fileexists("../../.override") ? 1 : 2 }'),
  'live/c/terragrunt.hcl.json': '{ "include": { "root": { "path": "../root.hcl" } }, "inputs": { "n": 1 } }',
  'live/root.hcl': unit(),
  'data/a': '{ "n": 1 }',
};
const LAYERS = {
  'stacks/app/main.tf': ROOT,
  'stacks/app/env/dev.tfvars': 'n = 1\n',
  'stacks/app/env/prod.tfvars': 'n = 2\n',
  'values/prod.tfvars': 'm = 2\n',
  'backends/dev.conf': 'bucket = "a"\n',
};
const ATLANTIS = { 'a/main.tf': ROOT, 'b/main.tf': ROOT, 'atlantis.yaml': projects(['a', 'x'], ['b', 'y']) };

test.each([
  ['data that a unit reads by a computed path', UNITS, { 'data/a': '{ "n": 2 }' }, ['live/a']],
  ['a file that a unit looked for', UNITS, { '.override': '' }, ['live/b']],
  ["a unit's own configuration", UNITS, { 'live/a/extra.tf': false }, ['live/a']],
  ["a unit's own var file", UNITS, { 'live/b/terraform.tfvars': 'n = 3\n' }, ['live/b']],
  ['a file that a unit lays over its module', UNITS, { 'live/b/policy.txt': '' }, ['live/b']],
  ['what a unit in JSON includes', UNITS, { 'live/root.hcl': unit('# x') }, ['live/c']],
  ['a bare include in JSON', UNITS, { 'live/c/terragrunt.hcl.json': '{"include":{"path":"../root.hcl"}}' }, ['live/c']],
  ['data that no unit reads', UNITS, { 'data/b': '' }, []],
  ['a deleted layer of one environment', LAYERS, { 'values/prod.tfvars': false }, ['stacks/app (prod)']],
  ['a deleted environment', LAYERS, { 'stacks/app/env/dev.tfvars': false }, []],
  ['a backend file', LAYERS, { 'backends/dev.conf': 'bucket = "b"\n' }, ['stacks/app (dev)']],
  ['a project that is added', ATLANTIS, { 'atlantis.yaml': projects(['a', 'x'], ['b', 'y'], ['b', 'z']) }, ['b (z)']],
  ['a project that is taken away', ATLANTIS, { 'atlantis.yaml': projects(['b', 'y']) }, ['a']],
  ['projects that cannot be read', ATLANTIS, { 'atlantis.yaml': 'projects: 1\n' }, ['a', 'b']],
])('%s affects the deployments that it bears on', async (_, base, head, expected) => {
  const { deployments, unread } = await selected(base, head);
  expect([deployments.map(titleOf), unread]).toEqual([expected, []]);
});

test.each([
  ['units', UNITS, { 'README.md': '' }],
  ['var files', LAYERS, { 'web/nginx.conf': 'server { listen 80; }\n', 'web/index.js': '' }],
  ['projects', ATLANTIS, { 'web/index.js': '' }],
])('beside %s, an unrelated change ends before roots are looked for', async (_, base, head) => {
  expect((await selected(base, head)).settings).toBeUndefined();
});

test('the changed files of a program that has made no root are named as unread', async () => {
  const base = { 'other/main.tf': CLEAN, 'infra/cdktf.json': '{}', 'infra/old.ts': '' };
  const head = { 'infra/lib/new.ts': '', 'infra/old.ts': false, 'infra/README.md': '', 'web/index.ts': '' };
  expect((await selected(base, head)).unread).toEqual(['infra/lib/new.ts', 'infra/old.ts']);
  expect((await selected({ ...base, 'infra/cdktf.out/stacks/a/cdk.tf.json': '{}' }, head)).unread).toEqual([]);
});

test('without git, only what the code names is read above the working directory', async () => {
  const above = workspace({
    'ours/main.tf': `${ROOT}module "m" { source = "../named" }\n`,
    'named/main.tf': CLEAN,
    'envs/prod.tfvars': 'm = 1\nn = 1\n',
    'atlantis.yaml': projects(['ours', 'x']),
  });
  const { roots } = await checkIn(join(above, 'ours'), { plan: 'off' });
  expect(roots.map(({ path, environment }) => [path, environment])).toEqual([['.', undefined]]);
  expect(JSON.stringify(roots)).not.toContain('module.m');
});

test.each([
  ['in the working directory', 'project/app', 'project/app'],
  ['in a module beside it', 'project/module', 'project'],
])('without git, the callers of a fix %s are looked for no higher than that needs', async (_, edited, searched) => {
  const above = workspace({
    'project/app/call.tf': 'module "m" { source = "../module" }\n',
    'project/module/clean.tf': CLEAN,
    [`${edited}/main.tf`]:
      'resource "terraform_data" "a" { count = 2 }\noutput "a" { value = terraform_data.a[*].id[0] }\n',
  });
  const findRoots = vi.spyOn(Repository.prototype, 'findRoots');
  onTestFinished(() => findRoots.mockRestore());
  await checkIn(join(above, 'project/app'), { plan: 'off' });
  expect(findRoots.mock.calls.map(([paths]) => paths)).toEqual([['.'], [join(above, searched)]]);
});
