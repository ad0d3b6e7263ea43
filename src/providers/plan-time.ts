import type { BlockSchema } from './schema.ts';

/** By provider: what it fills in from its own settings, on every type that has the attribute. */
const FROM_PROVIDER: Readonly<Record<string, readonly string[]>> = {
  aws: ['region', 'tags_all'],
  google: [
    'project',
    'region',
    'zone',
    'deletion_policy',
    'terraform_labels',
    'effective_labels',
    'effective_annotations',
  ],
};

/** By type: what the provider works out while it plans, always or for some arguments. */
const FROM_ARGUMENTS: Readonly<Record<string, readonly string[]>> = {
  aws_acm_certificate: ['subject_alternative_names'],
  aws_chime_voice_connector: ['aws_region'],
  aws_cloudcontrolapi_resource: ['schema'],
  azurerm_cdn_frontdoor_firewall_policy: [
    'js_challenge_cookie_expiration_in_minutes',
    'captcha_cookie_expiration_in_minutes',
  ],
  azurerm_kusto_cluster: ['language_extension', 'language_extensions'],
  azurerm_log_analytics_workspace: ['local_authentication_enabled'],
  azurerm_postgresql_flexible_server: ['storage_tier'],
  google_bigquery_dataset: ['default_collation'],
  google_compute_subnetwork: ['secondary_ip_range'],
  google_container_cluster: ['enable_intranode_visibility', 'networking_mode', 'autopilot_privileged_admission'],
  google_endpoints_service: ['config_id'],
  google_service_account: ['email', 'member'],
  google_sql_database_instance: ['node_count'],
  helm_release: ['status', 'manifest', 'resources'],
  tls_locally_signed_cert: ['ready_for_renewal'],
  tls_self_signed_cert: ['ready_for_renewal'],
};

/** The times that these start from. Once one is given, the provider may work out all the rest. */
const BASE_TIMES: Readonly<Record<string, readonly string[]>> = {
  time_offset: ['base_rfc3339'],
  time_rotating: ['rfc3339', 'rotation_rfc3339'],
  time_static: ['rfc3339'],
};

/** The older SDK adds an optional `id` to every resource, and forbids a default on a computed attribute. */
function hasNoDefaults(schema: BlockSchema): boolean {
  return schema.attributes.get('id')?.optional === true;
}

/**
 * Whether a computed attribute that the configuration leaves out is certainly unknown in the plan that creates the
 * object. False only means that we cannot be sure.
 */
export function isUnknownOnCreate(
  type: string,
  schema: BlockSchema,
  attribute: string,
  isSet: (argument: string) => boolean,
): boolean {
  const provider = type.slice(0, type.indexOf('_'));
  if (FROM_PROVIDER[provider]?.includes(attribute) || FROM_ARGUMENTS[type]?.includes(attribute)) return false;
  const baseTimes = BASE_TIMES[type];
  if (baseTimes) return !baseTimes.some(isSet);
  if (!schema.attributes.get(attribute)?.optional || hasNoDefaults(schema)) return true;
  // Any other may have a default, which no schema shows. A generated name has none.
  return schema.attributes.has(`${attribute}_prefix`);
}
