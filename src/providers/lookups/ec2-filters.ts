import type { Criterion } from '../lookup.ts';
import { filters, type Criteria } from './criteria.ts';

const ATTACHMENT = 'transit-gateway-attachment-id=id transit-gateway-id=transit_gateway_id state';

/** By managed type: the filter names of its Describe call, and the attributes that they compare. */
const FILTER_NAMES: Readonly<Record<string, string>> = {
  aws_customer_gateway: 'customer-gateway-id=id ip-address=ip_address bgp-asn=bgp_asn type state',
  aws_ebs_snapshot: 'snapshot-id=id volume-id=volume_id description status',
  aws_ebs_volume:
    'volume-id=id availability-zone=availability_zone volume-type=type size snapshot-id=snapshot_id encrypted',
  aws_ec2_client_vpn_endpoint: 'endpoint-id=id transport-protocol=transport_protocol',
  aws_ec2_host: 'availability-zone=availability_zone instance-type=instance_type state',
  aws_ec2_managed_prefix_list: 'prefix-list-id=id prefix-list-name=name',
  aws_ec2_transit_gateway: 'transit-gateway-id=id options.amazon-side-asn=amazon_side_asn state',
  aws_ec2_transit_gateway_connect: ATTACHMENT,
  aws_ec2_transit_gateway_peering_attachment: ATTACHMENT,
  aws_ec2_transit_gateway_route_table: 'transit-gateway-route-table-id=id transit-gateway-id=transit_gateway_id state',
  aws_ec2_transit_gateway_vpc_attachment: `${ATTACHMENT} vpc-id=vpc_id resource-id=vpc_id resource-type=attachment_type`,
  aws_eip: 'allocation-id=id public-ip=public_ip instance-id=instance network-interface-id=network_interface domain',
  aws_instance:
    'instance-id=id image-id=ami instance-type=instance_type instance-state-name=instance_state key-name=key_name ' +
    'subnet-id=subnet_id availability-zone=availability_zone private-ip-address=private_ip ip-address=public_ip',
  aws_internet_gateway: 'internet-gateway-id=id attachment.vpc-id=vpc_id',
  aws_key_pair: 'key-name=key_name key-pair-id=key_pair_id',
  aws_launch_template: 'launch-template-name=name',
  aws_nat_gateway: 'nat-gateway-id=id subnet-id=subnet_id vpc-id=vpc_id state',
  aws_network_acl: 'network-acl-id=id vpc-id=vpc_id default',
  aws_network_interface: 'network-interface-id=id subnet-id=subnet_id description private-ip-address=private_ip',
  aws_route_table: 'route-table-id=id vpc-id=vpc_id',
  aws_security_group: 'group-id=id group-name=name vpc-id=vpc_id description',
  aws_subnet:
    'subnet-id=id subnet-arn=arn vpc-id=vpc_id cidr=cidr_block cidr-block=cidr_block cidrBlock=cidr_block state ' +
    'availability-zone=availability_zone availabilityZone=availability_zone default-for-az=default_for_az ' +
    'availability-zone-id=availability_zone_id map-public-ip-on-launch=map_public_ip_on_launch',
  aws_vpc:
    'vpc-id=id cidr=cidr_block cidr-block=cidr_block cidrBlock=cidr_block state is-default=default isDefault=default ' +
    'cidr-block-association.cidr-block=cidr_block',
  aws_vpc_dhcp_options: 'dhcp-options-id=id',
  aws_vpc_endpoint:
    'vpc-endpoint-id=id vpc-id=vpc_id service-name=service_name vpc-endpoint-type=vpc_endpoint_type ' +
    'vpc-endpoint-state=state',
  aws_vpc_endpoint_service: 'service-name=service_name',
  aws_vpc_ipam: 'ipam-id=id description',
  aws_vpc_ipam_pool: 'ipam-pool-id=id ipam-scope-id=ipam_scope_id address-family=address_family description locale',
  aws_vpc_peering_connection:
    'vpc-peering-connection-id=id requester-vpc-info.vpc-id=vpc_id accepter-vpc-info.vpc-id=peer_vpc_id ' +
    'accepter-vpc-info.owner-id=peer_owner_id status-code=accept_status',
  aws_vpc_security_group_ingress_rule: 'security-group-rule-id=id group-id=security_group_id',
  aws_vpn_connection:
    'vpn-connection-id=id customer-gateway-id=customer_gateway_id vpn-gateway-id=vpn_gateway_id state ' +
    'transit-gateway-id=transit_gateway_id',
  aws_vpn_gateway: 'vpn-gateway-id=id attachment.vpc-id=vpc_id amazon-side-asn=amazon_side_asn state',
};

/** A `tags` argument is sent as `tag:KEY` filters, so `*` and `?` are wildcards in it too. */
export const EC2_TAGS: Criterion = { kind: 'tags', attribute: 'tags', wildcards: true };

export function ec2Filter(type: string): Criteria {
  return { filter: filters(FILTER_NAMES[type] ?? '', 'wildcard') };
}

export function ec2TagsAndFilter(type: string): Criteria {
  return { tags: EC2_TAGS, ...ec2Filter(type) };
}
