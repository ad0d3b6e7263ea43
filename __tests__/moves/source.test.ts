import { expect, test } from 'vitest';
import { addedBlocks, BACKEND, block, call, changed, fixIn, resource } from '../support/change.ts';
import { checkIn } from '../support/check.ts';

const moved = (from, to, file = 'app/main.tf') => `${file}: moved from = ${from} to = ${to}`;
const queue = (name, value, ...more) => resource(`aws_sqs_queue.${name}`, `name = ${value}`, ...more);
const password = (name, ...more) => resource(`random_password.${name}`, 'length = 24', ...more);
const app = (text, more = {}) => ({ 'app/main.tf': BACKEND + text, ...more });
/** Some of these changes do delete an object, which is another rule's to say. */
const movesAmong = (findings) => findings.filter(({ rule }) => rule === 'destroy-recreate');
const NAME = 'variable "name" {}\n';
const OFF = block('variable "on"', 'default = false');
const QUEUES = { 'queues/main.tf': NAME + queue('this', 'var.name') + queue('dead', '"${var.name}-dead"') };
const SERVICE = { 'service/main.tf': NAME + queue('q', 'var.name') + password('p') };
const TEAMS = 'variable "teams" {\n  type = list(string)\n}\n';
const byCount = TEAMS + queue('q', 'var.teams[count.index]', 'count = length(var.teams)');
const byKey = TEAMS + queue('q', 'each.key', 'for_each = toset(var.teams)');
const teams = (dev, prod) => ({ 'app/dev.tfvars': `teams = ${dev}\n`, 'app/prod.tfvars': `teams = ${prod}\n` });
const key = (name) => resource(`aws_kms_key.${name}`, 'enable_key_rotation = true');
const alias = (to) => resource('aws_kms_alias.a', 'name = "alias/a"', `target_key_id = aws_kms_key.${to}.id`);
const network = (vpc, subnet) =>
  resource(`aws_vpc.${vpc}`, 'cidr_block = "10.0.0.0/16"') +
  resource(`aws_subnet.${subnet}`, `vpc_id = aws_vpc.${vpc}.id`, 'cidr_block = "10.0.1.0/24"');

