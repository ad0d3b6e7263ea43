import { expect, test } from 'vitest';
import { BACKEND, block, call, changed, resource } from '../support/change.ts';
import { checkIn } from '../support/check.ts';
import { workspace } from '../support/workspace.ts';

const bucket = (name = '"exports"', ...more) => resource('aws_s3_bucket.b', `bucket = ${name}`, ...more);
const policy = (id) =>
  resource('aws_s3_bucket_policy.p', 'bucket = "exports"', `policy = jsonencode({ Id = "${id}" })`);
const queuePolicy = (url, id) => resource('aws_sqs_queue_policy.p', `queue_url = ${url}`, `policy = "${id}"`);
const metric = (name) => resource('aws_s3_bucket_metric.m', 'bucket = "exports"', `name = "${name}"`);
const account = (id, region = 'eu-west-1') =>
  block('provider "aws"', `allowed_account_ids = ["${id}"]`, `region = "${region}"`);
const topic = (...settings) =>
  block('provider "google"', ...settings) + resource('google_pubsub_topic.t', 'name = "t"');
const ROLE = resource('aws_iam_role.r', 'name = "deploy"', 'assume_role_policy = "{}"');
const TABLE = resource('aws_dynamodb_table.t', 'name = "carts"');
const URL = '"https://sqs.eu-west-1.amazonaws.com/111111111111/jobs"';
const [ONE, TWO] = ['111111111111', '222222222222'];
const service = resource('google_project_service.s', 'project = "shop"', 'service = "run.googleapis.com"');
const storage = (group) =>
  resource('azurerm_storage_account.s', 'name = "exports"', `resource_group_name = "${group}"`);

const roots = (a, b) => ({ 'a/main.tf': BACKEND + a, 'b/main.tf': BACKEND + b });
const summary = ({ findings }) => findings.map(({ rule, severity, root }) => `${severity} ${rule} ${root}`);

test.each([
  ['one bucket', bucket(), bucket(), 'error'],
  ['two policies of one bucket', policy('a'), policy('b'), 'error'],
  ['equal policies of one bucket', policy('a'), policy('a'), 'warning'],
  ['an inline policy and a separate one', bucket('"exports"', 'policy = "{}"'), policy('b'), 'error'],
  [
    'a bucket that the second imports',
    bucket(),
    bucket() + block('import', 'to = aws_s3_bucket.b', 'id = "exports"'),
    'warning',
  ],
  ['a name from a default', bucket(), block('variable "name"', 'default = "exports"') + bucket('var.name'), 'warning'],
  ['a queue by its URL', queuePolicy(URL, 'a'), queuePolicy(URL, 'b'), 'error'],
  ['a role in a fixed account', account(ONE) + ROLE, account(ONE, 'us-east-1') + ROLE, 'error'],
  ['a topic in one project', topic('project = "shop"'), topic('project = "shop"'), 'error'],
  ['a storage account', storage('a'), storage('b'), 'error'],
])('%s has two owners', async (_, a, b, severity) => {
  expect(summary(await checkIn(workspace(roots(a, b)), { plan: 'off' }))).toEqual([`${severity} ownership-conflict b`]);
});

const NAME = 'variable "name" {}\n';
test.each([
  ['a role in what may be two accounts', roots(ROLE, ROLE)],
  ['a role in two accounts', roots(account(ONE) + ROLE, account(TWO) + ROLE)],
  ['a table in two regions', roots(account(ONE) + TABLE, account(ONE, 'us-east-1') + TABLE)],
  ['a topic in a project that is not known', roots(topic(), topic())],
  ['a service that both switch on', roots(service, service)],
  ['a bucket with a name that is not known', roots(NAME + bucket('var.name'), NAME + bucket('var.name'))],
  [
    'a queue with a URL that is not known',
    roots(NAME + queuePolicy('var.name', 'a'), NAME + queuePolicy('var.name', 'b')),
  ],
  ['a bucket in one root and its policy in another', roots(bucket(), policy('b'))],
  ['two metrics of one bucket', roots(metric('a'), metric('b'))],
  ['a bucket that one root has switched off', roots(bucket(), bucket('"exports"', 'count = 0'))],
  ['a bucket in two partitions', roots(account(ONE) + bucket(), account(TWO, 'cn-north-1') + bucket())],
  [
    'a bucket on an emulator',
    roots(bucket(), block('provider "aws"', 'endpoints {', 's3 = "http://localhost:4566"', '}') + bucket()),
  ],
  ['samples without a state', { 'a/main.tf': bucket(), 'b/main.tf': bucket() }],
  ['a root that another calls', roots(bucket(), call('a', '../a'))],
])('%s is no conflict', async (_, files) => {
  expect(summary(await checkIn(workspace(files), { plan: 'off' }))).toEqual([]);
});

test('the root that the change adds the object to is at fault, and an old clash is not brought up', async () => {
  const added = changed(roots('', policy('b')), { 'a/policy.tf': policy('a') });
  expect(summary(await checkIn(added, { base: 'main', plan: 'off' }))).toEqual(['error ownership-conflict a']);
  const old = changed(roots(policy('a'), policy('b')), { 'a/more.tf': TABLE });
  expect(summary(await checkIn(old, { base: 'main', plan: 'off' }))).toEqual([]);
});
