import { expect, test } from 'vitest';
import { findingsOf, verdictsOf } from '../support/analyse.ts';
import { block, call, data, diagnosticAt, locals, output, planWith, resource, variable } from '../support/hcl.ts';

const ROLE = data('aws_iam_role.d', 'name = "app"');
const role = (count) => resource('aws_iam_role.x', `count = ${count}`, 'name = "app"', 'assume_role_policy = "{}"');

test.each([
  'data.aws_iam_role.d.id != null ? 0 : 1',
  'data.aws_iam_role.d == null ? 1 : 0',
  'data.aws_iam_role.d.arn == "" ? 1 : 0',
  'can(data.aws_iam_role.d.arn) ? 0 : 1',
  'try(data.aws_iam_role.d.name, "") == "" ? 1 : 0',
  'length(data.aws_iam_role.d) > 0 ? 0 : 1',
  'length(data.aws_iam_role.d.*.arn) > 0 ? 0 : 1',
  'length(try(data.aws_iam_role.d.id, "")) > 0 ? 0 : 1',
])('finds %s on its own object, and offers an import', (count) => {
  expect(findingsOf(ROLE + role(count))).toMatchObject([
    { rule: 'fallible-lookup', severity: 'warning', address: 'aws_iam_role.x', fix: { imports: ['aws_iam_role.x'] } },
  ]);
});

const switched = (address, ...lines) => resource(address, 'count = var.on ? 1 : 0', ...lines);
const SWITCHED = variable('on', 'default = true') + data('aws_iam_role.d', 'count = var.on ? 1 : 0', 'name = "app"');

test.each(
  Object.entries({
    'a comparison with the name': ROLE + role('data.aws_iam_role.d.name == "app" ? 0 : 1'),
    'a length in a local': ROLE + locals('n = length(data.aws_iam_role.d.id)') + role('local.n > 0 ? 0 : 1'),
    'a length that is subtracted': ROLE + role('1 - length(data.aws_iam_role.d[*].id)'),
    'a lookup behind the same switch': SWITCHED + role('var.on && length(data.aws_iam_role.d) == 0 ? 1 : 0'),
    'the keys of a lookup':
      locals('names = toset(["a"])') +
      data('aws_iam_role.d', 'for_each = local.names', 'name = each.key') +
      resource('aws_iam_role.x', 'for_each = setsubtract(local.names, keys(data.aws_iam_role.d))', 'name = each.key'),
    'a real fallback': ROLE + resource('aws_iam_role.x', 'path = try(data.aws_iam_role.d.path, "/a/")'),
    'a nested block':
      ROLE +
      resource(
        'aws_iam_role.x',
        block('dynamic "inline_policy"', 'for_each = can(data.aws_iam_role.d.id) ? [1] : []', block('content')),
      ),
  }),
)('finds %s', (_, text) => expect(verdictsOf(text)).toEqual(['warning fallible-lookup aws_iam_role.x']));

test('finds a guard on a module, for a provider of which nothing is known', () => {
  const files = {
    'main.tf': data('acme_key.d', 'name = "a"') + call('m', 'count = data.acme_key.d.id == null ? 1 : 0'),
    'm/main.tf': resource('acme_key.x', 'name = "a"'),
  };
  expect(verdictsOf(files)).toEqual(['warning fallible-lookup module.m']);
});

test('follows a local that only renames the attribute', () => {
  const text = ROLE + locals('arn = data.aws_iam_role.d.arn') + role('local.arn == null ? 1 : 0');
  expect(verdictsOf(text)).toEqual(['warning fallible-lookup aws_iam_role.x']);
});

test('advises a plural lookup, and no import, for an optional dependency', () => {
  const text =
    data('aws_eks_cluster.d', 'name = "a"') +
    resource('helm_release.x', 'count = can(data.aws_eks_cluster.d.id) ? 1 : 0');
  const [finding] = findingsOf(text);
  expect(finding).toMatchObject({ rule: 'fallible-lookup', fix: undefined, help: expect.stringContaining('plural') });
  expect(finding.notes.join()).toMatch(/`try\(\)`.*`depends_on`/);
});

