import type { PluralLookup } from '../lookup.ts';
import { contains, equalTo, ignoring, prefix, TAGS } from './criteria.ts';
import { GLOBAL, objects, plural } from './rows.ts';
import { RESOURCE_MANAGER_TYPES } from './resource-manager.ts';

export function azureLists(): PluralLookup[] {
  const group = equalTo('resource_group_name');
  const vault = equalTo('key_vault_id');
  const assignments = 'principal_id role_definition_id role_assignment_id=id role_assignment_scope=scope';
  return [
    plural(
      'azurerm_app_configuration_keys',
      'azurerm_app_configuration_key',
      objects('items', 'key label value'),
      equalTo('configuration_store_id key label'),
    ),
    plural(
      'azurerm_data_factory_trigger_schedules',
      'azurerm_data_factory_trigger_schedule',
      'items=name',
      equalTo('data_factory_id'),
    ),
    plural('azurerm_ip_groups', 'azurerm_ip_group', 'ids=id names=name', { ...group, name: contains('name') }),
    plural(
      'azurerm_key_vault_certificates',
      'azurerm_key_vault_certificate',
      { names: 'name', ...objects('certificates', 'name tags') },
      { ...vault, ...ignoring('include_pending') },
    ),
    plural(
      'azurerm_key_vault_secrets',
      'azurerm_key_vault_secret',
      { names: 'name', ...objects('secrets', 'name tags') },
      vault,
    ),
    plural('azurerm_managed_disks', 'azurerm_managed_disk', objects('disk', 'id name tags'), group),
    plural('azurerm_public_ips', 'azurerm_public_ip', objects('public_ips', 'id name ip_address'), {
      ...group,
      ...equalTo('allocation_type=allocation_method'),
      name_prefix: prefix('name'),
    }),
    plural(
      'azurerm_resources',
      Object.keys(RESOURCE_MANAGER_TYPES).join(' '),
      objects('resources', 'id name resource_group_name location tags type=resource_manager_type'),
      { ...equalTo('name resource_group_name type=resource_manager_type'), required_tags: TAGS },
    ),
    plural('azurerm_role_assignments', 'azurerm_role_assignment', objects('role_assignments', assignments), {
      ...equalTo('scope principal_id'),
      ...ignoring('limit_at_scope'),
    }),
    plural('azurerm_storage_containers', 'azurerm_storage_container', objects('containers', 'name'), {
      ...equalTo('storage_account_id'),
      name_prefix: prefix('name'),
    }),
    plural(
      'azurerm_subscriptions',
      'azurerm_subscription',
      objects('subscriptions', 'subscription_id display_name=subscription_name tags'),
      { display_name_prefix: prefix('subscription_name'), display_name_contains: contains('subscription_name') },
    ),
  ].map((row) => ({ ...row, ...GLOBAL }));
}
