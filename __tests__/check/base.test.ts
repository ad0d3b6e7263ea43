import { rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { checkIn, CLEAN, cli, commit, contentsOf, git, repository, tofuAfter, unknownCount } from '../support/check.ts';
import { toolEnv } from '../support/tools.ts';
import { workspace, writeFiles } from '../support/workspace.ts';

const againstMain = (cwd, options = {}) => checkIn(cwd, { base: 'main', plan: 'off', ...options });
const ages = ({ findings }) => Object.fromEntries(findings.map(({ address, old }) => [address, old ? 'old' : 'new']));
const paths = ({ roots }) => roots.map(({ path }) => path);

describe('affected roots', () => {
  const call = 'module "shared" { source = "../../modules/shared" }\n';
  const files = {
    'envs/dev/main.tf': call,
    'envs/prod/main.tf': call,
    'envs/other/main.tf': CLEAN,
    'modules/shared/main.tf': CLEAN,
  };

  test('a changed module checks every root that reaches it, and no other', async () => {
    const cwd = repository(files);
    commit(cwd, { 'modules/shared/more.tf': unknownCount() });
    const report = await againstMain(cwd, { plan: 'required' });

    expect(report.roots).toMatchObject([
      { path: 'envs/dev', planned: true },
      { path: 'envs/prod', planned: true },
    ]);
    expect(report.findings.map(({ root, file, line }) => `${root} ${file}:${line}`)).toEqual([
      'envs/dev modules/shared/more.tf:3',
      'envs/prod modules/shared/more.tf:3',
    ]);
  });

  test('uncommitted and untracked files count, and later commits of the base do not', async () => {
    const cwd = repository(files);
    git(cwd, 'switch', 'main');
    commit(cwd, { 'envs/prod/later.tf': CLEAN });
    git(cwd, 'switch', 'change');
    writeFiles(cwd, { 'envs/other/new.tf': '', 'envs/dev/main.tf': `${call}\n` });
    expect(paths(await againstMain(cwd))).toEqual(['envs/dev', 'envs/other']);
    expect(paths(await againstMain(join(cwd, 'envs')))).toEqual(['dev', 'other']);
  });

  test.each([false, true])('a file saved unchanged is no change, and the index stays (split: %s)', async (isSplit) => {
    const cwd = repository(files);
    git(cwd, 'config', 'core.splitIndex', String(isSplit));
    commit(cwd, { 'envs/dev/more.tf': '' });
    utimesSync(join(cwd, 'envs/prod/main.tf'), 1, 1);
    const before = contentsOf(cwd);
    expect(paths(await againstMain(cwd))).toEqual(['envs/dev']);
    expect(contentsOf(cwd)).toEqual(before);
  });

  test('a change to documents runs no tofu', async () => {
    const cwd = repository(files);
    commit(cwd, { 'README.md': 'hello' });
    const report = await againstMain(cwd, { plan: 'required', binary: tofuAfter('exit 1') });
    expect(report).toMatchObject({ verdict: 'pass', roots: [], findings: [] });
  });

  test('deleting the last root passes', async () => {
    const cwd = repository({ 'root/main.tf': CLEAN });
    rmSync(join(cwd, 'root'), { recursive: true });
    expect(await againstMain(cwd)).toMatchObject({ verdict: 'pass', roots: [] });
  });
});

describe('old findings', () => {
  test.each(['off', 'required'])('stay old in a renamed file and on other lines, with plan %s', async (plan) => {
    const cwd = repository({ 'main.tf': unknownCount('legacy') });
    const [before] = (await checkIn(cwd, { plan })).findings;
    rmSync(join(cwd, 'main.tf'));
    commit(cwd, { 'renamed.tf': `${CLEAN}\n${unknownCount('legacy')}` });
    expect(await againstMain(cwd, { plan })).toMatchObject({
      // An old error still stops the plan, which then has not checked the change.
      verdict: plan === 'off' ? 'pass' : 'incomplete',
      findings: [{ old: true, file: 'renamed.tf', line: 5, fingerprint: before.fingerprint }],
    });

    commit(cwd, { 'added.tf': unknownCount('added') });
    const report = await againstMain(cwd, { plan });
    expect(report.verdict).toBe('fail');
    expect(ages(report)).toEqual({ 'terraform_data.legacy': 'old', 'terraform_data.added': 'new' });
  });

  test('stay old in a root that moved, but not in a copy of it', async () => {
    const cwd = repository({ 'a/main.tf': unknownCount('moved'), 'b/main.tf': unknownCount('copied') });
    git(cwd, 'mv', 'a', 'moved');
    commit(cwd, { 'copy/main.tf': unknownCount('copied') });
    expect(ages(await againstMain(cwd))).toEqual({ 'terraform_data.moved': 'old', 'terraform_data.copied': 'new' });
  });

  test('a latent warning that the change sets off is new', async () => {
    const main = (value) => `variable "on" { default = ${value} }
      resource "terraform_data" "a" { count = var.on ? 1 : 0 }
      output "id" { value = terraform_data.a[0].id }`;
    const cwd = repository({ 'main.tf': main(true) });
    commit(cwd, { 'main.tf': main(false) });
    expect(await againstMain(cwd)).toMatchObject({ verdict: 'fail', findings: [{ rule: 'empty-index', old: false }] });
  });

  test("an error that only a plan shows is old if the base's plan has it too", async () => {
    const cwd = repository({ 'main.tf': unknownCount(), 'backend.tf': 'terraform {\n  backend "local" {}\n}\n' });
    commit(cwd, { 'more.tf': CLEAN });
    expect(await againstMain(cwd, { plan: 'auto' })).toMatchObject({
      verdict: 'incomplete',
      roots: [{ error: expect.stringContaining('the plan failed at `main.tf:3`') }],
      findings: [{ severity: 'error', evidence: 'plan', old: true }],
    });
  });

  test('a plan that fails for a reason of its own never passes as old', async () => {
    const cwd = repository({ 'main.tf': 'output "a" { value = tonumber("x") }\n' });
    commit(cwd, { 'more.tf': CLEAN });
    expect(await againstMain(cwd, { plan: 'auto' })).toMatchObject({ verdict: 'fail', findings: [{ old: false }] });
  });

  test('stay old in a `container:` job, where another user owns the checkout', async () => {
    const cwd = repository({ 'old/main.tf': unknownCount(), 'other/main.tf': CLEAN });
    commit(cwd, { 'old/more.tf': CLEAN });
    const env = toolEnv({ GIT_TEST_ASSUME_DIFFERENT_OWNER: '1', GIT_CONFIG_NOSYSTEM: '1', HOME: workspace() });

    expect((await execa('git', ['status'], { cwd, env, reject: false })).stderr).toContain('dubious ownership');
    expect(await againstMain(cwd, { env })).toMatchObject({
      verdict: 'pass',
      roots: [{ path: 'old' }],
      findings: [{ old: true }],
    });
  });

  test('without the base, every root is checked and every finding is new', async () => {
    expect(await againstMain(repository({ 'main.tf': unknownCount() }), { base: 'absent' })).toMatchObject({
      verdict: 'fail',
      notes: [expect.stringContaining('`absent` could not be read')],
    });
  });

  test('without the base that was asked for nothing passes, and `fix` says so', async () => {
    const cwd = repository({ 'main.tf': CLEAN });
    const errors = [expect.stringContaining('`absent` could not be read')];
    expect(await againstMain(cwd, { base: 'absent' })).toMatchObject({ verdict: 'incomplete', errors });
    const failing = repository({ 'main.tf': unknownCount() });
    const { stderr } = await cli(failing, ['fix', '--base', 'absent', '--plan', 'off']);
    expect(stderr).toContain('`absent` could not be read');
  });

  test('a submodule that is not checked out is named in place of the error of `init`', async () => {
    const cwd = repository({
      '.gitmodules': '[submodule "kit"]\n\tpath = vendor/kit\n',
      'main.tf': 'module "m" { source = "./vendor/kit/queue" }\n',
    });
    const cure = expect.stringContaining('`submodules: true`');
    expect(await checkIn(cwd, { plan: 'init' })).toMatchObject({ verdict: 'incomplete', roots: [{ error: cure }] });
    expect(await checkIn(cwd, { plan: 'off' })).toMatchObject({ roots: [{ notes: expect.arrayContaining([cure]) }] });
  });
});

describe('a shallow clone', () => {
  /** `change` adds a finding, while `main` goes on to repair the old one and to add a root. */
  function origin() {
    const cwd = repository({ 'root/main.tf': unknownCount('legacy'), 'other/main.tf': CLEAN });
    const start = git(cwd, 'rev-parse', 'HEAD');
    commit(cwd, { 'root/added.tf': unknownCount('added') });
    commit(cwd);
    git(cwd, 'switch', 'main');
    commit(cwd, { 'root/main.tf': CLEAN, 'other/more.tf': '' });
    commit(cwd);
    return { url: `file://${cwd}`, start, tip: git(cwd, 'rev-parse', 'HEAD') };
  }

  test.each([
    ['a branch', () => 'main'],
    ["a remote's branch", () => 'origin/main'],
    ['an ancestor', ({ start }) => start],
    ['a later commit', ({ tip }) => tip],
    ['a relative ref', () => 'HEAD~2'],
  ])('finds the merge base with %s, and changes no file or ref', async (_, baseOf) => {
    const remote = origin();
    const cwd = workspace();
    git(cwd, 'clone', '--depth=1', '--branch=change', remote.url, '.');
    const state = () => [git(cwd, 'for-each-ref'), git(cwd, 'status', '--short'), contentsOf(join(cwd, 'root'))];
    const before = state();
    const report = await againstMain(cwd, { base: baseOf(remote) });

    expect(paths(report)).toEqual(['root']);
    expect(ages(report)).toEqual({ 'terraform_data.legacy': 'old', 'terraform_data.added': 'new' });
    expect(state()).toEqual(before);
  });
});

describe('syntax', () => {
  test('a root with a file that does not parse is not planned, and keeps its other findings', async () => {
    const cwd = repository({ 'main.tf': CLEAN });
    commit(cwd, { 'broken.tf': 'locals {\n  a =\n}\n', 'more.tf': unknownCount() });
    expect(await againstMain(cwd, { plan: 'required', binary: tofuAfter('exit 1') })).toMatchObject({
      verdict: 'fail',
      roots: [{ planned: false, notes: expect.arrayContaining(['not planned: a file does not parse']) }],
      findings: [{ rule: 'syntax', file: 'broken.tf', line: 2 }, { rule: 'unknown-count' }],
    });
  });
});
