import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { CLEAN, flipFlop } from '../support/github/configurations.ts';
import { openPullRequest } from '../support/github/runner.ts';
import { workspace } from '../support/workspace.ts';

const faulty = (settings) => openPullRequest({ 'main.tf': CLEAN }, { 'vpc.tf': flipFlop() }, settings);
const afterRun = (event, fields) => ({
  event: 'workflow_run',
  payload: { workflow_run: { event, head_repository: { full_name: 'someone/r' }, pull_requests: [], ...fields } },
});

const EVENTS = {
  pull_request: () => ({}),
  pull_request_target: () => ({ event: 'pull_request_target' }),
  issue_comment: () => ({ event: 'issue_comment', payload: { issue: { number: 1, pull_request: {} } } }),
  merge_group: ({ base, merge }) => ({
    event: 'merge_group',
    payload: { merge_group: { base_sha: base, head_sha: merge } },
  }),
  "a fork's workflow_run": ({ head }) => afterRun('pull_request', { head_sha: head }),
  'workflow_run after pull_request_target': ({ base, head }) =>
    afterRun('pull_request_target', { head_sha: base, head_commit: { id: head } }),
};

it.each(Object.keys(EVENTS))('under %s, refuses the base and a stale merge, and checks the new one', async (name) => {
  const { pull, run } = await openPullRequest({ 'old/main.tf': flipFlop() }, { 'main.tf': CLEAN });
  const stale = pull.checkout();
  pull.push({ 'vpc.tf': flipFlop() });
  const event = EVENTS[name](pull);

  for (const cwd of [pull.checkout(pull.base), stale]) {
    const { exitCode, summary } = await run({ ...event, cwd });
    expect(exitCode).toBe(2);
    expect(summary).toMatch(/the checkout is not the pull request's code.*`actions\/checkout`/);
  }
  expect(await run(event)).toMatchObject({ exitCode: 1, outputs: { roots: '["."]' } });
});

it('lists no roots for a matrix from the base', async () => {
  const { pull, run } = await faulty();
  const { exitCode, outputs } = await run({ cwd: pull.checkout(pull.base), inputs: { command: 'roots' } });
  expect([exitCode, outputs.roots]).toEqual([2, undefined]);
});

it.each(['check', 'roots'])('fails `%s` when a sparse checkout lacks one of two changed roots', async (command) => {
  const { pull, run } = await openPullRequest({}, { 'a/main.tf': CLEAN, 'b/main.tf': flipFlop() });
  const cwd = pull.checkout();
  execFileSync('git', ['sparse-checkout', 'set', 'a'], { cwd });
  const { exitCode, summary } = await run({ cwd, inputs: { command } });
  expect([exitCode, summary]).toEqual([2, expect.stringContaining('the sparse checkout lacks `b/main.tf`')]);
});

it('names a changed file that no root reads in the merge of an empty matrix', async () => {
  const { github, run } = await openPullRequest({ 'a/main.tf': CLEAN }, { 'stray/prod.tfvars': 'other = 1\n' });
  const { roots } = (await run({ inputs: { command: 'roots' } })).outputs;
  const { exitCode, report } = await run({ inputs: { command: 'merge', reports: 'reports', roots } });
  expect([roots, exitCode, report.unread]).toEqual(['[]', 0, ['stray/prod.tfvars']]);
  expect(github.comments).toMatchObject([{ body: expect.stringContaining('`stray/prod.tfvars`') }]);
});

it('does not pass a comment on a pull request that a rate limit keeps it from reading', async () => {
  const limit = { status: 403, message: 'API rate limit exceeded', times: Infinity };
  const { pull, run } = await faulty({ faults: [{ operation: 'pulls/get', ...limit }] });
  const { exitCode, log } = await run({ ...EVENTS.issue_comment(), cwd: pull.checkout(pull.base) });
  expect(exitCode).toBe(2);
  expect(log).toContain('API rate limit exceeded');
});

describe('the checkout', () => {
  it('may be the head', async () => {
    const { pull, github, run } = await faulty();
    await run({ cwd: pull.checkout(pull.head) });
    expect(github.inline).toMatchObject([{ path: 'vpc.tf' }]);
  });

  it('may have a commit that the job made', async () => {
    const { pull, run } = await faulty();
    const cwd = pull.checkout();
    const author = ['-c', 'user.name=test', '-c', 'user.email=test@example.com'];
    execFileSync('git', [...author, 'commit', '--quiet', '--allow-empty', '--message', 'format'], { cwd });
    expect((await run({ cwd })).exitCode).toBe(1);
  });

  it('may belong to another user, as in a container, and old findings stay old', async () => {
    const { pull, run } = await openPullRequest({ 'vpc.tf': flipFlop() }, { 'main.tf': CLEAN });
    // The remote is a local directory here, which git would refuse too.
    const home = workspace({ config: `[safe]\ndirectory = ${pull.git('rev-parse', '--absolute-git-dir')}` });
    const env = { GIT_TEST_ASSUME_DIFFERENT_OWNER: '1', GIT_CONFIG_GLOBAL: join(home, 'config') };
    const cwd = pull.checkout();
    const status = () => execFileSync('git', ['status'], { cwd, env: { ...process.env, ...env }, stdio: 'pipe' });
    expect(status).toThrow('dubious ownership');

    const { exitCode, report } = await run({ cwd, env });
    expect([exitCode, report.notes, report.findings]).toMatchObject([0, [], [{ old: true }]]);
  });

  it.each(['the workspace', "the base's checkout"])('may be in a folder of %s', async (place) => {
    const { pull, github, run } = await faulty();
    const cwd = place === 'the workspace' ? workspace() : pull.checkout(pull.base);
    mkdirSync(join(cwd, 'infra'));
    pull.checkout(pull.merge, join(cwd, 'infra'));
    await run({ cwd, inputs: { path: 'infra' } });
    expect(github.inline).toMatchObject([{ path: 'vpc.tf' }]);
  });

  it('may lack git only where the default checkout is the right one, and the report says so', async () => {
    const { pull, run } = await faulty();
    const cwd = pull.checkout();
    rmSync(join(cwd, '.git'), { recursive: true });
    const note = expect.stringContaining('git cannot confirm');
    expect(await run({ cwd })).toMatchObject({ exitCode: 1, summary: note });
    expect(await run({ cwd, event: 'pull_request_target' })).toMatchObject({ exitCode: 2, summary: note });
  });
});
