import { describe, expect, test } from 'vitest';
import { block, call, data, locals, output, resource, variable } from '../support/hcl.ts';
import { realTofu } from '../support/tofu.ts';
import { workspace, writeFiles } from '../support/workspace.ts';
import { actionsOf, asFiles, forecastOf } from './support.ts';

const plain = (name, ...lines) => resource(`terraform_data.${name}`, ...lines);
const lifecycle = (...lines) => block('lifecycle', ...lines);
const moved = (from, to) => block('moved', `from = ${from}`, `to = ${to}`);
const removed = (from, ...lines) => block('removed', `from = ${from}`, ...lines);
const T = 'terraform_data';
const CHILD = { 'm/main.tf': variable('in', 'default = 1') + plain('x', 'input = var.in') + output('id', `${T}.x.id`) };
const withChild = (text) => ({ ...CHILD, 'main.tf': text });
const LOOKUP = (...lines) => data('local_file.l', 'filename = "${path.module}/read.txt"', ...lines);
const READ = { 'read.txt': 'a', 'm/read.txt': 'a' };
const READER = plain('reader', 'triggers_replace = data.local_file.l.content');

/** Each function gives the base for 1 and the head for 2. */
const EDITS = {
  'an update, a replacement and what reads them': (n) =>
    plain('a', `input = ${n}`) +
    plain('b', `triggers_replace = ${n}`) +
    plain('byOutput', `triggers_replace = ${T}.a.output`) +
    plain('byKeptId', `input = ${T}.a.id`) +
    plain('byNewId', `input = "x-\${${T}.b.id}"`),
  'a reference to another object': (n) =>
    plain('a1') + plain('a2') + plain('b', `input = { id = "\${${T}.a${n}.id}-x" }`),
  'the same value, written otherwise': (n) =>
    plain('a', 'input = "v"') + plain('b', `input = ${n === 1 ? '"v"' : `${T}.a.output`}`),
  'another type': (n) =>
    plain('a', `input = ${n === 1 ? '["x"]' : 'tolist(["x"])'}`) + plain('b', `input = ${n === 1 ? 1 : '"1"'}`),
  'a value that becomes sensitive': (n) => plain('a', `input = ${n === 1 ? '"x"' : 'sensitive("x")'}`),
  'an empty map for none': (n) => resource('null_resource.a', n === 1 ? '' : 'triggers = {}'),
  'a default that is written out': (n) =>
    resource('random_pet.a', n === 1 ? '' : 'length = 2') + resource('random_pet.b', n === 1 ? '' : 'length = 3'),
  'a list that loses its middle': (n) =>
    locals(`all = ${n === 1 ? '["a", "b", "c"]' : '["a", "c"]'}`) +
    plain('a', 'count = length(local.all)', 'input = local.all[count.index]'),
  ignore_changes: (n) =>
    plain('all', `input = ${n}`, lifecycle('ignore_changes = all')) +
    plain('reader', `input = ${T}.all.input`) +
    plain('part', `input = { a = ${n}, b = 1 }`, lifecycle('ignore_changes = [input.a]')) +
    plain('other', `input = { a = 1, b = ${n} }`, lifecycle('ignore_changes = [input.a]')) +
    plain('byKey', `input = { a = 1, b = ${n} }`, lifecycle('ignore_changes = [input["a"]]')) +
    resource('null_resource.key', `triggers = { a = ${n} }`, lifecycle('ignore_changes = [triggers["a"]]')),
  replace_triggered_by: (n) =>
    plain('a', 'count = 2', `input = count.index * ${n}`) +
    plain('whole', lifecycle(`replace_triggered_by = [${T}.a]`)) +
    plain('each', 'count = 2', lifecycle(`replace_triggered_by = [${T}.a[count.index]]`)) +
    plain('byId', lifecycle(`replace_triggered_by = [${T}.a[1].id]`)) +
    plain('byOutput', lifecycle(`replace_triggered_by = [${T}.a[1].output]`)),
  'a chain of moves': (n) =>
    (n === 1
      ? plain('a')
      : plain('c', 'for_each = toset(["k"])') + moved(`${T}.b`, `${T}.c["k"]`) + moved(`${T}.a`, `${T}.b`)) +
    plain('reader', `input = ${T}.${n === 1 ? 'a' : 'c["k"]'}.id`),
  'a move onto an object': (n) => plain('b') + (n === 1 ? plain('a') : moved(`${T}.a`, `${T}.b`)),
  'implied moves': (n) =>
    plain('a', n === 1 ? '' : 'count = 2') +
    plain('b', n === 1 ? 'count = 2' : '') +
    plain('c', n === 1 ? '' : 'count = 1') +
    moved(`${T}.old`, `${T}.c`),
  'a module that gains count': (n) => withChild(call('m', n === 1 ? '' : 'count = 1')),
  'a module that is renamed': (n) =>
    withChild(
      n === 1
        ? call('m', 'count = 2')
        : block('module "n"', 'source = "./m"', 'count = 1', 'in = 2') + moved('module.m', 'module.n'),
    ),
  'a move into a module': (n) =>
    withChild(n === 1 ? plain('x', 'input = 1') : call('m') + moved(`${T}.x`, `module.m.${T}.x`)),
  enabled: (n) =>
    plain('a', lifecycle(`enabled = ${n === 1}`)) + plain('b', n === 1 ? 'count = 1' : lifecycle('enabled = true')),
  removed: (n) =>
    withChild(
      n === 1
        ? plain('a') + plain('b') + call('m')
        : removed(`${T}.a`) +
            removed(`${T}.b`, lifecycle('destroy = true')) +
            removed('module.m', lifecycle('destroy = false')),
    ),
  'a lookup that waits': (n) => ({
    ...READ,
    'main.tf': plain('a', `input = ${n}`) + LOOKUP(`depends_on = [${T}.a]`) + READER,
  }),
  'a lookup that waits for what stays': (n) => ({
    ...READ,
    'main.tf': plain('a', `input = ${n}`) + plain('b', `input = ${T}.a.id`) + LOOKUP(`depends_on = [${T}.b]`) + READER,
  }),
  'a module that waits, also for what lies behind': (n) => ({
    ...READ,
    'm/main.tf': LOOKUP() + READER,
    'main.tf': plain('a', `input = ${n}`) + plain('b', `input = ${T}.a.id`) + call('m', `depends_on = [${T}.b]`),
  }),
  'a lookup that waits for a delete': (n) => ({
    ...READ,
    'main.tf': plain('a', `count = ${3 - n}`) + LOOKUP(`depends_on = [${T}.a]`) + READER,
  }),
  'a file': (n) => ({ 'read.txt': `${n}`, 'main.tf': plain('a', 'input = file("read.txt")') + LOOKUP() + READER }),
  'the clock': (n) => plain('a', 'triggers_replace = timestamp()') + plain('b', `input = ${T}.a.id`) + `# ${n}\n`,
  'a null of another type': (n) =>
    variable('none', 'type = string', 'default = null') +
    plain('a', n === 1 ? '' : 'input = var.none') +
    plain('b', `triggers_replace = ${n === 1 ? 'var.none' : 'null'}`),
  'a part that stops being sensitive': (n) =>
    plain('a', `input = { a = ${n === 1 ? 'sensitive("x")' : '"x"'}, b = sensitive("y") }`),
  'entries that are null': (n) =>
    resource('random_pet.gains', `keepers = { a = 1${n === 1 ? '' : ', b = null'} }`) +
    resource('random_pet.loses', `keepers = { a = 1${n === 1 ? ', b = null' : ''} }`) +
    resource('time_static.gains', n === 1 ? '' : 'triggers = {}'),
  'ignore_changes that ignores nothing': (n) =>
    plain('map', `input = tomap({ a = ${n} })`, lifecycle('ignore_changes = [input.a]')) +
    plain('added', `input = { a = 1${n === 1 ? '' : ', b = 1'} }`, lifecycle('ignore_changes = [input.b]')),
  'a text in place of what was drawn': (n) =>
    plain('id', `count = ${2 - n}`) +
    resource('random_pet.p', `count = ${2 - n}`) +
    resource('random_string.s', 'length = 8') +
    plain('a', `input = md5("\${try(${T}.id[0].id, "none")}/a")`) +
    plain('b', 'input = coalesce(one(random_pet.p[*].id), "none")') +
    plain('c', `input = random_string.s.${n === 1 ? 'id' : 'result'}`) +
    plain('d', `input = lower("${n}-\${random_string.s.id}")`) +
    plain('e', `count = ${n === 1 ? 0 : 'random_string.s.result != "" ? 1 : 0'}`),
  'a default of an object that is replaced': (n) =>
    resource('random_pet.p', `length = ${n}`) + plain('a', 'input = [random_pet.p.separator, random_pet.p.prefix]'),
  'the newer name of an argument': (n) =>
    resource('random_string.s', 'length = 8', `${n === 1 ? 'number' : 'numeric'} = false`),
  'a length that the provider refuses': (n) => resource('random_string.s', `length = ${2 - n}`),
  'an override that adds for_each to count': (n) => ({
    'main.tf': plain('a', 'count = 1'),
    'override.tf': n === 1 ? '' : plain('a', 'for_each = {}'),
  }),
  'a move from null_resource': (n) =>
    n === 1
      ? resource('null_resource.a', 'triggers = { a = 1 }') + resource('null_resource.b', 'triggers = { a = 1 }')
      : plain('a', 'triggers_replace = { a = "1" }') +
        plain('b') +
        moved('null_resource.a', `${T}.a`) +
        moved('null_resource.b', `${T}.b`) +
        block('terraform', block('required_providers', 'null = {}')),
  'a lookup in place of a file': (n) => ({
    ...READ,
    'main.tf': LOOKUP() + plain('a', `input = ${n === 1 ? 'file("read.txt")' : 'data.local_file.l.content'}`),
  }),
  'an alias that goes with its objects': (n) =>
    resource('random_pet.stays') +
    (n === 1 ? block('provider "random"', 'alias = "b"') + resource('random_pet.a', 'provider = random.b') : ''),
  'an alias that is not configured': (n) => resource('random_pet.a', n === 1 ? '' : 'provider = random.b'),
  "a cycle through a module's input": (n) =>
    withChild(call('m', 'count = 1', `in = ${n === 1 ? 1 : `${T}.a.id`}`) + plain('a', 'input = module.m[0].id')),
  'a move whose source stays': (n) => plain('a') + (n === 1 ? '' : plain('b') + moved(`${T}.a`, `${T}.b`)),
  'two moves of one object': (n) =>
    n === 1 ? plain('a') : plain('b') + plain('c') + moved(`${T}.a`, `${T}.b`) + moved(`${T}.a`, `${T}.c`),
  'moves in a circle': (n) => plain('x') + (n === 1 ? '' : moved(`${T}.a`, `${T}.b`) + moved(`${T}.b`, `${T}.a`)),
  'a removed block whose source stays': (n) => plain('a') + (n === 1 ? '' : removed(`${T}.a`)),
  prevent_destroy: (n) => plain('a', `triggers_replace = ${n}`, lifecycle('prevent_destroy = true')),
  'an import with no target': (n) =>
    plain('a', 'count = 1') + (n === 1 ? '' : block('import', `to = ${T}.a[1]`, 'id = "x"')),
  'a trigger with no instance': (n) =>
    plain('a', 'count = 0') + plain('b', n === 1 ? '' : lifecycle(`replace_triggered_by = [${T}.a]`)),
};

