import { chmodSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { CLEAN, flipFlop } from '../support/github/configurations.ts';
import { openPullRequest } from '../support/github/runner.ts';
import { workspace } from '../support/workspace.ts';

describe('without a pull request', () => {
  const repository = () => openPullRequest({ 'old/main.tf': flipFlop() }, { 'new/main.tf': flipFlop() });
  const onBranch = (name) => ({ GITHUB_REF: `refs/heads/${name}` });

  it.each([
    ['merge_group', ['new'], ({ base }) => ({ payload: { merge_group: { base_sha: base } } })],
    ['push', ['new'], ({ base }) => ({ payload: { before: base }, env: onBranch('main') })],
    ['push', ['new'], ({ head }) => ({ payload: { before: head }, env: onBranch('topic') })],
    ['push', ['new', 'old'], () => ({ payload: { before: '0'.repeat(40) }, env: onBranch('main') })],
    ['schedule', ['new', 'old'], () => ({ payload: {} })],
    ['workflow_dispatch', ['new', 'old'], () => ({ payload: {} })],
  ])('%s gives a verdict on %j and calls no API (%#)', async (event, roots, describeEvent) => {
    const { pull, github, run } = await repository();
    const { exitCode, outputs, annotations, summary } = await run({ event, ...describeEvent(pull) });

    expect(exitCode).toBe(1);
    expect(JSON.parse(outputs.roots)).toEqual(roots);
    expect(annotations[0]).toMatchObject({ file: 'new/main.tf', startLine: 6 });
    expect(summary).toContain(`/blob/${pull.merge}/new/main.tf#L6`);
    expect(github.requests).toEqual([]);
  });
});

describe('whether tofu runs', () => {
  /** Runs the action with a binary that only records that it was started. */
  async function attempt({ headRepository = 'o/r', faults = [], plan = 'required', ...options }) {
    const { pull, run } = await openPullRequest({}, { 'main.tf': CLEAN }, { headRepository, faults });
    if (options.payload?.workflow_run) options.payload.workflow_run.head_sha = pull.head;
    const directory = workspace({ tofu: '#!/bin/sh\ntouch "$0.started"\nexit 1\n' });
    chmodSync(join(directory, 'tofu'), 0o755);
    const result = await run({ ...options, inputs: { plan, binary: join(directory, 'tofu') } });
    return { ...result, started: existsSync(join(directory, 'tofu.started')) };
  }

  const comment = { event: 'issue_comment', payload: { issue: { number: 1, pull_request: {} } } };
  const afterRun = (event, full_name) => ({
    event: 'workflow_run',
    payload: { workflow_run: { event, head_repository: full_name && { full_name }, pull_requests: [] } },
  });
  const dependabot = { GITHUB_ACTOR: 'dependabot[bot]' };

  it.each([
    ['a fork under pull_request', { headRepository: 'someone/r' }],
    ['a fork under pull_request_target', { event: 'pull_request_target', headRepository: 'someone/r' }],
    ['a deleted fork under pull_request_target', { event: 'pull_request_target', headRepository: null }],
    ['an empty pull_request_target event', { event: 'pull_request_target', payload: {} }],
    ['a fork under issue_comment', { ...comment, headRepository: 'someone/r' }],
    ['issue_comment when GitHub does not answer', { ...comment, faults: [{ operation: 'pulls/get', status: 404 }] }],
    ['a comment on a plain issue', { event: 'issue_comment', payload: { issue: { number: 1 } } }],
    ['a fork under workflow_run', afterRun('pull_request', 'someone/r')],
    ['a deleted fork under workflow_run', afterRun('pull_request', null)],
    ['workflow_run after a comment', afterRun('issue_comment', 'o/r')],
  ])('never for %s, even if a plan is required', async (_, options) => {
    const { started, exitCode, summary } = await attempt(options);
    expect({ started, exitCode }).toEqual({ started: false, exitCode: 2 });
    expect(summary).toContain('fork');
  });

  it.each([
    ['a fork', { headRepository: 'someone/r' }],
    ['Dependabot', { env: dependabot }],
  ])('not for %s, which passes as source only', async (name, options) => {
    const { started, exitCode, summary } = await attempt({ ...options, plan: 'auto' });
    expect({ started, exitCode }).toEqual({ started: false, exitCode: 0 });
    expect(summary).toMatch(new RegExp(`source only[^]*${name}`));
  });

  it.each([
    ['pull_request_target', false, { event: 'pull_request_target', headRepository: 'someone/r' }],
    ['issue_comment', false, { ...comment, headRepository: 'someone/r' }],
    ['workflow_run', false, afterRun('pull_request', 'someone/r')],
    ['pull_request, which has no secrets', true, { headRepository: 'someone/r' }],
  ])("with `plan: init`, for a fork's code under %s: %s", async (_, started, options) => {
    expect((await attempt({ ...options, plan: 'init' })).started).toBe(started);
  });

  it.each([
    ['pull_request_target', { event: 'pull_request_target' }],
    ['issue_comment', comment],
    ['workflow_run', afterRun('pull_request', 'o/r')],
    ['Dependabot with credentials', { plan: 'auto', env: { ...dependabot, AWS_ACCESS_KEY_ID: 'test' } }],
  ])("for the repository's own code under %s", async (_, options) => {
    expect((await attempt(options)).started).toBe(true);
  });
});

it('checks the root that a renamed file has left', async () => {
  const base = { 'a/main.tf': CLEAN, 'a/vpc.tf': flipFlop(), 'b/main.tf': CLEAN, 'c/main.tf': CLEAN };
  const { run } = await openPullRequest(base, { 'a/vpc.tf': null, 'b/vpc.tf': flipFlop() });
  expect((await run({ inputs: { command: 'roots' } })).outputs).toEqual({ roots: '["a","b"]' });
});

it('names the file and the field of an event that is malformed', async () => {
  const { run } = await openPullRequest({}, { 'main.tf': CLEAN });
  const { exitCode, log } = await run({ payload: { pull_request: { number: 1, head: { sha: 7 } } } });
  expect(exitCode).toBe(2);
  expect(log).toMatch(/cannot read the event in \S+event\.json[^]*pull_request\.head\.sha/);
});

describe('a job of a matrix', () => {
  const twoRoots = () => openPullRequest({ 'c/main.tf': CLEAN }, { 'a/main.tf': flipFlop(), 'b/main.tf': CLEAN });
  const listings = ({ requests }) => requests.filter((operation) => operation === 'pulls/list-files').length;

  it('does not spend the token on listing the changed files, unless it has a comment to place', async () => {
    const { github, run } = await twoRoots();
    expect((await run({ inputs: { root: 'a', comment: 'false' } })).exitCode).toBe(1);
    expect((await run({ inputs: { path: 'b\nc', matrix: '{"part":1}' } })).outputs.roots).toBe('["b"]');
    expect(listings(github)).toBe(0);

    await run({ inputs: { path: 'a', matrix: '{"part":2}' } });
    expect([listings(github), github.inline.length]).toEqual([1, 1]);
  });
});
