import { expect, test } from 'vitest';
import { mergeReports } from '../../src/report/merge.ts';
import { addedBlocks, BACKEND, block, call, changed, fixIn, resource } from '../support/change.ts';
import { checkIn } from '../support/check.ts';

const SOURCE = { base: 'main', plan: 'off' };
const table = (name = 'carts', ...more) => resource(`aws_dynamodb_table.${name}`, 'name = "carts"', ...more);
const queues = (...names) =>
  resource('aws_sqs_queue.q', `for_each = toset(${JSON.stringify(names)})`, 'name = each.key');
const roles = (...names) => resource('aws_iam_role.r', `for_each = toset(${JSON.stringify(names)})`, 'name = each.key');
const region = (name) => block('provider "aws"', `region = "${name}"`);
const roots = (texts) =>
  Object.fromEntries(Object.entries(texts).map(([root, text]) => [`${root}/main.tf`, BACKEND + text]));
const imported = (to, id) => `new/main.tf: import to = ${to} id = "${id}"`;
const removed = (from) => `old/removed.tf: removed from = ${from} lifecycle destroy = false`;
/** Some of these changes do delete an object, which is another rule's to say. */
const moves = (report) => summary(report).filter((one) => !one.includes('data-loss'));
const summary = ({ findings }) => findings.map(({ rule, severity, root }) => `${severity} ${rule} ${root}`);
const IMPORT = block('import', 'to = aws_dynamodb_table.carts', 'id = "carts"');
const TABLES = { 'tables/main.tf': table('this') };

test.each([
  [
    'a table',
    roots({ old: table(), new: '' }),
    roots({ old: '', new: table() }),
    [imported('aws_dynamodb_table.carts', 'carts'), removed('aws_dynamodb_table.carts')],
  ],
  [
    'a table, under another name, to a new root',
    roots({ old: table() }),
    roots({ old: '', new: table('main') }),
    [imported('aws_dynamodb_table.main', 'carts'), removed('aws_dynamodb_table.carts')],
  ],
  [
    'a file, to a new root',
    { ...roots({ old: '' }), 'old/table.tf': table() },
    { ...roots({ new: '' }), 'old/table.tf': false, 'new/table.tf': table() },
    [imported('aws_dynamodb_table.carts', 'carts').replace('main', 'table'), removed('aws_dynamodb_table.carts')],
  ],
  [
    'a table that is imported already',
    roots({ old: table(), new: '' }),
    roots({ old: '', new: IMPORT + table() }),
    [removed('aws_dynamodb_table.carts')],
  ],
  [
    'a module',
    { ...roots({ old: call('t', '../tables'), new: '' }), ...TABLES },
    roots({ old: '', new: call('t', '../tables') }),
    [imported('module.t.aws_dynamodb_table.this', 'carts'), removed('module.t.aws_dynamodb_table.this')],
  ],
  [
    'one instance of several',
    roots({ old: roles('a', 'b'), new: '' }),
    roots({ old: roles('a'), new: roles('b') }),
    [
      imported('aws_iam_role.r["b"]', 'b'),
      'old/removed.tf: moved from = aws_iam_role.r["b"] to = aws_iam_role.r_b_released',
      removed('aws_iam_role.r_b_released'),
    ],
  ],
])('%s goes to another root with one fix', async (_, base, head, blocks) => {
  const cwd = changed(base, head);
  const { diff, applied, skipped } = await fixIn(cwd);
  expect(skipped.map(({ reason }) => reason)).toEqual([]);
  expect(addedBlocks(diff).sort()).toEqual(blocks.sort());
  expect(applied.map(({ fix }) => fix.notes.join())).toEqual([expect.stringContaining('apply `new` first')]);
  expect((await checkIn(cwd, SOURCE)).findings).toEqual([]);
});

