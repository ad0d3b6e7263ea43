import { deletionRows, type DeletionRow } from '../deletion.ts';

export function deletions(): DeletionRow[] {
  return [...stores(), ...tested(), ...agreed(), ...documented()];
}

function stores(): DeletionRow[] {
  const { hold } = deletionRows('aws', 'documentation');
  return [
    hold(
      'database',
      `db_instance rds_cluster docdb_cluster docdbelastic_cluster dsql_cluster neptune_cluster neptunegraph_graph
       redshift_cluster redshiftserverless_namespace lightsail_database memorydb_cluster qldb_ledger
       timestreamwrite_database timestreaminfluxdb_db_instance`,
    ),
    hold('table', 'dynamodb_table keyspaces_table s3tables_table timestreamwrite_table'),
    hold(
      'bucket',
      's3_bucket s3_directory_bucket s3control_bucket s3tables_table_bucket s3vectors_vector_bucket lightsail_bucket',
    ),
    hold('volume', 'ebs_volume fsx_ontap_volume fsx_openzfs_volume lightsail_disk'),
    hold(
      'file system',
      'efs_file_system fsx_lustre_file_system fsx_ontap_file_system fsx_openzfs_file_system fsx_windows_file_system',
    ),
    hold('queue', 'sqs_queue mq_broker'),
    hold('stream', 'kinesis_stream kinesis_video_stream'),
    hold('key', 'kms_key kms_external_key cloudhsm_v2_cluster acmpca_certificate_authority'),
    hold('secret', 'secretsmanager_secret'),
    hold('registry', 'ecr_repository ecrpublic_repository codeartifact_repository'),
    hold('repository', 'codecommit_repository'),
    hold('zone', 'route53_zone'),
    hold(
      'cluster',
      'eks_cluster msk_cluster msk_serverless_cluster elasticsearch_domain opensearch_domain opensearchserverless_collection',
    ),
    hold('cache', 'elasticache_cluster elasticache_replication_group elasticache_serverless_cache'),
    hold('directory', 'cognito_user_pool directory_service_directory'),
    hold('vault', 'backup_vault glacier_vault'),
    hold('snapshot', 'db_snapshot db_cluster_snapshot ebs_snapshot'),
    hold('event store', 'cloudtrail_event_data_store'),
  ];
}

/** scripts/sweeps/deletions.ts runs each of these. */
function tested(): DeletionRow[] {
  const { protectedBy, goWith, heldBy, nameHeld, secondCreate } = deletionRows('aws', 'emulator');
  return [
    protectedBy('deletion_protection', true, 'rds_cluster'),
    protectedBy('deletion_protection_enabled', true, 'dynamodb_table'),
    protectedBy('skip_final_snapshot', false, 'rds_cluster', 'final_snapshot_identifier'),
    goWith('ecr_repository', 'repository', 'ecr_repository_policy ecr_lifecycle_policy'),
    goWith(
      's3_bucket',
      'bucket',
      `s3_bucket_policy s3_bucket_versioning s3_bucket_public_access_block s3_bucket_ownership_controls
       s3_bucket_cors_configuration s3_bucket_server_side_encryption_configuration s3_bucket_website_configuration`,
    ),
    goWith('iam_role', 'role', 'iam_role_policy iam_role_policy_attachment iam_instance_profile'),
    goWith(
      'lambda_function',
      'function_name',
      'lambda_permission lambda_function_url lambda_function_event_invoke_config',
    ),
    goWith('cloudwatch_log_group', 'log_group_name', 'cloudwatch_log_stream'),
    goWith('sqs_queue', 'queue_url', 'sqs_queue_policy'),
    goWith('sns_topic', 'arn', 'sns_topic_policy'),
    goWith('sns_topic', 'topic_arn', 'sns_topic_subscription'),
    goWith('dynamodb_table', 'table_name', 'dynamodb_table_item'),
    goWith('glue_catalog_database', 'database_name', 'glue_catalog_table'),
    heldBy('lb_listener', 'default_action.target_group_arn', 'lb_target_group'),
    heldBy('lb_listener_rule', 'action.target_group_arn', 'lb_target_group'),
    nameHeld('secretsmanager_secret', { argument: 'recovery_window_in_days', value: 0 }),
    secondCreate(
      'fails',
      `iam_role iam_policy iam_user iam_group iam_instance_profile security_group dynamodb_table ecr_repository
       cloudwatch_log_group lambda_function secretsmanager_secret ssm_parameter launch_template lb lb_target_group
       db_parameter_group kinesis_stream key_pair glue_catalog_database cloudwatch_event_bus s3_bucket`,
    ),
    secondCreate('overwrites', 'sns_topic sqs_queue cloudwatch_event_rule ecs_cluster iam_role_policy'),
  ];
}

