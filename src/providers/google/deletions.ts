import { deletionRows, type DeletionRow } from '../deletion.ts';

export function deletions(): DeletionRow[] {
  const { hold, protectedBy, emptiedBy, goWith, heldBy, nameHeld } = deletionRows('google', 'documentation');
  const grantsOn = (parent: string, argument: string, prefix = parent): DeletionRow =>
    goWith(parent, argument, `${prefix}_iam_binding ${prefix}_iam_member ${prefix}_iam_policy`);
  return [
    hold(
      'database',
      `sql_database_instance sql_database alloydb_cluster spanner_instance spanner_database bigtable_instance
       firestore_database oracle_database_autonomous_database`,
    ),
    hold('dataset', 'bigquery_dataset healthcare_dataset'),
    hold('table', 'bigquery_table bigtable_table'),
    hold('bucket', 'storage_bucket'),
    hold('volume', 'compute_disk compute_region_disk netapp_volume'),
    hold('file system', 'filestore_instance'),
    hold('queue', 'pubsub_subscription cloud_tasks_queue'),
    hold('key', 'kms_crypto_key privateca_certificate_authority'),
    hold('secret', 'secret_manager_secret secret_manager_regional_secret'),
    hold('registry', 'artifact_registry_repository'),
    hold('repository', 'sourcerepo_repository'),
    hold('zone', 'dns_managed_zone'),
    hold('cluster', 'container_cluster managed_kafka_cluster'),
    hold('cache', 'redis_instance redis_cluster memorystore_instance'),
    hold('directory', 'active_directory_domain'),
    hold('vault', 'backup_dr_backup_vault'),
    hold('snapshot', 'compute_snapshot'),
    hold('project', 'project'),
    // The provider itself refuses these, before it sends a request.
    deletionRows('google', 'two-sources').protectedBy(
      'deletion_protection',
      true,
      `active_directory_domain alloydb_cluster bigquery_table bigtable_instance cloud_run_v2_job cloud_run_v2_service
       cloud_run_v2_worker_pool compute_instance compute_storage_pool container_cluster dataproc_metastore_federation
       folder memcache_instance oracle_database_autonomous_database oracle_database_cloud_exadata_infrastructure
       oracle_database_cloud_vm_cluster oracle_database_db_system oracle_database_exadb_vm_cluster
       oracle_database_exascale_db_storage_vault oracle_database_odb_network oracle_database_odb_subnet
       privateca_certificate_authority redis_instance secret_manager_regional_secret secret_manager_secret
       spanner_database sql_database_instance workflows_workflow`,
    ),
    protectedBy(
      'deletion_protection',
      true,
      'bigtable_logical_view bigtable_materialized_view compute_instance_from_template dataproc_metastore_service',
    ),
    protectedBy('deletion_protection', 'PROTECTED', 'bigtable_authorized_view bigtable_table'),
    protectedBy('deletion_protection_enabled', true, 'filestore_instance memorystore_instance redis_cluster'),
    protectedBy('settings.deletion_protection_enabled', true, 'sql_database_instance'),
    protectedBy('delete_protection_state', 'DELETE_PROTECTION_ENABLED', 'firestore_database'),
    protectedBy('enable_drop_protection', true, 'spanner_database'),
    emptiedBy('force_destroy', 'storage_bucket dns_managed_zone'),
    emptiedBy('delete_contents_on_destroy', 'bigquery_dataset'),
    grantsOn('storage_bucket', 'bucket'),
    grantsOn('pubsub_topic', 'topic'),
    grantsOn('pubsub_subscription', 'subscription'),
    grantsOn('secret_manager_secret', 'secret_id'),
    grantsOn('bigquery_dataset', 'dataset_id'),
    grantsOn('bigquery_table', 'table_id'),
    grantsOn('artifact_registry_repository', 'repository'),
    grantsOn('cloud_run_service', 'service'),
    grantsOn('cloud_run_v2_service', 'name'),
    grantsOn('cloud_run_v2_job', 'name'),
    grantsOn('cloudfunctions_function', 'cloud_function'),
    grantsOn('cloudfunctions2_function', 'cloud_function'),
    grantsOn('compute_instance', 'instance_name'),
    grantsOn('compute_subnetwork', 'subnetwork'),
    grantsOn('service_account', 'service_account_id'),
    goWith('storage_bucket', 'bucket', 'storage_notification'),
    goWith('sql_database_instance', 'instance', 'sql_database sql_user'),
    goWith('container_cluster', 'cluster', 'container_node_pool'),
    goWith('compute_router', 'router', 'compute_router_nat'),
    heldBy(
      'compute_instance_group_manager compute_region_instance_group_manager',
      'version.instance_template',
      'compute_instance_template compute_region_instance_template',
    ),
    heldBy('compute_target_https_proxy', 'ssl_certificates', 'compute_ssl_certificate compute_managed_ssl_certificate'),
    heldBy('compute_target_https_proxy compute_target_http_proxy', 'url_map', 'compute_url_map'),
    heldBy('compute_url_map', 'default_service', 'compute_backend_service compute_backend_bucket'),
    heldBy('compute_backend_service compute_region_backend_service', 'health_checks', 'compute_health_check'),
    heldBy('compute_backend_service', 'security_policy', 'compute_security_policy'),
    heldBy('compute_backend_service', 'backend.group', 'compute_instance_group compute_region_network_endpoint_group'),
    nameHeld(
      'project kms_key_ring kms_crypto_key cloud_tasks_queue iam_workload_identity_pool iam_workload_identity_pool_provider',
    ),
  ];
}
