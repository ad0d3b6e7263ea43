import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readInputs } from '../../src/action/inputs.ts';
import { DEFAULTS } from '../../src/check/parse-options.ts';
import { CLEAN, flipFlop } from '../support/github/configurations.ts';
import { ACTION, openPullRequest, runStep } from '../support/github/runner.ts';
import { PROJECT } from '../support/tools.ts';

describe('action.yml', () => {
  const manual = readFileSync(join(PROJECT, 'docs', 'action.md'), 'utf8');
  const table = (heading) => {
    const [section] = manual.split(`\n## ${heading}\n`)[1].split('\n## ');
    return [...section.matchAll(/^\| `(.+?)` +\| (?:`(.+?)`)?/gm)];
  };

  it('has the inputs, defaults and outputs that the manual lists', () => {
    const declared = Object.entries(ACTION.inputs).map(([name, input]) => [name, input.default]);
    expect(table('Inputs').map(([, name, fallback]) => [name, fallback])).toEqual(declared);
    expect(table('Outputs').map(([, name]) => name)).toEqual(Object.keys(ACTION.outputs));
  });

  it("has the CLI's defaults, and no input that is not read", () => {
    const { plan, 'fail-on': failOn, timeout, concurrency } = ACTION.inputs;
    expect([plan, failOn, timeout, concurrency].map((input) => input.default)).toEqual(Object.values(DEFAULTS));

    const read = new Set();
    readInputs({ env: {}, toolkit: { getInput: (name) => read.add(name) && '' } });
    expect([...read].sort()).toEqual(Object.keys(ACTION.inputs).sort());
  });
});

it.each([
  [{ plan: 'sometimes' }, '`plan` must be auto, required, init or off, not `sometimes`'],
  [{ comment: 'maybe' }, '`comment` must be true or false, not `maybe`'],
  [{ 'backend-config': 'key=first line\nof a secret' }, 'line 2 of `backend-config` is neither'],
  [{ path: 'nowhere' }, 'nowhere'],
  [{ command: 'merge', reports: 'reports' }, '`merge` needs the `roots` input'],
  [{ command: 'merge', reports: 'reports', roots: 'a, b' }, '`roots` must be a JSON list'],
])('exits with 2 and names the cause for %j', async (inputs, cause) => {
  const { run } = await openPullRequest({}, { 'main.tf': CLEAN });
  const { exitCode, outputs, annotations, log } = await run({ inputs });
  expect({ exitCode, verdict: outputs.verdict }).toEqual({ exitCode: 2, verdict: 'incomplete' });
  expect(annotations).toMatchObject([{ level: 'error', message: expect.stringContaining(cause) }]);
  expect(log).not.toMatch(/^\s+at /m);
});

it('fails the merge, and says so in the summary, when a job left no report', async () => {
  const { github, run } = await openPullRequest({}, { 'a/main.tf': CLEAN, 'b/main.tf': CLEAN });
  const { outputs } = await run({ inputs: { root: 'a', comment: 'false' } });
  const reports = join(outputs.report, '..');
  expect((await run({ inputs: { command: 'merge', reports, roots: '["a"]' } })).exitCode).toBe(0);
  expect((await run({ inputs: { command: 'merge', reports, roots: '["a","b"]' } })).exitCode).toBe(2);
  expect(github.comments).toMatchObject([
    { body: expect.stringMatching(/`b` could not be checked[^]*left no report/) },
  ]);
});

it('posts nothing once it is cancelled', async () => {
  const { github, step } = await openPullRequest({}, { 'main.tf': flipFlop() });
  expect(await runStep(step(), AbortSignal.abort())).toMatchObject({ exitCode: 2, outputs: {} });
  expect([github.comments, github.reviews]).toEqual([[], []]);
});

it('neither fetches nor writes for a pull request that touches no configuration', async () => {
  const { pull, github, run } = await openPullRequest({ 'main.tf': flipFlop() }, { 'README.md': 'hello' });
  const cwd = pull.checkout();
  const fetched = () => readFileSync(join(cwd, '.git', 'FETCH_HEAD'), 'utf8');
  const before = fetched();
  expect(await run({ cwd, inputs: { plan: 'auto' } })).toMatchObject({ exitCode: 0, outputs: { roots: '[]' } });
  expect(fetched()).toBe(before);
  expect(github.requests.filter((operation) => !/list|get$/.test(operation))).toEqual([]);
});
