import { deletionRows, type DeletionRow } from '../deletion.ts';

/** Azure protects objects with locks, which are resources of their own, and not with arguments. */
export function deletions(): DeletionRow[] {
  const { hold, goWith, heldBy, secondCreate } = deletionRows('azurerm', 'documentation');
  return [
    hold(
      'database',
      `mssql_server mssql_database mssql_managed_instance mssql_managed_database postgresql_server postgresql_database
       postgresql_flexible_server postgresql_flexible_server_database mysql_flexible_server mysql_flexible_database
       cosmosdb_account cosmosdb_sql_database cosmosdb_mongo_database cosmosdb_postgresql_cluster mongo_cluster
       kusto_database synapse_sql_pool`,
    ),
    hold('table', 'storage_table cosmosdb_table cosmosdb_sql_container cosmosdb_mongo_collection'),
    hold('storage account', 'storage_account'),
    hold('container', 'storage_container'),
    hold('volume', 'managed_disk netapp_volume'),
    hold('file system', 'storage_share storage_data_lake_gen2_filesystem'),
    hold('queue', 'storage_queue servicebus_namespace servicebus_queue servicebus_subscription'),
    hold('stream', 'eventhub eventhub_namespace'),
    hold('key', 'key_vault_key key_vault_managed_hardware_security_module'),
    hold('secret', 'key_vault_secret'),
    hold('vault', 'key_vault recovery_services_vault data_protection_backup_vault'),
    hold('registry', 'container_registry'),
    hold('zone', 'dns_zone private_dns_zone'),
    hold('cluster', 'kubernetes_cluster kusto_cluster search_service'),
    hold('cache', 'redis_cache managed_redis'),
    hold('workspace', 'log_analytics_workspace databricks_workspace synapse_workspace'),
    hold('snapshot', 'snapshot'),
    goWith('virtual_network', 'virtual_network_name', 'subnet virtual_network_peering'),
    goWith('network_security_group', 'network_security_group_name', 'network_security_rule'),
    goWith('route_table', 'route_table_name', 'route'),
    goWith('storage_account', 'storage_account_name', 'storage_container storage_queue storage_share storage_table'),
    goWith('postgresql_server', 'server_name', 'postgresql_database postgresql_firewall_rule postgresql_configuration'),
    goWith(
      'mysql_flexible_server',
      'server_name',
      'mysql_flexible_database mysql_flexible_server_firewall_rule mysql_flexible_server_configuration',
    ),
    goWith('cosmosdb_account', 'account_name', 'cosmosdb_sql_database cosmosdb_sql_container cosmosdb_mongo_database'),
    goWith('eventhub', 'eventhub_name', 'eventhub_authorization_rule eventhub_consumer_group'),
    goWith('redis_cache', 'redis_cache_name', 'redis_firewall_rule'),
    goWith(
      'dns_zone',
      'zone_name',
      'dns_a_record dns_aaaa_record dns_cname_record dns_mx_record dns_ns_record dns_txt_record',
    ),
    goWith('private_dns_zone', 'zone_name', 'private_dns_a_record private_dns_cname_record private_dns_txt_record'),
    goWith(
      'api_management_api',
      'api_name',
      'api_management_api_policy api_management_api_operation api_management_product_api',
    ),
    heldBy('network_interface', 'ip_configuration.public_ip_address_id', 'public_ip'),
    heldBy('lb application_gateway', 'frontend_ip_configuration.public_ip_address_id', 'public_ip'),
    heldBy('network_interface', 'ip_configuration.subnet_id', 'subnet'),
    heldBy('linux_virtual_machine windows_virtual_machine', 'network_interface_ids', 'network_interface'),
    heldBy('linux_web_app windows_web_app linux_function_app windows_function_app', 'service_plan_id', 'service_plan'),
    heldBy('application_gateway', 'firewall_policy_id', 'web_application_firewall_policy'),
    heldBy('firewall', 'firewall_policy_id', 'firewall_policy'),
    // Their import IDs are generated, which does not tell this.
    secondCreate(
      'fails',
      `application_security_group availability_set cdn_frontdoor_profile container_group cosmosdb_sql_database
       disk_encryption_set dns_a_record dns_cname_record dns_txt_record eventgrid_topic firewall_policy
       kubernetes_cluster_node_pool lb_backend_address_pool lb_probe lb_rule linux_virtual_machine_scale_set
       local_network_gateway logic_app_workflow management_lock monitor_metric_alert mssql_database
       network_security_rule postgresql_flexible_server_database private_dns_a_record
       private_dns_zone_virtual_network_link public_ip_prefix resource_group route shared_image_gallery
       ssh_public_key static_web_app subnet virtual_hub virtual_network_peering virtual_wan
       web_application_firewall_policy`,
    ),
  ];
}
