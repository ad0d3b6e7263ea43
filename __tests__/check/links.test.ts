import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { parseOptions } from '../../src/check/parse-options.ts';
import { affectedRoots } from '../../src/check/select/select.ts';
import { renderMarkdown } from '../../src/report/markdown.ts';
import { mergeReports } from '../../src/report/merge.ts';
import { checkIn, cli, commit, git, repository } from '../support/check.ts';
import { realTofu } from '../support/tofu.ts';
import { toolEnv } from '../support/tools.ts';

const backend = (type, settings = '') => `terraform {\n  backend "${type}" {\n${settings}\n  }\n}\n`;
const LOCAL = backend('local');
const output = (name, value, more = '') => `output "${name}" {\n  value = ${value}\n${more}\n}\n`;
const thing = (name, body) => `resource "terraform_data" "${name}" {\n  ${body}\n}\n`;
const link = (name, more = '') =>
  `data "terraform_remote_state" "${name}" {\n  backend = "local"\n  config = { path = "../${name}/terraform.tfstate" }\n${more}\n}\n`;
const NET = 'data.terraform_remote_state.net.outputs';
const net = (...blocks) => ({ 'net/main.tf': LOCAL + blocks.join('') });
const app = (...blocks) => ({ 'app/main.tf': LOCAL + link('net') + blocks.join('') });

function change(base, head) {
  const cwd = repository(base);
  commit(cwd, head);
  return cwd;
}
const check = (cwd, options) => checkIn(cwd, { plan: 'off', base: 'main', ...options });
const found = ({ findings }) =>
  findings.filter(({ old }) => !old).map((one) => `${one.severity} ${one.rule} ${one.file}`);
const changesIn = ({ roots }, path) =>
  roots.find((one) => one.path === path)?.forecast.changes.map(({ action, address }) => `${action} ${address}`);
const order = ({ applyOrder }) => applyOrder?.map((step) => step.map(({ path }) => path));
const IGNORED = '.terraform*\n.terragrunt-cache\n*.tfstate*\n';
const BROKEN = ['error broken-dependency net/main.tf'];

describe('a change affects', () => {
  const outputs = output('id', 'terraform_data.vpc.id') + output('zone', '"a"');
  const base = {
    ...net(thing('vpc', 'triggers_replace = 1'), outputs),
    ...app(thing('vpc', ''), thing('svc', `triggers_replace = ${NET}.id`), thing('near', `input = ${NET}.zone`)),
    'dns/main.tf': LOCAL + link('net') + thing('record', `input = ${NET}.zone`),
  };

  test('the readers of the outputs that it alters, and carries a replaced ID to them', async () => {
    const report = await check(change(base, net(thing('vpc', 'triggers_replace = 2'), outputs)));
    expect(report.roots.map(({ path }) => path)).toEqual(['app', 'net']);
    expect(changesIn(report, 'app')).toEqual(['replace terraform_data.svc']);
    expect(order(report)).toEqual([['net'], ['app']]);
    expect(renderMarkdown(report)).toMatch(/Apply in this order.*\n- first `net`\n- then `app`/);
  });

  test('no reader where it alters no output', async () => {
    const report = await check(change(base, net(thing('vpc', 'triggers_replace = 1\ninput = 1'), outputs)));
    expect([report.roots.map(({ path }) => path), report.applyOrder]).toEqual([['net'], undefined]);
  });

  test('a whole chain of 200 roots, in order', async () => {
    const name = (at) => `r${String(at).padStart(3, '0')}`;
    const first = (value) => ({ 'r000/main.tf': LOCAL + output('x', value) });
    const rest = Array.from({ length: 199 }, (_, at) => [
      `${name(at + 1)}/main.tf`,
      LOCAL + link(name(at)) + output('x', `data.terraform_remote_state.${name(at)}.outputs.x`),
    ]);
    const report = await check(change({ ...first(1), ...Object.fromEntries(rest) }, first(2)));
    expect(order(report)).toEqual(Array.from({ length: 200 }, (_, at) => [name(at)]));
  });
});

