// The least that makes an object of each type on the emulator, as the body of a JSON configuration.
type Sample = (name: string) => Record<string, unknown>;

const SUBNETS = '${aws_subnet.shared[*].id}';
const GRANT = { policy: '${local.grant}' };
const FORWARD = { type: 'forward' };
const EXPIRY = { tagStatus: 'any', countType: 'imageCountMoreThan', countNumber: 5 };

const named =
  (more = {}, argument = 'name'): Sample =>
  (name) => ({ [argument]: name, ...more });
const fixed =
  (body = {}): Sample =>
  () =>
    body;

/** A type that is not listed needs only a `name`. */
const SAMPLES: Readonly<Record<string, Sample>> = {
  aws_cloudwatch_event_rule: named({ schedule_expression: 'rate(1 day)' }),
  aws_db_parameter_group: named({ family: 'postgres16' }),
  aws_dynamodb_table: named({ billing_mode: 'PAY_PER_REQUEST', hash_key: 'id', attribute: { name: 'id', type: 'S' } }),
  aws_dynamodb_table_item: fixed({ hash_key: 'id', item: '{"id":{"S":"a"}}' }),
  aws_ecr_lifecycle_policy: fixed({
    policy: JSON.stringify({ rules: [{ rulePriority: 1, selection: EXPIRY, action: { type: 'expire' } }] }),
  }),
  aws_ecr_repository_policy: fixed({ policy: '${replace(local.grant, ",\\"Resource\\":\\"*\\"", "")}' }),
  aws_iam_policy: named({ policy: '${local.policy}' }),
  aws_iam_role: named({ assume_role_policy: '${local.trust}' }),
  aws_iam_role_policy: named({ policy: '${local.policy}', role: '${aws_iam_role.shared.name}' }),
  aws_iam_role_policy_attachment: fixed({ policy_arn: '${aws_iam_policy.shared.arn}' }),
  aws_key_pair: named({ public_key: '${tls_private_key.shared.public_key_openssh}' }, 'key_name'),
  aws_kinesis_stream: named({ shard_count: 1 }),
  aws_lambda_function: named(
    {
      role: '${aws_iam_role.shared.arn}',
      runtime: 'python3.12',
      handler: 'main.run',
      filename: '${data.archive_file.code.output_path}',
    },
    'function_name',
  ),
  aws_lambda_function_event_invoke_config: fixed({ maximum_retry_attempts: 1 }),
  aws_lambda_function_url: fixed({ authorization_type: 'AWS_IAM' }),
  aws_lambda_permission: named({ action: 'lambda:InvokeFunction', principal: 'events.amazonaws.com' }, 'statement_id'),
  aws_lb: named({ subnets: SUBNETS }),
  aws_lb_listener: fixed({ load_balancer_arn: '${aws_lb.shared.arn}', port: 81, default_action: FORWARD }),
  aws_lb_listener_rule: fixed({
    listener_arn: '${aws_lb_listener.shared.arn}',
    action: FORWARD,
    condition: { path_pattern: { values: ['/a'] } },
  }),
  aws_lb_target_group: named({ port: 80, protocol: 'HTTP', vpc_id: '${aws_vpc.shared.id}' }),
  aws_rds_cluster: named(
    {
      skip_final_snapshot: true,
      engine: 'aurora-postgresql',
      master_username: 'some',
      master_password: 'Made-up-1234',
    },
    'cluster_identifier',
  ),
  aws_s3_bucket: named({}, 'bucket'),
  aws_s3_bucket_cors_configuration: fixed({ cors_rule: { allowed_methods: ['GET'], allowed_origins: ['*'] } }),
  aws_s3_bucket_ownership_controls: fixed({ rule: { object_ownership: 'ObjectWriter' } }),
  aws_s3_bucket_policy: fixed({ policy: '${replace(local.grant, "\\"Action\\":\\"*\\"", "\\"Action\\":\\"s3:*\\"")}' }),
  aws_s3_bucket_public_access_block: fixed({ block_public_acls: true }),
  aws_s3_bucket_server_side_encryption_configuration: fixed({
    rule: { apply_server_side_encryption_by_default: { sse_algorithm: 'aws:kms' } },
  }),
  aws_s3_bucket_versioning: fixed({ versioning_configuration: { status: 'Enabled' } }),
  aws_s3_bucket_website_configuration: fixed({ index_document: { suffix: 'index.html' } }),
  aws_security_group: named({ vpc_id: '${aws_vpc.shared.id}' }),
  aws_sns_topic_policy: fixed(GRANT),
  aws_sns_topic_subscription: fixed({ protocol: 'sqs', endpoint: 'arn:aws:sqs:us-east-1:123456789012:some' }),
  aws_sqs_queue_policy: fixed(GRANT),
  aws_ssm_parameter: named({ type: 'String', value: 'a' }),
};

export function sampleOf(type: string, name: string): Record<string, unknown> {
  return (SAMPLES[type] ?? named())(name);
}

/** How an argument names an object, as text that a plan knows even while that object is replaced. */
export function knownName(type: string, name: string): string {
  if (type === 'aws_sns_topic') return `arn:aws:sns:us-east-1:123456789012:${name}`;
  return type === 'aws_sqs_queue' ? `https://sqs.us-east-1.amazonaws.com/123456789012/${name}` : name;
}
