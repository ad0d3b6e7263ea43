import type { Conflict } from '../ownership.ts';
import { claim, conflict, exclusive, inline, listedIn, onePerParent, overwrites, resets } from './rows.ts';

const DIRECTIONS = ['ingress', 'egress'] as const;

function securityGroupRules(direction: (typeof DIRECTIONS)[number]): Conflict[] {
  const subject = `the ${direction} rules of one security group`;
  const rule = claim(`aws_vpc_security_group_${direction}_rule`, 'security_group_id');
  const olderRule = claim('aws_security_group_rule', 'security_group_id', { when: { type: direction } });
  const everyRule = claim('aws_vpc_security_group_rules_exclusive', 'security_group_id');
  return [
    ...['aws_security_group', 'aws_default_security_group'].flatMap((group) => [
      inline(claim(group, 'id'), direction, olderRule, subject),
      inline(claim(group, 'id'), direction, rule, subject),
    ]),
    exclusive(everyRule, `${direction}_rule_ids`, rule, 'id', subject),
  ];
}

function networkAclRules(direction: (typeof DIRECTIONS)[number]): Conflict[] {
  const subject = `the ${direction} rules of one network ACL`;
  const rule = claim('aws_network_acl_rule', 'network_acl_id', { when: { egress: direction === 'egress' } });
  return [
    inline(claim('aws_network_acl', 'id'), direction, rule, subject),
    resets(claim('aws_default_network_acl', 'default_network_acl_id|id'), direction, rule, subject),
  ];
}

function endpointLinks(noun: string): Conflict {
  const link = claim(`aws_vpc_endpoint_${noun}_association`, 'vpc_endpoint_id');
  const subject = `the ${noun.replace('_', ' ')}s of one VPC endpoint`;
  return inline(claim('aws_vpc_endpoint', 'id'), `${noun}_ids`, link, subject, listedIn(`${noun}_ids`, `${noun}_id`));
}

function scalingGroupLinks(list: string, item: string, subject: string): Conflict {
  const attachment = claim('aws_autoscaling_attachment', 'autoscaling_group_name', { through: item });
  return inline(claim('aws_autoscaling_group', 'name|id'), list, attachment, subject, listedIn(list, item));
}

const ROUTE = claim('aws_route', 'route_table_id');
const ROUTES = 'the routes of one route table';

export const AWS_NETWORK: readonly Conflict[] = [
  ...DIRECTIONS.flatMap(securityGroupRules),
  ...DIRECTIONS.flatMap(networkAclRules),
  ...['route_table', 'subnet', 'security_group'].map(endpointLinks),
  inline(claim('aws_route_table', 'id'), 'route', ROUTE, ROUTES),
  inline(claim('aws_default_route_table', 'default_route_table_id|id'), 'route', ROUTE, ROUTES),
  inline(
    claim('aws_route_table', 'id'),
    'propagating_vgws',
    claim('aws_vpn_gateway_route_propagation', 'route_table_id'),
    'the gateways that propagate to one route table',
    listedIn('propagating_vgws', 'vpn_gateway_id'),
  ),
  inline(
    claim('aws_network_acl', 'id'),
    'subnet_ids',
    claim('aws_network_acl_association', 'network_acl_id'),
    'the subnets of one network ACL',
    listedIn('subnet_ids', 'subnet_id'),
  ),
  inline(
    claim('aws_ec2_managed_prefix_list', 'id'),
    'entry',
    claim('aws_ec2_managed_prefix_list_entry', 'prefix_list_id'),
    'the entries of one prefix list',
  ),
  inline(
    claim('aws_vpc_endpoint_service', 'id'),
    'allowed_principals',
    claim('aws_vpc_endpoint_service_allowed_principal', 'vpc_endpoint_service_id'),
    'the allowed principals of one endpoint service',
    listedIn('allowed_principals', 'principal_arn'),
  ),
  inline(
    claim('aws_instance', 'id'),
    'ebs_block_device',
    claim('aws_volume_attachment', 'instance_id'),
    'the volumes of one instance',
  ),
  inline(
    claim('aws_instance', 'primary_network_interface_id'),
    'vpc_security_group_ids',
    claim('aws_network_interface_sg_attachment', 'network_interface_id'),
    'the security groups of one instance',
    listedIn('vpc_security_group_ids', 'security_group_id'),
  ),
  inline(
    claim('aws_network_interface', 'id'),
    'security_groups',
    claim('aws_network_interface_sg_attachment', 'network_interface_id'),
    'the security groups of one network interface',
    listedIn('security_groups', 'security_group_id'),
  ),
  inline(
    claim('aws_elb', 'name|id'),
    'instances',
    claim('aws_elb_attachment', 'elb'),
    'the instances of one load balancer',
    listedIn('instances', 'instance'),
  ),
  scalingGroupLinks('target_group_arns', 'lb_target_group_arn', 'the target groups of one Auto Scaling group'),
  scalingGroupLinks('load_balancers', 'elb', 'the load balancers of one Auto Scaling group'),
  resets(
    claim('aws_route53_zone', 'zone_id|id'),
    'vpc',
    claim('aws_route53_zone_association', 'zone_id'),
    'the VPCs of one private zone',
  ),
  resets(
    claim('aws_wafv2_web_acl', 'arn'),
    'rule',
    claim('aws_wafv2_web_acl_rule_group_association', 'web_acl_arn'),
    'the rules of one web ACL',
  ),
  onePerParent('aws_wafv2_web_acl_association', 'resource_arn', 'web_acl_arn', 'the web ACL of one resource'),
  onePerParent('aws_main_route_table_association', 'vpc_id', 'route_table_id', 'the main route table of one VPC'),
  onePerParent('aws_vpc_dhcp_options_association', 'vpc_id', 'dhcp_options_id', 'the DHCP options of one VPC'),
  ...['aws_instance', 'aws_route_table', 'aws_security_group', 'aws_subnet', 'aws_vpc'].map((type) =>
    conflict(
      claim(type, 'id'),
      claim('aws_ec2_tag', 'resource_id'),
      'the tags of one resource',
      `move the tag into \`tags\` of the \`${type}\``,
      { tagKey: 'key' },
    ),
  ),
  overwrites('aws_route53_record', 'name zone_id type', 'allow_overwrite', 'records ttl alias', 'one DNS record', {
    scopedBy: ['set_identifier'],
  }),
  onePerParent('aws_ec2_tag', 'resource_id key', 'value', 'one tag of one resource'),
];
