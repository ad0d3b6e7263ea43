import { describe, expect, test } from 'vitest';
import { readPlanDocument } from '../../src/tofu/plan-document.ts';
import { readPlanStream } from '../../src/tofu/plan-stream.ts';
import { realTofu } from '../support/tofu.ts';
import { workspace, writeFiles } from '../support/workspace.ts';

const read = (stdout, exitCode = 0, stderr = '') =>
  readPlanStream({ stdout, stderr, exitCode }, { redact: (text) => text, locate: (file) => `root/${file}` });

const BEFORE = `
resource "terraform_data" "kept" {}
resource "terraform_data" "changed" { input = 1 }
resource "terraform_data" "replaced" { triggers_replace = 1 }
resource "terraform_data" "deleted" {}
resource "terraform_data" "old_name" {}
`;
const AFTER = `
resource "terraform_data" "kept" {}
resource "terraform_data" "changed" { input = sensitive(2) }
resource "terraform_data" "replaced" { triggers_replace = 2 }
resource "terraform_data" "new_name" {}
resource "terraform_data" "created" { count = 1 }
resource "terraform_data" "imported" {}
moved {
  from = terraform_data.old_name
  to   = terraform_data.new_name
}
import {
  to = terraform_data.imported
  id = "x"
}
`;

test.each(['tofu', 'terraform'])("both of %s's formats give the same changes", async (binary) => {
  const cwd = workspace({ 'main.tf': BEFORE });
  const tofu = realTofu(cwd, { binary });
  expect(read((await tofu.run(['plan', '-json'])).stdout).facts.emptyState).toBe(true);
  await tofu.apply();
  expect(read((await tofu.run(['plan', '-json'])).stdout).facts).toMatchObject({ emptyState: false, changes: [] });

  writeFiles(cwd, { 'main.tf': AFTER });
  const stream = read((await tofu.run(['plan', '-json', '-out=plan'])).stdout);
  const document = readPlanDocument((await tofu.run(['show', '-json', 'plan'])).stdout, 'it');

  expect(stream.product).toBe(binary);
  expect((await tofu.run(['version'])).stdout).toContain(` v${stream.version}\n`);
  for (const { changes } of [stream.facts, document]) {
    const lines = changes.map((one) => [one.action, one.address, one.importId, one.previousAddress].join(' ').trim());
    expect(lines.sort()).toEqual([
      'create terraform_data.created[0]',
      'delete terraform_data.deleted',
      'no-op terraform_data.imported x',
      'no-op terraform_data.new_name  terraform_data.old_name',
      'replace terraform_data.replaced',
      'update terraform_data.changed',
    ]);
  }
  expect(document.values.changes.get('terraform_data.changed')).toMatchObject({
    before: { input: 1 },
    after: { input: 2 },
    afterSensitive: { input: true },
  });
});

test('an error keeps its place and loses the values in its snippet', async () => {
  const cwd = workspace({ 'main.tf': 'locals {\n  a = "planted-value"\n  b = local.a + 1\n}\n' });
  const { stdout } = await realTofu(cwd).run(['plan', '-json']);
  const { facts } = read(stdout, 1);

  expect(stdout).toContain('planted-value');
  expect(JSON.stringify(facts)).not.toContain('planted-value');
  expect(facts).toMatchObject({
    failed: true,
    errors: [{ summary: 'Invalid operand', place: { file: 'root/main.tf', line: 3, column: 7, endColumn: 14 } }],
  });
});

test.each(['tofu', 'terraform'])("%s's ephemeral resources are neither changes nor state", async (binary) => {
  const tofu = realTofu(workspace({ 'main.tf': 'ephemeral "random_password" "a" { length = 8 }\n' }), { binary });
  await tofu.init();
  const stream = read((await tofu.run(['plan', '-json', '-out=plan'])).stdout);
  const document = readPlanDocument((await tofu.run(['show', '-json', 'plan'])).stdout, 'it');
  for (const facts of [stream.facts, document]) expect(facts).toMatchObject({ emptyState: true, changes: [] });
});

test.each([
  ['crashes', 'kill -9 $PPID', true],
  ['gives an error', 'exit 1', undefined],
])('an error tells that the provider %s', async (_, script, providerCrashed) => {
  const tofu = realTofu(workspace({ 'main.tf': `data "external" "a" { program = ["sh", "-c", "${script}"] }\n` }));
  await tofu.init();
  const { errors } = read((await tofu.run(['plan', '-json'])).stdout, 1).facts;
  expect(errors.map((error) => error.providerCrashed)).toEqual([providerCrashed]);
});

describe('bad output', () => {
  const version = '{"type":"version","ui":"1.2"}\n';
  const summary = '{"type":"change_summary"}\n';

  test.each([
    ['nothing', '', /cut short or is not JSON/],
    ['text', 'Plan: 0 to add', /cut short or is not JSON/],
    ['half a line', `${version}{"type":"planned_ch`, /cut short or is not JSON/],
    ['no summary', version, /cut short or is not JSON/],
    ['a later format', `{"type":"version","ui":"2.0"}\n${summary}`, /format version 2.0/],
    ['a wrong shape', `${version}{"type":"planned_change","change":{}}\n${summary}`, /at `change.resource`/],
  ])('a stream of %s is refused', (_, stdout, message) => {
    expect(() => read(stdout)).toThrow(message);
  });

  test('a crash is not a clean plan', () => {
    expect(() => read(version + summary, 11, 'panic: nil map')).toThrow(
      expect.objectContaining({ errors: [{ summary: 'panic: nil map', detail: '' }] }),
    );
  });

  test("unknown messages, CRLF and other programs' lines are passed over", () => {
    const stdout = `Installing tofu\n${version}{"type":"novelty"}\n${summary}`.replaceAll('\n', '\r\n');
    expect(read(stdout).facts.failed).toBe(false);
  });

  test.each([
    ['{"format_version":"1.2","planned_va', /cut short or is not JSON/],
    ['{"format_version":"2.0"}', /format version 2.0/],
    ['{"format_version":"1.0","values":{}}', /at `planned_values`/],
  ])('the document %s is refused', (text, message) => {
    expect(() => readPlanDocument(text, 'it')).toThrow(message);
  });
});
