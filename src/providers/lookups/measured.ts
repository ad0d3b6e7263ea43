/** Lookups that were run: the AWS ones against moto. The others come from the providers' documentation and source. */
export const MEASURED: ReadonlySet<string> = new Set(
  `aws_vpc aws_subnet aws_security_group aws_iam_role aws_iam_user aws_cloudwatch_log_group aws_ssm_parameter
  aws_ecr_repository aws_key_pair aws_s3_bucket aws_dynamodb_table aws_secretsmanager_secret aws_sns_topic
  aws_route53_zone aws_iam_openid_connect_provider local_file

  aws_vpcs aws_subnets aws_security_groups aws_iam_roles aws_iam_users aws_cloudwatch_log_groups aws_ecr_repositories
  aws_dynamodb_tables aws_ssm_parameters_by_path aws_secretsmanager_secrets aws_sqs_queues`.split(/\s+/),
);
