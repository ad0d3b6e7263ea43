import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse, parseAllDocuments } from 'yaml';
import { proposeSetup } from '../../src/check/init/init.ts';
import { parseOptions } from '../../src/check/parse-options.ts';
import { checkIn, CLEAN, cli, commit, git, repository } from '../support/check.ts';
import { PROJECT, toolEnv } from '../support/tools.ts';
import { workspace } from '../support/workspace.ts';

const SETTINGS = '.tofu-converge.yml';
const WORKFLOW = '.github/workflows/tofu-converge.yml';

const root = (backend) => `terraform {\n  backend "${backend}" {}\n}\nvariable "stage" {}\n${CLEAN}`;
const APP = {
  'app/main.tf': root('local'),
  'app/env/dev.tfvars': 'stage = "dev"\n',
  'app/env/prod.tfvars': 'stage = "prod"\n',
};
const read = (cwd, path) => readFileSync(join(cwd, path), 'utf8');

test('writes var files, backend files and workspaces at the top, and the workflow', async () => {
  const cwd = repository({
    'stacks/app/main.tf': root('s3'),
    'envs/2024.tfvars': 'stage = "2024"\n',
    'envs/prod.tfvars': 'stage = "prod"\n',
    'stacks/app/2024.s3.tfbackend': 'key = "2024"\n',
    'stacks/app/prod.s3.tfbackend': 'key = "prod"\n',
    'stacks/dns/main.tf': 'locals {\n  size = { dev = 1, prod = 2 }[terraform.workspace]\n}\n',
    'stacks/plain/main.tf': CLEAN,
    '.github/workflows/tests.yml': 'on: push\n',
  });
  const { exitCode, stderr } = await cli(join(cwd, 'stacks'), ['init']);
  expect([exitCode, stderr]).toEqual([0, expect.stringContaining('Found 4 environments in 2 roots.')]);
  const app = (name) => ({
    name,
    'var-files': [`../../envs/${name}.tfvars`],
    'backend-config': [`${name}.s3.tfbackend`],
  });
  expect(parse(read(cwd, SETTINGS)).roots).toEqual({
    'stacks/app': { environments: [app('2024'), app('prod')] },
    'stacks/dns': { environments: ['dev', 'prod'].map((name) => ({ name, workspace: name })) },
  });
  expect(read(cwd, WORKFLOW)).toBe(read(PROJECT, 'examples/workflows/pull-request.yml'));
});

test('the pull request that adds the settings is planned with them, and passes', async () => {
  const cwd = repository(APP);
  await cli(cwd, ['init']);
  commit(cwd);
  const { verdict, roots } = await checkIn(cwd, { base: 'main', plan: 'required' });
  expect(roots.map(({ environment, planned }) => [environment, planned])).toEqual([
    ['dev', true],
    ['prod', true],
  ]);
  expect(verdict).toBe('pass');
});

test('a dry run prints both files and writes neither', async () => {
  const cwd = repository(APP);
  const { stdout } = await cli(cwd, ['init', '--dry-run']);
  const [settings, workflow] = parseAllDocuments(stdout).map((document) => document.toJS());
  expect([Object.keys(settings.roots), Object.keys(workflow.jobs)]).toEqual([['app'], ['tofu-converge']]);
  expect(git(cwd, 'status', '--porcelain')).toBe('');
});

test('keeps what exists, and prints the entries that the settings lack', async () => {
  const cwd = repository({
    ...APP,
    [SETTINGS]: 'rules:\n  escape-block: off\n',
    '.github/workflows/review.yaml': 'jobs:\n  a:\n    steps:\n      - uses: acme/tofu-converge@v1\n',
  });
  const { exitCode, stdout, stderr } = await cli(cwd, ['init']);
  expect([exitCode, Object.keys(parse(stdout).roots)]).toEqual([0, ['app']]);
  expect(stderr).toContain('kept .github/workflows/review.yaml');
  expect(git(cwd, 'status', '--porcelain')).toBe('');
});

test('says what it could not tell, and leaves an entry that cannot work as a comment', async () => {
  const cwd = repository({
    ...APP,
    'app/main.tf': root('s3'),
    'web/main.tf': 'locals {\n  is_live = endswith(terraform.workspace, "-production")\n}\n',
  });
  await cli(cwd, ['init']);
  const text = read(cwd, SETTINGS);
  expect(parse(text).roots).toBeNull();
  expect(text).toContain('# Nothing tells the states of `dev`, `prod` apart.');
  expect(text).toMatch(/#\s+workspace: '\*-production'/);
  const { roots } = await checkIn(cwd, { plan: 'off' });
  expect(roots.map(({ environment }) => environment)).toContain('*-production');
});

test('does not write through a link that leaves the repository', async () => {
  const [cwd, outside] = [repository(APP), workspace()];
  symlinkSync(outside, join(cwd, '.github'));
  const { exitCode, stderr } = await cli(cwd, ['init']);
  expect([exitCode, readdirSync(outside)]).toEqual([2, []]);
  expect(stderr).toContain('`.github` is a link that leaves the repository');
});

const settingsFor = async (files) =>
  (await proposeSetup(parseOptions({ cwd: repository(files), env: toolEnv(), plan: 'off' }))).settings.text;

const stage = (name, rest) => ({ name, 'var-files': [`env/${name}.tfvars`], ...rest });
const inOwnWorkspace = (name) => stage(name, { workspace: name });
const WITH_DEFAULT = { ...APP, 'app/main.tf': root('local').replace('"stage" {}', '"stage" { default = "x" }') };
const STATES = {
  'app/terraform.tfstate.d/dev/terraform.tfstate': '',
  'app/terraform.tfstate.d/prod/terraform.tfstate': '',
};

test.each([
  ['gives each environment a local state of its own', APP, ['dev', 'prod'].map(inOwnWorkspace)],
  ['does not guess whose the one local state is', { ...APP, 'app/terraform.tfstate': '' }, undefined],
  ['leaves out defaults that every environment replaces', WITH_DEFAULT, ['dev', 'prod'].map(inOwnWorkspace)],
  [
    'keeps the root as it stands where that has a state',
    { ...WITH_DEFAULT, ...STATES, 'app/terraform.tfstate': '' },
    [{ name: 'default' }, ...['dev', 'prod'].map(inOwnWorkspace)],
  ],
  [
    "leaves out a developer's own environment",
    { ...APP, '.gitignore': 'mine.tfvars\n', 'app/env/mine.tfvars': 'stage = "mine"\n' },
    ['dev', 'prod'].map(inOwnWorkspace),
  ],
])('%s', async (_, files, environments) => {
  expect(parse(await settingsFor(files)).roots?.app.environments).toEqual(environments);
});

test('copies only those backend settings of `atlantis.yaml` that say where the state is', async () => {
  const settings = ['key=dev', 'sse_customer_key=hunter2', 'address=https://me:hunter2@localhost/state'];
  const steps = [{ init: { extra_args: settings.map((setting) => `-backend-config=${setting}`) } }];
  const atlantis = { projects: [{ dir: 'app', workspace: 'dev' }], workflows: { default: { plan: { steps } } } };
  const text = await settingsFor({ ...APP, 'app/main.tf': root('s3'), 'atlantis.yaml': JSON.stringify(atlantis) });
  expect(parse(text).roots.app.environments).toEqual([
    stage('dev', { workspace: 'dev', 'backend-config': ['key=dev'] }),
  ]);
  expect(text).not.toContain('hunter2');
});
