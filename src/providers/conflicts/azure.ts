import type { Conflict } from '../ownership.ts';
import { claim, inline, resets } from './rows.ts';

/** The separate resource names its parent in `PARENT_name`, beside the resource group. */
function inGroup(parent: string, through: string, rival: string, subject: string): Conflict {
  const owner = claim(`azurerm_${parent}`, 'name resource_group_name');
  return inline(owner, through, claim(`azurerm_${rival}`, `${parent}_name resource_group_name`), subject);
}

/** The separate resource names its parent in `PARENT_id`. */
function byId(parent: string, through: string, rival: string, subject: string): Conflict {
  return inline(claim(`azurerm_${parent}`, 'id'), through, claim(`azurerm_${rival}`, `${parent}_id`), subject);
}

export const AZURE: readonly Conflict[] = [
  inGroup('virtual_network', 'subnet', 'subnet', 'the subnets of one virtual network'),
  inGroup('network_security_group', 'security_rule', 'network_security_rule', 'the rules of one security group'),
  inGroup('route_table', 'route', 'route', 'the routes of one route table'),
  inGroup('iothub', 'route', 'iothub_route', 'the routes of one IoT hub'),
  byId('key_vault', 'access_policy', 'key_vault_access_policy', 'the access policies of one key vault'),
  byId('storage_account', 'network_rules', 'storage_account_network_rules', 'the network rules of one storage account'),
  {
    ...byId('virtual_network', 'dns_servers', 'virtual_network_dns_servers', 'the DNS servers of one virtual network'),
    agreeOn: ['dns_servers'],
  },
  resets(
    claim('azurerm_storage_account', 'id'),
    'customer_managed_key',
    claim('azurerm_storage_account_customer_managed_key', 'storage_account_id'),
    'the encryption key of one storage account',
  ),
  resets(
    claim('azurerm_ip_group', 'id'),
    'cidrs',
    claim('azurerm_ip_group_cidr', 'ip_group_id'),
    'the addresses of one IP group',
  ),
];
