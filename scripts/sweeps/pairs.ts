type Body = Record<string, unknown>;

/** A resource type and its body, in which `NAME` stands for the name that the sweep gives to the pair. */
export type Resource = readonly [type: string, body: Body];

export interface Pair {
  /** As `pairName` spells it. */
  readonly name: string;
  /** These settle until the rival is added. */
  readonly settled: readonly Resource[];
  readonly rival: Resource;
}

const VPC = { vpc_id: '${aws_vpc.shared.id}' };
const GATEWAY = '${aws_internet_gateway.shared.id}';
const own = (type: string, attribute = 'id'): string => `\${${type}.NAME.${attribute}}`;
const policyArn = (at: number): string => `\${aws_iam_policy.shared[${at}].arn}`;
const grant = (at: number): Body => ({ policy: `\${local.grants[${at}]}` });
const ports = (port: number): Body => ({ protocol: 'tcp', from_port: port, to_port: port });

function pair(through: string, settled: Resource[], rival: Resource): Pair {
  return { name: `${settled.at(-1)?.[0]}${through && `.${through}`} ${rival[0]}`, settled, rival };
}

function firewall(direction: 'ingress' | 'egress'): Pair[] {
  const unset = { description: '', ipv6_cidr_blocks: [], prefix_list_ids: [], security_groups: [], self: false };
  const cidrs = { cidr_blocks: ['10.0.0.0/8'] };
  const group: Resource = [
    'aws_security_group',
    { ...VPC, name: 'NAME', [direction]: [{ ...ports(1), ...cidrs, ...unset }] },
  ];
  const inGroup = { security_group_id: own('aws_security_group') };
  const entry = { ...ports(1), rule_no: 1, action: 'allow', cidr_block: '10.0.0.0/8' };
  const acl = { ...VPC, [direction]: [{ ...entry, ipv6_cidr_block: null, icmp_code: null, icmp_type: null }] };
  return [
    pair(direction, [group], ['aws_security_group_rule', { ...inGroup, ...ports(2), ...cidrs, type: direction }]),
    pair(
      direction,
      [group],
      [
        `aws_vpc_security_group_${direction}_rule`,
        { ...inGroup, ip_protocol: 'tcp', from_port: 2, to_port: 2, cidr_ipv4: '10.0.0.0/8' },
      ],
    ),
    pair(
      direction,
      [['aws_network_acl', acl]],
      [
        'aws_network_acl_rule',
        {
          ...ports(2),
          network_acl_id: own('aws_network_acl'),
          egress: direction === 'egress',
          rule_number: 2,
          rule_action: 'allow',
          cidr_block: '10.0.0.0/8',
        },
      ],
    ),
  ];
}

function holderOf(kind: string, more: Body = {}): Resource {
  return [
    `aws_iam_${kind}`,
    { name: 'NAME', ...(kind === 'role' && { assume_role_policy: '${local.trust}' }), ...more },
  ];
}

function policies(kind: string): Pair[] {
  const type = `aws_iam_${kind}`;
  const name = own(type, 'name');
  const attachment: Resource = [`${type}_policy_attachment`, { [kind]: name, policy_arn: policyArn(1) }];
  const embedded: Resource = [`${type}_policy`, { [kind]: name, name: 'rival', policy: '${local.policies[1]}' }];
  const pairs = [
    pair(
      '',
      [
        holderOf(kind),
        [`${type}_policy_attachments_exclusive`, { [`${kind}_name`]: name, policy_arns: [policyArn(0)] }],
      ],
      attachment,
    ),
    pair('', [holderOf(kind), [`${type}_policies_exclusive`, { [`${kind}_name`]: name, policy_names: [] }]], embedded),
    pair('', [holderOf(kind), [embedded[0], { ...embedded[1], policy: '${local.policies[0]}' }]], embedded),
  ];
  if (kind !== 'role') return pairs;
  return [
    ...pairs,
    pair('managed_policy_arns', [holderOf(kind, { managed_policy_arns: [policyArn(0)] })], attachment),
    pair(
      'inline_policy',
      [holderOf(kind, { inline_policy: { name: 'own', policy: '${local.policies[0]}' } })],
      embedded,
    ),
  ];
}

/** Two of one type, on one parent, with different settings. */
function twice(parent: Resource, type: string, key: Body, first: Body = grant(0), second: Body = grant(1)): Pair {
  return pair('', [parent, [type, { ...key, ...first }]], [type, { ...key, ...second }]);
}

/** Two policies of one parent, and the parent's own `policy` against one. */
function policyOf(parent: string, key: string, attribute: string, body: Body = { name: 'NAME' }): Pair[] {
  const link = { [key]: own(parent, attribute) };
  return [
    twice([parent, body], `${parent}_policy`, link),
    pair('policy', [[parent, { ...body, ...grant(0) }]], [`${parent}_policy`, { ...link, ...grant(1) }]),
  ];
}

const BUCKET: Resource = ['aws_s3_bucket', { bucket: 'NAME' }];
const IN_BUCKET = { bucket: own('aws_s3_bucket') };
const cors = (method: string): Body => ({ cors_rule: { allowed_methods: [method], allowed_origins: ['*'] } });
const versioning = (status: string): Body => ({ versioning_configuration: { status } });

export const PAIRS: readonly Pair[] = [
  ...firewall('ingress'),
  ...firewall('egress'),
  ...['role', 'user', 'group'].flatMap(policies),
  pair(
    'route',
    [['aws_route_table', { ...VPC, route: [] }]],
    ['aws_route', { route_table_id: own('aws_route_table'), destination_cidr_block: '0.0.0.0/0', gateway_id: GATEWAY }],
  ),
  twice(
    ['aws_iam_group', { name: 'NAME' }],
    'aws_iam_group_membership',
    { name: 'NAME', group: own('aws_iam_group', 'name') },
    { users: [] },
    { users: ['${aws_iam_user.shared.name}'] },
  ),
  ...policyOf('aws_sns_topic', 'arn', 'arn'),
  ...policyOf('aws_kms_key', 'key_id', 'id', {}),
  ...policyOf('aws_secretsmanager_secret', 'secret_arn', 'arn'),
  ...policyOf('aws_s3_bucket', 'bucket', 'id', BUCKET[1]),
  twice(['aws_ecr_repository', { name: 'NAME' }], 'aws_ecr_repository_policy', {
    repository: own('aws_ecr_repository', 'name'),
  }),
  twice(BUCKET, 'aws_s3_bucket_cors_configuration', IN_BUCKET, cors('GET'), cors('PUT')),
  twice(
    BUCKET,
    'aws_s3_bucket_public_access_block',
    IN_BUCKET,
    { block_public_acls: true },
    { block_public_acls: false },
  ),
  twice(BUCKET, 'aws_s3_bucket_versioning', IN_BUCKET, versioning('Enabled'), versioning('Suspended')),
  pair(
    'cors_rule',
    [['aws_s3_bucket', { ...BUCKET[1], ...cors('GET') }]],
    ['aws_s3_bucket_cors_configuration', { ...IN_BUCKET, ...cors('PUT') }],
  ),
];
