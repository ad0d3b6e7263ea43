import { inline, resets, setTwice } from '../ownership.ts';
import type { Records } from '../provider.ts';
import { byGroupAndName, inGroup, topLevel } from './shorthand.ts';

export const network = (): Records => ({
  azurerm_application_gateway: { ...topLevel('Microsoft.Network/applicationGateways'), find: byGroupAndName },
  azurerm_bastion_host: topLevel('Microsoft.Network/bastionHosts'),
  azurerm_cdn_frontdoor_firewall_policy: {
    attributes: {
      js_challenge_cookie_expiration_in_minutes: { isPlanned: true },
      captcha_cookie_expiration_in_minutes: { isPlanned: true },
    },
  },
  azurerm_dns_mx_record: { read: 'name resource_group_name zone_name' },
  azurerm_dns_zone: {
    id: inGroup('Microsoft.Network/dnsZones'),
    kind: 'Microsoft.Network/dnszones',
    read: 'name resource_group_name',
  },
  azurerm_firewall: topLevel('Microsoft.Network/azureFirewalls'),
  azurerm_firewall_application_rule_collection: {
    id: inGroup('Microsoft.Network/azureFirewalls/{azure_firewall_name}/applicationRuleCollections'),
  },
  azurerm_firewall_network_rule_collection: {
    id: inGroup('Microsoft.Network/azureFirewalls/{azure_firewall_name}/networkRuleCollections'),
  },
  azurerm_ip_group: {
    list: { gives: 'ids=id names=name', by: 'resource_group_name name:contains' },
    owns: [resets('cidrs', 'id', 'azurerm_ip_group_cidr ip_group_id', 'the addresses of one IP group')],
  },
  azurerm_lb: { ...topLevel('Microsoft.Network/loadBalancers'), find: byGroupAndName },
  azurerm_nat_gateway: { ...topLevel('Microsoft.Network/natGateways'), find: byGroupAndName },
  azurerm_network_interface: { ...topLevel('Microsoft.Network/networkInterfaces'), find: byGroupAndName },
  azurerm_network_security_group: {
    ...topLevel('Microsoft.Network/networkSecurityGroups'),
    find: byGroupAndName,
    owns: [
      inline(
        'security_rule',
        'name resource_group_name',
        'azurerm_network_security_rule network_security_group_name resource_group_name',
        'the rules of one security group',
      ),
    ],
  },
  azurerm_network_watcher: { ...topLevel('Microsoft.Network/networkWatchers'), find: byGroupAndName },
  azurerm_private_dns_mx_record: { read: 'name resource_group_name zone_name' },
  azurerm_private_dns_zone: {
    ...topLevel('Microsoft.Network/privateDnsZones'),
    read: 'name resource_group_name',
    find: byGroupAndName,
  },
  azurerm_private_endpoint: topLevel('Microsoft.Network/privateEndpoints'),
  azurerm_public_ip: {
    ...topLevel('Microsoft.Network/publicIPAddresses'),
    list: {
      gives: 'public_ips(id name ip_address)',
      by: 'resource_group_name allocation_type=allocation_method name_prefix=name:prefix',
    },
    find: byGroupAndName,
  },
  azurerm_route_table: {
    ...topLevel('Microsoft.Network/routeTables'),
    find: byGroupAndName,
    owns: [
      inline(
        'route',
        'name resource_group_name',
        'azurerm_route route_table_name resource_group_name',
        'the routes of one route table',
      ),
    ],
  },
  azurerm_virtual_network: {
    ...topLevel('Microsoft.Network/virtualNetworks'),
    find: byGroupAndName,
    owns: [
      inline(
        'subnet',
        'name resource_group_name',
        'azurerm_subnet virtual_network_name resource_group_name',
        'the subnets of one virtual network',
      ),
      setTwice(
        'dns_servers',
        'id',
        'azurerm_virtual_network_dns_servers virtual_network_id',
        'the DNS servers of one virtual network',
      ),
    ],
  },
  azurerm_virtual_network_gateway: topLevel('Microsoft.Network/virtualNetworkGateways'),
});