/** The emulator cannot show these. The description of AWS's API or the provider's source says them too. */
function agreed(): DeletionRow[] {
  const { protectedBy, heldBy, secondCreate } = deletionRows('aws', 'two-sources');
  return [
    protectedBy('deletion_protection', true, 'db_instance'),
    protectedBy('skip_final_snapshot', false, 'db_instance', 'final_snapshot_identifier'),
    protectedBy('enable_deletion_protection', true, 'lb alb'),
    heldBy('instance', 'vpc_security_group_ids', 'security_group'),
    heldBy('db_instance', 'db_subnet_group_name', 'db_subnet_group'),
    heldBy('db_instance', 'parameter_group_name', 'db_parameter_group'),
    heldBy('lb_listener alb_listener', 'certificate_arn', 'acm_certificate'),
    heldBy('cloudfront_distribution', 'viewer_certificate.acm_certificate_arn', 'acm_certificate'),
    heldBy('rds_cluster_instance', 'db_parameter_group_name', 'db_parameter_group'),
    heldBy('rds_cluster', 'db_cluster_parameter_group_name', 'rds_cluster_parameter_group'),
    heldBy('elasticache_cluster elasticache_replication_group', 'parameter_group_name', 'elasticache_parameter_group'),
    heldBy('autoscaling_group', 'launch_configuration', 'launch_configuration'),
    secondCreate('overwrites', 'cloudwatch_dashboard cloudwatch_metric_alarm'),
  ];
}

