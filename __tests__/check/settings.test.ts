import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { checkIn, CLEAN, commit, repository, unknownCount } from '../support/check.ts';
import { workspace } from '../support/workspace.ts';

const SETTINGS = '.tofu-converge.yml';
const againstMain = (cwd, options) => checkIn(cwd, { base: 'main', plan: 'off', ...options });

describe('environments', () => {
  const environment = (name) => `      - { name: ${name}, workspace: ${name}, var-files: [../vars/${name}.tfvars] }\n`;
  const settings = (...names) => `roots:\n  app:\n    environments:\n${names.map(environment).join('')}`;
  const files = {
    [SETTINGS]: settings('dev', 'stage', 'prod'),
    'app/main.tf': `variable "size" {}
      resource "terraform_data" "a" { count = var.size }
      resource "terraform_data" "b" { for_each = toset([terraform.workspace]) }
      output "id" { value = terraform_data.a[0].id }`,
    'vars/dev.tfvars': 'size = 0\n',
    'vars/stage.tfvars': 'size = 0\n',
    'vars/prod.tfvars': 'size = 1\n',
  };
  const checked = ({ roots }) => roots.map((root) => root.environment);

  test('each is planned with its own values, and a finding that two share is reported once', async () => {
    const report = await checkIn(workspace(files), { plan: 'required' });
    expect(checked(report)).toEqual(['dev', 'stage', 'prod']);
    expect(report.roots[2].plan.add).toEqual(['terraform_data.a[0]', 'terraform_data.b["prod"]']);
    expect(report.findings).toMatchObject([{ rule: 'empty-index', environments: ['dev', 'stage'] }]);
  });

  test('--workspace picks one', async () => {
    expect(checked(await checkIn(workspace(files), { plan: 'off', workspace: 'prod' }))).toEqual(['prod']);
  });

  test("a changed var file checks only its environment, against the base's values", async () => {
    const cwd = repository(files);
    commit(cwd, { 'vars/prod.tfvars': 'size = 0\n', 'vars/dev.tfvars': 'size = 0 # none\n' });
    const report = await againstMain(cwd);
    expect(checked(report)).toEqual(['dev', 'prod']);
    expect(report).toMatchObject({ verdict: 'fail', findings: [{ old: false }] });
  });

  test('one that a change adds is checked', async () => {
    const cwd = repository({ ...files, [SETTINGS]: settings('prod') });
    commit(cwd, { [SETTINGS]: settings('prod', 'test'), 'vars/test.tfvars': 'size = 0\n' });
    const report = await againstMain(cwd);
    expect(checked(report)).toEqual(['test']);
    expect(report.verdict).toBe('fail');
  });

  test.each([
    ['dropping it', settings('dev'), 'prod'],
    ['giving it other values', settings('dev', 'prod').replace('prod.tfvars', 'good.tfvars'), 'prod at the base'],
  ])('a change cannot hide a fault in one by %s', async (_, changed, name) => {
    const cwd = repository({ ...files, [SETTINGS]: settings('dev', 'prod') });
    commit(cwd, { [SETTINGS]: changed, 'vars/prod.tfvars': 'size = 0\n', 'vars/good.tfvars': 'size = 1\n' });
    expect(await againstMain(cwd)).toMatchObject({ verdict: 'fail', findings: [{ environments: [name] }] });
  });

  test('a change can remove one', async () => {
    const cwd = repository(files);
    rmSync(join(cwd, 'vars/dev.tfvars'));
    commit(cwd, { [SETTINGS]: settings('stage', 'prod') });
    expect(await againstMain(cwd)).toMatchObject({ verdict: 'pass', roots: [] });
  });
});

test('severities, exclusions and ignore comments apply', async () => {
  const cwd = workspace({
    [SETTINGS]: 'rules:\n  unknown-count: warning\n  for-each-type: off\nexclude: [vendor]\n',
    'main.tf': `${unknownCount()}module "vendored" { source = "./vendor/a" }
      resource "terraform_data" "list" { for_each = ["a"] }
      # tofu-converge:ignore unknown-count applied with -target
      resource "terraform_data" "known" { count = length(terraform_data.b_source.id) }`,
    'vendor/a/main.tf': unknownCount(),
    'vendor/b/main.tf': unknownCount(),
  });
  expect(await checkIn(cwd, { plan: 'off' })).toMatchObject({
    verdict: 'pass',
    roots: [{ path: '.' }],
    findings: [{ address: 'terraform_data.b', severity: 'warning' }],
  });
});

describe('with a base', () => {
  test.each(['main', 'absent'])('a change cannot switch off its own check (base %s)', async (base) => {
    const cwd = repository({ 'main.tf': CLEAN });
    commit(cwd, { 'more.tf': unknownCount(), [SETTINGS]: 'rules:\n  unknown-count: off\n' });
    expect(await againstMain(cwd, { base })).toMatchObject({
      verdict: 'fail',
      notes: expect.arrayContaining([expect.stringContaining('is read from the base')]),
    });
  });

  test('a change that breaks the file is stopped, and one that repairs it is not', async () => {
    const [good, bad] = ['rules: {}\n', 'rules:\n  flipflop: off\n'];
    const breaks = repository({ 'main.tf': CLEAN, [SETTINGS]: good });
    commit(breaks, { [SETTINGS]: bad });
    await expect(againstMain(breaks)).rejects.toThrow('`rules.flipflop` is not a rule');

    const repairs = repository({ 'main.tf': CLEAN, [SETTINGS]: bad });
    commit(repairs, { [SETTINGS]: good });
    expect((await againstMain(repairs)).verdict).toBe('pass');
  });
});

test('settings that have no effect are named', async () => {
  const cwd = repository({
    [SETTINGS]: "exclude: [vendr, 'app/*_old.tf', app/skip.tf]\nroots:\n  ap*/x: { environments: [{ name: dev }] }\n",
    '.tofu-converge.yaml': '',
    'app/.tofu-converge.yml': '',
    'app/main.tf': CLEAN,
    'app/skip.tf': '',
  });
  const { notes } = await checkIn(cwd, { plan: 'off' });
  expect(notes.map((note) => note.split('`')[1])).toEqual([
    'ap*/x',
    'vendr',
    'app/*_old.tf',
    '.tofu-converge.yaml',
    'app/.tofu-converge.yml',
  ]);
});
