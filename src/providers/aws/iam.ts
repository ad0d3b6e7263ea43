import { byArguments, byName, either, inParent } from '../finders.ts';
import { conflict, exclusive, inline, listedIn, onePerParent, TESTED } from '../ownership.ts';
import type { Records } from '../provider.ts';
import { byGeneratedName, exactRegex, serviceLinkedRole } from './finders.ts';
import { serviceLinkedRoleName } from './service-linked-roles.ts';
import { idIsArn, inIam, UNNAMED } from './shorthand.ts';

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
  aws_iam_group_policies_exclusive: {
    owns: [
      exclusive(
        ['policy_names', 'name'],
        'group_name',
        'aws_iam_group_policy group',
        'the inline policies of one group',
        TESTED,
      ),
      onePerParent('group_name', 'policy_names', 'the inline policies of one group'),
    ],
  },
  aws_iam_group_policy: {
    id: '{group}:{name}',
    create: 'sets',
    owns: [
      onePerParent('name group', 'policy', 'one inline policy of one group', {
        help: 'give each policy its own `name`',
        ...TESTED,
      }),
    ],
  },
  aws_iam_group_policy_attachment: { id: '{group}/{policy_arn}', create: 'sets' },
  aws_iam_group_policy_attachments_exclusive: {
    owns: [
      exclusive(
        ['policy_arns', 'policy_arn'],
        'group_name',
        'aws_iam_group_policy_attachment group',
        'the policies attached to one group',
        TESTED,
      ),
      onePerParent('group_name', 'policy_arns', 'the policies attached to one group'),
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
      onePerParent('policy_arn', 'roles users groups', 'the users, groups and roles that hold one policy', {
        help: 'use one `aws_iam_role_policy_attachment` for each role, and the like for users and groups',
        ...TESTED,
      }),
      conflict(
        'policy_arn',
        'aws_iam_role_policy_attachment policy_arn',
        'the users, groups and roles that hold one policy',
        {
          help: 'replace the `aws_iam_policy_attachment` with one `aws_iam_role_policy_attachment` for each role',
          ...listedIn('roles', 'role'),
        },
      ),
      conflict(
        'policy_arn',
        'aws_iam_user_policy_attachment policy_arn',
        'the users, groups and roles that hold one policy',
        {
          help: 'replace the `aws_iam_policy_attachment` with one `aws_iam_user_policy_attachment` for each user',
          ...listedIn('users', 'user'),
        },
      ),
      conflict(
        'policy_arn',
        'aws_iam_group_policy_attachment policy_arn',
        'the users, groups and roles that hold one policy',
        {
          help: 'replace the `aws_iam_policy_attachment` with one `aws_iam_group_policy_attachment` for each group',
          ...listedIn('groups', 'group'),
        },
      ),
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
        { ...TESTED, ...listedIn('managed_policy_arns', 'policy_arn') },
      ),
      inline('inline_policy', 'name|id', 'aws_iam_role_policy role', 'the inline policies of one role', TESTED),
    ],
    tested: 'read list',
  },
  aws_iam_role_policies_exclusive: {
    owns: [
      exclusive(
        ['policy_names', 'name'],
        'role_name',
        'aws_iam_role_policy role',
        'the inline policies of one role',
        TESTED,
      ),
      onePerParent('role_name', 'policy_names', 'the inline policies of one role'),
    ],
  },
  aws_iam_role_policy: {
    id: '{role}:{name}',
    create: 'sets',
    list: { type: 'aws_iam_role_policies', gives: 'policy_names=name', whenEmpty: 'null', by: 'role_name=role' },
    find: inParent('role', 'name', ':'),
    owns: [
      onePerParent('name role', 'policy', 'one inline policy of one role', {
        help: 'give each policy its own `name`',
        ...TESTED,
      }),
    ],
  },
  aws_iam_role_policy_attachment: {
    id: '{role}/{policy_arn}',
    create: 'sets',
    list: { gives: 'attached_policies(policy_arn)', whenEmpty: 'null', by: 'role_name=role' },
    find: inParent('role', 'policy_arn', '/'),
  },
  aws_iam_role_policy_attachments_exclusive: {
    owns: [
      exclusive(
        ['policy_arns', 'policy_arn'],
        'role_name',
        'aws_iam_role_policy_attachment role',
        'the policies attached to one role',
        TESTED,
      ),
      onePerParent('role_name', 'policy_arns', 'the policies attached to one role'),
    ],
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
  aws_iam_user_policies_exclusive: {
    owns: [
      exclusive(
        ['policy_names', 'name'],
        'user_name',
        'aws_iam_user_policy user',
        'the inline policies of one user',
        TESTED,
      ),
      onePerParent('user_name', 'policy_names', 'the inline policies of one user'),
    ],
  },
  aws_iam_user_policy: {
    id: '{user}:{name}',
    create: 'sets',
    owns: [
      onePerParent('name user', 'policy', 'one inline policy of one user', {
        help: 'give each policy its own `name`',
        ...TESTED,
      }),
    ],
  },
  aws_iam_user_policy_attachment: { id: '{user}/{policy_arn}', create: 'sets' },
  aws_iam_user_policy_attachments_exclusive: {
    owns: [
      exclusive(
        ['policy_arns', 'policy_arn'],
        'user_name',
        'aws_iam_user_policy_attachment user',
        'the policies attached to one user',
        TESTED,
      ),
      onePerParent('user_name', 'policy_arns', 'the policies attached to one user'),
    ],
  },
});
