/** Types without an importer, and what to do instead. */
export const NOT_IMPORTABLE: Readonly<Record<string, string>> = {
  aws_iam_policy_attachment: 'use `aws_iam_role_policy_attachment`, or its user or group form, which can be imported',
};
