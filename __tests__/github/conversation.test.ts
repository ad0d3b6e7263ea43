import { describe, expect, it } from 'vitest';
import { CLEAN, comments, flipFlop } from '../support/github/configurations.ts';
import { openPullRequest, runStep } from '../support/github/runner.ts';
import { workspace } from '../support/workspace.ts';

const faultyPullRequest = (settings) => openPullRequest({ 'main.tf': CLEAN }, { 'vpc.tf': flipFlop() }, settings);
const writes = ({ requests }) => requests.filter((operation) => /create|update/.test(operation));

describe('a faulty pull request', () => {
  it('gets one review that explains the cycle and suggests the fix, and one summary', async () => {
    const { pull, github, run } = await faultyPullRequest();
    const { exitCode, outputs, summary, annotations } = await run();

    expect(exitCode).toBe(1);
    expect(outputs).toMatchObject({ verdict: 'fail', errors: '1', warnings: '0', roots: '["."]' });
    expect(github.reviews).toMatchObject([{ event: 'COMMENT', commit_id: pull.head }]);
    expect(github.inline).toHaveLength(1);
    expect(github.inline[0].body).toMatch(
      /^<!-- tofu-converge:v1 [^]*apply 2[^]*DESTROY[^]*```suggestion\n[^]*import \{/,
    );
    expect(github.comments).toHaveLength(1);
    expect(github.comments[0].body).toContain('❌ tofu-converge: 1 error (source only)');
    expect(github.comments[0].body).toContain(github.inline[0].html_url);
    expect(summary).toContain('tofu-converge fix . --unsafe --plan off');
    expect(annotations).toEqual([{ level: 'error', message: '1 error (source only)', title: 'tofu-converge' }]);
  });

  it('hears nothing twice, on a rerun or after lines move', async () => {
    const { pull, github, run } = await faultyPullRequest();
    await run();
    await run();
    expect(writes(github)).toEqual(['pulls/create-review', 'issues/create-comment']);

    pull.push({ 'vpc.tf': comments(20) + flipFlop() });
    await run();
    expect(writes(github).slice(2)).toEqual(['issues/update-comment']);
    expect(github.comments[0].body).toContain('`vpc.tf:26`');
  });

  it.each([
    ['contents', true],
    ['pull-requests', undefined],
  ])('turns green once the suggestion is committed, with a token that may write %s', async (access, resolved) => {
    const { pull, github, run } = await faultyPullRequest({ access });
    await run();
    pull.commitSuggestion(github.inline[0]);

    expect(await run()).toMatchObject({ exitCode: 0, annotations: [] });
    expect(github.comments).toHaveLength(1);
    expect(github.comments[0].body).toContain('✅ tofu-converge: no findings');
    expect(github.inline[0].body).toContain(`✅ **Fixed** in ${pull.head}`);
    expect(github.inline[0].body).not.toContain('```suggestion');
    expect(github.inline[0].resolved).toBe(resolved);
  });

  it('moves a caveat from the summary to the comment once no other fix has it', async () => {
    const { pull, github, run } = await openPullRequest({}, { 'a.tf': flipFlop('a'), 'b.tf': flipFlop('b') });
    const hasCaveat = () => [github.comments[0], github.inline[0]].map(({ body }) => body.includes('can destroy it'));
    await run();
    expect(hasCaveat()).toEqual([true, false]);
    pull.push({ 'b.tf': null });
    await run();
    expect(hasCaveat()).toEqual([false, true]);
    expect(github.inline[0].body).toContain('```suggestion');
  });

  it('turns green when the change is taken back, and speaks again if it returns', async () => {
    const { pull, github, run } = await faultyPullRequest();
    await run();
    pull.push({ 'vpc.tf': null });
    await run();
    expect(github.comments[0].body).toContain('✅ tofu-converge: no affected roots');

    pull.push({ 'vpc.tf': flipFlop() });
    await run();
    expect(github.inline.map(({ body }) => body.includes('**Fixed**'))).toEqual([true, false]);
  });

  it('is told that a finding is ignored, and not that it is fixed', async () => {
    const { pull, github, run } = await faultyPullRequest({ access: 'contents' });
    await run();
    pull.push({ 'vpc.tf': flipFlop().replace('  count', '  # tofu-converge:ignore flip-flop on purpose\n  count') });
    expect((await run()).exitCode).toBe(0);
    expect(github.inline[0].body).toContain('**Ignored**');
    expect(github.inline[0].body).not.toMatch(/\*\*Fixed|```suggestion/);
    expect(github.inline[0].resolved).toBeUndefined();
  });

  it('is not told that a finding is fixed once its rule is off', async () => {
    const { pull, github, run } = await faultyPullRequest({ access: 'contents' });
    const { report } = await run();
    const reports = workspace({
      'a.json': JSON.stringify({ ...report, verdict: 'pass', findings: [], rulesOff: ['flip-flop'] }),
    });
    pull.push({ 'README.md': 'more\n' });
    await run({ inputs: { command: 'merge', reports, roots: '["."]' } });
    expect(github.inline[0].body).toContain('**Ignored**');
    expect(github.inline[0].resolved).toBeUndefined();
  });

  it('is not told that a finding is fixed while a syntax error hides it', async () => {
    const { pull, github, run } = await faultyPullRequest();
    await run();
    pull.push({ 'vpc.tf': `${flipFlop()}oops = {\n` });
    expect((await run()).report.findings).toMatchObject([{ rule: 'syntax' }]);
    expect(github.inline[0].body).not.toContain('**Fixed**');
  });
});

describe('a pull request that was never faulty', () => {
  const cleanPullRequest = () => openPullRequest({ 'vpc.tf': flipFlop() }, { 'main.tf': CLEAN });

  it('gets no comment, though the base has a finding and the checkout is shallow', async () => {
    const { github, run } = await cleanPullRequest();
    const { exitCode, report, summary } = await run();
    expect(exitCode).toBe(0);
    expect(report.findings).toMatchObject([{ rule: 'flip-flop', old: true }]);
    expect(summary).toContain('no new findings, 1 old finding');
    expect(writes(github)).toEqual([]);
  });

  it("is told of a changed file that no root reads, unless that is outside the step's path", async () => {
    const { github, run } = await openPullRequest({ 'app/main.tf': CLEAN }, { 'values/prod.tfvars': 'size = 1\n' });
    expect((await run({ inputs: { path: 'app' } })).summary).toContain('`values/prod.tfvars`');
    expect(writes(github)).toEqual([]);
    await run();
    expect(github.comments).toMatchObject([{ body: expect.stringMatching(/1 changed file not read[^]*prod\.tfvars/) }]);
  });

  it('gets the summary when an input asks for it', async () => {
    const { github, run } = await cleanPullRequest();
    await run({ inputs: { 'always-summarise': 'true' } });
    expect(writes(github)).toEqual(['issues/create-comment']);
  });
});

describe('whose comment is whose', () => {
  it('ignores pasted markers, and finds its own comment on a later page', async () => {
    const { pull, github, run } = await faultyPullRequest({ login: 'our-app[bot]' });
    await run();
    const user = { login: 'someone' };
    const pasted = Array.from({ length: 150 }, (_, id) => ({ id: 1000 + id, user, body: github.comments[0].body }));
    github.comments.unshift(...structuredClone(pasted));
    github.inline[0].user = user;
    pull.push({ 'vpc.tf': comments(1) + flipFlop() });
    await run();

    expect(github.comments.slice(0, -1)).toEqual(pasted);
    expect(github.comments.at(-1).body).toContain(pull.head);
    expect(github.inline).toHaveLength(2);
  });

  it.each([
    ['their matrix values', (name) => ({ matrix: JSON.stringify({ environment: name }) })],
    ['their workspaces', (name) => ({ workspace: name })],
    ['the key input', (name) => ({ key: name })],
  ])('keeps independent jobs apart by %s', async (_, inputsOf) => {
    const { github, run } = await openPullRequest({}, { 'dev/main.tf': flipFlop(), 'prod/main.tf': CLEAN });
    await run({ inputs: { ...inputsOf('dev'), path: 'dev' } });
    await run({ inputs: { ...inputsOf('prod'), path: 'prod', 'always-summarise': 'true' } });
    await run({ inputs: { ...inputsOf('dev'), path: 'dev' } });
    await run({ inputs: { ...inputsOf('test'), path: 'dev' } });

    expect(github.comments.map(({ body }) => body.includes('### ❌'))).toEqual([true, false, true]);
    expect(github.inline.filter(({ body }) => body.includes('**Fixed**'))).toEqual([]);
  });

  it("leaves a newer commit's comments alone, and still judges its own commit", async () => {
    const { pull, github, step, run } = await faultyPullRequest();
    const older = step();
    await run();
    pull.push({ 'vpc.tf': null });
    await run();
    const before = structuredClone([github.comments, github.inline]);

    expect((await runStep(older)).exitCode).toBe(1);
    expect([github.comments, github.inline]).toEqual(before);
  });
});

it('only annotates when comments are switched off', async () => {
  const { github, run } = await faultyPullRequest();
  const { annotations } = await run({ inputs: { comment: 'false' } });
  expect(writes(github)).toEqual([]);
  expect(annotations[0]).toMatchObject({ level: 'error', file: 'vpc.tf', startLine: 6 });
});
