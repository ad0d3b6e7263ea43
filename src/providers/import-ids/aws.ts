import type { Group } from './row.ts';

export const AWS: readonly Group[] = [
  {
    onDuplicate: 'fails',
    ids: {
      aws_cloudwatch_log_group: '{name}',
      aws_dynamodb_table: '{name}',
      aws_ecr_repository: '{name}',
      aws_iam_policy: [
        'arn:{$partition}:iam::{$account}:policy{path}{name}',
        'arn:{$partition}:iam::{$account}:policy/{name}',
      ],
      aws_iam_role: '{name}',
      aws_iam_user: '{name}',
      aws_key_pair: '{key_name}',
      aws_s3_bucket: '{bucket}',
      aws_secretsmanager_secret: '{arn}',
      aws_security_group: '{id}',
      aws_ssm_parameter: '{name}',
      aws_subnet: '{id}',
    },
  },
  { onDuplicate: 'duplicates', ids: { aws_vpc: '{id}' } },
];
