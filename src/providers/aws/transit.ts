import { byTags } from '../finders.ts';
import { REPEATABLE } from '../no-importer.ts';
import { inline, listedIn, onePerParent } from '../ownership.ts';
import type { Records } from '../provider.ts';
import { AVAILABLE, EC2, endpointLinks } from './shorthand.ts';

const ATTACHED = ['state', 'pendingAcceptance', 'pending', 'available', 'modifying'] as const;

export const transit = (): Records => ({
  aws_customer_gateway: {
    filters: 'customer-gateway-id=id ip-address=ip_address bgp-asn=bgp_asn type state',
    read: `${EC2} id`,
    derived: AVAILABLE,
  },
  aws_dx_connection: { read: 'name' },
  aws_dx_gateway: { isGlobal: true, read: 'name' },
  aws_ec2_client_vpn_endpoint: {
    filters: 'endpoint-id=id transport-protocol=transport_protocol',
    read: `${EC2} client_vpn_endpoint_id=id`,
  },
  aws_ec2_transit_gateway: {
    id: '{id}',
    create: 'duplicates',
    filters: 'transit-gateway-id=id options.amazon-side-asn=amazon_side_asn state',
    read: { by: `${EC2} id`, alwaysSet: 'owner_id' },
    derived: AVAILABLE,
    tested: 'read',
  },
  aws_ec2_transit_gateway_connect: {
    filters: 'transit-gateway-attachment-id=id transit-gateway-id=transit_gateway_id state',
    read: `${EC2} transit_gateway_connect_id=id`,
    derived: AVAILABLE,
  },
  aws_ec2_transit_gateway_peering_attachment: {
    filters: 'transit-gateway-attachment-id=id transit-gateway-id=transit_gateway_id state',
    read: { by: `${EC2} id`, alwaysSet: 'state transit_gateway_id peer_transit_gateway_id' },
    list: { gives: 'ids=id', by: 'filter:wildcard', whenEmpty: 'empty' },
    find: byTags({ within: ['transit_gateway_id'], alive: ATTACHED }),
  },
  aws_ec2_transit_gateway_route: {
    filters: `route-search.exact-match=destination_cidr_block type
        attachment.transit-gateway-attachment-id=transit_gateway_attachment_id`,
    list: {
      type: 'aws_ec2_transit_gateway_route_table_routes',
      gives: 'routes(destination_cidr_block)',
      by: 'transit_gateway_route_table_id filter',
    },
    derived: { type: 'static' },
  },
  aws_ec2_transit_gateway_route_table: {
    filters: 'transit-gateway-route-table-id=id transit-gateway-id=transit_gateway_id state',
    read: { by: `${EC2} id`, alwaysSet: 'transit_gateway_id' },
    list: { gives: 'ids=id', by: EC2, whenEmpty: 'empty' },
    find: byTags({ within: ['transit_gateway_id'], alive: ['state', 'pending', 'available'] }),
    derived: AVAILABLE,
    tested: 'read list',
  },
  aws_ec2_transit_gateway_route_table_association: {
    filters: 'transit-gateway-attachment-id=transit_gateway_attachment_id',
    list: { gives: 'ids=transit_gateway_attachment_id', by: 'transit_gateway_route_table_id filter:wildcard' },
  },
  aws_ec2_transit_gateway_route_table_propagation: {
    filters: 'transit-gateway-attachment-id=transit_gateway_attachment_id',
    list: { gives: 'ids=transit_gateway_attachment_id', by: 'transit_gateway_route_table_id filter:wildcard' },
  },
  aws_ec2_transit_gateway_vpc_attachment: {
    filters: `transit-gateway-attachment-id=id transit-gateway-id=transit_gateway_id state vpc-id=vpc_id
        resource-id=vpc_id resource-type=attachment_type`,
    read: [
      { type: 'aws_ec2_transit_gateway_attachment', by: `${EC2} transit_gateway_attachment_id=id`, alwaysSet: 'state' },
      { by: `${EC2} id`, alwaysSet: 'transit_gateway_id vpc_id' },
    ],
    list: [
      { gives: 'ids=id', by: 'filter:wildcard', whenEmpty: 'empty' },
      { type: 'aws_ec2_transit_gateway_attachments', gives: 'ids=id', by: EC2 },
    ],
    find: byTags({ within: ['transit_gateway_id', 'vpc_id'], traits: ['vpc_id'], alive: ATTACHED }),
    derived: { ...AVAILABLE, attachment_type: 'vpc' },
    tested: 'read list',
  },
  aws_networkmanager_connection: { list: { gives: 'ids=id', by: 'tags global_network_id device_id' } },
  aws_networkmanager_device: { list: { gives: 'ids=id', by: 'tags global_network_id site_id' } },
  aws_networkmanager_global_network: { list: { gives: 'ids=id', by: 'tags' } },
  aws_networkmanager_link: { list: { gives: 'ids=id', by: 'tags global_network_id site_id provider_name type' } },
  aws_networkmanager_site: { list: { gives: 'ids=id', by: 'tags global_network_id' } },
  aws_vpc_endpoint: {
    id: '{id}',
    create: 'duplicates',
    filters: `vpc-endpoint-id=id vpc-id=vpc_id service-name=service_name vpc-endpoint-type=vpc_endpoint_type
        vpc-endpoint-state=state`,
    read: { by: `${EC2} id vpc_id service_name vpc_endpoint_type state`, alwaysSet: 'vpc_id service_name state' },
    derived: { ...AVAILABLE, vpc_endpoint_type: 'Gateway' },
    owns: [
      ...['route_table', 'subnet', 'security_group'].map(endpointLinks),
      inline('policy', 'id', 'aws_vpc_endpoint_policy vpc_endpoint_id', 'the policy of one VPC endpoint', {
        agreeOn: ['policy'],
      }),
    ],
  },
  aws_vpc_endpoint_policy: { owns: [onePerParent('vpc_endpoint_id', 'policy', 'the policy of one VPC endpoint')] },
  aws_vpc_endpoint_service: {
    filters: 'service-name=service_name',
    read: { by: `${EC2} service_name`, alwaysSet: 'service_name' },
    owns: [
      inline(
        'allowed_principals',
        'id',
        'aws_vpc_endpoint_service_allowed_principal vpc_endpoint_service_id',
        'the allowed principals of one endpoint service',
        listedIn('allowed_principals', 'principal_arn'),
      ),
    ],
  },
  aws_vpc_ipam: {
    filters: 'ipam-id=id description',
    read: 'id',
    list: { gives: 'ipams(id arn description)', by: 'filter:wildcard ipam_ids=id' },
  },
  aws_vpc_ipam_pool: {
    filters: 'ipam-pool-id=id ipam-scope-id=ipam_scope_id address-family=address_family description locale',
    read: `${EC2} ipam_pool_id=id`,
    list: { gives: 'ipam_pools(id arn description locale tags)', by: 'filter:wildcard' },
  },
  aws_vpc_ipam_pool_cidr: {
    filters: 'cidr',
    list: { gives: 'ipam_pool_cidrs(cidr)', by: 'ipam_pool_id filter:wildcard' },
  },
  aws_vpc_peering_connection: {
    id: '{id}',
    create: 'duplicates',
    filters: `vpc-peering-connection-id=id requester-vpc-info.vpc-id=vpc_id
        accepter-vpc-info.vpc-id=peer_vpc_id accepter-vpc-info.owner-id=peer_owner_id
        status-code=accept_status`,
    read: { by: `${EC2} id vpc_id peer_vpc_id status=accept_status`, alwaysSet: 'status vpc_id peer_vpc_id' },
    list: { gives: 'ids=id', by: EC2, whenEmpty: 'empty' },
    find: byTags({
      within: ['vpc_id'],
      traits: ['peer_vpc_id'],
      alive: ['status-code', 'pending-acceptance', 'provisioning', 'active'],
    }),
    derived: { accept_status: (argument) => (argument('auto_accept') === 'true' ? 'active' : undefined) },
    tested: 'read list',
  },
  aws_vpn_connection: {
    filters: `vpn-connection-id=id customer-gateway-id=customer_gateway_id vpn-gateway-id=vpn_gateway_id state
        transit-gateway-id=transit_gateway_id`,
    read: 'filter:wildcard vpn_connection_id=id',
    derived: AVAILABLE,
  },
  aws_vpn_gateway: {
    id: '{id}',
    create: 'duplicates',
    filters: 'vpn-gateway-id=id attachment.vpc-id=vpc_id amazon-side-asn=amazon_side_asn state',
    read: { by: `${EC2} id attached_vpc_id=vpc_id amazon_side_asn state`, alwaysSet: 'state' },
    derived: AVAILABLE,
  },
  aws_vpn_gateway_route_propagation: { notImportable: REPEATABLE },
});
