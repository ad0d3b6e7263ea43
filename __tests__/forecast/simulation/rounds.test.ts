import { expect, test } from 'vitest';
import { oscillationsOf } from '../../../src/forecast/simulation/oscillation.ts';
import { block, data, resource, variable } from '../../support/hcl.ts';
import { convergenceIn, historyOf } from './support.ts';

const lookup = (name) => data(`aws_vpcs.${name}`, `tags = { Name = "${name}" }`);
const vpc = (name, count, ...lines) =>
  resource(`aws_vpc.${name}`, `count = ${count}`, `tags = { Name = "${name}" }`, ...lines);
const found = (name) => `length(data.aws_vpcs.${name}.ids)`;
const GROUP = data('aws_cloudwatch_log_groups.d', 'log_group_name_prefix = "a"');
const group = (...lines) =>
  resource(
    'aws_cloudwatch_log_group.a',
    'count = 1 - length(data.aws_cloudwatch_log_groups.d.arns)',
    'name = "a"',
    ...lines,
  );
const marking = (...blocks) =>
  resource(
    'terraform_data.a',
    'count = fileexists("done.txt") ? 0 : 1',
    block('provisioner "local-exec"', 'command = "touch done.txt"'),
    ...blocks,
  );

test.each([
  ['stops when a state comes back', lookup('a') + vpc('a', `1 - ${found('a')}`), 'aws_vpc.a', '1 0 1'],
  ['stops at once when nothing changes', lookup('a') + vpc('a', found('a')), 'aws_vpc.a', '0 0'],
  [
    'follows a cycle through two blocks',
    lookup('a') + lookup('b') + vpc('a', `1 - ${found('b')}`) + vpc('b', found('a')),
    'aws_vpc.a',
    '1 1 0 0 1',
  ],
  ['destroys an object', GROUP + group(), 'aws_cloudwatch_log_group.a', '1 0 1'],
  [
    'keeps one that a destroy leaves in place',
    GROUP + group('skip_destroy = true'),
    'aws_cloudwatch_log_group.a',
    '1 0 0',
  ],
  ['keeps the file that a provisioner wrote', marking(), 'terraform_data.a', '1 0 0'],
  [
    'deletes it where a provisioner does',
    marking(block('provisioner "local-exec"', 'when = destroy', 'command = "rm done.txt"')),
    'terraform_data.a',
    '1 0 1',
  ],
  [
    'leaves a guard undecided where a lookup may see its object',
    variable('n') + data('aws_vpcs.a', 'tags = { Name = var.n }') + vpc('a', `1 - ${found('a')}`),
    'aws_vpc.a',
    '1 ? 1',
  ],
])('%s', (_, text, address, history) => expect(historyOf(text, address)).toBe(history));

test('gives up on a count that grows for ever', () => {
  const { rounds, reachedBound } = convergenceIn(lookup('a') + vpc('a', `${found('a')} + 1`)).inEmptyCloud();
  expect([rounds.length, reachedBound]).toEqual([16, true]);
});

test('sees no feedback where no lookup reads what the root creates', () => {
  expect(convergenceIn(lookup('a') + resource('aws_subnet.a', `count = ${found('a')}`)).feedsBack).toBe(false);
});

test('tells a block that sees itself from one that only follows it', () => {
  const text = lookup('a') + vpc('a', `1 - ${found('a')}`) + resource('aws_subnet.b', `count = ${found('a')}`);
  const oscillations = [...oscillationsOf(convergenceIn(text).inEmptyCloud()).values()];
  expect(oscillations).toMatchObject([
    { address: 'aws_vpc.a', seesItself: true, presence: [true, false, true] },
    { address: 'aws_subnet.b', seesItself: false, causes: [{ switchedBy: 'aws_vpc.a' }] },
  ]);
});

test.each(['111122223333', '444455556666'])('takes the account %s from the guard that writes it', (account) => {
  const guard = `count = contains(data.aws_iam_roles.d.arns, "arn:aws:iam::${account}:role/a") ? 0 : 1`;
  expect(historyOf(data('aws_iam_roles.d') + resource('aws_iam_role.a', guard, 'name = "a"'), 'aws_iam_role.a')).toBe(
    '1 0 1',
  );
});
