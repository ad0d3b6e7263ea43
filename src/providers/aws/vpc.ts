import { byArguments, byTags, either } from '../finders.ts';
import { inline, onePerParent, TESTED } from '../ownership.ts';
import type { Records } from '../provider.ts';
import { byTaggingApi } from './finders.ts';
import { AVAILABLE, EC2, ownTags, UNNAMED } from './shorthand.ts';

export const vpc = (): Records => ({
  aws_default_route_table: {
    overwrites: 'the routes of one default route table',
    owns: [inline('route', 'default_route_table_id|id', 'aws_route route_table_id', 'the routes of one route table')],
  },
  aws_egress_only_internet_gateway: UNNAMED,
  aws_eip: {
    ...UNNAMED,
    filters: `allocation-id=id public-ip=public_ip instance-id=instance network-interface-id=network_interface
        domain`,
    read: { by: `${EC2} id public_ip`, alwaysSet: 'public_ip' },
    list: { gives: 'allocation_ids=id public_ips=public_ip', by: EC2, whenEmpty: 'empty' },
    find: byTags(),
    derived: { domain: 'vpc' },
    tested: 'read list',
  },
  aws_eip_association: { id: '{id}' },
  aws_flow_log: { id: '{id}' },
  aws_internet_gateway: {
    ...UNNAMED,
    kind: 'ec2:internet-gateway',
    filters: 'internet-gateway-id=id attachment.vpc-id=vpc_id',
    read: { by: `${EC2} internet_gateway_id=id`, alwaysSet: 'internet_gateway_id' },
    find: byTaggingApi('end'),
    findOne: byArguments(['vpc_id']),
    tested: 'read',
  },
  aws_main_route_table_association: {
    owns: [onePerParent('vpc_id', 'route_table_id', 'the main route table of one VPC')],
  },
  aws_nat_gateway: {
    ...UNNAMED,
    attributes: { allocation_id: { holdsIdOf: 'aws_eip' } },
    filters: 'nat-gateway-id=id subnet-id=subnet_id vpc-id=vpc_id state',
    read: { by: `${EC2} id state subnet_id vpc_id`, alwaysSet: 'state vpc_id' },
    list: { gives: 'ids=id', by: `${EC2} vpc_id`, whenEmpty: 'empty' },
    find: byTags({ within: ['subnet_id'], traits: ['subnet_id'], alive: ['state', 'pending', 'available'] }),
    derived: AVAILABLE,
    tested: 'read list',
  },
  aws_network_interface: {
    ...UNNAMED,
    filters: 'network-interface-id=id subnet-id=subnet_id description private-ip-address=private_ip',
    read: { by: `${EC2} id`, alwaysSet: 'subnet_id vpc_id' },
    list: { gives: 'ids=id', by: EC2, whenEmpty: 'empty' },
    find: byTags({ within: ['subnet_id'], traits: ['description'] }),
    owns: [
      inline(
        'security_groups',
        'id',
        'aws_network_interface_sg_attachment network_interface_id',
        'the security groups of one network interface',
        { item: 'security_group_id' },
      ),
    ],
    tested: 'read list',
  },
  aws_route: {
    id: [
      '{route_table_id}_{destination_cidr_block}',
      '{route_table_id}_{destination_ipv6_cidr_block}',
      '{route_table_id}_{destination_prefix_list_id}',
    ],
    read: 'route_table_id destination_cidr_block gateway_id nat_gateway_id transit_gateway_id',
  },
  aws_route_table: {
    ...UNNAMED,
    kind: 'ec2:route-table',
    filters: 'route-table-id=id vpc-id=vpc_id',
    read: { by: `${EC2} route_table_id=id vpc_id`, alwaysSet: 'route_table_id vpc_id' },
    list: { gives: 'ids=id', by: `${EC2} vpc_id`, whenEmpty: 'empty' },
    find: byTags({ within: ['vpc_id'] }),
    owns: [
      inline('route', 'id', 'aws_route route_table_id', 'the routes of one route table', TESTED),
      inline(
        'propagating_vgws',
        'id',
        'aws_vpn_gateway_route_propagation route_table_id',
        'the gateways that propagate to one route table',
        { item: 'vpn_gateway_id' },
      ),
      ownTags,
    ],
    tested: 'read list',
  },
  aws_route_table_association: {
    id: ['{subnet_id}/{route_table_id}', '{gateway_id}/{route_table_id}'],
  },
  aws_subnet: {
    id: '{id}',
    kind: 'ec2:subnet',
    filters: `subnet-id=id subnet-arn=arn vpc-id=vpc_id cidr-block=cidr_block cidr=cidr_block
        cidrBlock=cidr_block state availability-zone=availability_zone availabilityZone=availability_zone
        default-for-az=default_for_az availability-zone-id=availability_zone_id
        map-public-ip-on-launch=map_public_ip_on_launch`,
    read: {
      by: `${EC2} id vpc_id cidr_block ipv6_cidr_block availability_zone availability_zone_id default_for_az
        state`,
      alwaysSet: 'vpc_id cidr_block availability_zone state',
    },
    list: { gives: 'ids=id', by: EC2, whenEmpty: 'empty' },
    find: either(
      byArguments(['cidr_block', 'vpc_id']),
      byTags({ within: ['vpc_id', 'cidr_block'], traits: ['cidr_block'] }),
    ),
    derived: { ...AVAILABLE, default_for_az: 'false', map_public_ip_on_launch: 'false' },
    owns: [ownTags],
    tested: 'read list',
  },
  aws_vpc: {
    ...UNNAMED,
    kind: 'ec2:vpc',
    filters: `vpc-id=id cidr=cidr_block cidr-block=cidr_block cidrBlock=cidr_block state is-default=default
        isDefault=default cidr-block-association.cidr-block=cidr_block`,
    read: { by: `${EC2} id cidr_block default state`, alwaysSet: 'cidr_block owner_id main_route_table_id' },
    list: { gives: 'ids=id', by: EC2, whenEmpty: 'empty' },
    find: byTags({ traits: ['cidr_block'] }),
    derived: { ...AVAILABLE, default: 'false' },
    owns: [ownTags],
    tested: 'read list',
  },
  aws_vpc_dhcp_options: {
    ...UNNAMED,
    filters: 'dhcp-options-id=id',
    read: `${EC2} dhcp_options_id=id`,
    findOne: byTags(),
  },
  aws_vpc_dhcp_options_association: {
    owns: [onePerParent('vpc_id', 'dhcp_options_id', 'the DHCP options of one VPC')],
  },
  aws_vpc_ipv4_cidr_block_association: { id: '{id}' },
});
