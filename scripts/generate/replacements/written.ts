// What neither the questions nor a pattern over source can find. Lists are of words.
import type { ChangeRow } from '../../../src/providers/change-table.ts';

const ENCRYPTED_DOMAIN = 'encrypt_at_rest.enabled node_to_node_encryption.enabled';
const BUCKET_SETTINGS =
  'acl cors_configuration logging server_side_encryption_configuration versioning website_configuration';

/**
 * By type: the arguments and blocks for which the provider's code decides while it plans. For AWS these are the keys
 * that its compiled code passes to `ForceNew`, `ForceNewIf` and `ForceNewIfChange`. For others, keys that are computed.
 */
export const CONDITIONAL: Readonly<Record<string, string>> = {
  aws_amplify_app: 'description iam_service_role_arn',
  aws_api_gateway_authorizer: 'type',
  aws_batch_compute_environment: 'compute_resources.*',
  aws_cloudcontrolapi_resource: 'desired_state',
  aws_cloudwatch_log_delivery_destination: 'delivery_destination_configuration.*',
  aws_cognito_user_pool_domain: 'certificate_arn',
  aws_config_configuration_aggregator: 'account_aggregation_source organization_aggregation_source',
  aws_datasync_location_object_storage: 'agent_arns',
  aws_docdb_cluster: 'serverless_v2_scaling_configuration',
  aws_dx_gateway_association_proposal: 'allowed_prefixes',
  aws_dynamodb_table: 'restore_backup_arn restore_source_name restore_source_table_arn warm_throughput.*',
  aws_ec2_transit_gateway: 'default_route_table_association default_route_table_propagation',
  aws_eks_cluster: 'compute_config.node_role_arn encryption_config encryption_config.*',
  aws_elasticache_cluster: 'engine_version node_type',
  aws_elasticache_global_replication_group: 'engine engine_version',
  aws_elasticache_replication_group: 'engine engine_version node_group_configuration.* transit_encryption_enabled',
  aws_elasticsearch_domain: `elasticsearch_version ${ENCRYPTED_DOMAIN}`,
  aws_elb: 'subnets',
  aws_fsx_lustre_file_system: 'file_system_type_version metadata_configuration.iops storage_capacity',
  aws_fsx_ontap_file_system: 'ha_pairs throughput_capacity_per_ha_pair',
  aws_glue_classifier: 'csv_classifier grok_classifier json_classifier xml_classifier',
  aws_instance: 'enable_primary_ipv6 instance_type ipv6_addresses launch_template.version user_data user_data_base64',
  aws_kendra_experience: 'description',
  aws_keyspaces_table: 'client_side_timestamps schema_definition.column.*',
  aws_kinesis_analytics_application: 'inputs',
  aws_kinesisanalyticsv2_application: 'application_configuration.sql_application_configuration.input',
  aws_lambda_function: 'durable_config',
  aws_lambda_invocation: 'input',
  aws_lb: 'secondary_ips_auto_assigned_per_subnet security_groups subnet_mapping.* subnets',
  aws_alb: 'secondary_ips_auto_assigned_per_subnet security_groups subnet_mapping.* subnets',
  aws_msk_cluster: 'kafka_version storage_mode',
  aws_mwaa_environment: 'airflow_version',
  aws_nat_gateway: 'availability_zone_address secondary_private_ip_address_count',
  aws_network_interface: 'enable_primary_ipv6 private_ip_list private_ips',
  aws_networkfirewall_firewall_policy: 'firewall_policy.stateful_engine_options.rule_order',
  aws_networkfirewall_rule_group: 'rule_group.stateful_rule_options.rule_order',
  aws_networkmanager_vpc_attachment: 'options.*',
  aws_opensearch_domain: `advanced_security_options.enabled engine_version ip_address_type ${ENCRYPTED_DOMAIN}`,
  aws_organizations_organization: 'feature_set',
  aws_prometheus_workspace: 'alias',
  aws_rds_cluster: 'storage_type',
  aws_route53_resolver_rule: 'resolver_endpoint_id',
  aws_sagemaker_notebook_instance: 'volume_size',
  aws_ssm_parameter: 'tier',
  aws_storagegateway_gateway: 'smb_active_directory_settings',
  aws_subnet: 'ipv6_cidr_block',
  aws_transcribe_vocabulary_filter: 'vocabulary_filter_file_uri words',
  aws_transfer_server: 'endpoint_details.vpc_id',
  aws_vpc: 'instance_tenancy',
  aws_vpc_endpoint: 'private_dns_enabled',
  ...Object.fromEntries(BUCKET_SETTINGS.split(' ').map((name) => [`aws_s3_bucket_${name}`, 'expected_bucket_owner'])),
  google_compute_disk: 'provisioned_iops',
  google_compute_region_disk: 'provisioned_iops',
  google_compute_instance: 'network_interface.network_ip',
  google_dataflow_job: '*',
  google_dataflow_flex_template_job: '*',
  // It decides by the manifest's kind, name and namespace, and by what the cluster says of that kind.
  kubernetes_manifest: 'manifest',
  // These replace an immutable one.
  ...Object.fromEntries(['kubernetes_secret', 'kubernetes_secret_v1'].map((type) => [type, 'binary_data data'])),
};

/** Common arguments whose made-up values the provider refuses, and which its source never marks. */
export const UPDATABLE: Readonly<Record<string, string>> = {
  aws_dynamodb_table: 'attribute.* global_secondary_index.*',
  helm_release: 'keyring repository upgrade_install verify version',
};

/** The built-in provider is no program of its own. __tests__/providers/changes.test.ts asks tofu about it. */
export const BUILT_IN_ROW: ChangeRow = { Up: 'input', Rp: 'triggers_replace', recomputed: [['output', 'input', '']] };
