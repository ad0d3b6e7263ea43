import { expect, test } from 'vitest';
import { findingsOf, verdictsOf } from '../support/analyse.ts';
import { block, call, data, output, resource, variable } from '../support/hcl.ts';

const INGRESS = block('ingress', 'from_port = 1');
const group = (...lines) => resource('aws_security_group.g', ...lines);
const rule = (id = 'aws_security_group.g.id') =>
  resource('aws_vpc_security_group_ingress_rule.x', `security_group_id = ${id}`);
const policy = (name, repository, text) =>
  resource(`aws_ecr_repository_policy.${name}`, `repository = ${repository}`, `policy = ${text}`);
const REPOSITORY = resource('aws_ecr_repository.r', 'name = "app"');
const binding = (member) =>
  resource('google_project_iam_binding.b', 'project = "p"', 'role = "roles/viewer"', `members = ["${member}"]`) +
  resource('google_project_iam_member.x', 'project = "p"', 'role = "roles/viewer"', 'member = "user:a"');

test.each([
  ['aws_vpc_security_group_ingress_rule.x', group(INGRESS) + rule()],
  ['aws_vpc_security_group_ingress_rule.x', group('ingress = []') + rule()],
  [
    'aws_route.x',
    resource('aws_route_table.t', block('route', 'cidr_block = "a"')) +
      resource('aws_route.x', 'route_table_id = aws_route_table.t.id'),
  ],
  [
    'aws_ecr_repository_policy.x',
    REPOSITORY + policy('a', 'aws_ecr_repository.r.name', '"1"') + policy('x', '"app"', '"2"'),
  ],
  [
    'aws_s3_bucket_policy.x',
    resource('aws_s3_bucket.b', 'bucket = "b"') +
      data('aws_iam_policy_document.a') +
      data('aws_iam_policy_document.x') +
      resource(
        'aws_s3_bucket_policy.a',
        'bucket = aws_s3_bucket.b.id',
        'policy = data.aws_iam_policy_document.a.json',
      ) +
      resource(
        'aws_s3_bucket_policy.x',
        'bucket = aws_s3_bucket.b.bucket',
        'policy = data.aws_iam_policy_document.x.json',
      ),
  ],
  [
    'aws_iam_role_policy_attachment.x',
    resource('aws_iam_role.r', 'name = "r"', 'managed_policy_arns = ["a"]') +
      resource('aws_iam_role_policy_attachment.x', 'role = aws_iam_role.r.id', 'policy_arn = "b"'),
  ],
  ['google_project_iam_member.x', binding('user:b')],
  ['local_file.x', resource('local_file.x', 'count = 2', 'filename = "a"', 'content = count.index')],
])('finds %s', (address, text) => expect(verdictsOf(text)).toEqual([`error ownership-conflict ${address}`]));

const twice = (type, first, second) => resource(`${type}.a`, ...first) + resource(`${type}.x`, ...second);

test.each([
  ['the one that is created second fails', twice('aws_cloudwatch_log_group', ['name = "a"'], ['name = "a"'])],
  ['second fails', twice('aws_secretsmanager_secret', ['name = "a-b"'], ['name = lower("A-${"b"}")'])],
  ['second fails', twice('aws_ssm_parameter', ['name = "a"', 'value = "1"'], ['name = "a"', 'value = "1"'])],
  ['second fails', twice('kubernetes_namespace', [block('metadata', 'name = "a"')], [block('metadata', 'name = "a"')])],
  ['undo each other', twice('aws_ecs_cluster', ['name = "a"', 'tags = { A = 1 }'], ['name = "a"', 'tags = { A = 2 }'])],
])('warns of two blocks with one import ID: %s', (words, text) =>
  expect(findingsOf(text)).toMatchObject([{ severity: 'warning', message: expect.stringContaining(words) }]),
);

