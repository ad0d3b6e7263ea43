import type { PluralLookup, SingularLookup } from '../lookup.ts';
import { equalTo, filters, ignoring, regex, type Criteria } from './criteria.ts';
import { EC2_TAGS, ec2Filter, ec2TagsAndFilter } from './ec2-filters.ts';
import { NULL_WHEN_EMPTY, plural, singular } from './rows.ts';

const IMAGES = 'aws_ami aws_ami_copy aws_ami_from_instance';
const RULES = 'aws_vpc_security_group_ingress_rule aws_vpc_security_group_egress_rule';
const GATEWAY = 'aws_ec2_transit_gateway';
const IMAGE_FILTER = { filter: filters('name image-id=id description state', 'wildcard') };

/** A list that takes `tags` and `filter`. */
function tagged(type: string, lists: string, results = 'ids=id', more: Criteria = {}): PluralLookup {
  return plural(type, lists, results, { ...ec2TagsAndFilter(lists.split(' ')[0] ?? ''), ...more });
}

/** The attachments that one transit gateway route table has, in one of two ways. */
function ofRouteTable(link: 'association' | 'propagation'): PluralLookup {
  return plural(
    `${GATEWAY}_route_table_${link}s`,
    `${GATEWAY}_route_table_${link}`,
    'ids=transit_gateway_attachment_id',
    {
      ...equalTo('transit_gateway_route_table_id'),
      filter: filters('transit-gateway-attachment-id=transit_gateway_attachment_id', 'wildcard'),
    },
  );
}

export function ec2Lists(): PluralLookup[] {
  return [
    plural('aws_ami_ids', IMAGES, 'ids=id', {
      ...IMAGE_FILTER,
      ...equalTo('owners=owner'),
      ...ignoring('include_deprecated sort_ascending'),
      name_regex: regex('name'),
    }),
    plural('aws_ebs_snapshot_ids', 'aws_ebs_snapshot', 'ids=id', {
      ...ec2Filter('aws_ebs_snapshot'),
      ...equalTo('owners=owner'),
    }),
    tagged('aws_ebs_volumes', 'aws_ebs_volume'),
    tagged('aws_ec2_managed_prefix_lists', 'aws_ec2_managed_prefix_list'),
    tagged(`${GATEWAY}_attachments`, `${GATEWAY}_vpc_attachment`),
    plural(
      `${GATEWAY}_peering_attachments`,
      `${GATEWAY}_peering_attachment`,
      'ids=id',
      ec2Filter(`${GATEWAY}_peering_attachment`),
    ),
    ofRouteTable('association'),
    ofRouteTable('propagation'),
    plural(
      `${GATEWAY}_route_table_routes`,
      `${GATEWAY}_route`,
      { routes: { destination_cidr_block: 'destination_cidr_block' } },
      {
        ...equalTo('transit_gateway_route_table_id'),
        filter: filters(
          'route-search.exact-match=destination_cidr_block type ' +
            'attachment.transit-gateway-attachment-id=transit_gateway_attachment_id',
        ),
      },
    ),
    tagged(`${GATEWAY}_route_tables`, `${GATEWAY}_route_table`),
    plural(`${GATEWAY}_vpc_attachments`, `${GATEWAY}_vpc_attachment`, 'ids=id', ec2Filter(`${GATEWAY}_vpc_attachment`)),
    tagged('aws_eips', 'aws_eip', 'allocation_ids=id public_ips=public_ip'),
    plural('aws_instances', 'aws_instance', 'ids=id private_ips=private_ip', {
      ...ec2Filter('aws_instance'),
      ...equalTo('instance_state_names=instance_state'),
      instance_tags: EC2_TAGS,
    }),
    tagged('aws_nat_gateways', 'aws_nat_gateway', 'ids=id', equalTo('vpc_id')),
    tagged('aws_network_acls', 'aws_network_acl', 'ids=id', equalTo('vpc_id')),
    tagged('aws_network_interfaces', 'aws_network_interface'),
    tagged('aws_route_tables', 'aws_route_table', 'ids=id', equalTo('vpc_id')),
    tagged('aws_security_groups', 'aws_security_group', 'ids=id arns=arn vpc_ids=vpc_id'),
    tagged('aws_subnets', 'aws_subnet'),
    plural(
      'aws_vpc_ipam_pool_cidrs',
      'aws_vpc_ipam_pool_cidr',
      { ipam_pool_cidrs: { cidr: 'cidr' } },
      { ...equalTo('ipam_pool_id'), filter: filters('cidr', 'wildcard') },
    ),
    plural(
      'aws_vpc_ipam_pools',
      'aws_vpc_ipam_pool',
      { ipam_pools: { id: 'id', arn: 'arn', description: 'description', locale: 'locale', tags: 'tags' } },
      ec2Filter('aws_vpc_ipam_pool'),
    ),
    plural(
      'aws_vpc_ipams',
      'aws_vpc_ipam',
      { ipams: { id: 'id', arn: 'arn', description: 'description' } },
      { ...ec2Filter('aws_vpc_ipam'), ...equalTo('ipam_ids=id') },
    ),
    tagged('aws_vpc_peering_connections', 'aws_vpc_peering_connection'),
    { ...tagged('aws_vpc_security_group_rules', RULES), ...NULL_WHEN_EMPTY },
    tagged('aws_vpcs', 'aws_vpc'),
  ];
}

