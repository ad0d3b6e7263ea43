/** Pairs that were seen not to settle: the AWS ones against moto. The others come from the providers' documentation. */
export const MEASURED: ReadonlySet<string> = new Set([
  'aws_security_group.ingress aws_security_group_rule',
  'aws_iam_policy_attachment aws_iam_policy_attachment',
  'local_file local_file',
]);