const MOVES = {
  'a rename': [queue('a', '"jobs"'), queue('b', '"jobs"'), moved('aws_sqs_queue.a', 'aws_sqs_queue.b')],
  'a rename with a changed setting': [
    queue('a', '"jobs"', 'delay_seconds = 1'),
    queue('b', '"jobs"', 'delay_seconds = 5'),
    moved('aws_sqs_queue.a', 'aws_sqs_queue.b'),
  ],
  'a type of an unknown provider': [
    resource('acme_widget.a', 'size = "xl"'),
    resource('acme_widget.b', 'size = "xl"'),
    moved('acme_widget.a', 'acme_widget.b'),
  ],
  'a name from a variable with no value': [
    NAME + queue('a', '"${var.name}-jobs"'),
    `${NAME}locals {\n  jobs = "\${var.name}-jobs"\n}\n${queue('b', 'local.jobs')}`,
    moved('aws_sqs_queue.a', 'aws_sqs_queue.b'),
  ],
  'a key with no name, behind its alias': [
    key('a') + alias('a'),
    key('b') + alias('b'),
    moved('aws_kms_key.a', 'aws_kms_key.b'),
  ],
  'a key with another setting, behind its alias': [
    key('a') + alias('a'),
    key('b').replace('true', 'false') + alias('b'),
    moved('aws_kms_key.a', 'aws_kms_key.b'),
  ],
  'a network that gets tags': [
    resource('aws_vpc.a', 'cidr_block = "10.0.0.0/16"'),
    resource('aws_vpc.b', 'cidr_block = "10.0.0.0/16"', 'tags = { Team = "web" }'),
    moved('aws_vpc.a', 'aws_vpc.b'),
  ],
  'two modules, each with a password that looks the same': [
    app(call('a', '../service', 'name = "x"') + call('b', '../service', 'name = "y"'), SERVICE),
    call('c', '../service', 'name = "y"') + call('d', '../service', 'name = "x"'),
    moved('module.a', 'module.d'),
    moved('module.b', 'module.c'),
  ],
  'passwords that get the keys of the queues beside them': [
    queue('q', '["y", "x"][count.index]', 'count = 2') + password('p', 'count = 2'),
    queue('q', 'each.key', 'for_each = toset(["x", "y"])') + password('p', 'for_each = toset(["x", "y"])'),
    ...['aws_sqs_queue.q', 'random_password.p'].flatMap((to) => [
      moved(`${to}[0]`, `${to}["y"]`),
      moved(`${to}[1]`, `${to}["x"]`),
    ]),
  ],
  'a parent and its child': [
    network('a', 'a'),
    network('main', 'private'),
    moved('aws_vpc.a', 'aws_vpc.main'),
    moved('aws_subnet.a', 'aws_subnet.private'),
  ],
  'all the instances of a resource': [
    queue('a', 'each.key', 'for_each = toset(["x", "y"])'),
    queue('b', 'each.key', 'for_each = toset(["x", "y"])'),
    moved('aws_sqs_queue.a', 'aws_sqs_queue.b'),
  ],
  'a resource whose keys are not known': [
    byKey,
    byKey.replace('"q"', '"team"'),
    moved('aws_sqs_queue.q', 'aws_sqs_queue.team'),
  ],
  'count to for_each': [
    queue('q', '["y", "x"][count.index]', 'count = 2'),
    queue('q', 'each.key', 'for_each = toset(["x", "y"])'),
    moved('aws_sqs_queue.q[0]', 'aws_sqs_queue.q["y"]'),
    moved('aws_sqs_queue.q[1]', 'aws_sqs_queue.q["x"]'),
  ],
  'two resources into one for_each': [
    queue('x', '"x"') + queue('y', '"y"'),
    queue('q', 'each.key', 'for_each = toset(["x", "y"])'),
    moved('aws_sqs_queue.x', 'aws_sqs_queue.q["x"]'),
    moved('aws_sqs_queue.y', 'aws_sqs_queue.q["y"]'),
  ],
  'a renamed key': [
    queue('q', 'each.value', 'for_each = { a = "x", b = "y" }'),
    queue('q', 'each.value', 'for_each = { a = "x", c = "y" }'),
    moved('aws_sqs_queue.q["b"]', 'aws_sqs_queue.q["c"]'),
  ],
  'count to for_each, alike in two environments': [
    app(byCount, teams('["x"]', '["x", "y"]')),
    byKey,
    moved('aws_sqs_queue.q[0]', 'aws_sqs_queue.q["x"]'),
    moved('aws_sqs_queue.q[1]', 'aws_sqs_queue.q["y"]'),
  ],
  'a renamed module': [
    app(call('a', '../queues', 'name = "jobs"'), QUEUES),
    call('b', '../queues', 'name = "jobs"'),
    moved('module.a', 'module.b'),
  ],
  'a renamed module that was not downloaded': [
    call('a', 'acme/queue/aws', 'version = "1.0.0"', 'name = "jobs"'),
    call('b', 'acme/queue/aws', 'version = "1.0.0"', 'name = "jobs"'),
    moved('module.a', 'module.b'),
  ],
  'a module that gets for_each': [
    app(call('a', '../queues', 'name = "jobs"'), QUEUES),
    call('a', '../queues', 'for_each = toset(["jobs", "mail"])', 'name = each.key'),
    moved('module.a', 'module.a["jobs"]'),
  ],
  'out of a module': [
    app(call('a', '../queues', 'name = "jobs"'), QUEUES),
    queue('jobs', '"jobs"') + queue('dead', '"jobs-dead"'),
    moved('module.a.aws_sqs_queue.this', 'aws_sqs_queue.jobs'),
    moved('module.a.aws_sqs_queue.dead', 'aws_sqs_queue.dead'),
  ],
  'a module into another': [
    app(call('a', '../queues', 'name = "jobs"'), QUEUES),
    app(call('outer', '../outer'), { 'outer/main.tf': call('a', '../queues', 'name = "jobs"') }),
    moved('module.a', 'module.outer.module.a'),
  ],
  'a block of a module with two callers': [
    app(call('a', '../queues', 'name = "a"') + call('b', '../queues', 'name = "b"'), QUEUES),
    { 'queues/main.tf': QUEUES['queues/main.tf'].replace('"this"', '"main"') },
    moved('aws_sqs_queue.this', 'aws_sqs_queue.main', 'queues/main.tf'),
  ],
  'a block of a module whose call is renamed too': [
    app(call('a', '../queues', 'name = "a"'), QUEUES),
    app(call('b', '../queues', 'name = "a"'), {
      'queues/main.tf': QUEUES['queues/main.tf'].replace('"this"', '"main"'),
    }),
    moved('module.a', 'module.b'),
    moved('aws_sqs_queue.this', 'aws_sqs_queue.main', 'queues/main.tf'),
  ],
  "a block that a library's defaults switch off": [
    { 'main.tf': NAME + OFF + queue('this', 'var.name', 'count = var.on ? 1 : 0') },
    { 'main.tf': NAME + OFF + queue('main', 'var.name', 'count = var.on ? 1 : 0') },
    moved('aws_sqs_queue.this', 'aws_sqs_queue.main', 'main.tf'),
  ],
  'a block of a library with no caller': [
    { 'main.tf': NAME + queue('this', 'var.name'), 'examples/basic/main.tf': call('q', '../..', 'name = "x"') },
    { 'main.tf': NAME + queue('main', 'var.name') },
    moved('aws_sqs_queue.this', 'aws_sqs_queue.main', 'main.tf'),
  ],
  'a second rename after a moved block': [
    queue('b', '"jobs"') + block('moved', 'from = aws_sqs_queue.a', 'to = aws_sqs_queue.b'),
    block('moved', 'from = aws_sqs_queue.a', 'to = aws_sqs_queue.b') + queue('c', '"jobs"'),
    moved('aws_sqs_queue.b', 'aws_sqs_queue.c'),
  ],
  'two equal passwords, each with its own user': [
    password('a') +
      password('b') +
      queue('x', '"x"', 'tags = { p = random_password.a.id }') +
      queue('y', '"y"', 'tags = { p = random_password.b.id }'),
    password('c') +
      password('d') +
      queue('x', '"x"', 'tags = { p = random_password.d.id }') +
      queue('y', '"y"', 'tags = { p = random_password.c.id }'),
    moved('random_password.a', 'random_password.d'),
    moved('random_password.b', 'random_password.c'),
  ],
  'a rename in a file with a BOM and CRLF': [
    queue('a', '"jobs"'),
    { 'app/main.tf': `\uFEFF${(BACKEND + queue('b', '"jobs"')).replaceAll('\n', '\r\n')}` },
    moved('aws_sqs_queue.a', 'aws_sqs_queue.b'),
  ],
};

