import { expect, test } from 'vitest';
import { derivedAttribute, identityArguments } from '../../src/providers/index.ts';
import { schemaOf } from './support/schemas.ts';

const SPOT = { aws_service_name: 'spot.amazonaws.com' };

test.each([
  ['aws_iam_role', 'path', {}, '/'],
  ['aws_iam_role', 'arn', { name: 'ci' }, 'arn:aws:iam::<account>:role/ci'],
  ['aws_iam_role', 'arn', { name: 'ci', path: '/team/' }, 'arn:aws:iam::<account>:role/team/ci'],
  ['aws_iam_role', 'arn', {}, undefined],
  ['aws_iam_role', 'id', { name: '{path}$&' }, '{path}$&'],
  ['aws_iam_role', 'constructor', {}, undefined],
  ['aws_iam_service_linked_role', 'name', SPOT, 'AWSServiceRoleForEC2Spot'],
  ['aws_iam_service_linked_role', 'name', { ...SPOT, custom_suffix: 'a' }, 'AWSServiceRoleForEC2Spot_a'],
  ['aws_iam_service_linked_role', 'name', { aws_service_name: 'new.amazonaws.com' }, undefined],
  ['aws_iam_service_linked_role', 'path', SPOT, '/aws-service-role/spot.amazonaws.com/'],
  ['aws_sqs_queue', 'id', { name: 'jobs' }, 'https://sqs.<region>.amazonaws.com/<account>/jobs'],
  ['aws_vpc', 'id', {}, undefined],
  ['aws_vpc_peering_connection', 'accept_status', { auto_accept: 'true' }, 'active'],
  ['aws_vpc_peering_connection', 'accept_status', {}, undefined],
  ['aws_s3_bucket', 'cloud_kind', {}, 's3:bucket'],
  ['azurerm_key_vault', 'cloud_kind', {}, 'Microsoft.KeyVault/vaults'],
  ['kubernetes_secret_v1', 'cloud_kind', {}, 'Secret'],
  ['kubernetes_secret', 'metadata.namespace', {}, 'default'],
])('%s.%s of %j is %s', (type, attribute, given, expected) => {
  const argument = (name) => (name.startsWith('$') ? `<${name.slice(1)}>` : given[name]);
  expect(derivedAttribute(type, attribute, argument)).toBe(expected);
});

test.each([
  ['aws_s3_bucket', ['bucket', 'tags.Name']],
  ['aws_s3_object', ['key', 'tags.Name']],
  ['aws_lambda_function', ['function_name', 'tags.Name']],
  ['aws_db_instance', ['identifier', 'tags.Name']],
  ['aws_rds_cluster', ['cluster_identifier', 'tags.Name']],
  ['aws_eks_node_group', ['node_group_name', 'tags.Name']],
  ['aws_vpc', ['tags.Name']],
  ['google_bigquery_dataset', ['dataset_id']],
  ['kubernetes_namespace_v1', ['metadata.name']],
  ['local_file', ['filename']],
  ['aws_s3_bucket_policy', []],
])('%s is named by %j', (type, expected) => {
  expect(identityArguments(type, schemaOf('managed', type))).toEqual(expected);
});

test('a type without a schema is named by the usual arguments', () => {
  expect(identityArguments('acme_storage_bucket', undefined)).toEqual(expect.arrayContaining(['name', 'bucket_name']));
});
