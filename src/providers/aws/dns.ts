import { byArguments } from '../finders.ts';
import { onePerParent, resets } from '../ownership.ts';
import type { Records } from '../provider.ts';
import { publicZone, zoneInVpc } from './related.ts';
import { UNNAMED } from './shorthand.ts';

export const dns = (): Records => ({
  aws_route53_delegation_set: { ...UNNAMED, read: 'id' },
  aws_route53_health_check: UNNAMED,
  aws_route53_key_signing_key: { id: '{hosted_zone_id},{name}' },
  aws_route53_query_log: { id: '{id}' },
  aws_route53_record: {
    id: '{zone_id}_{name}_{type}_{set_identifier|=}',
    attributes: {
      allow_overwrite: { allowsTakeover: true },
      health_check_id: { holdsIdOf: 'aws_route53_health_check' },
    },
    list: {
      gives: 'resource_record_sets(name=absolute_name type)',
      whenEmpty: 'null',
      by: 'zone_id name_regex=absolute_name:regex',
    },
    derived: { absolute_name: '{name}.' },
    owns: [
      onePerParent('name zone_id type', 'records ttl alias', 'one DNS record', {
        scopedBy: ['set_identifier'],
        rival: { when: { allow_overwrite: true } },
      }),
    ],
  },
  aws_route53_resolver_endpoint: { ...UNNAMED, read: 'resolver_endpoint_id=id' },
  aws_route53_resolver_firewall_domain_list: UNNAMED,
  aws_route53_resolver_firewall_rule: { id: '{firewall_rule_group_id}:{firewall_domain_list_id}' },
  aws_route53_resolver_firewall_rule_group: UNNAMED,
  aws_route53_resolver_firewall_rule_group_association: { id: '{id}' },
  aws_route53_resolver_query_log_config: UNNAMED,
  aws_route53_resolver_query_log_config_association: { id: '{id}' },
  aws_route53_resolver_rule: {
    ...UNNAMED,
    read: 'name domain_name rule_type resolver_rule_id=id',
    list: { gives: 'resolver_rule_ids=id', by: 'resolver_endpoint_id rule_type name_regex=name:regex' },
    findOne: byArguments(['name', 'domain_name']),
  },
  aws_route53_resolver_rule_association: { id: '{id}' },
  aws_route53_zone: {
    ...UNNAMED,
    read: { by: 'name zone_id tags private_zone:ignored', alwaysSet: 'zone_id name' },
    list: { gives: 'ids=zone_id', whenEmpty: 'null' },
    find: publicZone,
    findOne: zoneInVpc,
    owns: [resets('vpc', 'zone_id|id', 'aws_route53_zone_association zone_id', 'the VPCs of one private zone')],
    tested: 'read list',
  },
  aws_route53_zone_association: { id: '{zone_id}:{vpc_id}:{vpc_region|=}', create: 'sets' },
  aws_route53profiles_profile: { list: { gives: 'profiles(id arn name)', whenEmpty: 'null' } },
  aws_service_discovery_http_namespace: { id: '{id}', read: 'name', findOne: byArguments(['name']) },
  aws_service_discovery_private_dns_namespace: {
    id: '{id}:{vpc}',
    read: { type: 'aws_service_discovery_dns_namespace', by: 'name type:ignored' },
  },
  aws_service_discovery_public_dns_namespace: { id: '{id}', lookedUpAs: 'aws_service_discovery_private_dns_namespace' },
  aws_service_discovery_service: {
    id: '{id}',
    read: 'name namespace_id',
    findOne: byArguments(['name', 'namespace_id']),
  },
});
