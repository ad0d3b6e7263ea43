import type { PluralLookup, SingularLookup } from '../lookup.ts';
import { filters, prefix, regex, IGNORED } from './criteria.ts';
import { plural, singular } from './rows.ts';

const PLURAL = [
  plural('aws_vpcs', 'aws_vpc', 'ids=id', {
    tags: { kind: 'tags', attribute: 'tags', wildcards: true },
    filter: filters('vpc-id=id cidr=cidr_block cidr-block=cidr_block', 'wildcard'),
  }),
  plural(
    'aws_iam_roles',
    'aws_iam_role',
    'names=name arns=arn',
    { name_regex: regex('name'), path_prefix: prefix('path') },
    { global: true },
  ),
  plural('aws_cloudwatch_log_groups', 'aws_cloudwatch_log_group', 'log_group_names=name arns=arn', {
    log_group_name_prefix: prefix('name'),
  }),
  plural('aws_ssm_parameters_by_path', 'aws_ssm_parameter', 'names=name arns=arn types=type values=value', {
    path: { kind: 'parent-path', attribute: 'name', recursive: 'recursive' },
    recursive: IGNORED,
    with_decryption: IGNORED,
  }),
];

const SINGULAR = [
  singular('aws_iam_role', 'name', { global: true }),
  singular('aws_cloudwatch_log_group', 'name'),
  singular('local_file', 'filename', { alwaysSet: ['content'] }),
];

export function pluralLookup(type: string): PluralLookup | undefined {
  return PLURAL.find((row) => row.type === type);
}

export function singularLookup(type: string): SingularLookup | undefined {
  return SINGULAR.find((row) => row.type === type);
}
