import { expect, it } from 'vitest';
import { CLEAN, flipFlop } from '../support/github/configurations.ts';
import { openPullRequest } from '../support/github/runner.ts';

const faulty = (settings) => openPullRequest({ 'main.tf': CLEAN }, { 'vpc.tf': flipFlop() }, settings);
const onWrites = (fault) =>
  ['pulls/create-review', 'issues/create-comment'].map((operation) => ({ operation, ...fault }));
const posts = ({ reviews, inline, comments }) => [reviews.length, inline.length, comments.length];
const rateLimit = (secondsLeft) => ({
  status: 403,
  message: 'API rate limit exceeded',
  headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': String(Math.floor(Date.now() / 1000) + secondsLeft) },
});

it('falls back to annotations and the job summary with a read-only token', async () => {
  const { github, run } = await faulty({ access: 'read', headRepository: 'someone/r' });
  const { exitCode, annotations, summary } = await run();

  expect(exitCode).toBe(1);
  expect(github.requests.filter((operation) => operation.includes('create'))).toHaveLength(1);
  expect(annotations).toMatchObject([
    { level: 'notice', message: expect.stringContaining('pull-requests: write') },
    { level: 'error', file: 'vpc.tf', startLine: 6, message: expect.stringContaining('apply 2: - DESTROY') },
    { level: 'error' },
  ]);
  expect(summary).toContain('import {');
});

it.each([
  ['a 502 before the write', { status: 502, times: 2 }],
  ['a 502 after the write took effect', { status: 502, afterEffect: true }],
  [
    'a secondary rate limit',
    { status: 403, message: 'You have exceeded a secondary rate limit', headers: { 'retry-after': '5' } },
  ],
  ['a 429', { status: 429, message: 'Too Many Requests' }],
  ['the hourly rate limit, about to end', rateLimit(30)],
])('posts exactly once through %s', async (_, fault) => {
  const { github, run } = await faulty({ faults: [...onWrites(fault), { operation: 'pulls/list-files', ...fault }] });
  await run();
  expect(posts(github)).toEqual([1, 1, 1]);
});

it.each([
  ['stays down', { status: 503, times: Infinity }],
  ['would have it wait an hour', { ...rateLimit(3600), times: Infinity }],
])('keeps either verdict when GitHub %s', async (_, fault) => {
  const { github, run } = await faulty({ faults: onWrites(fault) });
  const failing = await run();
  expect(failing.exitCode).toBe(1);
  expect(failing.annotations[0].message).toMatch(/^could not post the review: (503|403)/);
  expect((await run({ inputs: { 'fail-on': 'never' } })).exitCode).toBe(0);
  expect(posts(github)).toEqual([0, 0, 0]);
});

it('asks git for the changes when the token is refused', async () => {
  const { run } = await faulty();
  const { exitCode, log } = await run({ inputs: { 'github-token': 'expired' } });
  expect(exitCode).toBe(1);
  expect(log).toContain('could not list the changed files, so git is asked: 401 Bad credentials');
});

it('starts a new summary if its own is deleted during the run', async () => {
  const { pull, github, run } = await faulty();
  await run();
  pull.push({ 'README.md': 'more' });
  github.faults.push({ operation: 'issues/update-comment', status: 404 });
  await run();
  expect(github.comments.at(-1).body).toContain(pull.head);
});

it('uses the REST and GraphQL addresses of Enterprise Server', async () => {
  const { pull, github, run } = await faulty({ enterprise: true, access: 'contents' });
  await run();
  pull.push({ 'vpc.tf': null });
  await run();
  expect(github.inline).toMatchObject([{ resolved: true }]);
});

it('leaves one summary when a write that got a 504 lands late, and that one turns green', async () => {
  const { pull, github, run } = await faulty({ faults: onWrites({ status: 504, lateEffect: true }) });
  const verdicts = () => github.comments.map(({ body }) => /### (\S+)/.exec(body)?.[1]);
  const buttons = () => github.inline.filter(({ body }) => body.includes('```suggestion'));
  await run();
  expect(verdicts()).toEqual(['❌', undefined]);
  await run();
  expect([github.inline.length, buttons().length]).toEqual([2, 1]);

  github.comments.push({ ...github.comments[0], id: 999 });
  pull.push({ 'vpc.tf': null });
  await run();
  expect(verdicts()).toEqual(['✅', undefined, undefined]);
  expect(buttons()).toEqual([]);
});

it.each([
  ['an app', { login: 'our-app[bot]', token: 'ghs_ofAnApp' }, '✅'],
  ['a person', { login: 'someone', token: 'ghp_ofAPerson' }, '❌'],
])('says nothing twice with the token of %s while GraphQL is rate limited', async (_, settings, verdict) => {
  const { pull, github, run } = await faulty(settings);
  const step = { inputs: { 'github-token': settings.token } };
  await run(step);
  github.faults.push({ operation: 'graphql', ...rateLimit(3600), times: Infinity });
  await run(step);
  pull.push({ 'vpc.tf': null });
  await run(step);
  expect(posts(github)).toEqual([1, 1, 1]);
  expect(github.comments[0].body).toContain(`### ${verdict}`);
});
