import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { checkIn, commit, repository } from '../support/check.ts';
import { asFiles, forecastOf } from './support.ts';

const STATE = 'terraform {\n  backend "local" {}\n}\n';
const data = (name, body = '') => `resource "terraform_data" "${name}" {\n${body}\n}\n`;
const variable = (name, body = '') => `variable "${name}" {\n${body}\n}\n`;
const condition = (type, holds) => `${type} {\n condition = ${holds}\n error_message = "No."\n}`;
const ingress = (collection, port) =>
  `resource "aws_security_group" "a" {\n dynamic "ingress" {\n for_each = ${collection}\n content { to_port = ${port} }\n}\n}`;
const child = (args = 'name = "a"') => `module "child" {\n source = "./child"\n ${args}\n}\n`;

describe('what stops a plan', () => {
  const base = {
    'main.tf':
      variable('names', 'type = list(string)\ndefault = ["a"]') +
      variable('token', 'sensitive = true') +
      data('old') +
      child(),
    'child/main.tf': `${variable('name', 'type = string')}output "name" { value = var.name }\n`,
  };
  const errorsOf = (text) => forecastOf(base, { 'new.tf': text }).errors.map(({ summary }) => summary);
  const other = (args) => child(args).replace('"child"', '"other"');

  test.each([
    ['Reference to undeclared input variable', data('a', 'input = try(var.nothing, 1)')],
    ['Reference to undeclared resource', data('a', 'depends_on = [terraform_data.nothing]')],
    ['Reference to "each" in context without for_each', data('a', 'count = 0\ninput = each.key')],
    ['Reference to undeclared local value', ingress('var.names', 'local.nothing')],
    ['Invalid "self" reference', data('a', 'input = self.id')],
    ['Unsupported attribute', data('a', 'input = terraform_data.old.ouptut')],
    ['Unsupported attribute', data('a', 'input = module.child.nothing')],
    ['Unsupported argument', data('a', 'title = 1')],
    ['Reference to undeclared local value', 'provider "aws" { region = local.gone }\nresource "aws_vpc" "a" {}'],
    ['Unsupported argument', other('name = "a"\ntitle = 1')],
    ['Missing required argument', other('')],
    ['Invalid value for input variable', other('name = ["a"]')],
    ['Duplicate declaration', data('old')],
    ['Self-referential block', 'locals { a = local.a }'],
    ['Cycle', `${other('name = local.a')}locals { a = module.other.name }`],
    ['Invalid expression', data('a', 'input = to_upper("a")')],
    ['Error in function call', data('a', 'count = 0\ninput = upper("a", "b")')],
    ['Invalid expression', data('a', 'input = length(var.names) > 0 ? "a" : ["a"]')],
    ['Invalid index', `${data('a')}import {\n to = terraform_data.a\n id = var.names[1]\n}`],
    ['Invalid index', data('a', 'input = var.names[1]')],
    ['Invalid count argument', data('a') + data('b', 'count = length(terraform_data.a.id)')],
    ['Invalid for_each argument', data('a', 'for_each = var.names')],
    ['Invalid value for variable', variable('size', `default = 1\n${condition('validation', 'var.size > 1')}`)],
    ['Postcondition failed', data('a', `input = 1\nlifecycle {\n${condition('postcondition', 'self.input > 1')}\n}`)],
    ['Output refers to sensitive values', 'output "a" { value = upper(var.token) }'],
    ['Output refers to sensitive values', 'output "a" {\n value = var.token\n sensitive = false\n}'],
    ['Output does not allow ephemeral value', `${variable('e', 'ephemeral = true')}output "a" { value = var.e }`],
    ['Invalid use of ephemeral value', variable('e', 'ephemeral = true') + data('a', 'input = var.e')],
    ['Missing required argument', 'output "a" {}'],
    ['Invalid block definition', 'resource "terraform_data" {}'],
    ['Invalid variable name', variable('count', 'default = 1')],
    ['Invalid type specification', variable('a', 'type = map(object({ a = optional(strng) }))\ndefault = {}')],
    ['Variables not allowed', variable('a', 'default = var.names')],
    ['Invalid default value for variable', variable('a', 'default = null\nnullable = false')],
    ['Invalid combination of "count" and "for_each"', data('a', 'count = 1\nfor_each = {}')],
    ['Invalid depends_on reference', data('a', 'depends_on = [terraform_data.old.id]')],
    [
      'Invalid reference in replace_triggered_by expression',
      data('a', 'lifecycle { replace_triggered_by = [var.names] }'),
    ],
    ['Invalid "moved" addresses', 'moved {\n from = terraform_data.gone\n to = module.child\n}'],
    ['Invalid "path" attribute', data('a', 'input = path.modul')],
    ['Reference to "each" in context without for_each', data('a', 'for_each = toset([each.key])')],
    [
      'Cycle',
      data('a', 'lifecycle { replace_triggered_by = [terraform_data.b] }') + data('b', 'input = terraform_data.a.id'),
    ],
    ['Unsupported argument', 'resource "random_pet" "a" { lenght = 1 }'],
    ['Missing required argument', 'resource "random_id" "a" {}'],
    ['Missing required argument', 'resource "random_id" "a" { byte_length = null }'],
    ['Unsupported attribute', `resource "random_pet" "a" {}\n${data('a', 'input = random_pet.a.result')}`],
    ['Unsupported attribute', data('a', 'lifecycle { ignore_changes = [tags] }')],
    ['Incorrect attribute value type', 'resource "null_resource" "a" { triggers = { a = var.names } }'],
    ['Invalid import id argument', `${data('a')}import {\n to = terraform_data.a\n id = var.token\n}`],
    [
      'Invalid index',
      `${data('a', 'count = 1')}import {\n for_each = [1]\n to = terraform_data.a[0]\n id = var.names[each.value]\n}`,
    ],
    ['Invalid index', `check "a" {\n${condition('assert', 'var.names[1] == "a"')}\n}`],
    [
      'Invalid value for variable',
      variable('a', `type = string\ndefault = null\n${condition('validation', 'contains(["a"], var.a)')}`),
    ],
    [
      'Invalid expression',
      variable('a', 'default = null\nvalidation {\n condition = var.a == null\n error_message = "Not ${var.a}."\n}'),
    ],
  ])('%s (%#)', (summary, text) => expect(errorsOf(text)).toEqual([summary]));

  test.each([
    data('a', 'count = 0\ninput = var.names[1]'),
    data('a', 'count = length(var.token)\ninput = var.names[1]'),
    data('a', 'count = length(terraform_data.old.id)'),
    data('a', 'input = try(module.child.nothing, var.names[1], null)'),
    data('a', 'input = file("built/by-the-pipeline.txt")'),
    data('a', 'input = provider::x::anything(1)'),
    data('a', 'count = 1\ndepends_on = [terraform_data.a[0]]'),
    'provider "aws" {\n alias = "unused"\n region = data.aws_region.gone.name\n}',
    data('a', 'provisioner "local-exec" {\n when = destroy\n command = self.id\n}'),
    'resource "aws_sns_topic" "a" {\n added_in_a_later_version = 1\n}',
    'resource "tls_private_key" "a" {\n added_in_a_later_version = 1\n}',
    variable('a', 'type = object({ string = optional(list(any), [for a in [1] : a]) })\ndefault = {}\nnew = 1'),
    data('a', 'count = length([for count in [{ a = 1 }] : count.a])\ndepends_on = [module.child.name]'),
    ingress('[1]', 'ingress.value'),
    ingress('[]', 'local.nothing'),
    ingress('var.token', 'ingress.nothing'),
    `check "a" {\n data "http" "a" { url = var.names[1] }\n${condition('assert', 'length(var.names) > 1')}\n}`,
  ])('a look-alike plans (%#)', (text) => expect(errorsOf(text)).toEqual([]));

  test('no detail holds a value', () => {
    const text =
      'locals {\n s = "hunter2("\n a = regex(local.s, "")\n b = { x = 1 }[local.s]\n c = tonumber(local.s)\n}';
    const { errors } = forecastOf(base, { 'new.tf': text });
    expect(errors).toHaveLength(3);
    expect(errors.map(({ detail }) => detail).join()).not.toContain('hunter');
  });
});

