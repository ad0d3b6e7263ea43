import { expect, test } from 'vitest';
import { isUnknownOnCreate } from '../../src/providers/plan-time.ts';
import { workspace } from '../support/workspace.ts';
import { planEveryType } from './support/plan-every-type.ts';
import { schemaOf } from './support/schemas.ts';

const COMMON = `aws_chime_voice_connector aws_cloudwatch_log_group aws_cognito_user_pool_client aws_db_instance
  aws_ecr_repository aws_ecs_cluster aws_eip aws_eks_cluster aws_iam_policy aws_iam_role aws_instance aws_kms_key
  aws_lb aws_nat_gateway aws_route53_zone aws_route_table aws_s3_bucket aws_secretsmanager_secret
  aws_security_group aws_sns_topic aws_sqs_queue aws_subnet aws_vpc aws_vpc_endpoint
  aws_vpc_security_group_ingress_rule google_bigquery_dataset google_compute_address google_compute_network
  google_compute_subnetwork google_container_cluster google_project google_pubsub_topic google_service_account
  google_sql_database_instance google_storage_bucket local_file null_resource random_id random_integer random_password
  random_pet random_shuffle random_string random_uuid time_sleep time_static tls_private_key
  tls_self_signed_cert`.split(/\s+/);

// scripts/sweeps/plan-time.ts does the same for every type.
test('what is said to be unknown is unknown in a real plan', async () => {
  const providers = [...new Set(COMMON.map((type) => type.split('_')[0]))];
  const result = await planEveryType(workspace(), providers, { only: (type) => COMMON.includes(type) });
  expect(result.planned).toEqual(COMMON);
  expect(result.wrong).toEqual([]);
  expect(result.missed.filter((name) => /\.(id|arn|name|self_link|result)$/.test(name))).toEqual([]);
});

test.each([
  ['aws_vpc', 'tags_all', [], false],
  ['aws_vpc', 'region', [], false],
  ['google_compute_instance', 'zone', [], false],
  ['helm_release', 'status', [], false],
  ['helm_release', 'namespace', [], false],
  ['helm_release', 'metadata', [], true],
  ['time_static', 'unix', [], true],
  ['time_static', 'unix', ['rfc3339'], false],
  ['time_offset', 'rfc3339', ['base_rfc3339'], false],
])('%s.%s with %j set: certainly unknown is %s', (type, attribute, set, expected) => {
  expect(isUnknownOnCreate(type, schemaOf('managed', type), attribute, (name) => set.includes(name))).toBe(expected);
});