test('warns of a separate rule whose instances are not decided', () => {
  const rules = resource(
    'aws_vpc_security_group_ingress_rule.x',
    'for_each = toset(data.aws_subnets.d.ids)',
    'security_group_id = aws_security_group.g.id',
  );
  expect(findingsOf(data('aws_subnets.d') + group(INGRESS) + rules)).toMatchObject([
    { severity: 'warning', witness: 'an instance of aws_vpc_security_group_ingress_rule.x' },
  ]);
});

test('follows the shared object out of a module', () => {
  const files = {
    'main.tf': call('m') + rule('module.m.id'),
    'm/main.tf': group(INGRESS) + output('id', 'aws_security_group.g.id'),
  };
  expect(verdictsOf(files)).toEqual(['error ownership-conflict aws_vpc_security_group_ingress_rule.x']);
});

test.each(
  Object.entries({
    'one object that is described twice alike': twice('aws_ecs_cluster', ['name = "a"'], ['name = "a"']),
    'one group name in two networks': twice(
      'aws_security_group',
      ['name = "a"', 'vpc_id = "1"'],
      ['name = "a"', 'vpc_id = "2"'],
    ),
    'a parameter that may be overwritten': twice(
      'aws_ssm_parameter',
      ['name = "a"'],
      ['name = "a"', 'overwrite = true'],
    ),
    'a bucket that is named after each of two accounts':
      block('provider "aws"', 'alias = "b"', 'profile = "b"') +
      data('aws_caller_identity.a') +
      data('aws_caller_identity.b', 'provider = aws.b') +
      twice(
        'aws_s3_bucket',
        ['bucket = data.aws_caller_identity.a.account_id'],
        ['bucket = data.aws_caller_identity.b.account_id', 'provider = aws.b'],
      ),
    'one log group name in two regions': twice(
      'aws_cloudwatch_log_group',
      ['name = "a"', 'region = "eu-west-1"'],
      ['name = "a"', 'region = "eu-west-2"'],
    ),
    'two blocks that may exclude each other':
      variable('v') +
      group('count = var.v ? 1 : 0', 'name = "g"', INGRESS) +
      resource('aws_vpc_security_group_ingress_rule.x', 'count = var.v ? 0 : 1', 'security_group_id = "g"'),
    'another group': group(INGRESS) + resource('aws_security_group.other') + rule('aws_security_group.other.id'),
    'inline rules that are ignored': group(INGRESS, block('lifecycle', 'ignore_changes = [ingress]')) + rule(),
    'a dynamic block with nothing in it': group(block('dynamic "ingress"', 'for_each = []', block('content'))) + rule(),
    'a dynamic block that may be empty':
      variable('v') + group(block('dynamic "ingress"', 'for_each = var.v', block('content'))) + rule(),
    'one policy laid out in two ways':
      policy('a', '"app"', 'jsonencode({ a = 1, b = 2 })') + policy('x', '"app"', '"{\\"b\\": 2, \\"a\\": 1}"'),
    'two unset policies': variable('a') + variable('b') + policy('a', '"app"', 'var.a') + policy('x', '"app"', 'var.b'),
    'one name in two regions':
      policy('a', '"app"', '"1"') +
      resource('aws_ecr_repository_policy.x', 'repository = "app"', 'policy = "2"', 'region = "eu-west-1"'),
    'a member that the binding lists': binding('user:a'),
    'a member that the binding may list in another spelling':
      binding('${google_service_account.s.member}') + resource('google_service_account.s'),
    'one file with one content': resource('local_file.x', 'count = 2', 'filename = "a"', 'content = "same"'),
    'one content given in two ways':
      resource('local_file.a', 'filename = "a"', 'content = "x"') +
      resource('local_file.b', 'filename = "a"', 'content_base64 = base64encode("x")'),
    'one or the other':
      variable('on', 'default = true') +
      resource('local_file.a', 'count = var.on ? 1 : 0', 'filename = "a"', 'content = "1"') +
      resource('local_file.b', 'count = var.on ? 0 : 1', 'filename = "a"', 'content = "2"'),
  }),
)('stays silent on %s', (_, text) => expect(verdictsOf(text)).toEqual([]));

