import { inline } from '../ownership.ts';
import type { Records } from '../provider.ts';
import { byGroupAndName, globallyNamed, IN_VAULT, inGroup, roleAssignment, topLevel } from './shorthand.ts';

export const services = (): Records => ({
  azurerm_api_management: globallyNamed('Microsoft.ApiManagement/service'),
  azurerm_api_management_api: {
    id: inGroup('Microsoft.ApiManagement/service/{api_management_name}/apis', '{name};rev={revision}'),
  },
  azurerm_api_management_subscription: {
    id: inGroup('Microsoft.ApiManagement/service/{api_management_name}/subscriptions', '{subscription_id}'),
  },
  azurerm_app_configuration: {
    id: inGroup('Microsoft.AppConfiguration/configurationStores'),
    attributes: { name: { isGlobalName: true } },
  },
  azurerm_app_configuration_feature: { id: '{id}' },
  azurerm_app_configuration_key: {
    id: '{id}',
    read: 'configuration_store_id key label',
    list: { gives: 'items(key label value)', by: 'configuration_store_id key label' },
  },
  azurerm_application_insights: { ...topLevel('Microsoft.Insights/components'), find: byGroupAndName },
  azurerm_automation_account: topLevel('Microsoft.Automation/automationAccounts'),
  azurerm_cognitive_account: topLevel('Microsoft.CognitiveServices/accounts'),
  azurerm_container_app: topLevel('Microsoft.App/containerApps'),
  azurerm_container_app_environment: topLevel('Microsoft.App/managedEnvironments'),
  azurerm_container_registry: { ...globallyNamed('Microsoft.ContainerRegistry/registries'), find: byGroupAndName },
  azurerm_federated_identity_credential: {
    id: [
      '{parent_id}/federatedIdentityCredentials/{name}',
      '{user_assigned_identity_id}/federatedIdentityCredentials/{name}',
    ],
  },
  azurerm_image: { read: 'name resource_group_name' },
  azurerm_key_vault: {
    ...globallyNamed('Microsoft.KeyVault/vaults'),
    find: byGroupAndName,
    owns: [
      inline(
        'access_policy',
        'id',
        'azurerm_key_vault_access_policy key_vault_id',
        'the access policies of one key vault',
      ),
    ],
  },
  azurerm_key_vault_access_policy: {
    id: '{key_vault_id}/objectId/{object_id}/applicationId/{application_id|=}',
  },
  azurerm_key_vault_certificate: {
    ...IN_VAULT,
    list: { gives: 'names=name certificates(name tags)', by: 'key_vault_id include_pending:ignored' },
  },
  azurerm_key_vault_key: IN_VAULT,
  azurerm_key_vault_secret: {
    ...IN_VAULT,
    attributes: { value: { holdsContent: true } },
    list: { gives: 'names=name secrets(name tags)', by: 'key_vault_id' },
  },
  azurerm_kubernetes_cluster: { ...topLevel('Microsoft.ContainerService/managedClusters'), find: byGroupAndName },
  azurerm_linux_function_app: globallyNamed('Microsoft.Web/sites'),
  azurerm_linux_virtual_machine: { ...topLevel('Microsoft.Compute/virtualMachines'), find: byGroupAndName },
  azurerm_linux_web_app: { ...globallyNamed('Microsoft.Web/sites'), find: byGroupAndName },
  azurerm_linux_web_app_slot: { id: '{app_service_id}/slots/{name}' },
  azurerm_log_analytics_workspace: {
    ...topLevel('Microsoft.OperationalInsights/workspaces'),
    find: byGroupAndName,
    attributes: { local_authentication_enabled: { isPlanned: true } },
  },
  azurerm_logic_app_action_custom: { id: '{logic_app_id}/actions/{name}' },
  azurerm_logic_app_action_http: { id: '{logic_app_id}/actions/{name}' },
  azurerm_logic_app_trigger_http_request: { id: '{logic_app_id}/triggers/{name}' },
  azurerm_management_group: {
    id: '/providers/Microsoft.Management/managementGroups/{name}',
    read: 'name display_name',
  },
  azurerm_management_group_policy_assignment: {
    id: '{management_group_id}/providers/Microsoft.Authorization/policyAssignments/{name}',
  },
  azurerm_monitor_action_group: topLevel('Microsoft.Insights/actionGroups'),
  azurerm_monitor_diagnostic_setting: { id: '{target_resource_id}|{name}' },
  azurerm_policy_definition: { read: 'name display_name' },
  azurerm_policy_set_definition: { read: 'name display_name' },
  azurerm_portal_dashboard: { read: 'name resource_group_name' },
  azurerm_resource_deployment_script_azure_cli: { lifecycle: { isAction: true } },
  azurerm_resource_deployment_script_azure_power_shell: { lifecycle: { isAction: true } },
  azurerm_resource_group_policy_assignment: {
    id: '{resource_group_id}/providers/Microsoft.Authorization/policyAssignments/{name}',
  },
  azurerm_role_assignment: {
    id: '{id}',
    list: {
      gives: `role_assignments(principal_id role_definition_id role_assignment_id=id
        role_assignment_scope=scope)`,
      by: 'scope principal_id limit_at_scope:ignored',
    },
    find: roleAssignment,
  },
  azurerm_role_definition: { id: '{id}', read: 'name role_definition_id scope' },
  azurerm_service_plan: topLevel('Microsoft.Web/serverFarms'),
  azurerm_subscription: {
    list: {
      gives: 'subscriptions(subscription_id display_name=subscription_name tags)',
      by: 'display_name_prefix=subscription_name:prefix display_name_contains=subscription_name:contains',
    },
  },
  azurerm_subscription_policy_assignment: {
    id: '{subscription_id}/providers/Microsoft.Authorization/policyAssignments/{name}',
  },
  azurerm_user_assigned_identity: {
    ...topLevel('Microsoft.ManagedIdentity/userAssignedIdentities'),
    find: byGroupAndName,
  },
  azurerm_virtual_machine: { kind: 'Microsoft.Compute/virtualMachines' },
  azurerm_virtual_machine_data_disk_attachment: { id: '{virtual_machine_id}/dataDisks/{managed_disk_id:last}' },
  azurerm_virtual_machine_run_command: { lifecycle: { isAction: true } },
  azurerm_windows_function_app: globallyNamed('Microsoft.Web/sites'),
  azurerm_windows_virtual_machine: { ...topLevel('Microsoft.Compute/virtualMachines'), find: byGroupAndName },
  azurerm_windows_web_app: globallyNamed('Microsoft.Web/sites'),
  azurerm_windows_web_app_slot: { id: '{app_service_id}/slots/{name}' },
});
