import { byArguments, byName, either, inParent } from '../finders.ts';
import { conflict, exclusive, inline, listedIn, onePerParent, TESTED, type Ownership } from '../ownership.ts';
import type { Records } from '../provider.ts';
import type { ResourceType } from '../resource-type.ts';
import { byGeneratedName, exactRegex, serviceLinkedRole } from './finders.ts';
import { serviceLinkedRoleName } from './service-linked-roles.ts';
import { idIsArn, inIam, UNNAMED } from './shorthand.ts';

const ALL_HOLDERS = 'the users, groups and roles that hold one policy';

function attachedTo(holder: string): Ownership {
  const rival = `aws_iam_${holder}_policy_attachment`;
  const help = `replace the \`aws_iam_policy_attachment\` with one \`${rival}\` for each ${holder}`;
  return conflict('policy_arn', `${rival} policy_arn`, ALL_HOLDERS, { help, ...listedIn(`${holder}s`, holder) });
}

/** The four types that give policies to a user, a group or a role. Only a role's have lookups. */
function policiesOf(holder: string, inlineLookup?: ResourceType, attachedLookup?: ResourceType): Records {
  const [type, key] = [`aws_iam_${holder}`, `${holder}_name`];
  const allOf = (list: string, item: string, rival: string, subject: string): ResourceType => ({
    owns: [exclusive(list, key, `${rival} ${holder}`, subject, { item, ...TESTED }), onePerParent(key, list, subject)],
  });
  const [own, attached] = [`the inline policies of one ${holder}`, `the policies attached to one ${holder}`];
  const help = 'give each policy its own `name`';
  return {
    [`${type}_policy`]: {
      id: `{${holder}}:{name}`,
      create: 'sets',
      owns: [onePerParent(`name ${holder}`, 'policy', `one inline policy of one ${holder}`, { help, ...TESTED })],
      ...inlineLookup,
    },
    [`${type}_policies_exclusive`]: allOf('policy_names', 'name', `${type}_policy`, own),
    [`${type}_policy_attachment`]: { id: `{${holder}}/{policy_arn}`, create: 'sets', ...attachedLookup },
    [`${type}_policy_attachments_exclusive`]: allOf('policy_arns', 'policy_arn', `${type}_policy_attachment`, attached),
  };
}

export const iam = (): Records => ({
  aws_iam_access_key: { ...UNNAMED, list: { gives: 'access_keys(access_key_id=id)', by: 'user' } },
  aws_iam_account_alias: { id: '{account_alias}', read: '' },
  aws_iam_account_password_policy: {
    id: 'iam-account-password-policy',
    create: 'sets',
    overwrites: 'the password policy of the account',
  },
  aws_iam_group: {
    id: '{name}',
    read: 'group_name=name',
    derived: { ...inIam('group'), id: '{name}' },
    tested: 'read',
  },
  aws_iam_group_membership: {
    notImportable: 'use `aws_iam_user_group_membership`, which can be imported',
    owns: [
      onePerParent('group', 'users', 'the members of one group', {
        help: 'merge them, or use one `aws_iam_user_group_membership` for each user',
        ...TESTED,
      }),
    ],
  },
  aws_iam_instance_profile: {
    id: '{name}',
    read: 'name',
    list: { gives: 'names=name arns=arn paths=path', by: 'role_name=role' },
    find: inParent('role', 'name'),
    derived: { ...inIam('instance-profile'), id: '{name}' },
    tested: 'read list',
  },
  aws_iam_openid_connect_provider: {
    id: '{arn}',
    attributes: { url: { isName: true, isUnique: true } },
    read: 'arn url',
    findOne: byArguments(['url']),
    tested: 'read',
  },
  aws_iam_policy: {
    id: ['arn:{$partition}:iam::{$account}:policy{path}{name}', 'arn:{$partition}:iam::{$account}:policy/{name}'],
    read: { by: 'arn name path_prefix=path:prefix', alwaysSet: 'policy policy_id' },
    derived: idIsArn(inIam('policy')),
    tested: 'read',
  },
  aws_iam_policy_attachment: {
    notImportable: 'use `aws_iam_role_policy_attachment`, or its user or group form, which can be imported',
    owns: [
      onePerParent('policy_arn', 'roles users groups', ALL_HOLDERS, {
        help: 'use one `aws_iam_role_policy_attachment` for each role, and the like for users and groups',
        ...TESTED,
      }),
      ...['role', 'user', 'group'].map(attachedTo),
    ],
  },
  aws_iam_role: {
    id: '{name}',
    read: { by: 'name', alwaysSet: 'unique_id path assume_role_policy' },
    list: { gives: 'names=name arns=arn', by: 'name_regex=name:regex path_prefix=path:prefix', whenEmpty: 'empty' },
    find: either(byName('name', exactRegex), byGeneratedName),
    derived: { ...inIam('role'), id: '{name}' },
    owns: [
      inline(
        'managed_policy_arns',
        'name|id',
        'aws_iam_role_policy_attachment role',
        'the policies attached to one role',
        { ...TESTED, item: 'policy_arn' },
      ),
      inline('inline_policy', 'name|id', 'aws_iam_role_policy role', 'the inline policies of one role', TESTED),
    ],
    tested: 'read list',
  },
  aws_iam_saml_provider: { id: 'arn:{$partition}:iam::{$account}:saml-provider/{name}', read: 'arn' },
  aws_iam_server_certificate: {
    id: '{name}',
    read: 'name name_prefix=name:prefix path_prefix=path:prefix latest:ignored',
    derived: inIam('server-certificate'),
  },
  aws_iam_service_linked_role: {
    id: '{arn}',
    attributes: { aws_service_name: { isName: true } },
    lookedUpAs: 'aws_iam_role',
    find: serviceLinkedRole,
    derived: idIsArn({ ...inIam('role'), path: '/aws-service-role/{aws_service_name}/', name: serviceLinkedRoleName }),
  },
  aws_iam_user: {
    id: '{name}',
    read: 'user_name=name',
    list: { gives: 'names=name arns=arn', by: 'name_regex=name:regex path_prefix=path:prefix', whenEmpty: 'empty' },
    find: byName('name', exactRegex),
    derived: { ...inIam('user'), id: '{name}' },
    tested: 'read list',
  },
  ...policiesOf('group'),
  ...policiesOf('user'),
  ...policiesOf(
    'role',
    {
      list: { type: 'aws_iam_role_policies', gives: 'policy_names=name', whenEmpty: 'null', by: 'role_name=role' },
      find: inParent('role', 'name', ':'),
    },
    {
      list: { gives: 'attached_policies(policy_arn)', whenEmpty: 'null', by: 'role_name=role' },
      find: inParent('role', 'policy_arn', '/'),
    },
  ),
});
