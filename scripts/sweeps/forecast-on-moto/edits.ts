// One ordinary edit to the sample of each of the 50 commonest AWS types in scripts/measure/resource-types.tsv, leaving
// out those that moto cannot create: metric alarms, dashboards, queue policies, certificate validations and ECS services.
import { open, policy, ref, type Samples } from '../import-ids/shared.ts';

const lists = policy({ Action: 's3:ListBucket', Resource: '*' });
const tags = { Team: 'platform' };

/** The arguments that each edit sets. */
export const EDITS: Samples = {
  aws_iam_role_policy_attachment: { policy_arn: 'arn:aws:iam::aws:policy/ReadOnlyAccess' },
  aws_iam_policy: { description: 'Reads objects' },
  aws_iam_role: { max_session_duration: 7200 },
  aws_security_group: { description: 'For the web servers' },
  aws_cloudwatch_log_group: { retention_in_days: 30 },
  aws_iam_role_policy: { policy: lists },
  aws_route53_record: { ttl: 300 },
  aws_secretsmanager_secret: { name: 'renamed' },
  aws_s3_bucket: { force_destroy: true },
  aws_sns_topic_subscription: { raw_message_delivery: true },
  aws_security_group_rule: { to_port: 443 },
  aws_secretsmanager_secret_version: { secret_string: 'rotated' },
  aws_sns_topic: { display_name: 'Alerts' },
  aws_s3_bucket_policy: { policy: open('s3:GetObject', `${ref('s3_bucket', 'arn')}/*`) },
  aws_lambda_function: { memory_size: 256 },
  aws_s3_bucket_lifecycle_configuration: {
    rule: { id: 'swept', status: 'Enabled', filter: { prefix: 'a' }, expiration: { days: 30 } },
  },
  aws_kms_key: { enable_key_rotation: true },
  aws_cloudwatch_event_target: { target_id: 'renamed' },
  aws_cloudwatch_event_rule: { schedule_expression: 'rate(2 hours)' },
  aws_vpc_endpoint: { service_name: 'com.amazonaws.us-east-1.dynamodb' },
  aws_s3_bucket_server_side_encryption_configuration: {
    rule: { apply_server_side_encryption_by_default: { sse_algorithm: 'aws:kms' } },
  },
  aws_sqs_queue: { name: 'renamed' },
  aws_s3_bucket_ownership_controls: { rule: { object_ownership: 'BucketOwnerPreferred' } },
  aws_lambda_permission: { principal: 'events.amazonaws.com' },
  aws_kms_alias: { name: 'alias/renamed' },
  aws_s3_bucket_public_access_block: { block_public_policy: true },
  aws_iam_user: { name: 'renamed' },
  aws_ssm_parameter: { value: 'another' },
  aws_lb_listener: { port: 8080 },
  aws_lb: { internal: true },
  aws_s3_bucket_versioning: { versioning_configuration: { status: 'Suspended' } },
  aws_subnet: { cidr_block: '10.1.2.0/24' },
  aws_acm_certificate: { tags },
  aws_route_table_association: { subnet_id: ref('default_subnet', 'id') },
  aws_ecr_repository: { encryption_configuration: { encryption_type: 'KMS' } },
  aws_sns_topic_policy: { policy: open('sns:Subscribe') },
  aws_iam_access_key: { status: 'Inactive' },
  aws_route53_zone: { name: 'example.org' },
  aws_s3_bucket_notification: { eventbridge: true },
  aws_db_subnet_group: { description: 'For the databases' },
  aws_wafv2_web_acl: { default_action: { block: {} } },
  aws_elasticache_subnet_group: { name: 'renamed' },
  aws_cloudwatch_log_metric_filter: { pattern: 'ERROR' },
  aws_lb_target_group: { port: 8080 },
  aws_s3_object: { content: 'another' },
  aws_ecs_task_definition: { memory: '512' },
  aws_route: { destination_cidr_block: '10.9.0.0/16' },
  aws_route_table: { tags },
  aws_eip: { tags },
  aws_ecs_cluster: { setting: { name: 'containerInsights', value: 'enabled' } },
};
