import type { Criterion, PluralLookup, SingularLookup } from '../lookup.ts';
import { equalTo, ignoring, pairs, prefix, regex, type Criteria } from './criteria.ts';
import { GLOBAL, objects, plural, singular, singularTable } from './rows.ts';

function query(words: string): { filter: Criterion } {
  return { filter: { kind: 'query', fields: pairs(words) } };
}

/** `google_NOUNs` lists `google_NOUN` in `result`. */
function list(noun: string, result: string, words: string, criteria: Criteria = {}): PluralLookup {
  return plural(`google_${noun}s`, `google_${noun}`, objects(result, words), criteria, GLOBAL);
}

/** The same, within one region. */
function regional(noun: string, result: string, words: string, criteria: Criteria = {}): PluralLookup {
  return { ...list(noun, result, words, criteria), global: false };
}

export function googleLists(): PluralLookup[] {
  const location = equalTo('location');
  const roles = ignoring('view show_deleted');
  const secrets = 'secret_id name labels';
  const parameters = 'parameter_id name labels';
  const inBucket = { ...equalTo('bucket'), prefix: prefix('name') };
  return [
    plural(
      'google_artifact_registry_repositories',
      'google_artifact_registry_repository',
      objects('repositories', 'id repository_id format'),
      { ...location, name_filter: { kind: 'wildcard', attribute: 'repository_id' } },
      GLOBAL,
    ),
    list('backup_dr_backup_plan_association', 'associations', 'name resource', equalTo('location resource_type')),
    list('bigquery_dataset', 'datasets', 'dataset_id friendly_name labels'),
    list('bigquery_table', 'tables', 'table_id labels', equalTo('dataset_id')),
    list('certificate_manager_certificate', 'certificates', 'name labels', query('labels')),
    list('cloud_identity_group', 'groups', 'name display_name', equalTo('parent')),
    list('cloud_identity_group_membership', 'memberships', 'name preferred_member_key', equalTo('group')),
    plural(
      'google_compute_addresses',
      'google_compute_address',
      objects('addresses', 'name address self_link'),
      query('name labels address description'),
    ),
    regional('compute_forwarding_rule', 'rules', 'name labels self_link'),
    list('compute_image', 'images', 'name family labels self_link', query('name family labels')),
    list('compute_network_endpoint_group', 'network_endpoint_groups', 'name self_link', {
      ...query('name'),
      ...equalTo('zone'),
    }),
    plural('google_compute_networks', 'google_compute_network', 'networks=name', {}, GLOBAL),
    regional('compute_router', 'routers', 'name network self_link'),
    regional(
      'compute_subnetwork',
      'subnetworks',
      'name ip_cidr_range self_link',
      query('name description ipCidrRange=ip_cidr_range'),
    ),
    list('discovery_engine_data_store', 'data_stores', 'data_store_id display_name name', location),
    list('dns_managed_zone', 'managed_zones', 'id name dns_name'),
    list('dns_record_set', 'rrsets', 'name type', equalTo('managed_zone name type')),
    list('folder', 'folders', 'name display_name parent', equalTo('parent_id=parent')),
    list('kms_crypto_key', 'keys', 'id name labels', { ...equalTo('key_ring'), ...query('name labels') }),
    list('kms_key_handle', 'key_handles', 'name kms_key', equalTo('location resource_type_selector')),
    list('kms_key_ring', 'key_rings', 'id name', { ...location, ...query('name') }),
    list('network_management_connectivity_test', 'connectivity_tests', 'name labels', query('labels')),
    list('network_security_address_group', 'address_groups', 'name', equalTo('location parent')),
    list('organization_iam_custom_role', 'roles', 'id name role_id title', { ...equalTo('org_id'), ...roles }),
    list('parameter_manager_parameter', 'parameters', parameters, query('name=parameter_id labels')),
    list('parameter_manager_regional_parameter', 'parameters', parameters, {
      ...location,
      ...query('name=parameter_id labels'),
    }),
    list(
      'project',
      'projects',
      'project_id name number labels',
      query('id=project_id projectId=project_id name labels lifecycleState=lifecycle_state'),
    ),
    list('project_iam_custom_role', 'roles', 'id name role_id title', roles),
    list('secret_manager_regional_secret', 'secrets', secrets, { ...location, ...query('name=secret_id labels') }),
    list('secret_manager_secret', 'secrets', secrets, query('name=secret_id labels')),
    list('service_account', 'accounts', 'account_id email display_name name', {
      prefix: prefix('account_id'),
      regex: regex('email'),
    }),
    list('sql_database', 'databases', 'name self_link', equalTo('instance')),
    list(
      'sql_database_instance',
      'instances',
      'name connection_name self_link',
      equalTo('database_version tier=settings.tier state'),
    ),
    list('storage_bucket', 'buckets', 'name labels self_link', { prefix: prefix('name') }),
    list('storage_bucket_object', 'bucket_objects', 'name self_link', inBucket),
    plural(
      'google_storage_bucket_object_contents',
      'google_storage_bucket_object',
      objects('bucket_objects', 'name content'),
      inBucket,
      GLOBAL,
    ),
    list('tags_tag_key', 'keys', 'name short_name namespaced_name', equalTo('parent')),
    list('tags_tag_value', 'values', 'name short_name namespaced_name', equalTo('parent')),
  ];
}

