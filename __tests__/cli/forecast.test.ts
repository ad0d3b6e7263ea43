import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { renderForecastMarkdown, renderForecastText } from '../../src/report/forecast.ts';
import { renderMarkdown } from '../../src/report/markdown.ts';
import { mergeReports } from '../../src/report/merge.ts';
import { checkIn, cli, repository, unknownCount } from '../support/check.ts';
import { plannedRoot, reportWith, rootReport } from '../support/reports.ts';
import { writeFiles } from '../support/workspace.ts';

const BACKEND = 'terraform {\n  backend "local" {}\n}\n';
const app = (key, more = '') => `${BACKEND}variable "nodes" { type = set(string) }
resource "terraform_data" "node" { for_each = var.nodes }
resource "aws_dynamodb_table" "orders" {
  name     = "orders"
  hash_key = "${key}"
}
${more}`;
const kept = (size) => `${BACKEND}resource "random_id" "salt" {
  byte_length = ${size}
  lifecycle { prevent_destroy = true }
}
`;
const BASE = {
  'app/main.tf': app('id', 'resource "terraform_data" "retired" {}\n'),
  ...Object.fromEntries(['dev', 'qa', 'prod'].map((name) => [`app/${name}.tfvars`, 'nodes = ["a", "b"]\n'])),
  'keys/main.tf': kept(4),
};
const HEAD = { 'app/main.tf': app('order'), 'app/prod.tfvars': 'nodes = ["a"]\n' };

function changed(head) {
  const cwd = repository(BASE);
  writeFiles(cwd, head);
  return cwd;
}

test('prints each change with its cause, once for equal environments, and says why a plan would fail', async () => {
  const { stdout, exitCode } = await cli(changed({ ...HEAD, 'keys/main.tf': kept(8) }), ['forecast', '--base', 'main']);
  expect(exitCode).toBe(0);
  expect(stdout).toMatch(/^keys\n {2}forecast: its plan would fail\n.*cannot be destroyed at `keys\/main.tf:\d`/);
  expect(stdout).toContain(`app (dev, qa)
  forecast: 1 to add, 2 to destroy
  - replace aws_dynamodb_table.orders (table), because of hash_key
  - destroy terraform_data.retired, as its block is gone
`);
  expect(stdout).toContain('- destroy terraform_data.node["b"], as this instance is no longer declared');
  expect(stdout).toMatch(/assumes that the base is applied/);
});

test('names a deployment that cannot be read, shows the rest, and gives no verdict to merge', async () => {
  const cwd = changed({ ...HEAD, 'keys/main.tf': 'resource "random_id" {{\n' });
  const { stdout, exitCode } = await cli(cwd, ['forecast', '--base', 'main', '--format', 'json']);
  const { roots } = JSON.parse(stdout);
  expect(exitCode).toBe(2);
  expect(roots.map(({ forecast, noForecast }) => forecast?.changes.length ?? noForecast.reason)).toEqual([
    ...roots.slice(0, 3).map(({ environment }) => (environment === 'prod' ? 3 : 2)),
    '`keys/main.tf` does not parse',
  ]);
  expect(mergeReports([{ name: 'a.json', text: stdout }], [], 'error').verdict).toBe('incomplete');
});

test('needs a base that can be read', async () => {
  const cwd = changed(HEAD);
  expect(await cli(cwd, ['forecast'])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(/^error: `--base`/),
  });
  rmSync(join(cwd, '.git'), { recursive: true });
  await expect(checkIn(cwd, { base: 'main', onlyForecast: true })).rejects.toThrow('the base `main` could not be read');
});

test('runs no rule', async () => {
  const cwd = changed({ 'keys/more.tf': unknownCount() });
  const report = await checkIn(cwd, { base: 'main', plan: 'off', onlyForecast: true });
  expect([report.findings, report.roots.map(({ path }) => path)]).toEqual([[], ['keys']]);
});

test('the summary of merged reports has data first, and a real plan in the place of its forecast', async () => {
  const report = await checkIn(changed(HEAD), { base: 'main', plan: 'off' });
  const [real] = report.roots.filter(({ environment }) => environment === 'prod');
  const { plan } = plannedRoot('app', { change: ['a.b'], move: [{ from: 'a.c', to: 'a.d' }] });
  const files = report.roots.map((root) => ({
    name: root.environment,
    text: JSON.stringify(reportWith([], { roots: [root === real ? { ...root, planned: true, plan } : root] })),
  }));
  const markdown = renderMarkdown(mergeReports(files, [], 'error'), { fullReport: 'the job summary' });
  expect(markdown).toContain(`**Would be destroyed**
- \`aws_dynamodb_table.orders\` (**table**) is replaced because of \`hash_key\` · forecast in \`app (dev, qa)\`
- \`terraform_data.retired\` is destroyed as its block is gone · forecast in \`app (dev, qa)\`

| deployment | from | add | change | destroy | import | move |
| :-- | :-- | --: | --: | --: | --: | --: |
| \`app (dev, qa)\` | forecast | 1 | 0 | **2** | 0 | 0 |
| \`app (prod)\` | planned | 0 | 1 | 0 | 0 | 1 |
`);
  expect(markdown).not.toMatch(/node|planning is off/);
});

test('a huge forecast fits in a comment, and its text leaves nothing out', () => {
  const roots = Array.from({ length: 200 }, (_, at) => {
    const changes = Array.from({ length: at + 1 }, (_, key) => ({ address: `a.b${at}[${key}]`, action: 'delete' }));
    return rootReport({ path: `envs/${at}`, forecast: { changes, undecided: ['module.remote'] } });
  });
  const report = reportWith([], { roots });
  for (const page of [renderForecastMarkdown(report), renderMarkdown(report, { limit: 64_000 })])
    expect(Buffer.byteLength(page)).toBeLessThan(64_000);
  expect(renderMarkdown(report, { limit: 64_000, fullReport: 'the log' }).split('\n').length).toBeLessThan(60);
  expect(renderForecastText(report, { colour: false }).match(/- destroy/g)).toHaveLength(20_100);
});
