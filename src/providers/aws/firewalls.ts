import { byArguments, byTags, either } from '../finders.ts';
import { exclusive, inline, resets, TESTED } from '../ownership.ts';
import type { Records } from '../provider.ts';
import { securityGroup } from './finders.ts';
import { groupRule } from './related.ts';
import { aclRules, EC2, inlineRules, ownTags, UNNAMED } from './shorthand.ts';

export const firewalls = (): Records => ({
  aws_default_network_acl: {
    id: '{default_network_acl_id}',
    create: 'sets',
    alwaysImports: true,
    overwrites: 'the rules of one default network ACL',
    owns: [...aclRules(resets, 'default_network_acl_id|id')],
  },
  aws_default_security_group: {
    id: '{id}',
    create: 'takes-over',
    overwrites: 'the rules of one default security group',
    owns: [...inlineRules()],
  },
  aws_ec2_managed_prefix_list: {
    ...UNNAMED,
    filters: 'prefix-list-id=id prefix-list-name=name',
    read: { by: `${EC2} id name`, alwaysSet: 'name' },
    list: { gives: 'ids=id', by: EC2, whenEmpty: 'empty' },
    find: byArguments(['name']),
    owns: [inline('entry', 'id', 'aws_ec2_managed_prefix_list_entry prefix_list_id', 'the entries of one prefix list')],
    tested: 'read list',
  },
  aws_network_acl: {
    ...UNNAMED,
    filters: 'network-acl-id=id vpc-id=vpc_id default',
    list: { gives: 'ids=id', by: `${EC2} vpc_id`, whenEmpty: 'empty' },
    find: byTags({ within: ['vpc_id'] }),
    derived: { default: 'false' },
    owns: [
      ...aclRules(inline, 'id', TESTED),
      inline('subnet_ids', 'id', 'aws_network_acl_association network_acl_id', 'the subnets of one network ACL', {
        item: 'subnet_id',
      }),
    ],
    tested: 'list',
  },
  aws_network_acl_rule: {
    id: '{network_acl_id}:{rule_number}:{protocol}:{egress|=false}',
    derived: { egress: 'false' },
  },
  aws_security_group: {
    id: '{id}',
    kind: 'ec2:security-group',
    filters: 'group-id=id group-name=name vpc-id=vpc_id description',
    read: { by: `${EC2} id name vpc_id`, alwaysSet: 'name vpc_id' },
    list: { gives: 'ids=id arns=arn vpc_ids=vpc_id', by: EC2, whenEmpty: 'empty' },
    find: either(securityGroup('name'), byTags({ within: ['vpc_id'] }), securityGroup('name_prefix')),
    attributes: {
      name: { isUnique: true },
      vpc_id: { isUnique: true, defaultsToLookup: { type: 'aws_vpc', flag: 'default' } },
    },
    derived: { description: 'Managed by Terraform' },
    owns: [...inlineRules(TESTED), ownTags],
    tested: 'read list',
  },
  aws_security_group_rule: {
    id: '{security_group_id}_{type}_{protocol}_{from_port}_{to_port}_{self:flag|=}_{cidr_blocks:join|=}_{ipv6_cidr_blocks:join|=}_{prefix_list_ids:join|=}_{source_security_group_id|=}',
  },
  aws_vpc_security_group_egress_rule: {
    id: '{id}',
    lookedUpAs: 'aws_vpc_security_group_ingress_rule',
    find: groupRule('egress'),
  },
  aws_vpc_security_group_ingress_rule: {
    id: '{id}',
    filters: 'security-group-rule-id=id group-id=security_group_id',
    read: { type: 'aws_vpc_security_group_rule', by: 'filter:wildcard security_group_rule_id=id' },
    list: { type: 'aws_vpc_security_group_rules', gives: 'ids=id', by: EC2, whenEmpty: 'null' },
    find: groupRule('ingress'),
    tested: 'read list',
  },
  aws_vpc_security_group_rules_exclusive: {
    owns: [
      exclusive(
        'ingress_rule_ids',
        'security_group_id',
        'aws_vpc_security_group_ingress_rule security_group_id',
        'the ingress rules of one security group',
        { item: 'id' },
      ),
      exclusive(
        'egress_rule_ids',
        'security_group_id',
        'aws_vpc_security_group_egress_rule security_group_id',
        'the egress rules of one security group',
        { item: 'id' },
      ),
    ],
  },
});