/** A lookup that takes `tags`, `filter` and these arguments. */
function one(type: string, words: string, alwaysSet = '', more: Criteria = {}): SingularLookup {
  const criteria = { ...ec2TagsAndFilter(type), ...equalTo(words), ...more };
  return singular(type, criteria, { alwaysSet: alwaysSet.split(' ').filter(Boolean) });
}

export function ec2Reads(): SingularLookup[] {
  return [
    singular(
      'aws_ami',
      {
        ...IMAGE_FILTER,
        ...equalTo('owners=owner'),
        ...ignoring('most_recent include_deprecated allow_unsafe_filter'),
        name_regex: regex('name'),
      },
      { reads: IMAGES.split(' '), alwaysSet: ['image_id', 'name'] },
    ),
    one('aws_customer_gateway', 'id'),
    one('aws_ebs_snapshot', 'snapshot_ids=id owners=owner', 'snapshot_id', ignoring('most_recent')),
    one('aws_ebs_volume', '', 'volume_id availability_zone', ignoring('most_recent')),
    one('aws_ec2_client_vpn_endpoint', 'client_vpn_endpoint_id=id'),
    one('aws_ec2_host', 'host_id=id'),
    one('aws_ec2_managed_prefix_list', 'id name', 'name'),
    one(GATEWAY, 'id', 'owner_id'),
    {
      ...one(`${GATEWAY}_attachment`, 'transit_gateway_attachment_id=id', 'state'),
      reads: [`${GATEWAY}_vpc_attachment`],
    },
    one(`${GATEWAY}_connect`, 'transit_gateway_connect_id=id'),
    one(`${GATEWAY}_peering_attachment`, 'id', 'state transit_gateway_id peer_transit_gateway_id'),
    one(`${GATEWAY}_route_table`, 'id', 'transit_gateway_id'),
    one(`${GATEWAY}_vpc_attachment`, 'id', 'transit_gateway_id vpc_id'),
    singular(`${GATEWAY}_dx_gateway_attachment`, '', { reads: [] }),
    singular(`${GATEWAY}_vpn_attachment`, '', { reads: [] }),
    one('aws_eip', 'id public_ip', 'public_ip'),
    one('aws_instance', 'instance_id=id', 'ami instance_state instance_type', {
      instance_tags: EC2_TAGS,
      ...ignoring('get_password_data get_user_data'),
    }),
    one('aws_internet_gateway', 'internet_gateway_id=id', 'internet_gateway_id'),
    one('aws_key_pair', 'key_name key_pair_id', 'key_name key_pair_id fingerprint', ignoring('include_public_key')),
    one('aws_launch_template', 'id name', 'name latest_version'),
    one('aws_nat_gateway', 'id state subnet_id vpc_id', 'state vpc_id'),
    one('aws_network_interface', 'id', 'subnet_id vpc_id'),
    singular('aws_route', 'route_table_id destination_cidr_block gateway_id nat_gateway_id transit_gateway_id'),
    one('aws_route_table', 'route_table_id=id vpc_id', 'route_table_id vpc_id'),
    one('aws_security_group', 'id name vpc_id', 'name vpc_id'),
    one(
      'aws_subnet',
      'id vpc_id cidr_block ipv6_cidr_block availability_zone availability_zone_id default_for_az state',
      'vpc_id cidr_block availability_zone state',
    ),
    one('aws_vpc', 'id cidr_block default state', 'cidr_block owner_id main_route_table_id'),
    one('aws_vpc_dhcp_options', 'dhcp_options_id=id'),
    one('aws_vpc_endpoint', 'id vpc_id service_name vpc_endpoint_type state', 'vpc_id service_name state'),
    one('aws_vpc_endpoint_service', 'service_name', 'service_name'),
    one('aws_vpc_ipam_pool', 'ipam_pool_id=id'),
    one('aws_vpc_peering_connection', 'id vpc_id peer_vpc_id status=accept_status', 'status vpc_id peer_vpc_id'),
    singular(
      'aws_vpc_security_group_rule',
      { ...ec2Filter('aws_vpc_security_group_ingress_rule'), ...equalTo('security_group_rule_id=id') },
      { reads: RULES.split(' ') },
    ),
    singular('aws_vpn_connection', { ...ec2Filter('aws_vpn_connection'), ...equalTo('vpn_connection_id=id') }),
    one('aws_vpn_gateway', 'id attached_vpc_id=vpc_id amazon_side_asn state', 'state'),
  ];
}