test("a producer's symbols are not the reader's own", async () => {
  const own = 'variable "name" {}\n';
  const base = { ...net(own, output('name', 'var.name')), ...app(own, thing('a', 'input = var.name')) };
  const report = await check(change(base, app(own, thing('a', `input = ${NET}.name`))));
  expect(report.roots[0].forecast).toEqual({ changes: [], undecided: ['terraform_data.a'] });
});

test("a secret output does not reach a reader's addresses", async () => {
  const secret = (value) => net(output('key', `"${value}"`, 'sensitive = true'));
  const base = { ...secret('hunter-one'), ...app(thing('a', `for_each = toset([nonsensitive(${NET}.key)])`)) };
  expect(JSON.stringify(await check(change(base, secret('hunter-two'))))).not.toContain('hunter');
});

describe('an output that goes', () => {
  const gone = (reader) => check(change({ ...net(output('cidr', '"x"')), ...reader }, net(output('other', 1))));

  test.each([
    ['by its name', app(thing('a', `input = ${NET}.cidr`))],
    ['through a local value', app(`locals { net = ${NET} }\n`, thing('a', 'input = local.net["cidr"]'))],
    [
      'by the type of an input',
      {
        ...app(`module "m" {\n  source = "../m"\n  net = ${NET}\n}\n`),
        'm/main.tf': 'variable "net" { type = object({ cidr = string }) }\n',
      },
    ],
  ])('breaks a root that reads it %s', async (_, reader) => {
    expect(found(await gone(reader))).toEqual(BROKEN);
  });

  test.each([
    ['try()', app(thing('a', `input = try(${NET}.cidr, null)`))],
    ['lookup()', app(thing('a', `input = lookup(${NET}, "cidr", "")`))],
    ['a block that is off', app(thing('a', `count = 0\ninput = ${NET}.cidr`))],
    ['a branch that is not taken', app(thing('a', `input = false ? ${NET}.cidr : ""`))],
    [
      'defaults',
      { 'app/main.tf': LOCAL + link('net', 'defaults = { cidr = "" }') + thing('a', `input = ${NET}.cidr`) },
    ],
    [
      'another state',
      { 'app/main.tf': LOCAL + link('net').replace('../net', '../old') + thing('a', `input = ${NET}.cidr`) },
    ],
  ])('breaks nothing with %s', async (_, reader) => {
    expect(found(await gone(reader))).toEqual([]);
  });

  test('is a warning where the reader may be off', async () => {
    const reader = app('variable "n" {}\n', thing('a', `count = var.n\ninput = ${NET}.cidr`));
    expect(found(await gone(reader))).toEqual(['warning broken-dependency net/main.tf']);
  });
});

test('a new shape that a reader cannot take stands in the producer, and a misspelling in the reader', async () => {
  const base = { ...net(output('ids', '["a", "b"]')), ...app(thing('a', `input = ${NET}.ids[1]`)) };
  expect(found(await check(change(base, net(output('ids', '{ a = 1 }')))))).toEqual(BROKEN);
  expect(found(await check(change(base, app(thing('a', `input = ${NET}.idz`)))))).toEqual([
    'error broken-dependency app/main.tf',
  ]);
});

describe('a rename', () => {
  const renamed = () =>
    change({ ...net(output('cidr', '"x"')), ...app(thing('a', `input = ${NET}.cidr`)) }, net(output('block', '"x"')));

  test('is made in the readers by `fix`', async () => {
    const cwd = renamed();
    await cli(cwd, ['fix', '--unsafe', '--base', 'main', '--plan', 'off']);
    expect(readFileSync(join(cwd, 'app/main.tf'), 'utf8')).toContain(`${NET}.block`);
    const report = await check(cwd);
    expect([found(report), changesIn(report, 'app'), order(report)]).toEqual([[], [], [['net'], ['app']]]);
  });

  test('is found from the path of either root', async () => {
    const cwd = renamed();
    for (const path of ['net', 'app']) expect(found(await check(cwd, { paths: [path] }))).toEqual(BROKEN);
  });

  test('is reported once by a matrix', async () => {
    const cwd = renamed();
    const roots = await affectedRoots(parseOptions({ cwd, env: toolEnv(), base: 'main' }));
    const legs = [];
    for (const name of roots) legs.push({ name, text: JSON.stringify(await check(cwd, { onlyRoot: name })) });
    const report = mergeReports(legs, roots, 'error');
    expect([roots, found(report), order(report)]).toEqual([['app', 'net'], BROKEN, [['net'], ['app']]]);
  });
});

