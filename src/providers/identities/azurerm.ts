import { from, result, selected } from './kinds.ts';
import type { Identity } from './search.ts';
import { quoted } from './text.ts';

/** Types whose ID `azurerm_resources` gives in the spelling that the provider's importer takes. */
const ARM_TYPES: Readonly<Record<string, string>> = {
  azurerm_application_gateway: 'Microsoft.Network/applicationGateways',
  azurerm_application_insights: 'Microsoft.Insights/components',
  azurerm_container_registry: 'Microsoft.ContainerRegistry/registries',
  azurerm_cosmosdb_account: 'Microsoft.DocumentDB/databaseAccounts',
  azurerm_eventhub_namespace: 'Microsoft.EventHub/namespaces',
  azurerm_key_vault: 'Microsoft.KeyVault/vaults',
  azurerm_kubernetes_cluster: 'Microsoft.ContainerService/managedClusters',
  azurerm_lb: 'Microsoft.Network/loadBalancers',
  azurerm_linux_virtual_machine: 'Microsoft.Compute/virtualMachines',
  azurerm_linux_web_app: 'Microsoft.Web/sites',
  azurerm_log_analytics_workspace: 'Microsoft.OperationalInsights/workspaces',
  azurerm_managed_disk: 'Microsoft.Compute/disks',
  azurerm_mssql_server: 'Microsoft.Sql/servers',
  azurerm_nat_gateway: 'Microsoft.Network/natGateways',
  azurerm_network_interface: 'Microsoft.Network/networkInterfaces',
  azurerm_network_security_group: 'Microsoft.Network/networkSecurityGroups',
  azurerm_network_watcher: 'Microsoft.Network/networkWatchers',
  azurerm_postgresql_flexible_server: 'Microsoft.DBforPostgreSQL/flexibleServers',
  azurerm_private_dns_zone: 'Microsoft.Network/privateDnsZones',
  azurerm_public_ip: 'Microsoft.Network/publicIPAddresses',
  azurerm_route_table: 'Microsoft.Network/routeTables',
  azurerm_servicebus_namespace: 'Microsoft.ServiceBus/namespaces',
  azurerm_storage_account: 'Microsoft.Storage/storageAccounts',
  azurerm_user_assigned_identity: 'Microsoft.ManagedIdentity/userAssignedIdentities',
  azurerm_virtual_network: 'Microsoft.Network/virtualNetworks',
  azurerm_windows_virtual_machine: 'Microsoft.Compute/virtualMachines',
};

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
  Object.entries(ARM_TYPES).map(([type, armType]) => [type, inGroup(armType)]),
);
