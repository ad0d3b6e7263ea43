import type { SingularLookup } from '../lookup.ts';
import { equalTo, ignoring, prefix, TAGS, type Criteria } from './criteria.ts';
import { GLOBAL, singular, singulars, singularTable } from './rows.ts';

/** By the arguments that find them, spelt as for `equalTo`. */
const REGIONAL: Readonly<Record<string, string>> = {
  name: `api_gateway_rest_api api_gateway_vpc_link appintegrations_event_integration appmesh_mesh auditmanager_framework
    autoscaling_group backup_framework backup_report_plan backup_vault batch_compute_environment batch_job_queue
    cloudformation_stack cloudwatch_event_bus cloudwatch_event_connection cloudwatch_log_group codebuild_fleet
    codecommit_approval_rule_template codeguruprofiler_profiling_group db_parameter_group db_proxy db_subnet_group
    dx_connection dynamodb_table elastic_beanstalk_application elasticache_serverless_cache
    elasticache_subnet_group elb kinesis_firehose_delivery_stream kinesis_stream launch_configuration
    memorydb_acl memorydb_cluster memorydb_parameter_group memorydb_snapshot memorydb_subnet_group msk_configuration
    mskconnect_connector mskconnect_custom_plugin mskconnect_worker_configuration qldb_ledger
    rds_cluster_parameter_group redshift_subnet_group s3_access_point service_discovery_http_namespace
    sfn_state_machine signer_signing_profile sns_topic wafregional_ipset wafregional_rule wafregional_web_acl`,
  'arn name': `codestarconnections_connection lb_trust_store networkfirewall_firewall networkfirewall_firewall_policy
    secretsmanager_secret sfn_activity batch_job_definition`,
  'id name': 'appconfig_application opensearchserverless_collection',
  'name type':
    'opensearchserverless_access_policy opensearchserverless_lifecycle_policy opensearchserverless_security_policy',
  'name scope': 'wafv2_ip_set wafv2_regex_pattern_set wafv2_rule_group wafv2_web_acl',
  'name mesh_name': 'appmesh_virtual_gateway appmesh_virtual_node appmesh_virtual_router appmesh_virtual_service',
  arn: `acmpca_certificate_authority batch_scheduling_policy imagebuilder_component imagebuilder_image_pipeline
    imagebuilder_image_recipe lakeformation_resource lambda_code_signing_config`,
  id: 'api_gateway_api_key fsx_ontap_file_system fsx_windows_file_system kendra_index vpc_ipam',
  domain_name: 'api_gateway_domain_name elasticsearch_domain opensearch_domain',
  cluster_identifier: 'rds_cluster redshift_cluster',
  'api_id=id': 'apigatewayv2_api',
  'vpc_link_id=id': 'apigatewayv2_vpc_link',
  'rest_api_id path': 'api_gateway_resource',
  'name workgroup': 'athena_named_query',
  'plan_id=id': 'backup_plan',
  repository_name: 'codecommit_repository',
  identity_pool_name: 'cognito_identity_pool',
  'user_pool_id name': 'cognito_user_group',
  'user_pool_id=id': 'cognito_user_pool',
  'user_pool_id client_id=id': 'cognito_user_pool_client',
  'instance_id=id instance_alias': 'connect_instance',
  'instance_id name': 'connect_contact_flow connect_hours_of_operation connect_queue connect_routing_profile',
  'directory_id=id': 'directory_service_directory',
  endpoint_id: 'dms_endpoint',
  replication_instance_id: 'dms_replication_instance',
  replication_subnet_group_id: 'dms_replication_subnet_group',
  ecr_repository_prefix: 'ecr_pull_through_cache_rule',
  'cluster_name=name': 'ecs_cluster',
  'service_name=name cluster_arn=cluster': 'ecs_service',
  'task_definition=family': 'ecs_task_definition',
  'access_point_id=id': 'efs_access_point',
  'file_system_id mount_target_id=id': 'efs_mount_target',
  'cluster_name principal_arn': 'eks_access_entry',
  'cluster_name addon_name': 'eks_addon',
  'cluster_name node_group_name': 'eks_node_group',
  cluster_id: 'elasticache_cluster',
  replication_group_id: 'elasticache_replication_group',
  user_id: 'elasticache_user',
  'name=registry_name': 'glue_registry',
  'database_name name': 'glue_catalog_table',
  'workspace_id=id': 'grafana_workspace prometheus_workspace',
  '': 'guardduty_detector ses_active_receipt_rule_set',
  'identity_store_id group_id': 'identitystore_group',
  'identity_store_id user_id': 'identitystore_user',
  'key_id=id': 'kms_key',
  'function_name name': 'lambda_alias',
  function_name: 'lambda_function lambda_function_url',
  layer_name: 'lambda_layer_version',
  'arn load_balancer_arn port': 'lb_listener alb_listener',
  'arn listener_arn priority': 'lb_listener_rule',
  user_name: 'memorydb_user',
  'broker_id=id broker_name': 'mq_broker',
  cluster_name: 'msk_cluster',
  group_name: 'quicksight_group',
  namespace_name: 'redshiftserverless_namespace',
  workgroup_name: 'redshiftserverless_workgroup',
  'resolver_endpoint_id=id': 'route53_resolver_endpoint',
  'name domain_name rule_type resolver_rule_id=id': 'route53_resolver_rule',
  secret_id: 'secretsmanager_secret_rotation',
  'name namespace_id': 'service_discovery_service',
  domain: 'ses_domain_identity',
  email: 'ses_email_identity',
  configuration_set_name: 'sesv2_configuration_set',
  email_identity: 'sesv2_email_identity',
  'instance_arn arn name': 'ssoadmin_permission_set',
  'name=database_name': 'timestreamwrite_database',
  'server_id=id': 'transfer_server',
};

