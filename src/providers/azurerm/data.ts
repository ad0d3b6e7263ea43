import { inline, resets } from '../ownership.ts';
import type { Records } from '../provider.ts';
import { byGroupAndName, globallyNamed, inGroup, topLevel } from './shorthand.ts';

export const data = (): Records => ({
  azurerm_cosmosdb_account: { ...globallyNamed('Microsoft.DocumentDB/databaseAccounts'), find: byGroupAndName },
  azurerm_data_factory: topLevel('Microsoft.DataFactory/factories'),
  azurerm_data_factory_managed_private_endpoint: {
    id: '{data_factory_id}/managedVirtualNetworks/default/managedPrivateEndpoints/{name}',
  },
  azurerm_data_factory_trigger_schedule: { list: { gives: 'items=name', by: 'data_factory_id' } },
  azurerm_databricks_workspace: topLevel('Microsoft.Databricks/workspaces'),
  azurerm_eventhub: {
    id: ['{namespace_id}/eventhubs/{name}', inGroup('Microsoft.EventHub/namespaces/{namespace_name}/eventhubs')],
  },
  azurerm_eventhub_namespace: { ...globallyNamed('Microsoft.EventHub/namespaces'), find: byGroupAndName },
  azurerm_iothub: {
    owns: [
      inline(
        'route',
        'name resource_group_name',
        'azurerm_iothub_route iothub_name resource_group_name',
        'the routes of one IoT hub',
      ),
    ],
  },
  azurerm_kusto_cluster: {
    attributes: { language_extension: { isPlanned: true }, language_extensions: { isPlanned: true } },
  },
  azurerm_managed_disk: {
    ...topLevel('Microsoft.Compute/disks'),
    list: { gives: 'disk(id name tags)', by: 'resource_group_name' },
    find: byGroupAndName,
  },
  azurerm_mssql_server: { ...globallyNamed('Microsoft.Sql/servers'), find: byGroupAndName },
  azurerm_mysql_flexible_server: globallyNamed('Microsoft.DBforMySQL/flexibleServers'),
  azurerm_postgresql_flexible_server: {
    ...topLevel('Microsoft.DBforPostgreSQL/flexibleServers'),
    attributes: { name: { isGlobalName: true }, storage_tier: { isPlanned: true } },
    find: byGroupAndName,
  },
  azurerm_recovery_services_vault: topLevel('Microsoft.RecoveryServices/vaults'),
  azurerm_redis_cache: {
    id: inGroup('Microsoft.Cache/redis'),
    attributes: { name: { isGlobalName: true } },
    kind: 'Microsoft.Cache/Redis',
  },
  azurerm_search_service: globallyNamed('Microsoft.Search/searchServices'),
  azurerm_servicebus_namespace: { ...globallyNamed('Microsoft.ServiceBus/namespaces'), find: byGroupAndName },
  azurerm_servicebus_namespace_authorization_rule: { read: 'name namespace_id' },
  azurerm_servicebus_namespace_disaster_recovery_config: { read: 'name alias_authorization_rule_id' },
  azurerm_servicebus_queue: { id: '{namespace_id}/queues/{name}', read: 'name namespace_id' },
  azurerm_servicebus_queue_authorization_rule: { read: 'name queue_id' },
  azurerm_servicebus_subscription: { id: '{topic_id}/subscriptions/{name}', read: 'name topic_id' },
  azurerm_servicebus_topic: { id: '{namespace_id}/topics/{name}', read: 'name namespace_id' },
  azurerm_servicebus_topic_authorization_rule: { read: 'name topic_id' },
  azurerm_storage_account: {
    ...globallyNamed('Microsoft.Storage/storageAccounts'),
    find: byGroupAndName,
    owns: [
      inline(
        'network_rules',
        'id',
        'azurerm_storage_account_network_rules storage_account_id',
        'the network rules of one storage account',
      ),
      resets(
        'customer_managed_key',
        'id',
        'azurerm_storage_account_customer_managed_key storage_account_id',
        'the encryption key of one storage account',
      ),
    ],
  },
  azurerm_storage_blob: { id: 'https://{storage_account_name}.blob.core.windows.net/{storage_container_name}/{name}' },
  azurerm_storage_container: {
    id: '{storage_account_id}/blobServices/default/containers/{name}',
    read: 'name storage_account_id storage_account_name',
    list: { gives: 'containers(name)', by: 'storage_account_id name_prefix=name:prefix' },
  },
  azurerm_storage_queue: {
    id: [
      '{storage_account_id}/queueServices/default/queues/{name}',
      'https://{storage_account_name}.queue.core.windows.net/{name}',
    ],
    read: 'name storage_account_id storage_account_name',
  },
  azurerm_storage_share: { read: 'name storage_account_id storage_account_name' },
  azurerm_storage_table: {
    id: "https://{storage_account_name}.table.core.windows.net/Tables('{name}')",
  },
});
