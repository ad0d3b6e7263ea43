import { bucket, name, open, policy, reads, ref, role_arn, type Samples } from './shared.ts';

const role = ref('iam_role', 'name');
const user = ref('iam_user', 'name');
const group = ref('iam_group', 'name');
const policy_arn = ref('iam_policy', 'arn');
const log_group_name = ref('cloudwatch_log_group', 'name');
const function_name = ref('lambda_function', 'function_name');
const user_pool_id = ref('cognito_user_pool', 'id');
const repository = ref('ecr_repository', 'name');
const expiry = {
  rulePriority: 1,
  selection: { tagStatus: 'any', countType: 'imageCountMoreThan', countNumber: 9 },
  action: { type: 'expire' },
};

export const SERVICES: Samples = {
  aws_backup_vault: { name },
  aws_cloudwatch_event_bus: { name },
  aws_cloudwatch_event_rule: { name, schedule_expression: 'rate(1 hour)' },
  aws_cloudwatch_event_target: {
    rule: ref('cloudwatch_event_rule', 'name'),
    target_id: name,
    arn: ref('sns_topic', 'arn'),
  },
  aws_cloudwatch_log_group: { name: '/swept/logs' },
  aws_cloudwatch_log_metric_filter: {
    name,
    log_group_name,
    pattern: 'x',
    metric_transformation: { name, namespace: name, value: '1' },
  },
  aws_cloudwatch_log_resource_policy: { policy_name: name, policy_document: open('logs:PutLogEvents') },
  aws_cloudwatch_log_stream: { name, log_group_name },
  aws_cognito_user: { user_pool_id, username: name },
  aws_cognito_user_group: { user_pool_id, name },
  aws_cognito_user_pool: { name },
  aws_db_parameter_group: { name, family: 'postgres16' },
  aws_dynamodb_table: { name, billing_mode: 'PAY_PER_REQUEST', hash_key: 'k', attribute: { name: 'k', type: 'S' } },
  aws_ecr_lifecycle_policy: { repository, policy: JSON.stringify({ rules: [expiry] }) },
  aws_ecr_repository: { name },
  aws_ecr_repository_policy: { repository, policy: open('ecr:BatchGetImage') },
  aws_ecs_cluster: { name },
  aws_efs_file_system: {},
  aws_glue_catalog_database: { name },
  aws_glue_catalog_table: { name, database_name: ref('glue_catalog_database', 'name') },
  aws_glue_job: { name, role_arn, command: { script_location: 's3://swept/job.py' } },
  aws_iam_group: { name },
  aws_iam_group_policy: { name, group, policy: reads },
  aws_iam_instance_profile: { name },
  aws_iam_openid_connect_provider: {
    url: 'https://example.com',
    client_id_list: [name],
    thumbprint_list: ['a'.repeat(40)],
  },
  aws_iam_policy: { name, path: '/team/', policy: reads },
  aws_iam_role: {
    name,
    assume_role_policy: policy({ Action: 'sts:AssumeRole', Principal: { Service: 'lambda.amazonaws.com' } }),
  },
  aws_iam_role_policy: { name, role, policy: reads },
  aws_iam_role_policy_attachment: { role, policy_arn },
  aws_iam_user: { name },
  aws_iam_user_policy: { name, user, policy: reads },
  aws_iam_user_policy_attachment: { user, policy_arn },
  aws_kinesis_stream: { name, shard_count: 1 },
  aws_kms_alias: { name: 'alias/swept', target_key_id: ref('kms_key', 'id') },
  aws_kms_key: {},
  aws_lambda_alias: { name, function_name, function_version: '$LATEST' },
  aws_lambda_function: {
    function_name: name,
    role: role_arn,
    runtime: 'python3.12',
    handler: 'main.run',
    filename: '${data.archive_file.x.output_path}',
  },
  aws_lambda_permission: {
    function_name,
    statement_id: name,
    action: 'lambda:InvokeFunction',
    principal: 'sns.amazonaws.com',
  },
  aws_rds_cluster_parameter_group: { name, family: 'aurora-postgresql16' },
  aws_s3_bucket: { bucket: name },
  aws_s3_bucket_cors_configuration: { bucket, cors_rule: { allowed_methods: ['GET'], allowed_origins: ['*'] } },
  aws_s3_bucket_ownership_controls: { bucket, rule: { object_ownership: 'BucketOwnerEnforced' } },
  aws_s3_bucket_public_access_block: { bucket, block_public_acls: true },
  aws_s3_bucket_versioning: { bucket, versioning_configuration: { status: 'Enabled' } },
  aws_s3_object: { bucket, key: 'a/b.txt', content: name },
  aws_scheduler_schedule: {
    name,
    schedule_expression: 'rate(1 hour)',
    flexible_time_window: { mode: 'OFF' },
    target: { arn: ref('sns_topic', 'arn'), role_arn },
  },
  aws_scheduler_schedule_group: { name },
  aws_secretsmanager_secret: { name },
  aws_ses_domain_identity: { domain: 'example.com' },
  aws_ses_template: { name, subject: name },
  aws_sfn_activity: { name },
  aws_sns_topic: { name },
  aws_sns_topic_policy: { arn: ref('sns_topic', 'arn'), policy: open('sns:Publish') },
  aws_sqs_queue: { name },
  aws_ssm_maintenance_window: { name, schedule: 'rate(7 days)', duration: 2, cutoff: 1 },
  aws_ssm_parameter: { name: '/swept/setting', type: 'String', value: name },
};
