import type { Conflict } from '../ownership.ts';
import { claim, conflict, exclusive, inline, listedIn, onePerParent } from './rows.ts';

const EVERY_HOLDER = claim('aws_iam_policy_attachment', 'policy_arn');
const HOLDERS = 'the users, groups and roles that hold one policy';
const ROLE = claim('aws_iam_role', 'name|id');

function policiesOf(holder: 'role' | 'user' | 'group'): Conflict[] {
  const type = `aws_iam_${holder}`;
  const name = `${holder}_name`;
  const attached = `the policies attached to one ${holder}`;
  const embedded = `the inline policies of one ${holder}`;
  const attachment = `${type}_policy_attachment`;
  return [
    conflict(
      EVERY_HOLDER,
      claim(attachment, 'policy_arn'),
      HOLDERS,
      `replace the \`${EVERY_HOLDER.type}\` with one \`${attachment}\` for each ${holder}`,
      listedIn(`${holder}s`, holder),
    ),
    exclusive(
      claim(`${attachment}s_exclusive`, name),
      'policy_arns',
      claim(attachment, holder),
      'policy_arn',
      attached,
    ),
    exclusive(
      claim(`${type}_policies_exclusive`, name),
      'policy_names',
      claim(`${type}_policy`, holder),
      'name',
      embedded,
    ),
    onePerParent(`${attachment}s_exclusive`, name, 'policy_arns', attached),
    onePerParent(`${type}_policies_exclusive`, name, 'policy_names', embedded),
    onePerParent(`${type}_policy`, `name ${holder}`, 'policy', `one inline policy of one ${holder}`, {
      help: 'give each policy its own `name`',
    }),
  ];
}

export const AWS_IAM: readonly Conflict[] = [
  onePerParent(EVERY_HOLDER.type, 'policy_arn', 'roles users groups', HOLDERS, {
    help: 'use one `aws_iam_role_policy_attachment` for each role, and the like for users and groups',
  }),
  ...(['role', 'user', 'group'] as const).flatMap(policiesOf),
  inline(
    ROLE,
    'managed_policy_arns',
    claim('aws_iam_role_policy_attachment', 'role'),
    'the policies attached to one role',
    listedIn('managed_policy_arns', 'policy_arn'),
  ),
  inline(ROLE, 'inline_policy', claim('aws_iam_role_policy', 'role'), 'the inline policies of one role'),
  onePerParent('aws_iam_group_membership', 'group', 'users', 'the members of one group', {
    help: 'merge them, or use one `aws_iam_user_group_membership` for each user',
  }),
  exclusive(
    claim('aws_ssoadmin_managed_policy_attachments_exclusive', 'permission_set_arn'),
    'managed_policy_arns',
    claim('aws_ssoadmin_managed_policy_attachment', 'permission_set_arn'),
    'managed_policy_arn',
    'the policies of one permission set',
  ),
  onePerParent(
    'aws_ssoadmin_permission_set_inline_policy',
    'permission_set_arn',
    'inline_policy',
    'the inline policy of one permission set',
  ),
];