const WORLDWIDE: Readonly<Record<string, string>> = {
  name: `budgets_budget cloudfront_realtime_log_config dx_gateway iam_instance_profile waf_ipset waf_rule waf_web_acl`,
  'id name': 'cloudfront_cache_policy cloudfront_origin_request_policy cloudfront_response_headers_policy',
  id: 'cloudfront_distribution cloudfront_origin_access_control cloudfront_origin_access_identity route53_delegation_set',
  'arn name': 'globalaccelerator_accelerator',
  arn: 'iam_saml_provider',
  '': 'iam_account_alias organizations_organization',
  'group_name=name': 'iam_group',
  'user_name=name': 'iam_user',
  'arn url': 'iam_openid_connect_provider',
  'account_id=id': 'organizations_account',
  'name parent_id': 'organizations_organizational_unit',
  'policy_id=id': 'organizations_policy',
  bucket: 's3_bucket s3_bucket_policy s3_bucket_object_lock_configuration s3_bucket_replication_configuration',
};

function withTags(words: string): Criteria {
  return { ...equalTo(words), tags: TAGS };
}

function special(): SingularLookup[] {
  const objects = { reads: ['aws_s3_object', 'aws_s3_bucket_object'], ...GLOBAL };
  const namespaces = ['aws_service_discovery_private_dns_namespace', 'aws_service_discovery_public_dns_namespace'];
  const latest = ignoring('most_recent');
  return [
    singular('aws_acm_certificate', { ...withTags('domain=domain_name'), ...latest }, { alwaysSet: ['status'] }),
    singular('aws_cloudformation_export', '', { reads: [], alwaysSet: ['value'] }),
    singular('aws_cloudfront_function', { ...equalTo('name'), ...ignoring('stage') }, GLOBAL),
    singular('aws_db_cluster_snapshot', {
      ...withTags('db_cluster_identifier db_cluster_snapshot_identifier'),
      ...latest,
    }),
    singular('aws_db_instance', withTags('db_instance_identifier=identifier'), {
      alwaysSet: ['db_instance_arn', 'engine'],
    }),
    singular(
      'aws_db_snapshot',
      { ...withTags('db_instance_identifier db_snapshot_identifier'), ...latest },
      { alwaysSet: ['db_snapshot_arn'] },
    ),
    singular('aws_dynamodb_table_item', '', { reads: [], alwaysSet: ['item'] }),
    singular('aws_ecr_image', '', { reads: [], alwaysSet: ['image_digest', 'image_uri'] }),
    singular('aws_ecr_repository', 'name', { alwaysSet: ['repository_url', 'registry_id'] }),
    singular('aws_efs_file_system', withTags('creation_token file_system_id=id'), {
      alwaysSet: ['file_system_id', 'dns_name'],
    }),
    singular(
      'aws_iam_policy',
      { ...equalTo('arn name'), path_prefix: prefix('path') },
      { ...GLOBAL, alwaysSet: ['policy', 'policy_id'] },
    ),
    singular('aws_iam_role', 'name', {
      ...GLOBAL,
      reads: ['aws_iam_role', 'aws_iam_service_linked_role'],
      alwaysSet: ['unique_id', 'path', 'assume_role_policy'],
    }),
    singular(
      'aws_iam_server_certificate',
      { ...equalTo('name'), name_prefix: prefix('name'), path_prefix: prefix('path'), ...ignoring('latest') },
      GLOBAL,
    ),
    singular('aws_eks_cluster', 'name', { alwaysSet: ['endpoint', 'status', 'version', 'role_arn'] }),
    singular('aws_kms_alias', 'name', { alwaysSet: ['target_key_id', 'target_key_arn'] }),
    ...singulars('aws_', withTags('arn name'), 'lb alb', { reads: ['aws_lb', 'aws_alb'], alwaysSet: ['dns_name'] }),
    ...singulars('aws_', withTags('arn name'), 'lb_target_group alb_target_group', {
      reads: ['aws_lb_target_group', 'aws_alb_target_group'],
    }),
    singular('aws_ram_resource_share', withTags('name resource_owner')),
    singular(
      'aws_route53_zone',
      { ...withTags('name zone_id'), ...ignoring('private_zone') },
      { ...GLOBAL, alwaysSet: ['zone_id', 'name'] },
    ),
    ...singulars('aws_', 'bucket key', 's3_object s3_bucket_object', {
      ...objects,
      alwaysSet: ['etag'],
      neverNull: ['body'],
    }),
    singular('aws_secretsmanager_secret_version', 'secret_id', {
      alwaysSet: ['version_id'],
      neverNull: ['secret_string'],
    }),
    singular('aws_service_discovery_dns_namespace', { ...equalTo('name'), ...ignoring('type') }, { reads: namespaces }),
    singular('aws_sqs_queue', 'name', { alwaysSet: ['url'] }),
    singular('aws_ssm_document', { ...equalTo('name'), ...ignoring('document_format') }, { alwaysSet: ['content'] }),
    singular(
      'aws_ssm_parameter',
      { ...equalTo('name'), ...ignoring('with_decryption') },
      { alwaysSet: ['value', 'type', 'version'] },
    ),
  ];
}

export function awsReads(): SingularLookup[] {
  return [...singularTable('aws_', REGIONAL), ...singularTable('aws_', WORLDWIDE, GLOBAL), ...special()];
}
