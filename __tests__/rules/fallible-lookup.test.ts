import { expect, test } from 'vitest';
import { findingsOf, verdictsOf } from '../support/analyse.ts';
import { data, diagnosticAt, locals, output, planWith, resource, variable } from '../support/hcl.ts';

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
    'an empty file': data('local_file.d', 'filename = "a"') + output('o', 'data.local_file.d.content == ""'),
  }),
)('stays silent on %s', (_, text) => expect(verdictsOf(text)).toEqual([]));
