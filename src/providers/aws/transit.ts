import { byArguments, byTags } from '../finders.ts';
import { REPEATABLE } from '../no-importer.ts';
import type { Records } from '../provider.ts';
import { ATTACHED, AVAILABLE, EC2, NOT_DELETED, UNNAMED } from './shorthand.ts';

export const transit = (): Records => ({
  aws_customer_gateway: {
    id: '{id}',
    create: 'takes-over',
    filters: 'customer-gateway-id=id ip-address=ip_address bgp-asn=bgp_asn type state',
    read: `${EC2} id`,
    findOne: byArguments(['ip_address', 'bgp_asn'], { alive: NOT_DELETED }),
    derived: AVAILABLE,
  },
  aws_dx_connection: { read: 'name' },
  aws_dx_gateway: { isGlobal: true, read: 'name' },
  aws_ec2_client_vpn_endpoint: {
    ...UNNAMED,
    filters: 'endpoint-id=id transport-protocol=transport_protocol',
    read: `${EC2} client_vpn_endpoint_id=id`,
  },
  aws_ec2_transit_gateway: {
    ...UNNAMED,
    filters: 'transit-gateway-id=id options.amazon-side-asn=amazon_side_asn state',
    read: { by: `${EC2} id`, alwaysSet: 'owner_id' },
    findOne: byTags({ alive: ['state', 'pending', 'available', 'modifying'] }),
    derived: AVAILABLE,
    tested: 'read',
  },
  aws_ec2_transit_gateway_connect: {
    filters: 'transit-gateway-attachment-id=id transit-gateway-id=transit_gateway_id state',
    read: `${EC2} transit_gateway_connect_id=id`,
    derived: AVAILABLE,
  },
  aws_ec2_transit_gateway_peering_attachment: {
    ...UNNAMED,
    filters: 'transit-gateway-attachment-id=id transit-gateway-id=transit_gateway_id state',
    read: { by: `${EC2} id`, alwaysSet: 'state transit_gateway_id peer_transit_gateway_id' },
    list: { gives: 'ids=id', by: 'filter:wildcard', whenEmpty: 'empty' },
    find: byTags({ within: ['transit_gateway_id'], alive: ATTACHED }),
  },
  aws_ec2_transit_gateway_route: {
    id: '{transit_gateway_route_table_id}_{destination_cidr_block}',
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
    ...UNNAMED,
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
    id: '{id}',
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
  aws_vpc_peering_connection: {
    ...UNNAMED,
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
    ...UNNAMED,
    filters: 'vpn-gateway-id=id attachment.vpc-id=vpc_id amazon-side-asn=amazon_side_asn state',
    read: { by: `${EC2} id attached_vpc_id=vpc_id amazon_side_asn state`, alwaysSet: 'state' },
    findOne: byTags({ within: ['vpc_id'], alive: NOT_DELETED }),
    derived: AVAILABLE,
  },
  aws_vpn_gateway_route_propagation: { notImportable: REPEATABLE },
});
