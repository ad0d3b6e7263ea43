import type { SingularLookup } from '../lookup.ts';
import { GLOBAL, singularTable } from './rows.ts';

/** By the arguments that find them. Each one's source returns an error when the object is not found. */
const FOUND_BY: Readonly<Record<string, string>> = {
  'account_name resource_group_name role_definition_id': 'cosmosdb_sql_role_definition',
  'api_management_name product_id resource_group_name': 'api_management_product',
  'api_management_name resource_group_name user_id': 'api_management_user',
  'configuration_store_id key label': 'app_configuration_key',
  'domain_name resource_group_name': 'aadb2c_directory',
  'express_route_circuit_name peering_type resource_group_name': 'express_route_circuit_peering',
  name: `cdn_frontdoor_custom_domain cdn_frontdoor_endpoint
    cdn_frontdoor_origin_group cdn_frontdoor_rule_set cdn_frontdoor_secret cdn_frontdoor_security_policy
    cognitive_account_project dedicated_host kubernetes_cluster_node_pool resource_group
    subscription_template_deployment tenant_template_deployment virtual_hub_connection virtual_hub_route_table
    virtual_network_peering`,
  'name account_id': 'data_share',
  'name account_name pool_name resource_group_name': 'netapp_volume',
  'name account_name pool_name resource_group_name volume_name': 'netapp_snapshot',
  'name account_name resource_group_name': `batch_application batch_certificate batch_pool cosmosdb_mongo_database
    cosmosdb_sql_database netapp_backup_policy netapp_backup_vault netapp_pool netapp_snapshot_policy
    netapp_volume_group_oracle netapp_volume_group_sap_hana`,
  'name alias_authorization_rule_id': 'servicebus_namespace_disaster_recovery_config',
  'name api_management_id': 'api_management_gateway api_management_workspace',
  'name api_management_id gateway_name': 'api_management_gateway_host_name_configuration',
  'name api_management_name resource_group_name': 'api_management_api_version_set api_management_group',
  'name api_management_name resource_group_name revision': 'api_management_api',
  'name automation_account_name resource_group_name': 'automation_runbook',
  'name cluster_id': 'redis_enterprise_database',
  'name cluster_name resource_group_name': 'kusto_database',
  'name container_app_environment_id': 'container_app_environment_certificate container_app_environment_storage',
  'name container_registry_id': 'container_registry_cache_rule',
  'name container_registry_name resource_group_name': 'container_registry_scope_map container_registry_token',
  'name data_factory_id': 'data_factory_trigger_schedule',
  'name dev_center_id': `dev_center_attached_network dev_center_catalog
    dev_center_dev_box_definition dev_center_environment_type dev_center_gallery`,
  'name dev_center_project_id': 'dev_center_project_environment_type dev_center_project_pool',
  'name display_name': 'management_group policy_definition policy_set_definition',
  'name dns_forwarding_ruleset_id': `private_dns_resolver_forwarding_rule
    private_dns_resolver_virtual_network_link`,
  'name domain_name resource_group_name': 'eventgrid_domain_topic',
  'name elastic_san_id': 'elastic_san_volume_group',
  'name eventhub_name namespace_name resource_group_name': 'eventhub_authorization_rule eventhub_consumer_group',
  'name gallery_name resource_group_name': 'shared_image',
  'name iothub_dps_name resource_group_name': 'iothub_dps_shared_access_policy',
  'name iothub_name resource_group_name': 'iothub_shared_access_policy',
  'name key_vault_id': `key_vault_certificate key_vault_certificate_issuer key_vault_key
    key_vault_secret`,
  'name lab_name resource_group_name': 'dev_test_virtual_network',
  'name loadbalancer_id': 'lb_backend_address_pool lb_outbound_rule lb_rule',
  'name location resource_group_name': 'healthcare_service',
  'name managed_hsm_id': `key_vault_managed_hardware_security_module_key
    key_vault_managed_hardware_security_module_role_definition`,
  'name managed_instance_id': 'mssql_managed_database',
  'name management_group_id': 'management_group_template_deployment',
  'name namespace_id': `servicebus_namespace_authorization_rule servicebus_queue
    servicebus_topic`,
  'name namespace_name resource_group_name': 'eventhub eventhub_namespace_authorization_rule notification_hub',
  'name network_manager_id': `network_manager_connectivity_configuration network_manager_ipam_pool
    network_manager_network_group`,
  'name network_security_perimeter_id': 'network_security_perimeter_profile',
  'name nginx_deployment_id': 'nginx_api_key nginx_certificate',
  'name private_dns_resolver_id': `private_dns_resolver_inbound_endpoint
    private_dns_resolver_outbound_endpoint`,
  'name private_dns_zone_name resource_group_name': 'private_dns_zone_virtual_network_link',
  'name queue_id': 'servicebus_queue_authorization_rule',
  'name recovery_fabric_name recovery_vault_name resource_group_name': 'site_recovery_protection_container',
  'name recovery_vault_id': 'site_recovery_replication_recovery_plan',
  'name recovery_vault_name resource_group_name': `backup_policy_file_share backup_policy_vm site_recovery_fabric
    site_recovery_replication_policy`,
  'name resource_group_id': 'consumption_budget_resource_group',
  'name resource_group_name': `api_connection api_management app_configuration app_service
    app_service_certificate app_service_certificate_order app_service_environment_v3 app_service_plan
    application_gateway application_insights application_security_group arc_machine arc_resource_bridge_appliance
    attestation_provider automation_account availability_set bastion_host batch_account cdn_frontdoor_firewall_policy
    cdn_frontdoor_profile cdn_profile cognitive_account communication_service confidential_ledger container_app
    container_app_environment container_group container_registry cosmosdb_account dashboard_grafana data_factory
    data_protection_backup_vault data_share_account database_migration_service databox_edge_device
    databricks_access_connector databricks_workspace dedicated_host_group dev_center dev_center_network_connection
    dev_center_project dev_test_lab digital_twins_instance disk_access disk_encryption_set dns_zone dynatrace_monitor
    elastic_cloud_elasticsearch elastic_san eventgrid_domain eventgrid_partner_namespace
    eventgrid_partner_registration eventgrid_system_topic eventgrid_topic eventhub_cluster eventhub_namespace
    express_route_circuit extended_location_custom_location firewall firewall_policy function_app
    graph_services_account healthcare_workspace image iothub iothub_dps ip_group key_vault
    key_vault_managed_hardware_security_module kubernetes_cluster kubernetes_fleet_manager kusto_cluster lb
    linux_function_app linux_web_app load_test local_network_gateway log_analytics_workspace
    logic_app_integration_account logic_app_standard logic_app_workflow machine_learning_workspace
    maintenance_configuration managed_application_definition managed_devops_pool managed_disk managed_redis
    maps_account monitor_action_group monitor_data_collection_endpoint monitor_data_collection_rule
    monitor_scheduled_query_rules_alert monitor_scheduled_query_rules_log monitor_workspace mssql_managed_instance
    mssql_server mysql_flexible_server nat_gateway netapp_account network_ddos_protection_plan network_interface
    network_manager network_security_group network_security_perimeter network_watcher nginx_deployment
    notification_hub_namespace orchestrated_virtual_machine_scale_set palo_alto_local_rulestack portal_dashboard
    postgresql_flexible_server postgresql_server private_dns_resolver private_dns_resolver_dns_forwarding_ruleset
    private_dns_zone private_link_service proximity_placement_group public_ip public_ip_prefix
    recovery_services_vault redis_cache resource_group_template_deployment route_filter route_table search_service
    service_plan servicebus_namespace shared_image_gallery signalr_service snapshot spring_cloud_service
    ssh_public_key stack_hci_cluster stack_hci_storage_path static_web_app storage_account storage_sync
    stream_analytics_job synapse_workspace traffic_manager_profile trusted_signing_account user_assigned_identity
    virtual_desktop_application_group virtual_desktop_host_pool virtual_desktop_workspace virtual_hub virtual_machine
    virtual_machine_scale_set virtual_network virtual_network_gateway virtual_network_gateway_connection virtual_wan
    vmware_private_cloud vpn_gateway vpn_server_configuration web_application_firewall_policy web_pubsub
    windows_function_app windows_web_app`,
  'name resource_group_name server_name': 'mssql_elasticpool',
  'name resource_group_name service_name': 'database_migration_project spring_cloud_app',
  'name resource_group_name virtual_network_name': 'subnet',
  'name resource_group_name zone_name': `dns_a_record dns_aaaa_record dns_caa_record dns_cname_record
    dns_mx_record dns_ns_record dns_ptr_record dns_srv_record dns_txt_record private_dns_a_record
    private_dns_aaaa_record private_dns_cname_record private_dns_mx_record private_dns_ptr_record
    private_dns_srv_record private_dns_txt_record`,
  'name role_definition_id scope': 'role_definition',
  'name server_id': 'mssql_database mssql_failover_group',
  'name storage_account_id': 'storage_encryption_scope',
  'name storage_account_id storage_account_name': 'storage_container storage_queue storage_share',
  'name storage_account_name': 'storage_table',
  'name storage_account_name storage_container_name': 'storage_blob',
  'name storage_sync_id': 'storage_sync_group',
  'name subscription_id': 'consumption_budget_subscription',
  'name topic_id': 'servicebus_subscription servicebus_topic_authorization_rule',
  'name volume_id': 'netapp_volume_quota_rule',
  'name workspace_id': `healthcare_dicom_service healthcare_fhir_service
    healthcare_medtech_service log_analytics_workspace_table`,
  netapp_account_id: 'netapp_account_encryption',
  nginx_deployment_id: 'nginx_configuration',
  object_id: 'managed_redis_access_policy_assignment',
  'partition_key row_key storage_table_id': 'storage_table_entity',
  storage_account_id: 'storage_management_policy',
  subscription_id: 'api_management_subscription',
};

export function azureReads(): SingularLookup[] {
  return singularTable('azurerm_', FOUND_BY, GLOBAL);
}
