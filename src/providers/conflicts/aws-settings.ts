import type { Conflict } from '../ownership.ts';
import { claim, conflict, inline, onePerParent, overwrites, resets } from './rows.ts';

/** A setting that its parent has one of. The parent, if given, can hold it too, in an argument of the same name. */
function setting(
  type: string,
  key: string,
  argument: string,
  subject: string,
  parent?: string,
  parentKey = '',
): Conflict[] {
  const twice = onePerParent(type, key, argument, subject);
  if (!parent) return [twice];
  return [twice, inline(claim(parent, parentKey), argument, claim(type, key), subject, { agreeOn: [argument] })];
}

/** A bucket's setting, and the bucket's own older block for it. */
function bucketSetting(name: string, settings: string, noun: string, older?: string): Conflict[] {
  const type = `aws_s3_bucket_${name}`;
  const subject = `the ${noun} of one bucket`;
  const twice = onePerParent(type, 'bucket', settings, subject);
  return older ? [twice, inline(claim('aws_s3_bucket', 'bucket|id'), older, claim(type, 'bucket'), subject)] : [twice];
}

export const AWS_SETTINGS: readonly Conflict[] = [
  ...setting('aws_s3_bucket_policy', 'bucket', 'policy', 'the policy of one bucket', 'aws_s3_bucket', 'bucket|id'),
  ...bucketSetting('cors_configuration', 'cors_rule', 'CORS rules', 'cors_rule'),
  ...bucketSetting('lifecycle_configuration', 'rule', 'lifecycle rules', 'lifecycle_rule'),
  ...bucketSetting('replication_configuration', 'role rule', 'replication rules', 'replication_configuration'),
  ...bucketSetting('logging', 'target_bucket target_prefix', 'access logging'),
  ...bucketSetting('notification', 'eventbridge lambda_function queue topic', 'notifications'),
  ...bucketSetting('ownership_controls', 'rule', 'ownership controls'),
  ...bucketSetting(
    'public_access_block',
    'block_public_acls block_public_policy ignore_public_acls restrict_public_buckets',
    'public access block',
  ),
  ...bucketSetting('server_side_encryption_configuration', 'rule', 'encryption'),
  ...bucketSetting('versioning', 'versioning_configuration', 'versioning'),
  ...bucketSetting(
    'website_configuration',
    'index_document error_document redirect_all_requests_to routing_rule',
    'website',
  ),
  ...setting(
    'aws_api_gateway_rest_api_policy',
    'rest_api_id',
    'policy',
    'the policy of one API',
    'aws_api_gateway_rest_api',
    'id',
  ),
  ...setting('aws_backup_vault_policy', 'backup_vault_name', 'policy', 'the policy of one backup vault'),
  ...setting('aws_cloudwatch_event_bus_policy', 'event_bus_name', 'policy', 'the policy of one event bus'),
  ...setting('aws_cloudwatch_log_resource_policy', 'policy_name', 'policy_document', 'one log resource policy'),
  ...setting('aws_dynamodb_resource_policy', 'resource_arn', 'policy', 'the policy of one table'),
  ...setting('aws_ecr_lifecycle_policy', 'repository', 'policy', 'the lifecycle policy of one repository'),
  ...setting('aws_ecr_repository_policy', 'repository', 'policy', 'the policy of one repository'),
  ...setting(
    'aws_ecs_cluster_capacity_providers',
    'cluster_name',
    'capacity_providers',
    'the capacity providers of one cluster',
  ),
  ...setting('aws_efs_file_system_policy', 'file_system_id', 'policy', 'the policy of one file system'),
  ...setting(
    'aws_elasticsearch_domain_policy',
    'domain_name',
    'access_policies',
    'the policy of one domain',
    'aws_elasticsearch_domain',
    'domain_name',
  ),
  ...setting('aws_kms_key_policy', 'key_id', 'policy', 'the policy of one key', 'aws_kms_key', 'id|key_id|arn'),
  ...setting(
    'aws_opensearch_domain_policy',
    'domain_name',
    'access_policies',
    'the policy of one domain',
    'aws_opensearch_domain',
    'domain_name',
  ),
  ...setting(
    'aws_secretsmanager_secret_policy',
    'secret_arn',
    'policy',
    'the policy of one secret',
    'aws_secretsmanager_secret',
    'arn|id',
  ),
  ...setting('aws_sns_topic_policy', 'arn', 'policy', 'the policy of one topic', 'aws_sns_topic', 'arn|id'),
  ...setting('aws_sqs_queue_policy', 'queue_url', 'policy', 'the policy of one queue', 'aws_sqs_queue', 'url|id'),
  ...setting(
    'aws_sqs_queue_redrive_policy',
    'queue_url',
    'redrive_policy',
    'the redrive policy of one queue',
    'aws_sqs_queue',
    'url|id',
  ),
  ...setting(
    'aws_vpc_endpoint_policy',
    'vpc_endpoint_id',
    'policy',
    'the policy of one VPC endpoint',
    'aws_vpc_endpoint',
    'id',
  ),
  conflict(
    claim('aws_cloudwatch_event_bus_policy', 'event_bus_name'),
    claim('aws_cloudwatch_event_permission', 'event_bus_name'),
    'the policy of one event bus',
    'move the permission into the `aws_cloudwatch_event_bus_policy`',
  ),
  overwrites('aws_ssm_parameter', 'name', 'overwrite', 'value insecure_value', 'one parameter'),
  resets(
    claim('aws_dynamodb_table', 'arn'),
    'replica',
    claim('aws_dynamodb_table_replica', 'global_table_arn'),
    'the replicas of one table',
  ),
];