describe('a reader is tied', () => {
  const remote = (type, config, more = '') =>
    `data "terraform_remote_state" "net" {\n  backend = "${type}"\n  config = ${config}\n${more}\n}\n`;
  const gone = (producer, reader, files = {}, reads = NET) =>
    check(
      change(
        {
          'net/main.tf': producer + output('cidr', 1),
          'app/main.tf': LOCAL + reader + thing('a', `input = ${reads}.cidr`),
          ...files,
        },
        { 'net/main.tf': producer },
      ),
    );

  test.each([
    [backend('gcs', 'bucket = "b"\nprefix = "net"'), remote('gcs', '{ bucket = "b", prefix = "net/" }')],
    [
      backend('s3', 'bucket = "b"\nkey = "s"\nworkspace_key_prefix = "net"'),
      remote('s3', '{ bucket = "b", key = "net/prod/s" }'),
    ],
    [
      backend('azurerm', 'key = "net"'),
      remote('azurerm', '{ storage_account_name = "a", container_name = "c", key = "net" }'),
    ],
    [
      'terraform {\n  cloud {\n    organization = "o"\n    workspaces { name = "n" }\n  }\n}\n',
      remote('remote', '{ organization = "o", workspaces = { name = "n" } }'),
    ],
  ])('to %s', async (producer, reader) => {
    expect(found(await gone(producer, reader))).toEqual(BROKEN);
  });

  test('through tfe_outputs', async () => {
    const producer = backend('remote', 'organization = "o"\nworkspaces { name = "n" }');
    const reader = 'data "tfe_outputs" "n" {\n  organization = "o"\n  workspace = "n"\n}\n';
    expect(found(await gone(producer, reader, {}, 'data.tfe_outputs.n.nonsensitive_values'))).toEqual(BROKEN);
  });

  test('not to the same key in another bucket', async () => {
    const report = await gone(
      backend('s3', 'bucket = "b"\nkey = "net"'),
      remote('s3', '{ bucket = "c", key = "net" }'),
    );
    expect(found(report)).toEqual([]);
  });

  test('by a guess where a tool writes the backend of a root that has environments', async () => {
    const values = { 'net/dev.tfvars': 'stage = "dev"', 'net/prod.tfvars': 'stage = "prod"' };
    const report = await gone('variable "stage" {}\n', remote('s3', '{ bucket = "b", key = "dev/net" }'), values);
    expect(found(report)).toEqual(['warning broken-dependency net/main.tf']);
  });

  test('by a guess where a pipeline gives the key, unless the settings name the producer', async () => {
    const [producer, reader] = [backend('s3'), remote('s3', '{ bucket = "b", key = "net/state" }')];
    expect(found(await gone(producer, reader))).toEqual(['warning broken-dependency net/main.tf']);
    const settings = {
      '.tofu-converge.yml': 'roots:\n  app:\n    links:\n      data.terraform_remote_state.net: net\n',
    };
    expect(found(await gone(producer, reader, settings))).toEqual(BROKEN);
  });
});

