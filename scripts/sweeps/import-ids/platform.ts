import {
  bucket,
  name,
  open,
  reads,
  ref,
  role_arn,
  security_group_ids,
  subnet_id,
  topic,
  type Samples,
} from './shared.ts';

const function_arn = ref('lambda_function', 'arn');
const stream_arn = ref('kinesis_stream', 'arn');
const policy_arns = [ref('iam_policy', 'arn')];
const scaled = {
  resource_id: `table/${ref('dynamodb_table', 'name')}`,
  scalable_dimension: 'dynamodb:table:ReadCapacityUnits',
  service_namespace: 'dynamodb',
};
const instance_arn = '${one(data.aws_ssoadmin_instances.x.arns)}';
const identity_store_id = 'd-1234567890';
const domain = ref('ses_domain_identity', 'domain');
const email_identity = ref('sesv2_email_identity', 'email_identity');
const container = { name, image: name, memory: 128 };

export const PLATFORM: Samples = {
  aws_appautoscaling_policy: {
    ...scaled,
    resource_id: ref('appautoscaling_target', 'resource_id'),
    step_scaling_policy_configuration: { cooldown: 1 },
  },
  aws_appautoscaling_target: scaled,
  aws_batch_compute_environment: { name, type: 'UNMANAGED', service_role: role_arn },
  aws_batch_job_definition: {
    type: 'container',
    container_properties: JSON.stringify({ image: name, vcpus: 1, memory: 128 }),
  },
  aws_batch_job_queue: {
    state: 'ENABLED',
    compute_environment_order: { order: 1, compute_environment: ref('batch_compute_environment', 'arn') },
  },
  aws_budgets_budget: { name, budget_type: 'COST', time_unit: 'MONTHLY', limit_amount: '9', limit_unit: 'USD' },
  aws_cloudformation_stack: { template_body: JSON.stringify({ Resources: { A: { Type: 'AWS::SNS::Topic' } } }) },
  aws_cloudformation_stack_set: { administration_role_arn: role_arn, template_body: JSON.stringify({ Resources: {} }) },
  aws_cloudtrail: { s3_bucket_name: bucket },
  aws_cloudwatch_composite_alarm: { alarm_rule: 'TRUE' },
  aws_cloudwatch_dashboard: { dashboard_body: JSON.stringify({ widgets: [] }) },
  aws_cloudwatch_event_api_destination: { http_method: 'GET', invocation_endpoint: 'https://example.com' },
  aws_cloudwatch_event_archive: { event_source_arn: ref('cloudwatch_event_bus', 'arn') },
  aws_cloudwatch_event_bus_policy: {
    event_bus_name: ref('cloudwatch_event_bus', 'name'),
    policy: open('events:PutEvents'),
  },
  aws_cloudwatch_event_connection: {
    authorization_type: 'API_KEY',
    auth_parameters: { api_key: { key: name, value: name } },
  },
  aws_cloudwatch_log_delivery_destination: {
    delivery_destination_configuration: { destination_resource_arn: ref('s3_bucket', 'arn') },
  },
  aws_cloudwatch_log_delivery_destination_policy: { delivery_destination_policy: open('logs:CreateDelivery') },
  aws_cloudwatch_log_delivery_source: { log_type: 'ACCESS_LOGS', resource_arn: ref('cloudfront_distribution', 'arn') },
  aws_cloudwatch_log_destination: { target_arn: stream_arn },
  aws_cloudwatch_log_destination_policy: { access_policy: open('logs:PutSubscriptionFilter') },
  aws_cloudwatch_log_subscription_filter: { destination_arn: function_arn },
  aws_cloudwatch_metric_alarm: {
    comparison_operator: 'LessThanThreshold',
    evaluation_periods: 1,
    metric_name: name,
    namespace: name,
    period: 60,
    statistic: 'Sum',
    threshold: 1,
  },
  aws_codebuild_project: {
    service_role: 'arn:aws:iam::123456789012:role/service-role/swept',
    artifacts: { type: 'NO_ARTIFACTS' },
    environment: { compute_type: 'BUILD_GENERAL1_SMALL', image: name, type: 'LINUX_CONTAINER' },
    source: { type: 'S3', location: 'swept/a.zip' },
  },
  aws_cognito_identity_provider: {
    provider_name: 'Google',
    provider_type: 'Google',
    provider_details: { client_id: name },
  },
  aws_cognito_user_in_group: {
    group_name: ref('cognito_user_group', 'name'),
    username: ref('cognito_user', 'username'),
  },
  aws_config_config_rule: { source: { owner: 'AWS', source_identifier: 'IAM_PASSWORD_POLICY' } },
  aws_config_configuration_aggregator: {
    account_aggregation_source: { account_ids: ['123456789012'], all_regions: true },
  },
  aws_config_configuration_recorder: { name },
  aws_config_delivery_channel: { name: ref('config_configuration_recorder', 'name'), s3_bucket_name: bucket },
  aws_datasync_location_s3: { s3_bucket_arn: ref('s3_bucket', 'arn'), s3_config: { bucket_access_role_arn: role_arn } },
  aws_directory_service_directory: {
    name: 'corp.example.com',
    password: 'Correct1Horse',
    size: 'Small',
    vpc_settings: { vpc_id: ref('vpc', 'id'), subnet_ids: [subnet_id, ref('default_subnet', 'id')] },
  },
  aws_ecs_capacity_provider: {
    auto_scaling_group_provider: { auto_scaling_group_arn: ref('autoscaling_group', 'arn') },
  },
  aws_ecs_task_definition: { container_definitions: JSON.stringify([container]) },
  aws_eks_cluster: { vpc_config: { subnet_ids: [subnet_id], security_group_ids } },
  aws_eks_fargate_profile: { selector: { namespace: name } },
  aws_eks_node_group: { node_group_name: name, scaling_config: { desired_size: 1, max_size: 1, min_size: 1 } },
  aws_emr_security_configuration: { name, configuration: '{}' },
  aws_guardduty_filter: { action: 'NOOP', finding_criteria: { criterion: { field: 'region', equals: ['us-east-1'] } } },
  aws_iam_group_policies_exclusive: { policy_names: [ref('iam_group_policy', 'name')] },
  aws_iam_group_policy_attachments_exclusive: { policy_arns, group_name: ref('iam_group_policy_attachment', 'group') },
  aws_iam_role_policies_exclusive: { policy_names: [ref('iam_role_policy', 'name')] },
  aws_iam_role_policy_attachments_exclusive: { policy_arns, role_name: ref('iam_role_policy_attachment', 'role') },
  aws_iam_saml_provider: { saml_metadata_document: `<a>${'a'.repeat(1000)}</a>` },
  aws_iam_server_certificate: {
    name,
    private_key: '${tls_private_key.x.private_key_pem}',
    certificate_body: '${tls_self_signed_cert.x.cert_pem}',
  },
  aws_iam_service_linked_role: { aws_service_name: 'autoscaling.amazonaws.com' },
  aws_iam_user_policies_exclusive: { policy_names: [ref('iam_user_policy', 'name')] },
  aws_iam_user_policy_attachments_exclusive: { policy_arns, user_name: ref('iam_user_policy_attachment', 'user') },
  aws_identitystore_group: { identity_store_id },
  aws_identitystore_group_membership: { identity_store_id, member_id: ref('identitystore_user', 'user_id') },
  aws_identitystore_user: { identity_store_id, name: { given_name: name, family_name: name } },
  aws_iot_policy: { policy: reads },
  aws_iot_topic_rule: { sql: "SELECT * FROM 'a'", sql_version: '2016-03-23' },
  aws_kms_grant: { grantee_principal: role_arn, operations: ['Decrypt'] },
  aws_kms_key_policy: { policy: open('kms:*') },
  aws_lambda_code_signing_config: { allowed_publishers: { signing_profile_version_arns: [role_arn] } },
  aws_lambda_event_source_mapping: { event_source_arn: ref('sqs_queue', 'arn') },
  aws_lambda_function_url: { authorization_type: 'AWS_IAM' },
  aws_lambda_layer_version: { filename: '${data.archive_file.x.output_path}' },
  aws_organizations_account: { email: 'a@example.com', parent_id: ref('organizations_organizational_unit', 'id') },
  aws_organizations_organizational_unit: { parent_id: ref('organizations_organization', 'roots[0].id') },
  aws_organizations_policy: { content: reads, description: ref('organizations_organization', 'id') },
  aws_organizations_policy_attachment: { target_id: ref('organizations_organizational_unit', 'id') },
  aws_pipes_pipe: { name, source: ref('sqs_queue', 'arn'), target: topic },
  aws_resourcegroups_group: {
    resource_query: {
      query: JSON.stringify({ ResourceTypeFilters: ['AWS::AllSupported'], TagFilters: [{ Key: 'a', Values: ['b'] }] }),
    },
  },
  aws_sagemaker_endpoint_configuration: {
    name,
    production_variants: {
      variant_name: name,
      model_name: ref('sagemaker_model', 'name'),
      instance_type: 'ml.t2.medium',
      initial_instance_count: 1,
    },
  },
  aws_sagemaker_endpoint: { name, endpoint_config_name: ref('sagemaker_endpoint_configuration', 'name') },
  aws_sagemaker_model: { name, primary_container: { image: name } },
  aws_sagemaker_notebook_instance: { instance_type: 'ml.t2.medium' },
  aws_secretsmanager_secret_version: { secret_string: name },
  aws_ses_active_receipt_rule_set: { rule_set_name: ref('ses_receipt_rule_set', 'rule_set_name') },
  aws_ses_domain_dkim: { domain },
  aws_ses_domain_mail_from: { domain, mail_from_domain: 'mail.example.com' },
  aws_ses_email_identity: { email: 'a@example.com' },
  aws_ses_event_destination: { matching_types: ['send'], sns_destination: { topic_arn: topic } },
  aws_ses_identity_notification_topic: { identity: domain, notification_type: 'Bounce', topic_arn: topic },
  aws_ses_receipt_rule: { rule_set_name: ref('ses_receipt_rule_set', 'rule_set_name') },
  aws_sesv2_email_identity: { email_identity: 'example.org' },
  aws_sesv2_email_identity_policy: { email_identity },
  aws_sfn_state_machine: { name, definition: JSON.stringify({ StartAt: 'A', States: { A: { Type: 'Succeed' } } }) },
  aws_shield_protection: { resource_arn: ref('route53_zone', 'arn') },
  aws_signer_signing_profile: { name, platform_id: 'AWSLambda-SHA384-ECDSA' },
  aws_ssm_document: {
    document_type: 'Command',
    content: JSON.stringify({
      schemaVersion: '2.2',
      mainSteps: [{ action: 'aws:runShellScript', name, inputs: { runCommand: ['true'] } }],
    }),
  },
  aws_ssm_maintenance_window_target: {
    window_id: ref('ssm_maintenance_window', 'id'),
    resource_type: 'INSTANCE',
    targets: { key: 'tag:a', values: ['b'] },
  },
  aws_ssm_maintenance_window_task: {
    window_id: ref('ssm_maintenance_window', 'id'),
    task_type: 'LAMBDA',
    task_arn: function_arn,
  },
  aws_ssoadmin_managed_policy_attachment: {
    instance_arn,
    managed_policy_arn: 'arn:aws:iam::aws:policy/ReadOnlyAccess',
  },
  aws_ssoadmin_permission_set: { instance_arn },
  aws_ssoadmin_permission_set_inline_policy: { instance_arn, inline_policy: reads },
  aws_swf_domain: { name, workflow_execution_retention_period_in_days: '1' },
  aws_transfer_user: { role: role_arn },
  aws_codepipeline: {
    artifact_store: { location: bucket, type: 'S3' },
    stage: ['Source', 'Build'].map((category) => ({
      name: category,
      action: { name, category, owner: 'AWS', provider: 'S3', version: '1' },
    })),
  },
  aws_cognito_user_pool_ui_customization: { css: '.a {}' },
  aws_sagemaker_pipeline: { pipeline_definition: '{}', role_arn },
  aws_secretsmanager_secret_rotation: {
    secret_id: ref('secretsmanager_secret_version', 'secret_id'),
    rotate_immediately: false,
    rotation_rules: { automatically_after_days: 9 },
  },
};