const key = resource('aws_kms_key.k', 'description = "backups"');
const policy = resource('aws_iam_role_policy.p', 'name = "read"', 'role = aws_iam_role.r.id', 'policy = "{}"');
const role = resource('aws_iam_role.r', 'name = "web"');
const NAME = 'variable "env" {}\n';
const named = resource('aws_dynamodb_table.carts', 'name = "carts-${var.env}"');
const LISTED = 'variable "names" {}\n' + resource('aws_iam_role.r', 'for_each = toset(var.names)', 'name = each.key');
const group = resource('azurerm_resource_group.g', 'name = var.env');
const values = (root) => ({ [`${root}/dev.tfvars`]: 'env = "dev"\n', [`${root}/prod.tfvars`]: 'env = "prod"\n' });

test.each([
  [
    'a role and its policy',
    roots({ old: role + policy, new: '' }),
    roots({ old: '', new: role + policy }),
    /id += "web:read"/,
  ],
  [
    'queues whose ID holds the account',
    roots({ old: queues('a'), new: '' }),
    roots({ old: '', new: queues('a') }),
    /import \{/,
  ],
  [
    'a type that no lookup finds, in two environments',
    { ...roots({ old: NAME + group, new: NAME }), ...values('old'), ...values('new') },
    roots({ old: NAME, new: NAME + group }),
    /id = "\/subscriptions\/\$\{data\.azurerm_client_config\.\w+\.subscription_id\}\/resourceGroups\/\$\{var\.env\}"/,
  ],
  [
    'a table in two environments',
    { ...roots({ old: NAME + named, new: NAME }), ...values('old'), ...values('new') },
    roots({ old: NAME, new: NAME + named }),
    /carts-\$\{var\.env\}/,
  ],
])('%s: the import and the release come together', async (_, base, head, pattern) => {
  const cwd = changed(base, head);
  const { diff, skipped } = await fixIn(cwd);
  expect(skipped.map(({ reason }) => reason)).toEqual([]);
  expect(diff).toMatch(pattern);
  expect(diff).toContain('destroy = false');
  expect((await checkIn(cwd, SOURCE)).findings).toEqual([]);
});

test.each([
  ['an ID that only the state has', roots({ old: key, new: '' }), roots({ old: '', new: key }), /ID .* is not known/],
  [
    'two roots that could take it',
    roots({ old: table(), a: '', b: '' }),
    roots({ old: '', a: table(), b: table() }),
    /ambiguous/,
  ],
  [
    'an instance that another environment keeps',
    { ...roots({ old: LISTED, new: '' }), 'old/dev.tfvars': 'names = ["a"]\n', 'old/prod.tfvars': 'names = ["a"]\n' },
    { ...roots({ new: roles('a') }), 'old/dev.tfvars': 'names = []\n' },
    /old \(prod\).*still exists/,
  ],
  [
    'an ID that another environment of the new root lacks',
    { ...roots({ old: NAME + group, new: NAME }), 'old/terraform.tfvars': 'env = "dev"\n', ...values('new') },
    roots({ old: NAME, new: NAME + group }),
    /ID .* is not known/,
  ],
  [
    'a version without removed blocks',
    roots({ old: table(), new: '' }),
    roots({ old: block('terraform', 'required_version = "~> 1.5.0"'), new: table() }),
    /needs version 1\.7/,
  ],
])('%s gives advice, and neither half is written', async (_, base, head, reason) => {
  const { diff, skipped } = await fixIn(changed(base, head));
  expect(diff).toBe('');
  expect(skipped[0].reason).toMatch(reason);
});

test.each([
  ['no other environment has', 'names = ["b"]\n', expect.stringContaining('aws_kms_key.k_a_released')],
  ['another environment keeps', 'names = ["a"]\n', undefined],
])('advice shows how to release an instance only if that harms nobody: one that %s', async (_, prod, snippet) => {
  const keys = (names) => resource('aws_kms_key.k', `for_each = toset(${names})`, 'description = "key ${each.key}"');
  const old = 'variable "names" {}\n' + keys('var.names');
  const cwd = changed(
    { ...roots({ old, new: '' }), 'old/dev.tfvars': 'names = ["a"]\n', 'old/prod.tfvars': prod },
    { ...roots({ new: keys('["a"]') }), 'old/dev.tfvars': 'names = []\n' },
  );
  const { findings } = await checkIn(cwd, SOURCE);
  const { fix } = findings.find(({ rule }) => rule === 'destroy-recreate');
  expect([fix.notes[0], fix.snippet]).toEqual([expect.stringMatching(/ID .* is not known/), snippet]);
});

const forget = block('removed', 'from = aws_dynamodb_table.carts', 'lifecycle {', 'destroy = false', '}');
const switched = (on) => table('carts', `count = ${on}`);
test.each([
  [
    'another table',
    roots({ old: table(), new: '' }),
    roots({ old: '', new: table().replace('= "carts"', '= "orders"') }),
  ],
  [
    'another region',
    roots({ old: region('eu-west-1') + table(), new: region('us-east-1') }),
    roots({ old: region('eu-west-1'), new: region('us-east-1') + table() }),
  ],
  ['a finished handover', roots({ old: table(), new: '' }), roots({ old: forget, new: table() + IMPORT })],
  [
    'a feature that is switched over',
    roots({ old: switched(1), new: switched(0) }),
    roots({ old: switched(0), new: switched(1) }),
  ],
  ['a root that is renamed', roots({ old: table() }), { 'old/main.tf': false, ...roots({ new: table() }) }],
])('%s is not a move between roots', async (_, base, head) => {
  expect(moves(await checkIn(changed(base, head), SOURCE))).toEqual([]);
});

test('each job of a matrix sees the move, and the merged report has it once', async () => {
  const cwd = changed(roots({ old: table(), new: '' }), roots({ old: '', new: table() + IMPORT }));
  const reports = [
    await checkIn(cwd, { ...SOURCE, onlyRoot: 'old' }),
    await checkIn(cwd, { ...SOURCE, paths: ['new'] }),
  ];
  expect(reports.map(summary)).toEqual([['error destroy-recreate old'], ['warning destroy-recreate new']]);
  const files = reports.map((report) => ({ name: 'report.json', text: JSON.stringify(report) }));
  const merged = mergeReports(files, ['old', 'new'], 'error');
  expect([merged.verdict, ...summary(merged)]).toEqual(['fail', 'error destroy-recreate old']);
});

const BUCKET = resource('aws_s3_bucket.b', 'bucket = "exports"');

test.each([
  ['a table that it has imported', table(), table() + IMPORT, 'aws_dynamodb_table.carts'],
  ['a bucket of the same name', BUCKET, BUCKET, 'aws_s3_bucket.b'],
])('a root that the change leaves alone keeps %s', async (_, old, now, address) => {
  const cwd = changed(roots({ old, new: now }), roots({ old: '' }));
  expect(summary(await checkIn(cwd, { ...SOURCE, paths: ['old'] }))).toEqual(['error destroy-recreate old']);
  expect(addedBlocks((await fixIn(cwd)).diff)).toEqual([removed(address)]);
  expect(summary(await checkIn(cwd, SOURCE))).toEqual([]);
});

test.each([
  ['has a table of the same name', roots({ a: table(), b: table() }), roots({ a: '' })],
  ['is another stage', roots({ dev: table(), prod: table() + IMPORT }), roots({ dev: '' })],
  ['is the same stack elsewhere', roots({ eu: role + table(), us: role + table() + IMPORT }), roots({ eu: role })],
  ['imported its own table too', roots({ a: table() + IMPORT, b: table() + IMPORT }), roots({ a: '' })],
])('a table may be destroyed although another root %s', async (_, base, head) => {
  expect(moves(await checkIn(changed(base, head), SOURCE))).toEqual([]);
});