describe('the forecast is what tofu plans for', () => {
  test.each(Object.entries(EDITS))('%s', async (_, files) => {
    const cwd = workspace(asFiles(files(1)));
    const tofu = realTofu(cwd);
    await tofu.init();
    expect((await tofu.apply()).errors).toEqual([]);
    writeFiles(cwd, asFiles(files(2)));
    await tofu.run(['get']);
    const [real, forecast] = [await tofu.plan(), forecastOf(files(1), files(2))];
    expect(forecast.failed, real.errors.join()).toBe(real.errors.length > 0);
    if (forecast.failed) expect(real.errors.join()).toContain(forecast.errors[0].summary);
    else expect(actionsOf(forecast)).toEqual(real.actions);
  });
});

describe('with opaque values', () => {
  const forecast = (files, options) => actionsOf(forecastOf(files(1), files(2), options));
  const UNSET = variable('a') + variable('b') + variable('all', 'type = list(string)');
  const group = (...lines) => resource('aws_cloudwatch_log_group.g', ...lines);
  const far = (...lines) => block('module "far"', 'source = "a/b/c"', ...lines);

  test.each([
    [
      'one that stays is no change',
      (n) => plain('x', `input = ${n === 1 ? 'upper(var.a)' : 'local.a'}`) + locals('a = upper(var.a)'),
      [],
    ],
    ['another may be equal', (n) => plain('x', `input = var.${n === 1 ? 'a' : 'b'}`), [`? ${T}.x`]],
    ['other text around it is a change', (n) => plain('x', `input = "\${var.a}-${n}"`), [`update ${T}.x`]],
    [
      'so is more text between more of them',
      (n) => plain('x', `input = "\${var.a}${n === 1 ? '' : '-${var.b}'}-\${var.a}"`),
      [`update ${T}.x`],
    ],
    [
      'a document with its keys in another order may be the same',
      (n) =>
        resource('aws_ecs_task_definition.t', `container_definitions = "{${n === 1 ? 'a, b' : 'b,a'}, \${var.a}}"`),
      ['? aws_ecs_task_definition.t'],
    ],
    [
      'another document is a change',
      (n) => plain('x', `input = jsonencode({ a = var.a, n = ${n} })`),
      [`update ${T}.x`],
    ],
    [
      'what may be replaced leaves its readers open',
      (n) => plain('x', `triggers_replace = var.${n === 1 ? 'a' : 'b'}`) + plain('y', `input = ${T}.x.id`),
      [`? ${T}.x`, `? ${T}.y`],
    ],
    [
      'a choice that may be the unknown one is open',
      (n) => plain('x', `triggers_replace = ${n}`) + plain('y', `input = var.a ? ${T}.x.id : "none"`),
      [`? ${T}.y`, `replace ${T}.x`],
    ],
    [
      'instances that stay are no change',
      (n) =>
        plain('x', 'count = length(var.all)', `input = var.all[count.index] # ${n}`, n === 1 ? '' : 'depends_on = []'),
      [],
    ],
    [
      'a later instance may change',
      (n) => plain('x', 'count = length(var.all)', `input = count.index * ${n}`),
      [`? ${T}.x`],
    ],
    [
      'an opaque key is not printed',
      (n) => plain('x', 'for_each = toset(["k-${var.a}"])', `input = ${n}`),
      [`? ${T}.x`],
    ],
    [
      'a lookup that asks the same gives the same',
      (n) => data(`aws_vpc.v${n}`, 'id = var.a') + group(`name = data.aws_vpc.v${n}.arn`),
      [],
    ],
    [
      'one that asks otherwise may not',
      (n) => data('aws_vpc.v', `id = "${n}"`) + plain('x', 'input = data.aws_vpc.v.arn'),
      [`? ${T}.x`],
    ],
    [
      'a policy document is its arguments',
      (n) =>
        data('aws_iam_policy_document.d', block('statement', `actions = ["a${n}"]`, 'resources = [var.a]')) +
        plain('x', 'input = data.aws_iam_policy_document.d.json'),
      [`update ${T}.x`],
    ],
    ['a module that was not read stays', (n) => far(`in = var.a # ${n}`) + plain('x', 'input = module.far.id'), []],
    [
      'its upgrade is open',
      (n) => far(`version = "${n}"`) + plain('x', 'input = module.far.id'),
      ['? module.far', `? ${T}.x`],
    ],
    [
      'a name that was drawn may have been copied',
      (n) => resource('random_pet.p') + plain('x', `input = ${n === 1 ? 'random_pet.p.id' : '"calm-owl"'}`),
      [`? ${T}.x`],
    ],
    [
      'a time that an update shifts is open',
      (n) =>
        resource('time_offset.t', `offset_days = ${n}`) +
        plain('x', 'input = time_offset.t.rfc3339') +
        plain('y', 'input = time_offset.t.id'),
      [`? ${T}.x`, 'update time_offset.t'],
    ],
    [
      'a move is not listed as all that happens',
      (n) => (n === 1 ? plain('x', 'input = var.a') : plain('y', 'input = var.b') + moved(`${T}.x`, `${T}.y`)),
      [`? ${T}.y`],
    ],
    ['a type with no facts changes', (n) => resource('acme_thing.x', `size = ${n}`), ['change acme_thing.x']],
    [
      'another region is open',
      (n) => block('provider "aws"', `region = "r${n}"`) + group('name = "g"'),
      ['? aws_cloudwatch_log_group.g'],
    ],
    [
      'default tags are an update',
      (n) => block('provider "aws"', block('default_tags', `tags = { n = ${n} }`)) + group('name = "g"'),
      ['update aws_cloudwatch_log_group.g'],
    ],
    [
      'an import is certain, and its object is not',
      (n) => (n === 1 ? '' : `resource "aws_vpc" "x" {}\n${block('import', 'to = aws_vpc.x', 'id = "x"')}`),
      ['? aws_vpc.x', 'import aws_vpc.x'],
    ],
    [
      'an import of the built-in type brings nothing but its ID',
      (n) => (n === 1 ? '' : plain('x') + block('import', `to = ${T}.x`, 'id = "x"')),
      [`import ${T}.x`],
    ],
  ])('%s', (_, text, expected) => {
    expect(forecast((n) => UNSET + text(n))).toEqual(expected);
  });

  test('where OpenTofu and Terraform differ, the binary decides', () => {
    const files = (n) => withChild(n === 1 ? plain('a') + call('m') : removed(`${T}.a`) + call('m', 'count = 1'));
    const [old, now] = [`module.m.${T}.x`, `module.m[0].${T}.x`];
    expect(forecast(files, { product: 'tofu' })).toEqual([`move ${now}`, `remove ${T}.a`]);
    expect(forecast(files, { product: 'terraform' })).toEqual([`create ${now}`, `delete ${old}`, `delete ${T}.a`]);
    expect(forecast(files, {})).toEqual([`? ${old}`, `? ${T}.a`]);
  });
});

test("a caller's move to an address that its module's move fills is ambiguous, as in tofu", async () => {
  const moved = (from, to) => block('moved', `from = ${from}`, `to = ${to}`);
  const files = (...moves) => ({
    'main.tf': block('module "m"', 'source = "./m"', 'count = 1') + moves.join(''),
    'm/main.tf': plain('x') + moved(`${T}.a`, `${T}.x`),
  });
  const head = files(moved(`module.m[0].${T}.b`, `module.m[0].${T}.x`));
  expect(forecastOf(files(), head).errors).toMatchObject([{ summary: 'Ambiguous move statements' }]);
  const tofu = realTofu(workspace(head));
  await tofu.init();
  expect(JSON.stringify((await tofu.plan()).errors)).toContain('Ambiguous move statements');
});