test.each(Object.entries(MOVES))('%s gets moved blocks, and is then clean', async (_, [base, head, ...blocks]) => {
  const cwd = changed(base, head);
  const { diff, skipped } = await fixIn(cwd);
  expect(skipped.map(({ reason }) => reason)).toEqual([]);
  expect(addedBlocks(diff.replaceAll('\r', '')).sort()).toEqual(blocks.sort());
  expect((await checkIn(cwd, { base: 'main', plan: 'off' })).findings).toEqual([]);
});

const ADVICE = {
  'two equal objects for two': [password('a') + password('b'), password('c') + password('d'), /ambiguous/],
  'one object for two': [password('a'), password('c') + password('d'), /ambiguous/],
  'keys that differ between environments': [app(byCount, teams('["x"]', '["y"]')), byKey, /app \((dev|prod)\)/],
  'keys that are not known': [byCount, byKey, /values that the check was not given/],
  'a version without moved blocks': [
    queue('a', '"jobs"'),
    block('terraform', 'required_version = "~> 0.14.0"') + queue('b', '"jobs"'),
    /needs version 1\.1/,
  ],
  'a list that loses its first member': [
    queue('q', '["x", "y"][count.index]', 'count = 2') + queue('r', '"z"'),
    queue('q', '["y"][count.index]', 'count = 1') + queue('r', '"z"'),
    /stays in use/,
  ],
  'a list in another order': [
    queue('q', '["x", "y"][count.index]', 'count = 2'),
    queue('q', '["y", "x"][count.index]', 'count = 2'),
    /stays in use/,
  ],
  'an object that takes the address of another': [
    queue('a', '"x"') + queue('b', '"y"'),
    queue('b', '"x"') + queue('c', '"y"'),
    /stays in use/,
  ],
};

test.each(Object.entries(ADVICE))('%s is reported, and nothing is edited', async (_, [base, head, reason]) => {
  const { diff, skipped, report } = await fixIn(changed(base, head));
  expect(diff).toBe('');
  expect(report.findings.map(({ rule }) => rule)).toContain('destroy-recreate');
  expect(skipped.map((one) => one.reason).join()).toMatch(reason);
});

const users = (name) => password('p', `for_each = toset(["${name}"])`);
const EUROPE =
  block('provider "aws"', 'alias = "eu"', 'region = "eu-west-1"') + block('provider "aws"', 'region = "us-east-1"');
