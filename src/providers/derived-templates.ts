/** By attribute: its value, in which `{name}` stands for another attribute. */
type Templates = Readonly<Record<string, string>>;

// Stand-ins for what only the credentials tell. They keep the shape, so that code can split an ARN or test its end.
const ACCOUNT = '123456789012';
const REGION = 'us-east-1';

const AVAILABLE = { state: 'available' };
const OWN_IMAGE = { ...AVAILABLE, owner: 'self' };
const OWN_RECIPE = { owner_kind: 'Self' };

const arn = (service: string, resource: string): Templates => ({
  arn: `arn:aws:${service}:${REGION}:${ACCOUNT}:${resource}`,
});
const named = (service: string, resource: string, name = 'name'): Templates => ({
  id: `{${name}}`,
  ...arn(service, `${resource}{${name}}`),
});
const iam = (kind: string): Templates => ({ path: '/', arn: `arn:aws:iam::${ACCOUNT}:${kind}{path}{name}` });
const idIsArn = (templates: Templates): Templates => ({ ...templates, id: '{arn}' });
const google = (attribute: string, path: string): Templates => ({ [attribute]: `projects/project/${path}` });

export const TEMPLATES: Readonly<Record<string, Templates>> = {
  aws_ami: OWN_IMAGE,
  aws_ami_copy: OWN_IMAGE,
  aws_ami_from_instance: OWN_IMAGE,
  aws_autoscaling_group: { id: '{name}' },
  aws_bedrock_inference_profile: { type: 'APPLICATION' },
  aws_cloudwatch_event_bus: named('events', 'event-bus/'),
  aws_cloudwatch_log_group: named('logs', 'log-group:'),
  aws_customer_gateway: AVAILABLE,
  aws_db_instance: arn('rds', 'db:{identifier}'),
  aws_db_subnet_group: named('rds', 'subgrp:'),
  aws_dynamodb_table: named('dynamodb', 'table/'),
  aws_ebs_snapshot: { owner: 'self', status: 'completed' },
  aws_ec2_host: AVAILABLE,
  aws_ec2_transit_gateway: AVAILABLE,
  aws_ec2_transit_gateway_connect: AVAILABLE,
  aws_ec2_transit_gateway_route: { type: 'static' },
  aws_ec2_transit_gateway_route_table: AVAILABLE,
  aws_ec2_transit_gateway_vpc_attachment: { ...AVAILABLE, attachment_type: 'vpc' },
  aws_ecr_repository: named('ecr', 'repository/'),
  aws_ecs_cluster: idIsArn(arn('ecs', 'cluster/{name}')),
  aws_eip: { domain: 'vpc' },
  aws_eks_cluster: named('eks', 'cluster/'),
  aws_iam_group: { ...iam('group'), id: '{name}' },
  aws_iam_instance_profile: { ...iam('instance-profile'), id: '{name}' },
  aws_iam_policy: idIsArn(iam('policy')),
  aws_iam_role: { ...iam('role'), id: '{name}' },
  aws_iam_server_certificate: iam('server-certificate'),
  aws_iam_service_linked_role: idIsArn({ ...iam('role'), path: '/aws-service-role/{aws_service_name}/' }),
  aws_iam_user: { ...iam('user'), id: '{name}' },
  aws_imagebuilder_component: OWN_RECIPE,
  aws_imagebuilder_container_recipe: OWN_RECIPE,
  aws_imagebuilder_image_recipe: OWN_RECIPE,
  aws_instance: { instance_state: 'running' },
  aws_key_pair: named('ec2', 'key-pair/', 'key_name'),
  aws_kinesis_stream: idIsArn(arn('kinesis', 'stream/{name}')),
  aws_kms_alias: named('kms', ''),
  aws_lambda_function: named('lambda', 'function:', 'function_name'),
  aws_nat_gateway: AVAILABLE,
  aws_network_acl: { default: 'false' },
  aws_network_acl_rule: { egress: 'false' },
  aws_organizations_policy: { type: 'SERVICE_CONTROL_POLICY' },
  aws_ram_resource_share: { resource_owner: 'SELF' },
  aws_rds_cluster: named('rds', 'cluster:', 'cluster_identifier'),
  aws_route53_record: { absolute_name: '{name}.' },
  aws_s3_bucket: { id: '{bucket}', arn: 'arn:aws:s3:::{bucket}' },
  aws_secretsmanager_secret: idIsArn(arn('secretsmanager', 'secret:{name}-AbCdEf')),
  aws_security_group: { description: 'Managed by Terraform' },
  aws_sfn_state_machine: idIsArn(arn('states', 'stateMachine:{name}')),
  aws_sns_topic: idIsArn(arn('sns', '{name}')),
  aws_sqs_queue: { ...arn('sqs', '{name}'), url: `https://sqs.${REGION}.amazonaws.com/${ACCOUNT}/{name}`, id: '{url}' },
  aws_ssm_parameter: named('ssm', 'parameter'),
  aws_subnet: { ...AVAILABLE, default_for_az: 'false', map_public_ip_on_launch: 'false' },
  aws_vpc: { ...AVAILABLE, default: 'false' },
  aws_vpc_endpoint: { ...AVAILABLE, vpc_endpoint_type: 'Gateway' },
  aws_vpn_connection: AVAILABLE,
  aws_vpn_gateway: AVAILABLE,
  google_kms_crypto_key: { id: '{key_ring}/cryptoKeys/{name}' },
  google_kms_key_ring: google('id', 'locations/{location}/keyRings/{name}'),
  google_organization_iam_custom_role: { id: 'organizations/{org_id}/roles/{role_id}', name: '{id}' },
  google_parameter_manager_parameter: google('name', 'locations/global/parameters/{parameter_id}'),
  google_parameter_manager_regional_parameter: google('name', 'locations/{location}/parameters/{parameter_id}'),
  google_project: { id: 'projects/{project_id}', lifecycle_state: 'ACTIVE' },
  google_project_iam_custom_role: { ...google('id', 'roles/{role_id}'), name: '{id}' },
  google_secret_manager_regional_secret: google('name', 'locations/{location}/secrets/{secret_id}'),
  google_secret_manager_secret: google('name', 'secrets/{secret_id}'),
  google_service_account: { email: '{account_id}@{project}.iam.gserviceaccount.com' },
  google_sql_database_instance: { state: 'RUNNABLE' },
  google_storage_bucket: { id: '{name}' },
};