test('explains the failures of both lookups of a fallback with one error', () => {
  const type = 'aws_ec2_transit_gateway_peering_attachment';
  const text = data(`${type}.a`) + data(`${type}.b`) + output('id', `try(data.${type}.a.id, data.${type}.b.id)`);
  const errors = ['a', 'b'].map((name) =>
    diagnosticAt(text, `data "${type}" "${name}"`, 'no matching attachment found', ''),
  );
  expect(verdictsOf(text)).toEqual(['warning fallible-lookup output.id']);
  expect(verdictsOf(text, { plan: planWith({ errors }) })).toEqual(['error fallible-lookup output.id']);
});

test('does not claim a failure that has another cause', () => {
  const text = ROLE + role('can(data.aws_iam_role.d.arn) ? 0 : 1');
  const plan = planWith({ errors: [diagnosticAt(text, 'data "aws_iam_role"', 'reading IAM Role: AccessDenied', '')] });
  expect(verdictsOf(text, { plan })).toEqual([
    'error plan-error data.aws_iam_role.d',
    'warning fallible-lookup aws_iam_role.x',
  ]);
});

test.each(
  Object.entries({
    'an optional attribute': ROLE + output('o', 'data.aws_iam_role.d.permissions_boundary == null'),
    'a tag': ROLE + output('o', 'try(data.aws_iam_role.d.tags["Team"], "")'),
    'the last resort of a try': variable('v') + ROLE + output('o', 'try(var.v.arn, data.aws_iam_role.d.arn)'),
    'a counted lookup':
      variable('n') + data('aws_iam_role.d', 'count = var.n') + output('o', 'try(data.aws_iam_role.d[0].arn, null)'),
    'a lookup that cannot miss': data('aws_caller_identity.d') + output('o', 'try(data.aws_caller_identity.d.id, "")'),
    'a lookup of our own resource':
      resource('aws_iam_role.x') +
      data('aws_iam_role.d', 'name = aws_iam_role.x.name') +
      output('o', 'try(data.aws_iam_role.d.arn, "")'),
    'a local that nothing reads': ROLE + locals('arn = try(data.aws_iam_role.d.arn, "none")'),
    'a provider block':
      ROLE + block('provider "aws"', block('assume_role', 'role_arn = try(data.aws_iam_role.d.arn, "a")')),
    'a fallback to nothing': ROLE + resource('aws_sqs_queue.x', 'name = try(data.aws_iam_role.d.name, null)'),
    'a needless test of a switch':
      SWITCHED + switched('aws_sqs_queue.x', 'name = can(data.aws_iam_role.d[0]) ? "a" : "b"'),
    'a comparison that decides another object':
      ROLE + resource('aws_iam_role.x', 'count = data.aws_iam_role.d.name == "app" ? 1 : 0', 'name = "b"'),
    "a module's optional input": {
      'main.tf': ROLE + call('m', 'arn = data.aws_iam_role.d.arn'),
      'm/main.tf': variable('arn') + role('var.arn == null ? 1 : 0'),
    },
    'an empty file': data('local_file.d', 'filename = "a"') + output('o', 'data.local_file.d.content == ""'),
  }),
)('stays silent on %s', (_, text) => expect(verdictsOf(text)).toEqual([]));

test.each([
  ['can(data.aws_caller_identity.me.id)', ['warning fallible-lookup aws_iam_role.x']],
  ['data.aws_caller_identity.me.account_id != ""', ['warning fallible-lookup aws_iam_role.x']],
  ['can(var.settings)', ['warning fallible-lookup aws_iam_role.x']],
  ['can(var.settings.role)', []],
  ['data.aws_caller_identity.me.account_id != "123"', []],
])('tells whether a lookup with the switch %s is always on', (condition, verdicts) => {
  const lookup = data('aws_iam_role.d', `count = ${condition} ? 1 : 0`, 'name = "app"');
  const text =
    variable('settings') + data('aws_caller_identity.me') + lookup + role('can(data.aws_iam_role.d[0].arn) ? 0 : 1');
  expect(verdictsOf(text)).toEqual(verdicts);
});

test.each([
  ['.id != ""', 'fallible-lookup'],
  ['.name != null', 'fallible-lookup'],
  [' != null', 'fallible-lookup'],
  ['.id != null', 'flip-flop'],
])('takes the test `x%s` of a lookup that gives null for a %s', (comparison, rule) => {
  const guard = `count = data.github_repository.d${comparison} ? 0 : 1`;
  const text = data('github_repository.d', 'name = "a"') + resource('github_repository.x', guard, 'name = "a"');
  expect(verdictsOf(text)).toEqual([`warning ${rule} github_repository.x`]);
});
