import { bucket, name, open, ref, role_arn, security_group_ids, subnet_id, topic, type Samples } from './shared.ts';

const password = 'correct-horse-battery';
const login = { master_username: 'owner', master_password: password };
const family = (value: string) => ({ name, family: value });
const events = { name, sns_topic_arn: topic };
const queue_url = ref('sqs_queue', 'url');
const bucket_arn = ref('s3_bucket', 'arn');

export const DATA: Samples = {
  aws_athena_data_catalog: { type: 'GLUE', parameters: { 'catalog-id': '123456789012' } },
  aws_athena_prepared_statement: { query_statement: 'SELECT 1' },
  aws_backup_plan: { rule: { rule_name: name, target_vault_name: ref('backup_vault', 'name') } },
  aws_dax_cluster: { node_type: 'dax.t3.small' },
  aws_db_event_subscription: { name, sns_topic: topic },
  aws_db_instance: {
    identifier: name,
    engine: 'postgres',
    instance_class: 'db.t3.micro',
    allocated_storage: 5,
    username: 'owner',
    password,
  },
  aws_db_option_group: { name, engine_name: 'mysql', major_engine_version: '8.0' },
  aws_db_proxy: {
    engine_family: 'MYSQL',
    vpc_subnet_ids: [subnet_id, ref('network_interface', 'subnet_id')],
    auth: { secret_arn: ref('secretsmanager_secret', 'arn') },
  },
  aws_dms_endpoint: { endpoint_id: name, endpoint_type: 'source', engine_name: 'mysql' },
  aws_dms_replication_instance: { replication_instance_class: 'dms.t3.micro' },
  aws_docdb_cluster: { cluster_identifier: name, ...login },
  aws_docdb_cluster_parameter_group: family('docdb5.0'),
  aws_docdb_event_subscription: events,
  aws_docdb_subnet_group: { name, subnet_ids: [subnet_id] },
  aws_dynamodb_resource_policy: { resource_arn: ref('dynamodb_table', 'arn') },
  aws_efs_backup_policy: { backup_policy: { status: 'ENABLED' } },
  aws_elasticache_cluster: { cluster_id: name, engine: 'memcached', node_type: 'cache.t3.micro', num_cache_nodes: 1 },
  aws_elasticache_replication_group: { node_type: 'cache.t3.micro' },
  aws_elasticache_user: { access_string: 'on ~* +@all', engine: 'redis', passwords: [password] },
  aws_glue_connection: { connection_properties: { JDBC_CONNECTION_URL: 'jdbc:mysql://example.com/a' } },
  aws_glue_crawler: {
    database_name: ref('glue_catalog_database', 'name'),
    role: role_arn,
    s3_target: { path: 's3://swept' },
  },
  aws_glue_security_configuration: {
    encryption_configuration: { cloudwatch_encryption: {}, job_bookmarks_encryption: {}, s3_encryption: {} },
  },
  aws_glue_trigger: { type: 'ON_DEMAND', actions: { job_name: ref('glue_job', 'name') } },
  aws_kinesis_firehose_delivery_stream: {
    destination: 'extended_s3',
    extended_s3_configuration: { role_arn, bucket_arn },
  },
  aws_kinesis_resource_policy: { resource_arn: ref('kinesis_stream', 'arn') },
  aws_kinesisanalyticsv2_application: { runtime_environment: 'SQL-1_0', service_execution_role: role_arn },
  aws_lakeformation_lf_tag: { values: ['a'] },
  aws_memorydb_cluster: { name, acl_name: 'open-access', node_type: 'db.t4g.small' },
  aws_memorydb_snapshot: { name },
  aws_memorydb_subnet_group: { name, subnet_ids: [subnet_id] },
  aws_msk_cluster: {
    kafka_version: '3.6.0',
    broker_node_group_info: {
      instance_type: 'kafka.t3.small',
      client_subnets: [subnet_id],
      security_groups: security_group_ids,
    },
  },
  aws_neptune_cluster: { cluster_identifier: name },
  aws_neptune_cluster_parameter_group: family('neptune1.3'),
  aws_neptune_event_subscription: events,
  aws_neptune_global_cluster: { engine: 'neptune' },
  aws_neptune_parameter_group: family('neptune1.3'),
  aws_neptune_subnet_group: { name, subnet_ids: [subnet_id] },
  aws_rds_cluster: { cluster_identifier: name, engine: 'aurora-postgresql', ...login },
  aws_rds_cluster_instance: { identifier: name, engine: 'aurora-postgresql', instance_class: 'db.t3.medium' },
  aws_rds_global_cluster: { engine: 'aurora-postgresql' },
  aws_redshift_cluster: { node_type: 'ra3.large', master_username: 'owner', master_password: 'Correct1Horse' },
  aws_redshift_parameter_group: family('redshift-1.0'),
  aws_s3_bucket_accelerate_configuration: { status: 'Enabled' },
  aws_s3_bucket_acl: { acl: 'private' },
  aws_s3_bucket_inventory: {
    included_object_versions: 'All',
    schedule: { frequency: 'Daily' },
    destination: { bucket: { format: 'CSV', bucket_arn } },
  },
  aws_s3_bucket_lifecycle_configuration: {
    rule: { id: name, status: 'Enabled', filter: { prefix: 'a' }, expiration: { days: 9 } },
  },
  aws_s3_bucket_logging: { target_bucket: bucket },
  aws_s3_bucket_notification: { topic: { topic_arn: topic, events: ['s3:ObjectRemoved:*'] } },
  aws_s3_bucket_policy: { policy: open('s3:*', `${bucket_arn}/*`) },
  aws_s3_bucket_replication_configuration: {
    bucket: ref('s3_bucket_versioning', 'bucket'),
    role: role_arn,
    rule: { status: 'Enabled', destination: { bucket: bucket_arn } },
  },
  aws_s3_bucket_request_payment_configuration: { payer: 'BucketOwner' },
  aws_s3_bucket_server_side_encryption_configuration: {
    rule: { apply_server_side_encryption_by_default: { sse_algorithm: 'AES256' } },
  },
  aws_s3_bucket_website_configuration: { index_document: { suffix: 'index.html' } },
  aws_s3tables_table: { format: 'ICEBERG' },
  aws_sns_topic_subscription: { protocol: 'sqs', endpoint: ref('sqs_queue', 'arn') },
  aws_sqs_queue_policy: { queue_url },
  aws_sqs_queue_redrive_allow_policy: {
    queue_url,
    redrive_allow_policy: JSON.stringify({ redrivePermission: 'allowAll' }),
  },
  aws_sqs_queue_redrive_policy: {
    queue_url,
    redrive_policy: JSON.stringify({ deadLetterTargetArn: ref('sqs_queue', 'arn'), maxReceiveCount: 3 }),
  },
  aws_docdb_global_cluster: { engine: 'docdb' },
  aws_dynamodb_kinesis_streaming_destination: { stream_arn: ref('kinesis_stream', 'arn') },
  aws_fsx_windows_file_system: { throughput_capacity: 8, storage_capacity: 32 },
  aws_glue_data_catalog_encryption_settings: {
    data_catalog_encryption_settings: {
      connection_password_encryption: { return_connection_password_encrypted: false },
      encryption_at_rest: { catalog_encryption_mode: 'DISABLED' },
    },
  },
  aws_msk_serverless_cluster: {
    client_authentication: { sasl: { iam: { enabled: true } } },
    vpc_config: { subnet_ids: [subnet_id] },
  },
  aws_opensearch_domain_policy: { access_policies: open('es:*') },
};