// Left out because they succeed with nulls: project_service, dns_record_set, gke_hub_membership, compute_reservation.
const PROJECT_WIDE: Readonly<Record<string, string>> = {
  name: `certificate_manager_certificate_map compute_backend_bucket compute_backend_service compute_global_address
    compute_global_forwarding_rule compute_health_check compute_network compute_security_policy compute_ssl_certificate
    compute_ssl_policy dns_managed_zone pubsub_subscription pubsub_topic sourcerepo_repository spanner_instance
    sql_database_instance storage_bucket vmwareengine_network_peering`,
  'name location': `certificate_manager_dns_authorization cloud_run_service cloud_run_v2_job cloud_run_v2_service
    cloud_run_v2_worker_pool cloudfunctions2_function container_cluster filestore_instance gke_hub_feature
    kms_key_handle kms_key_ring vmwareengine_network vmwareengine_network_policy vmwareengine_private_cloud`,
  'name zone': `compute_disk compute_instance compute_instance_group compute_instance_group_manager
    compute_network_endpoint_group`,
  'name instance': 'spanner_database sql_database',
  'name network': 'compute_network_peering',
  'name key_ring': 'kms_crypto_key',
  'name bucket': 'storage_bucket_object',
  'parent short_name': 'tags_tag_key tags_tag_value',
  parent: 'access_context_manager_access_policy',
  'cluster_id location': 'alloydb_cluster',
  instance_id: 'alloydb_instance',
  'application_id location': 'apphub_application',
  'repository_id location': 'artifact_registry_repository',
  'backup_plan_id location': 'backup_dr_backup_plan',
  'backup_vault_id location': 'backup_dr_backup_vault',
  dataset_id: 'bigquery_dataset',
  'dataset_id table_id': 'bigquery_table',
  'trigger_id location': 'cloudbuild_trigger',
  'service_id location': 'dataproc_metastore_service',
  'database collection document_id': 'firestore_document',
  'folder=name': 'folder',
  workload_identity_pool_id: 'iam_workload_identity_pool',
  'workload_identity_pool_id workload_identity_pool_provider_id': 'iam_workload_identity_pool_provider',
  'brand client_id': 'iap_client',
  crypto_key: 'kms_crypto_key_version',
  'instance_id location': 'memorystore_instance',
  'org_id role_id': 'organization_iam_custom_role',
  parameter_id: 'parameter_manager_parameter',
  'parameter_id location': 'parameter_manager_regional_parameter',
  'certificate_authority_id location pool': 'privateca_certificate_authority',
  role_id: 'project_iam_custom_role',
  'secret_id location': 'secret_manager_regional_secret',
  secret_id: 'secret_manager_secret',
  secret: 'secret_manager_regional_secret_version secret_manager_secret_version',
};

const REGIONAL: Readonly<Record<string, string>> = {
  name: `beyondcorp_app_connection beyondcorp_app_connector beyondcorp_app_gateway cloudfunctions_function
    composer_environment compute_address compute_forwarding_rule compute_ha_vpn_gateway compute_network_attachment
    compute_region_backend_service compute_region_disk compute_region_instance_group_manager
    compute_region_network_endpoint_group compute_region_security_policy compute_region_ssl_certificate
    compute_region_ssl_policy compute_resource_policy compute_subnetwork compute_vpn_gateway memcache_instance
    redis_cluster redis_instance vpc_access_connector`,
  'name environment': 'composer_user_workloads_config_map composer_user_workloads_secret',
  'name router': 'compute_router_nat',
};

export function googleReads(): SingularLookup[] {
  return [
    ...singularTable('google_', PROJECT_WIDE, GLOBAL),
    ...singularTable('google_', REGIONAL),
    singular(
      'google_active_folder',
      { ...equalTo('display_name parent'), ...ignoring('api_method') },
      { ...GLOBAL, reads: ['google_folder'], alwaysSet: ['name'] },
    ),
    singular(
      'google_compute_image',
      { ...equalTo('name family'), ...query('name family labels'), ...ignoring('most_recent') },
      GLOBAL,
    ),
    singular('google_compute_router', { ...equalTo('name'), ...ignoring('network') }),
    singular('google_project', 'project_id', { ...GLOBAL, alwaysSet: ['number', 'name'] }),
    singular('google_secret_manager_secret_version_access', 'secret', {
      ...GLOBAL,
      reads: ['google_secret_manager_secret_version'],
    }),
    singular('google_service_account', 'account_id', {
      ...GLOBAL,
      alwaysSet: ['email', 'member', 'name', 'unique_id'],
    }),
  ];
}
