import type { PluralLookup } from '../lookup.ts';
import { equalTo, ignoring, regex, TAGS } from './criteria.ts';
import { GLOBAL, NULL_WHEN_EMPTY, objects, plural } from './rows.ts';

function networkManager(noun: string, words: string): PluralLookup {
  const type = `aws_networkmanager_${noun}`;
  return plural(`${type}s`, type, 'ids=id', { tags: TAGS, ...equalTo(words) }, GLOBAL);
}

export function networkLists(): PluralLookup[] {
  const identities = 'ids=id iam_arns=iam_arn s3_canonical_user_ids=s3_canonical_user_id';
  return [
    plural(
      'aws_api_gateway_api_keys',
      'aws_api_gateway_api_key',
      objects('items', 'id name tags'),
      ignoring('include_values'),
      NULL_WHEN_EMPTY,
    ),
    plural('aws_api_gateway_authorizers', 'aws_api_gateway_authorizer', 'ids=id', equalTo('rest_api_id')),
    plural('aws_apigatewayv2_apis', 'aws_apigatewayv2_api', 'ids=id', { ...equalTo('name protocol_type'), tags: TAGS }),
    plural(
      'aws_cloudfront_origin_access_identities',
      'aws_cloudfront_origin_access_identity',
      identities,
      equalTo('comments=comment'),
      GLOBAL,
    ),
    plural('aws_lbs', 'aws_lb aws_alb', 'arns=arn', { tags: TAGS }),
    networkManager('connection', 'global_network_id device_id'),
    networkManager('device', 'global_network_id site_id'),
    networkManager('global_network', ''),
    networkManager('link', 'global_network_id site_id provider_name type'),
    networkManager('site', 'global_network_id'),
    plural(
      'aws_route53_records',
      'aws_route53_record',
      objects('resource_record_sets', 'name=absolute_name type'),
      { ...equalTo('zone_id'), name_regex: regex('absolute_name') },
      GLOBAL,
    ),
    plural(
      'aws_route53_resolver_firewall_rules',
      'aws_route53_resolver_firewall_rule',
      objects('firewall_rules', 'name action priority'),
      equalTo('firewall_rule_group_id action priority'),
    ),
    plural('aws_route53_resolver_rules', 'aws_route53_resolver_rule', 'resolver_rule_ids=id', {
      ...equalTo('resolver_endpoint_id rule_type'),
      name_regex: regex('name'),
    }),
    plural('aws_route53_zones', 'aws_route53_zone', 'ids=zone_id', {}, { ...GLOBAL, ...NULL_WHEN_EMPTY }),
    plural('aws_route53profiles_profiles', 'aws_route53profiles_profile', objects('profiles', 'id arn name')),
  ];
}
