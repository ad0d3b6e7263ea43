import { RESOURCE_MANAGER_TYPES } from '../lookups/resource-manager.ts';
import { from, result, selected } from './kinds.ts';
import type { Identity } from './search.ts';
import { quoted } from './text.ts';

/** Types whose ID `azurerm_resources` gives in the spelling that the provider's importer takes. */
const IMPORTABLE = `
  application_gateway application_insights container_registry cosmosdb_account eventhub_namespace key_vault
  kubernetes_cluster lb linux_virtual_machine linux_web_app log_analytics_workspace managed_disk mssql_server
  nat_gateway network_interface network_security_group network_watcher postgresql_flexible_server private_dns_zone
  public_ip route_table servicebus_namespace storage_account user_assigned_identity virtual_network
  windows_virtual_machine
`
  .trim()
  .split(/\s+/)
  .map((name) => `azurerm_${name}`);

/** The group is compared afterwards, in case it does not exist yet. Azure ignores the case of its name. */
function inGroup(type: string): Identity {
  return from(['name', 'resource_group_name'], (_, name, group) => {
    const isInGroup = (item: string): string => `lower(split("/", ${item}.id)[4]) == lower(${group})`;
    return {
      lookup: 'azurerm_resources',
      body: { attributes: { type: quoted(type), name } },
      match: { kind: 'ids', ids: selected(result('resources'), [group], isInGroup, (item) => `${item}.id`) },
    };
  });
}

export const AZURERM: Readonly<Record<string, Identity>> = Object.fromEntries(
  Object.entries(RESOURCE_MANAGER_TYPES)
    .filter(([type]) => IMPORTABLE.includes(type))
    .map(([type, armType]) => [type, inGroup(armType)]),
);
