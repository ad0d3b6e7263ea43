import {
  byName,
  byGeneratedName,
  byTaggingApi,
  byTags,
  either,
  filter,
  from,
  inParent,
  literally,
  orEmpty,
  result,
  selected,
} from './kinds.ts';
import type { Identity } from './search.ts';
import { joinedText, plainString, quoted } from './text.ts';

const IN_VPC = { 'vpc-id': 'vpc_id' };

const wholeArn = (arn: string): string => arn;
const lastPart = (arn: string): string => `regex("[^:/]+$", ${arn})`;

/** Keeps other users and roles out of the state. A name that we cannot escape is picked from the whole list. */
function exactRegex(name: string): Record<string, string> {
  const value = plainString(name);
  return value === undefined ? {} : { name_regex: quoted(`^${value.replace(/[^\w=,@-]/g, '\\$&')}$`) };
}

/** Decryption is off, or the neighbouring secrets would be read into the plan. */
function parentPath(name: string): Record<string, string> {
  const value = plainString(name);
  // `dirname` would give backslashes on Windows.
  const path =
    value === undefined ? `try(regex("^(/.+)/", ${name})[0], "/")` : quoted(/^(\/.+)\//.exec(value)?.[1] ?? '/');
  return { path, with_decryption: 'false' };
}

/** `name` gives the value of the `group-name` filter. */
function securityGroup(argument: string, name: (text: string) => string): Identity {
  return from([argument], (subject, text) => {
    let vpc = subject.argument('vpc_id');
    if (vpc === undefined && subject.declare) {
      const lookup = subject.declare('aws_vpcs', 'default', {
        attributes: {},
        blocks: [filter('is-default', '"true"')],
      });
      vpc = `coalesce(one(${lookup}.ids), "none")`;
    }
    const named = { type: 'filter', attributes: { name: '"group-name"', values: `[${name(literally(text))}]` } };
    return {
      lookup: 'aws_security_groups',
      body: { attributes: {}, blocks: [named, ...(vpc ? [filter('vpc-id', vpc)] : [])] },
      match: { kind: 'ids', ids: result('ids') },
      weak: !vpc || argument !== 'name',
    };
  });
}

const subnet = from(['cidr_block', 'vpc_id'], (_, cidr, vpc) => ({
  lookup: 'aws_subnets',
  body: { attributes: {}, blocks: [filter('vpc-id', vpc), filter('cidr-block', cidr)] },
  match: { kind: 'ids', ids: result('ids') },
}));

// The filter matches prefixes, and an ARN ends in the name, a dash and six random characters.
const secret = from(['name'], (_, name) => ({
  lookup: 'aws_secretsmanager_secrets',
  body: { attributes: {}, blocks: [filter('name', name)] },
  match: {
    kind: 'ids',
    ids: selected(
      result('arns'),
      [name],
      (arn) => `endswith(substr(${arn}, 0, length(${arn}) - 7), ${joinedText('":secret:"', name)})`,
    ),
  },
  caveat: 'a secret that awaits deletion is not listed',
}));

// The provider imports only a URL on AWS's own host, and behind a custom endpoint the listed ones have another.
const queue = from(['name'], (subject, name) => {
  const service = subject.declare?.('aws_service', 'sqs', { attributes: { service_id: '"sqs"' } });
  const id = (url: string): string =>
    service ? `"https://\${${service}.dns_name}\${regex("/[^/]+/[^/]+$", ${url})}"` : url;
  return {
    lookup: 'aws_sqs_queues',
    body: { attributes: { queue_name_prefix: name } },
    match: {
      kind: 'ids',
      ids: selected(result('queue_urls'), [name], (url) => `endswith(${url}, ${joinedText('"/"', name)})`, id),
    },
  };
});

// AWS derives the role's name from the service, but its path holds the service as written.
const serviceLinkedRole = from(['aws_service_name'], (subject, service) => {
  const suffix = subject.argument('custom_suffix');
  if (suffix === null) return undefined;
  // A suffix follows an underscore, which only services such as `ecs.application-autoscaling` have in the name itself.
  const test = (arn: string): string =>
    suffix ? `endswith(${arn}, ${joinedText('"_"', suffix)})` : `!can(regex("_[^/]*$", ${arn}))`;
  const takesAny = !suffix && !/^"[\w-]+\.amazonaws\.com"$/.test(service);
  return {
    lookup: 'aws_iam_roles',
    body: { attributes: { path_prefix: joinedText('"/aws-service-role/"', service, '"/"') } },
    match: { kind: 'ids', ids: takesAny ? result('arns') : selected(result('arns'), [suffix ?? ''], test) },
  };
});

function loadBalancer(): Identity {
  const named = from(['name'], (_, name) => ({
    lookup: 'aws_lbs',
    body: { attributes: {} },
    match: { kind: 'ids', ids: selected(orEmpty('arns'), [name], (arn) => `split("/", ${arn})[2] == ${name}`) },
  }));
  return either(named, byTags('aws_lbs', { result: 'arns', exact: true }));
}

/** The lookup takes the exact name, which several objects may share. */
function byExactName(lookup: string): Identity {
  return from(['name'], (_, name) => ({
    lookup,
    body: { attributes: { name } },
    match: { kind: 'ids', ids: orEmpty('ids') },
  }));
}

function byFilter(lookup: string, name: string, argument: string): Identity {
  return from([argument], (_, value) => ({
    lookup,
    body: { attributes: {}, blocks: [filter(name, value)] },
    match: { kind: 'ids', ids: result('ids') },
  }));
}

const ecsCluster = byName(
  'aws_ecs_clusters',
  (lookup) => `[for arn in coalesce(${lookup}.cluster_arns, []) : ${lastPart('arn')}]`,
);

export const AWS: Readonly<Record<string, Identity>> = {
  aws_vpc: byTags('aws_vpcs', { traits: { cidr: 'cidr_block' } }),
  aws_subnet: either(
    subnet,
    byTags('aws_subnets', {
      within: { ...IN_VPC, 'cidr-block': 'cidr_block' },
      traits: { 'cidr-block': 'cidr_block' },
    }),
  ),
  aws_security_group: either(
    securityGroup('name', (name) => name),
    byTags('aws_security_groups', { within: IN_VPC }),
    securityGroup('name_prefix', (prefix) => joinedText(prefix, '"*"')),
  ),
  aws_route_table: byTags('aws_route_tables', { within: IN_VPC }),
  aws_network_acl: byTags('aws_network_acls', { within: IN_VPC }),
  aws_network_interface: byTags('aws_network_interfaces', {
    within: { 'subnet-id': 'subnet_id' },
    traits: { description: 'description' },
  }),
  aws_nat_gateway: byTags('aws_nat_gateways', {
    within: { 'subnet-id': 'subnet_id' },
    traits: { 'subnet-id': 'subnet_id' },
    alive: ['state', 'pending', 'available'],
  }),
  aws_instance: byTags('aws_instances', {
    tags: 'instance_tags',
    attributes: { instance_state_names: '["pending", "running", "stopping", "stopped"]' },
  }),
  aws_eip: byTags('aws_eips', { result: 'allocation_ids' }),
  aws_ebs_volume: byTags('aws_ebs_volumes', {
    within: { 'availability-zone': 'availability_zone' },
    alive: ['status', 'creating', 'available', 'in-use'],
  }),
  aws_ebs_snapshot: byTags('aws_ebs_snapshot_ids', { tags: 'filter', attributes: { owners: '["self"]' } }),
  aws_vpc_peering_connection: byTags('aws_vpc_peering_connections', {
    within: { 'requester-vpc-info.vpc-id': 'vpc_id' },
    traits: { 'accepter-vpc-info.vpc-id': 'peer_vpc_id' },
    alive: ['status-code', 'pending-acceptance', 'provisioning', 'active'],
  }),
  aws_ec2_managed_prefix_list: byFilter('aws_ec2_managed_prefix_lists', 'prefix-list-name', 'name'),
  aws_ec2_transit_gateway_route_table: byTags('aws_ec2_transit_gateway_route_tables', {
    within: { 'transit-gateway-id': 'transit_gateway_id' },
    alive: ['state', 'pending', 'available'],
  }),
  aws_ec2_transit_gateway_vpc_attachment: byTags('aws_ec2_transit_gateway_vpc_attachments', {
    tags: 'filter',
    within: { 'transit-gateway-id': 'transit_gateway_id', ...IN_VPC },
    traits: IN_VPC,
    alive: ['state', 'pendingAcceptance', 'pending', 'available', 'modifying'],
  }),
  aws_ec2_transit_gateway_peering_attachment: byTags('aws_ec2_transit_gateway_peering_attachments', {
    tags: 'filter',
    within: { 'transit-gateway-id': 'transit_gateway_id' },
    alive: ['state', 'pendingAcceptance', 'pending', 'available', 'modifying'],
  }),
  aws_lb: loadBalancer(),
  aws_alb: loadBalancer(),
  aws_autoscaling_group: byName('aws_autoscaling_groups', orEmpty('names'), (name) => ({ names: `[${name}]` })),
  aws_iam_role: either(
    byName('aws_iam_roles', result('names'), exactRegex),
    byGeneratedName('aws_iam_roles', result('names')),
  ),
  aws_iam_user: byName('aws_iam_users', result('names'), exactRegex),
  aws_iam_service_linked_role: serviceLinkedRole,
  aws_iam_role_policy: inParent('aws_iam_role_policies', orEmpty('policy_names'), ['name', 'role', 'role_name'], ':'),
  aws_iam_role_policy_attachment: inParent(
    'aws_iam_role_policy_attachments',
    (lookup) => `[for policy in coalesce(${lookup}.attached_policies, []) : policy.policy_arn]`,
    ['policy_arn', 'role', 'role_name'],
    '/',
  ),
  aws_iam_instance_profile: from(['name', 'role'], (_, name, role) => ({
    lookup: 'aws_iam_instance_profiles',
    body: { attributes: { role_name: role } },
    match: { kind: 'name', listed: orEmpty('names'), name, id: name },
    needsParent: 'role',
  })),
  aws_cloudwatch_log_group: either(
    byName('aws_cloudwatch_log_groups', result('log_group_names'), (name) => ({
      log_group_name_prefix: name,
    })),
    byGeneratedName('aws_cloudwatch_log_groups', result('log_group_names'), 'log_group_name_prefix'),
  ),
  aws_cloudwatch_event_bus: byName(
    'aws_cloudwatch_event_buses',
    (lookup) => `[for bus in coalesce(${lookup}.event_buses, []) : bus.name]`,
    (name) => ({ name_prefix: name }),
  ),
  aws_ssm_parameter: byName('aws_ssm_parameters_by_path', result('names'), parentPath),
  aws_ssm_maintenance_window: byFilter('aws_ssm_maintenance_windows', 'Name', 'name'),
  aws_secretsmanager_secret: secret,
  aws_sqs_queue: queue,
  aws_ecr_repository: byName('aws_ecr_repositories', orEmpty('names')),
  aws_dynamodb_table: byName('aws_dynamodb_tables', orEmpty('names')),
  aws_lambda_function: byName('aws_lambda_functions', orEmpty('function_names'), undefined, 'function_name'),
  aws_ecs_cluster: ecsCluster,
  aws_eks_cluster: byName('aws_eks_clusters', orEmpty('names')),
  aws_eks_node_group: inParent(
    'aws_eks_node_groups',
    orEmpty('names'),
    ['node_group_name', 'cluster_name', 'cluster_name'],
    ':',
  ),
  aws_db_instance: byName('aws_db_instances', orEmpty('instance_identifiers'), undefined, 'identifier'),
  aws_rds_cluster: byName('aws_rds_clusters', orEmpty('cluster_identifiers'), undefined, 'cluster_identifier'),
  aws_cognito_user_pool: byExactName('aws_cognito_user_pools'),
  aws_apigatewayv2_api: byExactName('aws_apigatewayv2_apis'),
  aws_s3_directory_bucket: byName('aws_s3_directory_buckets', orEmpty('buckets'), undefined, 'bucket'),
  aws_s3_object: from(['key', 'bucket'], (_, key, bucket) => ({
    lookup: 'aws_s3_objects',
    body: { attributes: { bucket, prefix: key } },
    match: { kind: 'name', listed: orEmpty('keys'), name: key, id: joinedText(bucket, '"/"', key) },
    needsParent: 'bucket',
  })),
  aws_s3_bucket: byTaggingApi('s3', lastPart, { argument: 'bucket', after: ':::' }),
  aws_sns_topic: byTaggingApi('sns', wholeArn, { argument: 'name', after: ':' }),
  aws_kinesis_stream: byTaggingApi('kinesis:stream', lastPart, { argument: 'name', after: '/' }),
  aws_sfn_state_machine: byTaggingApi('states:stateMachine', wholeArn, { argument: 'name', after: ':' }),
  aws_internet_gateway: byTaggingApi('ec2:internet-gateway', lastPart),
  aws_kms_key: byTaggingApi('kms:key', lastPart),
  aws_acm_certificate: byTaggingApi('acm:certificate', wholeArn),
  aws_efs_file_system: byTaggingApi('elasticfilesystem:file-system', lastPart),
  aws_lb_target_group: byTaggingApi('elasticloadbalancing:targetgroup', wholeArn),
};
