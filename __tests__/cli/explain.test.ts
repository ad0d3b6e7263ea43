import { expect, test } from 'vitest';
import { cli } from '../support/check.ts';
import { PROJECT } from '../support/tools.ts';

test('--format json gives each type in the order asked, and an unlisted one is no error', async () => {
  const expected = [
    { type: 'aws_iam_role_policy_attachment', importId: '{role}/{policy_arn}', findable: true },
    { type: 'aws_sns_topic', importId: 'arn:{$partition}:sns:{$region}:{$account}:{name}', findable: true },
    { type: 'aws_route53_record', importId: '{zone_id}_{name}_{type}', findable: true },
    { type: 'aws_vpc', importId: '{id}', findable: true },
    { type: 'aws_iam_access_key', importId: '{id}', findable: false },
    { type: 'aws_s3_bucket_versioning', importId: '{bucket}', findable: false },
    { type: 'aws_iam_policy_attachment', importId: null, findable: false },
    { type: 'acme_widget', importId: null, findable: false },
  ];
  const { exitCode, stdout } = await cli(PROJECT, ['explain', ...expected.map(({ type }) => type), '--format', 'json']);
  expect(exitCode).toBe(0);
  expect(JSON.parse(stdout)).toEqual(expected);
});

test('the text says what is known, and how well', async () => {
  const types = ['aws_route_table', 'aws_s3_bucket_policy', 'github_repository', 'aws_iam_policy_attachment', 'a_b'];
  expect((await cli(PROJECT, ['explain', ...types])).stdout).toMatchSnapshot();
});

test('a rule has no JSON form', async () => {
  const { exitCode, stdout, stderr } = await cli(PROJECT, ['explain', 'flip-flop', '--format', 'json']);
  expect({ exitCode, stdout }).toEqual({ exitCode: 2, stdout: '' });
  expect(stderr).toContain('`flip-flop` is not one');
});
