import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { act, copyAction } from '../support/github/act.ts';
import { CLEAN, flipFlop } from '../support/github/configurations.ts';
import { openPullRequest } from '../support/github/runner.ts';
import { startMoto } from '../support/moto.ts';
import { realTofu } from '../support/tofu.ts';
import { PROJECT } from '../support/tools.ts';
import { CASES, workspace } from '../support/workspace.ts';

const WORKFLOW = `on: pull_request
jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - id: converge
        uses: ./
      - if: always()
        run: echo "verdict=\${{ steps.converge.outputs.verdict }} errors=\${{ steps.converge.outputs.errors }}"
`;

/** GitHub's artifact store is played by a directory, and tofu is installed already. */
function offlineActions() {
  const store = workspace();
  const shellAction = (script) =>
    workspace({
      'action.yml': JSON.stringify({
        inputs: { name: {}, path: {} },
        runs: { using: 'composite', steps: [{ shell: 'bash', run: script }] },
      }),
    });
  const artifact = `${store}/\${{ inputs.name }}`;
  return {
    'OWNER/tofu-converge@v1': copyAction(workspace()),
    'opentofu/setup-opentofu@v2': shellAction('tofu version'),
    'actions/upload-artifact@v7': shellAction(`mkdir "${artifact}" && cp "\${{ inputs.path }}" "${artifact}"`),
    'actions/download-artifact@v8': shellAction(`cp -R "${store}" "\${{ inputs.path }}"`),
  };
}

const shipped = (name) => readFileSync(join(PROJECT, 'examples', 'workflows', name), 'utf8');

describe('`uses: ./` with no inputs', () => {
  it('suggests a fix for a flip-flop, after which real tofu adopts the VPC in one apply and settles', async () => {
    const moto = await startMoto();
    onTestFinished(moto.stop);
    const existing =
      'resource "aws_vpc" "old" {\n  cidr_block = "10.20.0.0/16"\n  tags = { Name = "staging", Team = "platform" }\n}\n';
    const byHand = realTofu(workspace({ 'main.tf': existing }), moto);
    await byHand.init();
    await byHand.apply();
    const faulty = readFileSync(join(CASES, 'flip-flop', 'vpc-count-on-own-tag', 'main.tf'), 'utf8');
    const { pull, github } = await openPullRequest({ 'README.md': 'infrastructure\n' }, { 'main.tf': faulty });

    const { exitCode, all } = await act({
      github,
      cwd: copyAction(pull.checkout()),
      workflow: WORKFLOW,
      env: moto.env,
    });

    expect(all).toContain('verdict=fail errors=1');
    expect(exitCode).toBe(1);
    expect(github.reviews).toHaveLength(1);
    expect(github.inline).toMatchObject([{ path: 'main.tf', body: expect.stringContaining('1 to import') }]);
    expect(github.comments).toMatchObject([{ body: expect.stringContaining('| `.` | planned |') }]);

    pull.commitSuggestion(github.inline[0]);
    const tofu = realTofu(pull.checkout(), moto);
    await tofu.init();
    expect(await tofu.apply()).toEqual({ actions: [expect.stringMatching(/^import aws_vpc\.staging/)], errors: [] });
    expect(await tofu.plan()).toEqual({ actions: [], errors: [] });
  });

  it('gives a clean pull request no comment and a green job', async () => {
    const { pull, github } = await openPullRequest({}, { 'main.tf': CLEAN });
    const { exitCode, all } = await act({ github, cwd: copyAction(pull.checkout()), workflow: WORKFLOW });

    expect(all).toContain('verdict=pass errors=0');
    expect(all).toContain('.: 1 to add');
    expect(exitCode).toBe(0);
    expect([github.reviews, github.comments]).toEqual([[], []]);
  });
});

it('reviews a root with a backend through the main workflow, with no credentials, and passes after the fix', async () => {
  const backend = 'terraform {\n  backend "s3" {}\n}\n';
  const { pull, github } = await openPullRequest({ 'backend.tf': backend }, { 'main.tf': flipFlop() });
  const run = () =>
    act({ github, cwd: pull.checkout(), workflow: shipped('pull-request.yml'), actions: offlineActions() });

  const first = await run();
  expect(first.all).toContain('fail: 1 error (source only)');
  expect(first.exitCode).toBe(1);

  pull.commitSuggestion(github.inline[0]);
  expect((await run()).exitCode).toBe(0);
  expect(github.inline).toMatchObject([{ body: expect.stringContaining('**Fixed**') }]);
  expect(github.comments).toMatchObject([{ body: expect.stringContaining('✅ tofu-converge: no findings') }]);
});

describe('the matrix workflow that is shipped', () => {
  const workflow = shipped('matrix.yml');
  const withState = `terraform {\n  backend "local" {}\n}\n${CLEAN}`;
  const base = { 'untouched/main.tf': flipFlop() };

  it('joins its jobs into one review and one verdict', async () => {
    const { pull, github } = await openPullRequest(base, { 'a/main.tf': flipFlop(), 'b/main.tf': withState });
    const { exitCode, all } = await act({ github, cwd: pull.checkout(), workflow, actions: offlineActions() });

    expect(github.comments, all).toHaveLength(1);
    expect(exitCode).toBe(1);
    expect(github.comments[0].body).toContain('❌ tofu-converge: 1 error (source only in 1 of 2 roots)');
    expect(github.comments[0].body).toContain('| `b` | planned | 1 | 0 | 0 | 0 |');
    expect(github.inline).toMatchObject([{ path: 'a/main.tf', body: expect.stringContaining('```suggestion') }]);
  });

  it('passes when no root is affected', async () => {
    const { pull, github } = await openPullRequest(base, { 'README.md': 'hello\n' });
    const { exitCode, all } = await act({ github, cwd: pull.checkout(), workflow, actions: offlineActions() });
    expect(all).toContain('pass: no affected roots');
    expect(exitCode).toBe(0);
  });
});
