import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import MarkdownIt from 'markdown-it';
import { expect, it } from 'vitest';
import { parse, stringify } from 'yaml';
import { copyAction } from '../support/github/act.ts';
import { ACTION } from '../support/github/runner.ts';
import { PROJECT, toolEnv } from '../support/tools.ts';
import { workspace } from '../support/workspace.ts';

const read = (path) => readFileSync(join(PROJECT, path), 'utf8');
const filesIn = (directory, extension) =>
  readdirSync(join(PROJECT, directory), { recursive: true })
    .filter((name) => name.endsWith(extension))
    .map((name) => join(directory, name));

/** The manual shows whole workflows, jobs and lists of steps. */
function asWorkflow(part) {
  if (part.jobs) return part;
  const job = Array.isArray(part) ? { steps: part } : part;
  return { on: 'pull_request', jobs: { example: { 'runs-on': 'ubuntu-latest', ...job } } };
}

const WORKFLOWS = [
  ...filesIn('examples/workflows', '.yml').map((path) => ({ path, workflow: parse(read(path)) })),
  ...['README.md', ...filesIn('docs', '.md')].flatMap((page) =>
    new MarkdownIt()
      .parse(read(page), {})
      .filter(({ info, content }) => info === 'yaml' && content.includes('uses:'))
      .map(({ map, content }) => ({ path: `${page}:${map[0] + 1}`, workflow: asWorkflow(parse(content)) })),
  ),
];

const stepsOf = ({ jobs }) => Object.values(jobs).flatMap(({ steps }) => steps);
const stepsUsing = (action, workflow) => stepsOf(workflow).filter(({ uses }) => uses?.startsWith(`${action}@`));
const eventsOf = ({ on }) => (typeof on === 'object' && !Array.isArray(on) ? Object.keys(on) : [on].flat());

it('has only workflows that actionlint accepts, with inputs and outputs that the action has', async () => {
  const files = WORKFLOWS.map(({ path, workflow }) => [
    `.github/workflows/${path.replace(/\W/g, '-')}.yml`,
    stringify(workflow, { lineWidth: 0 }).replaceAll('OWNER/tofu-converge@v1', './'),
  ]);
  const cwd = copyAction(workspace({ ...Object.fromEntries(files), '.git/HEAD': '' }));
  const { stdout, exitCode } = await execa('actionlint', { cwd, env: toolEnv(), reject: false });
  expect([stdout, exitCode]).toEqual(['', 0]);
});

it.each([
  ['actions/checkout', 'v7'],
  ['actions/upload-artifact', 'v7'],
  ['actions/download-artifact', 'v8'],
  ['opentofu/setup-opentofu', 'v2'],
  ['github/codeql-action/upload-sarif', 'v4'],
])('uses %s at %s everywhere', (action, version) => {
  const uses = WORKFLOWS.flatMap(({ path, workflow }) => stepsUsing(action, workflow).map((step) => [path, step.uses]));
  expect(uses).not.toEqual([]);
  expect(uses.filter(([, used]) => used !== `${action}@${version}`)).toEqual([]);
});

it("tells actions/checkout to take a fork's head under pull_request_target, which it refuses by default", () => {
  const privileged = WORKFLOWS.filter(({ workflow }) => eventsOf(workflow).includes('pull_request_target'));
  expect(privileged).not.toEqual([]);
  for (const { workflow } of privileged) {
    expect(stepsUsing('actions/checkout', workflow)).toMatchObject([
      { with: { ref: '${{ github.event.pull_request.head.sha }}', 'allow-unsafe-pr-checkout': true } },
    ]);
  }
});

it('uploads SARIF only from runs that check every root, and so never from a merge queue', () => {
  const uploads = WORKFLOWS.filter(({ workflow }) => stepsUsing('github/codeql-action/upload-sarif', workflow)[0]);
  const events = new Set(uploads.flatMap(({ workflow }) => eventsOf(workflow)));
  expect(events).toEqual(new Set(['schedule', 'workflow_dispatch']));
});

it('documents every input and output', () => {
  const page = read('docs/action.md');
  const names = [...Object.keys(ACTION.inputs), ...Object.keys(ACTION.outputs)];
  expect(names.filter((name) => !page.includes(`\n| \`${name}\` `))).toEqual([]);
});
