import { expect, test } from 'vitest';
import { findingsOf, lineOf, verdictsOf } from '../support/analyse.ts';
import { block, call, data, resource, variable } from '../support/hcl.ts';

const ignoring = (list) => block('lifecycle', `ignore_changes = ${list}`);
const group = (...lines) => resource('aws_cloudwatch_log_group.x', ...lines);
const STAMPED = 'tags = { At = timestamp(), Team = "a" }';

test.each(
  Object.entries({
    'the year of timestamp()': group('name = formatdate("YYYY", timestamp())'),
    'plantimestamp()': group('name = "a-${plantimestamp()}"'),
    'bcrypt()': group('name = bcrypt("a")'),
    'ignore_changes on another key': group(STAMPED, ignoring('[tags["Team"]]')),
    'a stamp merged over unset tags': variable('t') + group('tags = merge(var.t, { At = timestamp() })'),
    'a stamp beside an unknown': resource('random_pet.p') + group('name = "${random_pet.p.id}-${uuid()}"'),
    'a data source that is given a stamp':
      data('aws_iam_policy_document.d', 'policy_id = uuid()') + group('name = data.aws_iam_policy_document.d.json'),
    'a block for each object that a lookup finds':
      data('aws_subnets.d') + group('for_each = toset(data.aws_subnets.d.ids)', STAMPED),
    'a block that is switched off': variable('on', 'default = false') + group('count = var.on ? 1 : 0', STAMPED),
    'a token that is new at every read':
      data('aws_ecr_authorization_token.t') + group('tags = { Force = data.aws_ecr_authorization_token.t.password }'),
    'the source, and not what follows it':
      group(STAMPED) + resource('aws_sns_topic.y', 'tags = aws_cloudwatch_log_group.x.tags'),
  }),
)('finds %s', (_, text) => expect(verdictsOf(text)).toEqual(['warning perpetual-diff aws_cloudwatch_log_group.x']));

test('points into a nested block, across a module', () => {
  const inner =
    variable('v') +
    resource('aws_lambda_function.x', 'handler = "a"', block('environment', 'variables = { A = var.v }'));
  const [finding] = findingsOf({ 'main.tf': call('m', 'v = timestamp()'), 'm/main.tf': inner });
  expect([finding.address, lineOf(finding.at)]).toEqual(['module.m.aws_lambda_function.x', 6]);
  expect(finding.related.map((label) => label.range.source.path)).toContain('main.tf');
});

test('finds default tags at the provider', () => {
  const text = block('provider "aws"', block('default_tags', STAMPED)) + group();
  expect(findingsOf(text).map(({ address, at }) => [address, lineOf(at)])).toEqual([['provider.aws', 3]]);
});

test('finds a counter, and not the resource that copies it', () => {
  const counter = resource('local_file.x', 'filename = "n"', 'content = try(tonumber(file("n")), 0) + 1');
  const copy = resource('local_file.y', 'filename = "m"', 'content = local_file.x.content');
  expect(verdictsOf(counter + copy)).toEqual(['warning perpetual-diff local_file.x']);
});

test('finds a count that grows for ever', () => {
  const text = data('aws_vpcs.d') + resource('aws_vpc.x', 'count = length(data.aws_vpcs.d.ids) + 1');
  expect(verdictsOf(text)).toEqual(['warning perpetual-diff aws_vpc.x']);
});

test.each(
  Object.entries({
    'the year of plantimestamp()': group('name = formatdate("YYYY", plantimestamp())'),
    'the whole argument ignored': group(STAMPED, ignoring('[tags]')),
    'the key ignored with a dot': group(STAMPED, ignoring('[tags.At]')),
    'everything ignored': group(STAMPED, ignoring('all')),
    'a branch that is not taken': variable('on', 'default = false') + group('name = var.on ? timestamp() : "a"'),
    'a branch that may not be taken': variable('on') + group('name = var.on ? timestamp() : "a"'),
    'a block with no instances': group('count = 0', STAMPED),
    triggers: resource('null_resource.x', 'triggers = { always = timestamp() }'),
    'a tag that is there to force a change': group('tags = { ForceRefresh = timestamp() }'),
    'a value that forces an upgrade': resource('helm_release.x', 'set = [{ name = "at", value = timestamp() }]'),
    'a hash that forces an upload': resource('aws_lambda_function.x', 'source_code_hash = uuid()'),
    'a value that triggers a replacement':
      resource('terraform_data.t', 'input = timestamp()') +
      group(block('lifecycle', 'replace_triggered_by = [terraform_data.t]')),
    'a file that is read back as it is': resource('local_file.x', 'filename = "n"', 'content = try(file("n"), "0")'),
    'an output': 'output "o" { value = timestamp() }\n',
  }),
)('stays silent on %s', (_, text) => expect(verdictsOf(text)).toEqual([]));

test.each([
  [1, ['aws_instance.app']],
  [0, []],
])('a lookup that waits for %i steps which always run', (count, replaced) => {
  const text =
    resource('null_resource.build', `count = ${count}`, 'triggers = { always = timestamp() }') +
    data('aws_ami.app', 'owners = ["self"]', 'depends_on = [null_resource.build]') +
    resource('aws_instance.app', 'ami = data.aws_ami.app.id');
  expect(findingsOf(text).map(({ address }) => address)).toEqual(replaced);
});
