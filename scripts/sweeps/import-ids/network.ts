import { name, ref, type Samples } from './shared.ts';

const vpc_id = ref('vpc', 'id');
const subnet_id = ref('subnet', 'id');
const route_table_id = ref('route_table', 'id');
const anywhere = { security_group_id: ref('security_group', 'id'), ip_protocol: '-1', cidr_ipv4: '10.0.0.0/8' };
const subnetGroup = { name, subnet_ids: [subnet_id] };
const rest_api_id = ref('api_gateway_rest_api', 'id');

export const NETWORK: Samples = {
  aws_api_gateway_method: {
    rest_api_id,
    resource_id: ref('api_gateway_rest_api', 'root_resource_id'),
    http_method: 'GET',
    authorization: 'NONE',
  },
  aws_api_gateway_rest_api: { name },
  aws_apigatewayv2_api: { name, protocol_type: 'HTTP' },
  aws_apigatewayv2_stage: { name, api_id: ref('apigatewayv2_api', 'id') },
  aws_db_subnet_group: subnetGroup,
  aws_ebs_volume: { availability_zone: 'us-east-1a', size: 1 },
  aws_ec2_managed_prefix_list: { name, address_family: 'IPv4', max_entries: 1 },
  aws_ec2_tag: { resource_id: ref('ebs_volume', 'id'), key: name, value: name },
  aws_eip: {},
  aws_elasticache_subnet_group: subnetGroup,
  aws_internet_gateway: { vpc_id },
  aws_key_pair: { key_name: name, public_key: '${tls_private_key.x.public_key_openssh}' },
  aws_launch_template: { name },
  aws_lb_target_group: { name, port: 80, protocol: 'HTTP', vpc_id },
  aws_network_acl: { vpc_id },
  aws_network_interface: { subnet_id },
  aws_redshift_subnet_group: subnetGroup,
  aws_route: { route_table_id, destination_cidr_block: '0.0.0.0/0', gateway_id: ref('internet_gateway', 'id') },
  aws_route53_health_check: { type: 'HTTP', fqdn: 'example.com', port: 80 },
  aws_route53_record: {
    zone_id: ref('route53_zone', 'id'),
    name: 'www.example.com',
    type: 'A',
    ttl: 60,
    records: ['10.0.0.1'],
  },
  aws_route53_zone: { name: 'example.com' },
  aws_route_table: { vpc_id },
  aws_route_table_association: { subnet_id, route_table_id },
  aws_security_group: { name, vpc_id },
  aws_subnet: { vpc_id, cidr_block: '10.1.1.0/24' },
  aws_vpc: { cidr_block: '10.1.0.0/16' },
  aws_vpc_dhcp_options: { domain_name: 'example.com' },
  aws_vpc_security_group_egress_rule: anywhere,
  aws_vpc_security_group_ingress_rule: anywhere,
  aws_wafv2_ip_set: { name, scope: 'REGIONAL', ip_address_version: 'IPV4' },
};