describe('the base works', () => {
  async function findingsOf(base, head, { remove = [], ...options } = {}) {
    const cwd = repository(asFiles(base));
    for (const path of remove) rmSync(join(cwd, path));
    commit(cwd, head);
    const { findings } = await checkIn(cwd, { base: 'main', plan: 'off', ...options });
    return findings.filter(({ old }) => !old);
  }
  const outlineOf = async (...args) =>
    (await findingsOf(...args)).map(({ severity, rule, environments = [] }) =>
      [severity, rule, ...environments].join(' '),
    );
  const keyed = data('b', 'for_each = toset([terraform_data.a.id])');
  const names = variable('names', 'default = ["a"]');
  const writer = 'resource "local_file" "a" {\n filename = "out/${terraform.workspace}.txt"\n content = ""\n}';
  const second = { 'new.tf': 'locals { second = var.names[1] }' };

  test('a key from a block that is replaced is an error, with its trail', async () => {
    const [finding, ...others] = await findingsOf(STATE + data('a') + keyed, {
      'main.tf': STATE + data('a', 'triggers_replace = 1') + keyed,
    });
    expect(finding).toMatchObject({ rule: 'unknown-for-each', severity: 'error', evidence: 'source' });
    expect(finding.witness).toBeUndefined();
    expect(finding.labels.map(({ text }) => text).join()).toContain('`terraform_data.a.id` is not known');
    expect(others).toEqual([]);
  });

  test('one from a block that stays fails only in a new environment', async () => {
    expect(await findingsOf(STATE + data('a'), { 'new.tf': keyed })).toMatchObject([
      { severity: 'warning', witness: 'a new environment' },
    ]);
  });

  test('an environment that the change adds is such a one', async () => {
    const base = {
      'main.tf': STATE + variable('env') + data('a') + keyed,
      'dev.tfvars': 'env = 1',
      'prod.tfvars': 'env = 2',
    };
    expect(await outlineOf(base, { 'staging.tfvars': 'env = 3' })).toEqual(['error unknown-for-each staging']);
  });

  test('a base that fails makes a failure of values a warning, but not a fault of the text', async () => {
    const base = `${STATE + names}locals { third = var.names[2] }`;
    expect(await outlineOf(base, second)).toEqual(['warning plan-error']);
    expect(await outlineOf(base, { 'new.tf': 'locals { a = var.nothing }' })).toEqual(['error plan-error']);
  });

  test('a default counts unless the settings evidently come from elsewhere', async () => {
    expect(await outlineOf(STATE + names + variable('token', 'sensitive = true'), second)).toEqual([
      'error plan-error',
    ]);
    expect(await outlineOf(STATE + names + variable('region'), second)).toEqual(['warning plan-error']);
  });

  test('a variable that no file sets may come from the pipeline', async () => {
    const base = { 'main.tf': STATE + variable('env'), 'dev.tfvars': 'env = 1', 'prod.tfvars': 'env = 2' };
    const added = { 'new.tf': variable('size') };
    expect(await outlineOf(base, added)).toEqual([]);
    expect(await outlineOf(base, { ...added, 'dev.tfvars': 'env = 1\nsize = 1' })).toEqual(['error plan-error prod']);
  });

  test('an environment stays one when its file sets only what the change renames', async () => {
    const base = { 'main.tf': STATE + variable('env'), 'dev.tfvars': 'env = 1', 'prod.tfvars': 'env = 2' };
    const head = { 'main.tf': STATE + variable('stage'), 'dev.tfvars': 'stage = 1' };
    expect(await outlineOf(base, head)).toEqual(['error plan-error prod']);
  });

  test('a file that the change removes is missing', async () => {
    const base = { 'main.tf': STATE + data('a', 'input = file("policy.json")'), 'policy.json': '{}' };
    expect(await outlineOf(base, {}, { remove: ['policy.json'] })).toEqual(['error plan-error']);
  });

  test.each([
    ['nothing could supply', 'motd.txt', {}, ['error plan-error']],
    ['git ignores', 'motd.txt', { '.gitignore': '*.txt' }, []],
    ['a script names', 'motd.txt', { Makefile: 'all:\n\tdate > motd.txt' }, []],
    ["a script's folder holds", 'build/motd.txt', { 'ci.sh': 'tool --out build' }, []],
    ['a pipeline may name', 'prod.json', { 'ci.yml': 'run: fetch > $STAGE.json' }, []],
    ['may be decrypted', 'motd.txt', { 'motd.txt.enc': '?' }, []],
    ['is an archive', 'code.zip', {}, []],
    ['a resource may write', 'out/motd.txt', { 'out.tf': writer }, []],
    ['a command may write', 'motd.txt', { 'run.tf': data('c', 'provisioner "local-exec" { command = "make" }') }, []],
    ['lies where no resource writes', 'motd.txt', { 'out.tf': writer }, ['error plan-error']],
  ])('a file in no commit that %s', async (_, path, files, expected) => {
    const head = { 'new.tf': data('b', `input = filemd5("${path}")`) };
    expect(await outlineOf({ 'main.tf': STATE + data('a'), ...files }, head)).toEqual(expected);
  });

  test.each([
    ['a module', 'module "a" { source = "./nowhere" }'],
    ['a lookup', 'data "local_file" "a" { filename = "nowhere.txt" }'],
  ])('%s of a path that is in no commit fails', async (_, text) => {
    expect(await outlineOf(STATE + data('a'), { 'new.tf': text })).toEqual(['error plan-error']);
  });

  test('a new module need not plan with its defaults', async () => {
    const head = {
      'main.tf': variable('name', 'default = null') + data('a', 'input = "a-${var.name}"'),
      'examples/a/main.tf': 'module "a" {\n source = "../.."\n name = "a"\n}',
    };
    expect(await outlineOf({ 'README.md': '' }, head)).toEqual([]);
  });

  test('a new root may be meant only for the environments that get a file for it', async () => {
    const stages = ['dev', 'prod', 'test'];
    const base = Object.fromEntries(stages.map((stage) => [`vars/${stage}/common.tfvars`, `stage = "${stage}"`]));
    const head = {
      'app/main.tf': STATE + variable('stage') + variable('size') + data('a'),
      'vars/dev/app.tfvars': 'size = 1',
      'vars/prod/app.tfvars': 'size = 2',
    };
    expect(await outlineOf(base, head)).toEqual(['warning plan-error test']);
  });

  test('a workspace that leaves one map is broken, and one that leaves them all may be retired', async () => {
    const map = (name, keys) => `locals { ${name} = { ${keys.map((key) => `${key} = 1`)} }[terraform.workspace] }\n`;
    const [all, fewer] = [
      ['dev', 'qa', 'prod'],
      ['dev', 'prod'],
    ];
    const base = STATE + data('a') + map('a', all) + map('b', all);
    const head = (keys) => ({ 'main.tf': STATE + data('a') + map('a', keys) + map('b', fewer) });
    expect(await outlineOf(base, head(all))).toEqual(['error plan-error qa']);
    expect(await outlineOf(base, head(fewer))).toEqual(['warning plan-error qa', 'warning plan-error qa']);
  });

  test('`plan: init` holds what the change reaches against the installed schema', async () => {
    const key = (name, body) => `resource "tls_private_key" "${name}" {\n algorithm = "RSA"\n${body}\n}\n`;
    const base = STATE + key('old', 'colour = 1');
    const findings = await findingsOf(base, { 'new.tf': key('new', 'rsa_bist = 1') }, { plan: 'init' });
    expect(findings).toMatchObject([{ rule: 'plan-error', severity: 'error', address: 'tls_private_key.new' }]);
  });
});
