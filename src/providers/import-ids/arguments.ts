/** By type, the argument that asks the provider to take an existing object over instead of failing. */
export const OVERWRITE_ARGUMENTS: Readonly<Record<string, string>> = {
  aws_route53_record: 'allow_overwrite',
  aws_ssm_parameter: 'overwrite',
  google_service_account: 'create_ignore_already_exists',
  helm_release: 'upgrade_install',
};

/** By type, an argument that the cloud does not give back, and whose change replaces the object. */
export const UNREAD_ARGUMENTS: Readonly<Record<string, string>> = { aws_key_pair: 'public_key' };