test.each([
  ['each.key', []],
  [
    '"eu-west-1"',
    [
      'warning ownership-conflict module.m.aws_cloudwatch_log_group.a',
      'warning ownership-conflict module.m.aws_cloudwatch_log_group.x',
    ],
  ],
])('a module for each region, with the instance %s of a provider', (key, expected) => {
  const REGIONS = 'for_each = toset(["eu-west-1", "eu-west-2"])';
  const files = {
    'main.tf':
      block(
        'provider "aws"',
        'alias = "regional"',
        REGIONS,
        'region = each.key',
        'allowed_account_ids = ["111111111111"]',
      ) + call('m', REGIONS, `providers = { aws = aws.regional[${key}] }`),
    'm/main.tf': twice('aws_cloudwatch_log_group', ['name = "a"'], ['name = "b"']),
  };
  expect(verdictsOf(files)).toEqual(expected);
});

test.each([
  ['other tags', ['tags = { Name = "data" }'], 'aws_ebs_volume.v.id', true],
  ['no tags', [], 'aws_ebs_volume.v.id', true],
  ['the same tags', ['tags = { Name = "app" }'], 'aws_ebs_volume.v.id', false],
  ['tags that we cannot see', ['tags = var.unset'], 'aws_ebs_volume.v.id', false],
  ['ignored tags', [block('lifecycle', 'ignore_changes = [tags]')], 'aws_ebs_volume.v.id', false],
  ['another owner', ['tags = { Name = "data" }'], 'var.unset', false],
])('holds volume_tags against an attached volume with %s', (_, lines, id, isFound) => {
  const text =
    variable('unset') +
    resource('aws_instance.i', 'volume_tags = { Name = "app" }') +
    resource('aws_ebs_volume.v', ...lines) +
    resource('aws_volume_attachment.x', 'instance_id = aws_instance.i.id', `volume_id = ${id}`);
  expect(verdictsOf(text)).toEqual(isFound ? ['error ownership-conflict aws_volume_attachment.x'] : []);
});

test.each([
  ['"app"', ['warning ownership-conflict module.m.aws_iam_role.x']],
  ['each.key', []],
])('compares the instances of one call that passes the name %s', (name, verdicts) => {
  const files = {
    'main.tf': call('m', 'for_each = toset(["a", "b"])', `name = ${name}`),
    'm/main.tf': variable('name') + resource('aws_iam_role.x', 'name = var.name'),
  };
  expect(verdictsOf(files)).toEqual(verdicts);
});

test.each([
  ['aws_vpc_security_group_ingress_rule.x', rule('module.m.id')],
  ['module.n.aws_vpc_security_group_ingress_rule.x', call('n', 'id = module.m.id')],
])("finds %s as the rival of a module's group", (address, rival) => {
  const files = {
    'main.tf': call('m') + rival,
    'm/main.tf': group(INGRESS) + output('id', 'aws_security_group.g.id'),
    'n/main.tf': variable('id') + rule('var.id'),
  };
  expect(verdictsOf(files)).toEqual([`error ownership-conflict ${address}`]);
});

test.each([
  ['"a@example.com"', '"user:a@example.com"', false],
  ['google_service_account.s.email', 'google_service_account.s.member', false],
  ['"b@example.com"', '"user:a@example.com"', true],
  ['"b@example.com"', 'google_service_account.s.member', true],
])("looks in a dataset's access list with %s for the member %s", (listed, member, isFound) => {
  const text =
    resource('google_service_account.s', 'account_id = "s"') +
    resource(
      'google_bigquery_dataset.d',
      'dataset_id = "d"',
      block('access', 'role = "WRITER"', `user_by_email = ${listed}`),
    ) +
    resource('google_bigquery_dataset_iam_member.x', 'dataset_id = "d"', `member = ${member}`);
  expect(verdictsOf(text)).toEqual(isFound ? ['error ownership-conflict google_bigquery_dataset_iam_member.x'] : []);
});