describe('a Terragrunt dependency', () => {
  const unit = (more = '', path = '../net', name = 'a') => ({
    'app/terragrunt.hcl': `dependency "net" {\n  config_path = "${path}"\n${more}\n}\ninputs = {\n  id = dependency.net.outputs.id\n  name = "${name}"\n}\n`,
  });
  const producer = (trigger, name = 'id') =>
    net(thing('vpc', `triggers_replace = ${trigger}`), output(name, 'terraform_data.vpc.id'));
  const base = {
    ...producer(1),
    'net/terragrunt.hcl': '',
    'app/main.tf': `${LOCAL}variable "id" { type = string }\nvariable "name" {}\n${thing('a', 'triggers_replace = var.id')}`,
  };

  test('carries a replaced ID', async () => {
    const report = await check(change({ ...base, ...unit() }, producer(2)));
    expect(changesIn(report, 'app')).toEqual(['replace terraform_data.a']);
  });

  test('breaks, unless an apply may use its mocks', async () => {
    const mocks = 'mock_outputs = { id = "m" }\nmock_outputs_merge_strategy_with_state = "shallow"';
    const onlyToPlan = `${mocks}\nmock_outputs_allowed_terraform_commands = ["plan"]`;
    expect(found(await check(change({ ...base, ...unit(onlyToPlan) }, producer(1, 'vpc'))))).toEqual(BROKEN);
    expect(found(await check(change({ ...base, ...unit(mocks) }, producer(1, 'vpc'))))).toEqual([]);
  });

  test('breaks where its unit is removed', async () => {
    const cwd = repository({ ...base, ...unit() });
    git(cwd, 'rm', '-r', 'net');
    commit(cwd);
    expect(found(await check(cwd))).toEqual(['error broken-dependency app/terragrunt.hcl']);
  });

  test('that a default of the environment disables may be on in a pipeline', async () => {
    const off = 'enabled = get_env("STAGE", "dev") != "dev"\nmock_outputs = { id = "m" }';
    const report = await check(change({ ...base, ...unit(off) }, producer(1, 'vpc')));
    expect(found(report)).toEqual(['warning broken-dependency net/main.tf']);
  });

  test('is applied first where Terragrunt itself lacks a new output', async () => {
    const state =
      'remote_state {\n  backend = "local"\n  config = { path = "${get_terragrunt_dir()}/terraform.tfstate" }\n}\n';
    const files = { 'net/terragrunt.hcl': state, 'app/terragrunt.hcl': '', '.gitignore': IGNORED };
    const cwd = repository({ ...base, ...net(output('old', 1)), ...files });
    const terragrunt = (directory) =>
      execa('terragrunt', ['run', '--non-interactive', '--', 'apply', '-auto-approve'], {
        cwd: join(cwd, directory),
        env: toolEnv(),
      });
    await terragrunt('net');
    commit(cwd, { ...producer(1), ...unit() });
    const report = await check(cwd, { plan: 'required', onlyRoot: 'app' });
    expect([report.verdict, order(report)]).toEqual(['pass', [['net'], ['app']]]);
    await expect(terragrunt('app')).rejects.toThrow(/Unsupported attribute/);
    for (const path of order(report).flat()) await terragrunt(path);
  });

  test('that is not tied gives the same value at the base and the head', async () => {
    const report = await check(change({ ...base, ...unit('', '../far') }, unit('', '../far', 'b')));
    expect(report.roots[0].forecast).toEqual({ changes: [], undecided: [] });
  });
});

test('a circle is reported by the change that closes it, with a diagram', async () => {
  const base = { ...net(output('a', 1)), ...app(output('b', `${NET}.a`)) };
  const closed = net(output('a', 1), link('app'), thing('t', 'input = data.terraform_remote_state.app.outputs.b'));
  const report = await check(change(base, closed));
  expect(found(report)).toEqual(['warning broken-dependency net/main.tf']);
  expect(renderMarkdown(report)).toContain('```mermaid');
  expect(found(await check(change({ ...base, ...closed }, app(output('b', `${NET}.a + 1`)))))).toEqual([]);
});

test('without a base, roots that all read each other get one finding', async () => {
  const root = (...others) => LOCAL + others.map((name) => link(name)).join('');
  const cwd = repository({ 'a/main.tf': root('b', 'c'), 'b/main.tf': root('a', 'c'), 'c/main.tf': root('b') });
  expect(found(await check(cwd, { base: undefined }))).toEqual(['warning broken-dependency a/main.tf']);
});

