import { inline, resets, setTwice } from '../ownership.ts';
import type { Records } from '../provider.ts';
import { byGroupAndName, inGroup, topLevel } from './shorthand.ts';

export const network = (): Records => ({
  azurerm_application_gateway: { ...topLevel('Microsoft.Network/applicationGateways'), find: byGroupAndName },
  azurerm_application_security_group: { id: inGroup('Microsoft.Network/applicationSecurityGroups') },
  azurerm_bastion_host: topLevel('Microsoft.Network/bastionHosts'),
  azurerm_cdn_frontdoor_firewall_policy: {
    attributes: {
      js_challenge_cookie_expiration_in_minutes: { isPlanned: true },
      captcha_cookie_expiration_in_minutes: { isPlanned: true },
    },
  },
  azurerm_cdn_frontdoor_profile: { id: inGroup('Microsoft.Cdn/profiles') },
  azurerm_dns_a_record: { id: inGroup('Microsoft.Network/dnsZones/{zone_name}/A') },
  azurerm_dns_cname_record: { id: inGroup('Microsoft.Network/dnsZones/{zone_name}/CNAME') },
  azurerm_dns_mx_record: { read: 'name resource_group_name zone_name' },
  azurerm_dns_txt_record: { id: inGroup('Microsoft.Network/dnsZones/{zone_name}/TXT') },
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
  azurerm_firewall_policy: { id: inGroup('Microsoft.Network/firewallPolicies') },
  azurerm_ip_group: {
    list: { gives: 'ids=id names=name', by: 'resource_group_name name:contains' },
    owns: [resets('cidrs', 'id', 'azurerm_ip_group_cidr ip_group_id', 'the addresses of one IP group')],
  },
  azurerm_lb: { ...topLevel('Microsoft.Network/loadBalancers'), find: byGroupAndName },
  azurerm_lb_backend_address_pool: { id: '{loadbalancer_id}/backendAddressPools/{name}' },
  azurerm_lb_probe: { id: '{loadbalancer_id}/probes/{name}' },
  azurerm_lb_rule: { id: '{loadbalancer_id}/loadBalancingRules/{name}' },
  azurerm_local_network_gateway: { id: inGroup('Microsoft.Network/localNetworkGateways') },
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
  azurerm_network_security_rule: {
    id: inGroup('Microsoft.Network/networkSecurityGroups/{network_security_group_name}/securityRules'),
  },
  azurerm_network_watcher: { ...topLevel('Microsoft.Network/networkWatchers'), find: byGroupAndName },
  azurerm_private_dns_a_record: { id: inGroup('Microsoft.Network/privateDnsZones/{zone_name}/A') },
  azurerm_private_dns_mx_record: { read: 'name resource_group_name zone_name' },
  azurerm_private_dns_zone: {
    ...topLevel('Microsoft.Network/privateDnsZones'),
    read: 'name resource_group_name',
    find: byGroupAndName,
  },
  azurerm_private_dns_zone_virtual_network_link: {
    id: inGroup('Microsoft.Network/privateDnsZones/{private_dns_zone_name}/virtualNetworkLinks'),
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
  azurerm_public_ip_prefix: { id: inGroup('Microsoft.Network/publicIPPrefixes') },
  azurerm_route: { id: inGroup('Microsoft.Network/routeTables/{route_table_name}/routes') },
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
  azurerm_subnet: { id: inGroup('Microsoft.Network/virtualNetworks/{virtual_network_name}/subnets') },
  azurerm_virtual_hub: { id: inGroup('Microsoft.Network/virtualHubs') },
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
  azurerm_virtual_network_peering: {
    id: inGroup('Microsoft.Network/virtualNetworks/{virtual_network_name}/virtualNetworkPeerings'),
  },
  azurerm_virtual_wan: { id: inGroup('Microsoft.Network/virtualWans') },
  azurerm_web_application_firewall_policy: {
    id: inGroup('Microsoft.Network/applicationGatewayWebApplicationFirewallPolicies'),
  },
});