function documented(): DeletionRow[] {
  const { protectedBy, emptiedBy, goWith, heldBy, secondCreate } = deletionRows('aws', 'documentation');
  return [
    protectedBy(
      'deletion_protection',
      true,
      `docdb_cluster docdb_global_cluster eks_cluster neptune_cluster neptune_global_cluster neptunegraph_graph
       qldb_ledger rds_global_cluster`,
    ),
    protectedBy('deletion_protection', 'ENABLED', 'verifiedpermissions_policy_store'),
    protectedBy(
      'deletion_protection_enabled',
      true,
      'cloudwatch_log_group dynamodb_table_replica pinpointsmsvoicev2_phone_number',
    ),
    protectedBy('deletion_protection_enabled', true, 'dsql_cluster', 'force_destroy'),
    protectedBy('disable_api_termination', true, 'instance', 'force_destroy'),
    protectedBy('deletion_protection', 'ACTIVE', 'cognito_user_pool'),
    protectedBy('delete_protection', true, 'networkfirewall_firewall'),
    protectedBy('termination_protection', true, 'emr_cluster'),
    protectedBy('termination_protection_enabled', true, 'cloudtrail_event_data_store'),
    protectedBy(
      'skip_final_snapshot',
      false,
      'docdb_cluster neptune_cluster redshift_cluster',
      'final_snapshot_identifier',
    ),
    emptiedBy(
      'force_destroy',
      `s3_bucket s3_directory_bucket s3tables_table_bucket s3vectors_vector_bucket route53_zone backup_vault
       ecrpublic_repository athena_database`,
    ),
    emptiedBy('force_delete', 'ecr_repository lightsail_bucket'),
    goWith(
      's3_bucket',
      'bucket',
      `s3_bucket_acl s3_bucket_lifecycle_configuration s3_bucket_logging s3_bucket_notification
       s3_bucket_replication_configuration s3_bucket_accelerate_configuration s3_bucket_inventory s3_bucket_metric
       s3_bucket_intelligent_tiering_configuration s3_bucket_object_lock_configuration`,
    ),
    goWith('ecrpublic_repository', 'repository_name', 'ecrpublic_repository_policy'),
    goWith('lambda_function', 'function_name', 'lambda_alias lambda_provisioned_concurrency_config'),
    goWith(
      'cloudwatch_log_group',
      'log_group_name',
      'cloudwatch_log_metric_filter cloudwatch_log_subscription_filter cloudwatch_log_data_protection_policy',
    ),
    goWith('sqs_queue', 'queue_url', 'sqs_queue_redrive_policy sqs_queue_redrive_allow_policy'),
    goWith('dynamodb_table', 'table_name', 'dynamodb_contributor_insights dynamodb_kinesis_streaming_destination'),
    goWith(
      'autoscaling_group',
      'autoscaling_group_name',
      'autoscaling_attachment autoscaling_lifecycle_hook autoscaling_policy autoscaling_schedule',
    ),
    goWith(
      'eks_cluster',
      'cluster_name',
      'eks_access_entry eks_access_policy_association eks_addon eks_pod_identity_association',
    ),
    goWith('backup_vault', 'backup_vault_name', 'backup_vault_notifications backup_vault_policy'),
    goWith('elasticsearch_domain', 'domain_name', 'elasticsearch_domain_policy'),
    goWith('opensearch_domain', 'domain_name', 'opensearch_domain_policy'),
    heldBy('alb_listener', 'default_action.target_group_arn', 'lb_target_group alb_target_group'),
    heldBy('alb_listener_rule', 'action.target_group_arn', 'lb_target_group alb_target_group'),
    heldBy('lb_listener', 'default_action.target_group_arn', 'alb_target_group'),
    heldBy('lb_listener_rule', 'action.target_group_arn', 'alb_target_group'),
    heldBy('lb_listener alb_listener', 'default_action.forward.target_group.arn', 'lb_target_group alb_target_group'),
    heldBy('lb_listener_rule alb_listener_rule', 'action.forward.target_group.arn', 'lb_target_group alb_target_group'),
    heldBy('lb_listener alb_listener', 'certificate_arn', 'iam_server_certificate'),
    heldBy('api_gateway_domain_name', 'certificate_arn', 'acm_certificate'),
    heldBy('api_gateway_domain_name', 'regional_certificate_arn', 'acm_certificate'),
    heldBy('apigatewayv2_domain_name', 'domain_name_configuration.certificate_arn', 'acm_certificate'),
    heldBy('db_instance rds_cluster docdb_cluster redshift_cluster', 'vpc_security_group_ids', 'security_group'),
    heldBy('lb alb elb efs_mount_target network_interface', 'security_groups', 'security_group'),
    heldBy('elasticache_cluster elasticache_replication_group vpc_endpoint', 'security_group_ids', 'security_group'),
    heldBy('lambda_function', 'vpc_config.security_group_ids', 'security_group'),
    heldBy('db_instance', 'option_group_name', 'db_option_group'),
    heldBy('batch_job_queue', 'compute_environment_order.compute_environment', 'batch_compute_environment'),
    heldBy('cloudfront_distribution', 'default_cache_behavior.cache_policy_id', 'cloudfront_cache_policy'),
    heldBy(
      'cloudfront_distribution',
      'default_cache_behavior.function_association.function_arn',
      'cloudfront_function',
    ),
    heldBy('wafv2_web_acl', 'rule.statement.ip_set_reference_statement.arn', 'wafv2_ip_set'),
    heldBy('wafv2_web_acl', 'rule.statement.rule_group_reference_statement.arn', 'wafv2_rule_group'),
    // Their import IDs are generated, which does not tell this.
    secondCreate(
      'fails',
      `accessanalyzer_analyzer api_gateway_method api_gateway_stage apigatewayv2_domain_name apigatewayv2_stage
       athena_data_catalog athena_database athena_workgroup cloudwatch_event_api_destination cloudwatch_event_archive
       cloudwatch_log_stream codepipeline dax_cluster dax_parameter_group dax_subnet_group db_event_subscription
       db_option_group docdb_cluster docdb_cluster_parameter_group docdb_subnet_group ecrpublic_repository
       elasticache_parameter_group elasticache_user_group emr_security_configuration glue_classifier glue_crawler
       glue_job glue_security_configuration glue_trigger glue_workflow iot_policy mwaa_environment neptune_cluster
       neptune_cluster_parameter_group neptune_parameter_group neptune_subnet_group pipes_pipe placement_group
       rds_cluster_instance rds_global_cluster redshift_parameter_group resourcegroups_group sagemaker_endpoint
       sagemaker_model sagemaker_notebook_instance scheduler_schedule_group ses_configuration_set
       ses_receipt_rule_set ses_template`,
    ),
  ];
}
