import { byArguments, byTags, either } from '../finders.ts';
import { REPEATABLE } from '../no-importer.ts';
import { inline, listedIn, onePerParent, resets } from '../ownership.ts';
import type { Records } from '../provider.ts';
import { byTaggingApi, loadBalancer } from './finders.ts';

export const traffic = (): Records => ({
  aws_alb: { lookedUpAs: 'aws_lb', find: either(loadBalancer, byTags({ id: 'arn' })) },
  aws_alb_listener: { read: 'arn load_balancer_arn port' },
  aws_alb_target_group: { lookedUpAs: 'aws_lb_target_group' },
  aws_api_gateway_api_key: {
    read: 'id',
    list: { gives: 'items(id name tags)', by: 'include_values:ignored', whenEmpty: 'null' },
    tested: 'read list',
  },
  aws_api_gateway_authorizer: { list: { gives: 'ids=id', by: 'rest_api_id' } },
  aws_api_gateway_domain_name: { id: '{domain_name}', read: 'domain_name' },
  aws_api_gateway_method: { id: '{rest_api_id}/{resource_id}/{http_method}', tested: 'import' },
  aws_api_gateway_resource: { read: 'rest_api_id path' },
  aws_api_gateway_rest_api: {
    id: '{id}',
    create: 'duplicates',
    read: 'name',
    owns: [
      inline('policy', 'id', 'aws_api_gateway_rest_api_policy rest_api_id', 'the policy of one API', {
        agreeOn: ['policy'],
      }),
    ],
    tested: 'import read',
  },
  aws_api_gateway_rest_api_policy: { owns: [onePerParent('rest_api_id', 'policy', 'the policy of one API')] },
  aws_api_gateway_stage: { id: '{rest_api_id}/{stage_name}' },
  aws_api_gateway_vpc_link: { read: 'name' },
  aws_apigatewayv2_api: {
    id: '{id}',
    create: 'duplicates',
    read: 'api_id=id',
    list: { gives: 'ids=id', by: 'name protocol_type tags' },
    find: byArguments('name'),
    tested: 'import read list',
  },
  aws_apigatewayv2_domain_name: { id: '{domain_name}' },
  aws_apigatewayv2_stage: { id: '{api_id}/{name}', tested: 'import' },
  aws_apigatewayv2_vpc_link: { read: 'vpc_link_id=id' },
  aws_appmesh_mesh: { read: 'name' },
  aws_appmesh_virtual_gateway: { read: 'name mesh_name' },
  aws_appmesh_virtual_node: { read: 'name mesh_name' },
  aws_appmesh_virtual_router: { read: 'name mesh_name' },
  aws_appmesh_virtual_service: { read: 'name mesh_name' },
  aws_cloudfront_cache_policy: { id: '{id}', read: 'id name' },
  aws_cloudfront_distribution: { id: '{id}', create: 'duplicates', ownName: 'aliases', read: 'id' },
  aws_cloudfront_function: { id: '{name}', read: 'name stage:ignored' },
  aws_cloudfront_origin_access_control: { id: '{id}', read: 'id' },
  aws_cloudfront_origin_access_identity: {
    read: 'id',
    list: {
      type: 'aws_cloudfront_origin_access_identities',
      gives: 'ids=id iam_arns=iam_arn s3_canonical_user_ids=s3_canonical_user_id',
      by: 'comments=comment',
    },
  },
  aws_cloudfront_origin_request_policy: { read: 'id name' },
  aws_cloudfront_realtime_log_config: { read: 'name' },
  aws_cloudfront_response_headers_policy: { read: 'id name' },
  aws_elb: {
    id: '{name}',
    read: 'name',
    owns: [
      inline(
        'instances',
        'name|id',
        'aws_elb_attachment elb',
        'the instances of one load balancer',
        listedIn('instances', 'instance'),
      ),
    ],
  },
  aws_elb_attachment: { notImportable: REPEATABLE },
  aws_globalaccelerator_accelerator: { read: 'arn name' },
  aws_lb: {
    id: '{arn}',
    kind: 'elasticloadbalancing:loadbalancer',
    read: { type: 'aws_lb aws_alb', by: 'arn name tags', alwaysSet: 'dns_name' },
    list: { gives: 'arns=arn', by: 'tags', whenEmpty: 'empty' },
    find: either(loadBalancer, byTags({ id: 'arn' })),
  },
  aws_lb_listener: { id: '{arn}', read: 'arn load_balancer_arn port' },
  aws_lb_listener_rule: { id: '{arn}', read: 'arn listener_arn priority' },
  aws_lb_target_group: {
    id: '{arn}',
    kind: 'elasticloadbalancing:targetgroup',
    read: { type: 'aws_lb_target_group aws_alb_target_group', by: 'arn name tags' },
    find: byTaggingApi('arn'),
    tested: 'import read',
  },
  aws_lb_trust_store: { read: 'arn name' },
  aws_route53_delegation_set: { read: 'id' },
  aws_route53_health_check: { id: '{id}', create: 'duplicates', tested: 'import' },
  aws_route53_record: {
    id: ['{zone_id}_{name}_{type}_{set_identifier}', '{zone_id}_{name}_{type}'],
    overwriteArgument: 'allow_overwrite',
    list: { gives: 'resource_record_sets(name=absolute_name type)', by: 'zone_id name_regex=absolute_name:regex' },
    derived: { absolute_name: '{name}.' },
    owns: [
      onePerParent('name zone_id type', 'records ttl alias', 'one DNS record', {
        scopedBy: ['set_identifier'],
        rival: { when: { allow_overwrite: true } },
      }),
    ],
    tested: 'import',
  },
  aws_route53_resolver_endpoint: { read: 'resolver_endpoint_id=id' },
  aws_route53_resolver_firewall_rule: {
    list: { gives: 'firewall_rules(name action priority)', by: 'firewall_rule_group_id action priority' },
  },
  aws_route53_resolver_rule: {
    read: 'name domain_name rule_type resolver_rule_id=id',
    list: { gives: 'resolver_rule_ids=id', by: 'resolver_endpoint_id rule_type name_regex=name:regex' },
  },
  aws_route53_zone: {
    id: '{id}',
    create: 'duplicates',
    read: { by: 'name zone_id tags private_zone:ignored', alwaysSet: 'zone_id name' },
    list: { gives: 'ids=zone_id', whenEmpty: 'null' },
    owns: [resets('vpc', 'zone_id|id', 'aws_route53_zone_association zone_id', 'the VPCs of one private zone')],
    tested: 'import read list',
  },
  aws_route53profiles_profile: { list: { gives: 'profiles(id arn name)' } },
  aws_service_discovery_http_namespace: { read: 'name' },
  aws_service_discovery_private_dns_namespace: {
    read: { type: 'aws_service_discovery_dns_namespace', by: 'name type:ignored' },
  },
  aws_service_discovery_public_dns_namespace: { lookedUpAs: 'aws_service_discovery_private_dns_namespace' },
  aws_service_discovery_service: { read: 'name namespace_id' },
});