test("a real plan may fail for an output that the change adds, but not for the reader's own fault", async () => {
  const cwd = repository({ ...net(output('a', 1)), ...app(), '.gitignore': IGNORED });
  const tofu = realTofu(join(cwd, 'net'));
  await tofu.init();
  await tofu.apply();
  const reader = thing('t', `input = ${NET}.b`);
  commit(cwd, { ...net(output('a', 1), output('b', 2)), ...app(reader) });
  const report = await check(cwd, { plan: 'required' });
  expect([report.verdict, changesIn(report, 'app')]).toEqual(['pass', ['create terraform_data.t']]);
  expect(report.roots[0].notes.join()).toContain('apply `net` first');

  commit(cwd, app(thing('t', `input = ${NET}.b.c`)));
  expect(found(await check(cwd, { plan: 'auto', onlyRoot: 'app' }))).toEqual(['error plan-error app/main.tf']);
});

test('a root that takes an object over is applied before the one that forgets it', async () => {
  const removed = 'removed {\n  from = terraform_data.a\n  lifecycle { destroy = false }\n}\n';
  const imported = `import {\n  to = terraform_data.a\n  id = "x"\n}\n${thing('a', '')}`;
  const base = { 'a/main.tf': LOCAL + thing('a', ''), 'b/main.tf': LOCAL };
  const report = await check(change(base, { 'a/main.tf': LOCAL + removed, 'b/main.tf': LOCAL + imported }));
  expect(order(report)).toEqual([['b'], ['a']]);
});

describe('a lookup by name', () => {
  const bucket = (name) => `resource "aws_s3_bucket" "b" {\n  bucket = "${name}"\n}\n`;
  const lookup = (name, more = '') => `data "aws_s3_bucket" "b" {\n  bucket = ${name}\n${more}\n}\n`;
  const broken = async (head) =>
    found(await check(change({ ...net(bucket('logs')), 'app/main.tf': LOCAL + lookup('"logs"') }, head))).filter(
      (one) => one.includes('broken-dependency'),
    );

  test('breaks where another root renames or deletes its object', async () => {
    expect([await broken(net(bucket('audit'))), await broken(net())]).toEqual([BROKEN, BROKEN]);
  });

  test('does not where it follows, or where a third root takes the object', async () => {
    expect(await broken({ ...net(bucket('audit')), 'app/main.tf': LOCAL + lookup('"audit"') })).toEqual([]);
    expect(await broken({ ...net(), 'data/main.tf': LOCAL + bucket('logs') })).toEqual([]);
  });

  test.each([
    [lookup('"logs"'), ['warning fallible-lookup net/main.tf']],
    [lookup('"other"'), []],
    [lookup('aws_s3_bucket.b.bucket'), []],
    [lookup('"logs"', 'depends_on = [aws_s3_bucket.b]'), []],
  ])('beside the object, as %s', async (text, expected) => {
    expect(found(await check(change(net(bucket('logs')), net(bucket('logs'), text))))).toEqual(expected);
  });
});

describe('a deployment starts from an empty state', () => {
  const s3 = (settings) => ({
    'app/main.tf': backend('s3', `bucket = "b"\n${settings}`) + thing('a', '') + thing('b', ''),
  });

  test('where its key changes', async () => {
    const report = await check(change(s3('key = "a"'), s3('key = "b"')));
    expect(found(report)).toEqual(['warning import-existing app/main.tf']);
    expect(changesIn(report, 'app')).toEqual(['create terraform_data.a', 'create terraform_data.b']);
  });

  test.each(['key = "a"\nuse_lockfile = true', ''])('but not with the settings %j', async (settings) => {
    expect(found(await check(change(s3('key = "a"'), s3(settings))))).toEqual([]);
  });

  test('where its unit is renamed', async () => {
    const cwd = repository({
      'root.hcl':
        'remote_state {\n  backend = "s3"\n  config = { bucket = "b", key = "${path_relative_to_include()}/s" }\n}\n',
      'old/terragrunt.hcl': 'include "root" {\n  path = find_in_parent_folders("root.hcl")\n}\n',
      'old/main.tf': backend('s3') + thing('a', ''),
    });
    git(cwd, 'mv', 'old', 'new');
    commit(cwd);
    expect(found(await check(cwd))).toEqual(['warning import-existing new/terragrunt.hcl']);
  });
});