const LOOK_ALIKES = {
  'another name': [queue('a', '"jobs"'), queue('b', '"mail"')],
  'another type': [queue('a', '"jobs"'), resource('aws_sns_topic.a', 'name = "jobs"')],
  'another region': [EUROPE + queue('a', '"jobs"'), EUROPE + queue('b', '"jobs"', 'provider = aws.eu')],
  'another parent': [
    resource('aws_iam_role_policy.a', 'name = "read"', 'role = "web"', 'policy = "{}"'),
    resource('aws_iam_role_policy.b', 'name = "read"', 'role = "api"', 'policy = "{}"'),
  ],
  'a rename with its moved block': [
    queue('a', '"jobs"'),
    queue('b', '"jobs"') + block('moved', 'from = aws_sqs_queue.a', 'to = aws_sqs_queue.b'),
  ],
  'a destroy that is asked for': [
    password('a'),
    password('b') + block('removed', 'from = random_password.a', 'lifecycle {', 'destroy = true', '}'),
  ],
  'count on a single resource': [queue('a', '"jobs"'), queue('a', '"jobs"', 'count = 1')],
  'a move to another file': [queue('a', '"jobs"'), app('', { 'app/queues.tf': queue('a', '"jobs"') })],
  'a resource that was switched off': [queue('a', '"jobs"', 'count = 0'), queue('b', '"jobs"')],
  'the password of another user': [users('alice'), users('bob')],
  'the password of another database': [
    password('a') + resource('aws_db_instance.a', 'identifier = "a"', 'password = random_password.a.result'),
    password('b') + resource('aws_db_instance.b', 'identifier = "b"', 'password = random_password.b.result'),
  ],
  'a longer password for the same database': [
    password('a') + resource('aws_db_instance.a', 'password = random_password.a.result'),
    password('b').replace('24', '32') + resource('aws_db_instance.a', 'password = random_password.b.result'),
  ],
  'a module for another service': [
    app(call('a', '../service', 'name = "a"'), SERVICE),
    call('b', '../service', 'name = "b"'),
  ],
  'a rename of what is replaced anyway': [
    queue('a', '"jobs"', 'fifo_queue = false'),
    queue('b', '"jobs"', 'fifo_queue = true'),
  ],
  'a list that only grows': [
    queue('q', '["x"][count.index]', 'count = 1'),
    queue('q', '["x", "y"][count.index]', 'count = 2'),
  ],
};

test.each(Object.entries(LOOK_ALIKES))('%s is not a move', async (_, [base, head]) => {
  const { findings } = await checkIn(changed(base, head), { base: 'main', plan: 'off' });
  expect(movesAmong(findings)).toEqual([]);
});

test('the finding says what is destroyed, and its command names the base', async () => {
  const { findings } = await checkIn(changed(password('a'), password('b')), { base: 'main', plan: 'off' });
  expect(findings).toMatchObject([
    { destroys: ['random_password.a'], fix: { command: 'tofu-converge fix app --unsafe --base main --plan off' } },
  ]);
});

test('a module that gets count needs a block under Terraform, while OpenTofu moves it by itself', async () => {
  const withCount = call('a', '../queues', 'count = 1', 'name = "jobs"');
  const cwd = changed(app(call('a', '../queues', 'name = "jobs"'), QUEUES), withCount);
  expect((await checkIn(cwd, { base: 'main', plan: 'off', binary: 'tofu' })).findings).toEqual([]);
  expect(addedBlocks((await fixIn(cwd, { binary: 'terraform' })).diff)).toEqual([moved('module.a', 'module.a[0]')]);
});

test.each([
  ['that suit every environment', '["x", "y"]', expect.stringContaining('aws_sqs_queue.q["x"]')],
  ['that would swap the objects of another', '["y", "x"]', undefined],
])('a generated file gets blocks to paste, but only harmless ones: those %s', async (_, prod, snippet) => {
  const generated = (text) => ({ 'app/main.tf': `# Do not edit.\n${BACKEND}${text}` });
  const cwd = changed({ ...generated(byCount), ...teams('["x", "y"]', prod) }, generated(byKey));
  const [{ fix }] = (await checkIn(cwd, { base: 'main', plan: 'off' })).findings;
  expect([fix.safety, fix.snippet]).toEqual(['advice', snippet]);
});

test('where no block can serve, each environment gets its commands', async () => {
  const cwd = changed(app(byCount, teams('["x", "y"]', '["y", "x"]')), byKey);
  const { findings } = await checkIn(cwd, { base: 'main', plan: 'off' });
  expect(findings[0].fix.snippet.split('\n')).toEqual([
    '# In app (dev), just before its apply',
    `tofu state mv 'aws_sqs_queue.q[0]' 'aws_sqs_queue.q["x"]'`,
    `tofu state mv 'aws_sqs_queue.q[1]' 'aws_sqs_queue.q["y"]'`,
    '',
    '# In app (prod), just before its apply',
    `tofu state mv 'aws_sqs_queue.q[0]' 'aws_sqs_queue.q["y"]'`,
    `tofu state mv 'aws_sqs_queue.q[1]' 'aws_sqs_queue.q["x"]'`,
  ]);
});
