import { byArguments } from '../finders.ts';
import { onePerParent, setTwice } from '../ownership.ts';
import type { Records } from '../provider.ts';
import { accountSetting, alwaysThere, settingOf, UNNAMED } from './shorthand.ts';

export const apis = (): Records => ({
  aws_api_gateway_account: accountSetting('{$account}', 'the logging role of API Gateway'),
  aws_api_gateway_api_key: {
    ...UNNAMED,
    read: 'id',
    list: { gives: 'items(id name tags)', by: 'include_values:ignored', whenEmpty: 'null' },
    tested: 'read list',
  },
  aws_api_gateway_authorizer: { id: '{rest_api_id}/{id}', list: { gives: 'ids=id', by: 'rest_api_id' } },
  aws_api_gateway_base_path_mapping: {
    id: ['{domain_name}/{base_path}/{domain_name_id|=}', '{domain_name}/'],
  },
  aws_api_gateway_client_certificate: UNNAMED,
  aws_api_gateway_deployment: { id: '{rest_api_id}/{id}', create: 'duplicates', lifecycle: { isAction: true } },
  aws_api_gateway_domain_name: { id: '{domain_name}', read: 'domain_name' },
  aws_api_gateway_method_settings: {
    id: '{rest_api_id}/{stage_name}/{method_path}',
    create: 'sets',
    owns: [onePerParent('method_path stage_name rest_api_id', 'settings', 'the settings of one method')],
  },
  aws_api_gateway_request_validator: { id: '{rest_api_id}/{id}' },
  aws_api_gateway_resource: { id: '{rest_api_id}/{id}', read: 'rest_api_id path' },
  aws_api_gateway_rest_api: {
    ...UNNAMED,
    read: 'name',
    findOne: byArguments(['name']),
    owns: [setTwice('policy', 'id', 'aws_api_gateway_rest_api_policy rest_api_id', 'the policy of one API')],
    tested: 'read',
  },
  aws_api_gateway_rest_api_policy: alwaysThere(settingOf('rest_api_id', 'policy', 'the policy of one API')),
  aws_api_gateway_usage_plan: UNNAMED,
  aws_api_gateway_vpc_link: { ...UNNAMED, read: 'name', findOne: byArguments(['name']) },
  aws_apigatewayv2_api: {
    ...UNNAMED,
    read: 'api_id=id',
    list: { gives: 'ids=id', by: 'name protocol_type tags' },
    find: byArguments(['name']),
    tested: 'read list',
  },
  aws_apigatewayv2_authorizer: { id: '{api_id}/{id}' },
  aws_apigatewayv2_deployment: { id: '{api_id}/{id}', create: 'duplicates', lifecycle: { isAction: true } },
  aws_apigatewayv2_integration: { id: '{api_id}/{id}', create: 'duplicates' },
  aws_apigatewayv2_route: { id: '{api_id}/{id}' },
  aws_apigatewayv2_vpc_link: { read: 'vpc_link_id=id' },
  aws_appmesh_mesh: { read: 'name' },
  aws_appmesh_virtual_gateway: { read: 'name mesh_name' },
  aws_appmesh_virtual_node: { read: 'name mesh_name' },
  aws_appmesh_virtual_router: { read: 'name mesh_name' },
  aws_appmesh_virtual_service: { read: 'name mesh_name' },
  aws_cloudfront_cache_policy: { id: '{id}', read: 'id name', findOne: byArguments(['name']) },
  aws_cloudfront_distribution: { ...UNNAMED, attributes: { aliases: { isName: true } }, read: 'id' },
  aws_cloudfront_function: { id: '{name}', read: 'name stage:ignored' },
  aws_cloudfront_origin_access_control: { id: '{id}', read: 'id' },
  aws_cloudfront_origin_access_identity: {
    ...UNNAMED,
    read: 'id',
    list: {
      type: 'aws_cloudfront_origin_access_identities',
      gives: 'ids=id iam_arns=iam_arn s3_canonical_user_ids=s3_canonical_user_id',
      whenEmpty: 'null',
      by: 'comments=comment',
    },
  },
  aws_cloudfront_origin_request_policy: { id: '{id}', read: 'id name', findOne: byArguments(['name']) },
  aws_cloudfront_realtime_log_config: { read: 'name' },
  aws_cloudfront_response_headers_policy: { id: '{id}', read: 'id name', findOne: byArguments(['name']) },
  aws_globalaccelerator_accelerator: { read: 'arn name' },
});
