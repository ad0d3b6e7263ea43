import { byArguments, byName, either, inParent } from '../finders.ts';
import { conflict, exclusive, inline, listedIn, onePerParent, TESTED } from '../ownership.ts';
import type { Records } from '../provider.ts';
import { byGeneratedName, exactRegex, serviceLinkedRole } from './finders.ts';
import { serviceLinkedRoleName } from './service-linked-roles.ts';
import { iam, idIsArn } from './shorthand.ts';

export const identity = (): Records => ({
  aws_cognito_identity_pool: { read: 'identity_pool_name' },
  aws_cognito_user: { id: '{user_pool_id}/{username}', tested: 'import' },
  aws_cognito_user_group: {
    id: '{user_pool_id}/{name}',
    read: 'user_pool_id name',
    list: { gives: 'groups(group_name=name)', by: 'user_pool_id' },
    tested: 'import read',
  },
  aws_cognito_user_pool: {
    id: '{id}',
    create: 'duplicates',
    read: 'user_pool_id=id',
    list: { gives: 'ids=id arns=arn', by: 'name' },
    find: byArguments('name'),
    tested: 'import read list',
  },
  aws_cognito_user_pool_client: {
    read: 'user_pool_id client_id=id',
    list: { gives: 'client_ids=id client_names=name', by: 'user_pool_id' },
    tested: 'read',
  },
  aws_cognito_user_pool_domain: { id: '{domain}', ownName: 'domain' },
  aws_directory_service_directory: { read: 'directory_id=id' },
  aws_iam_access_key: { list: { gives: 'access_keys(access_key_id=id)', by: 'user' } },
  aws_iam_account_alias: { read: '' },
  aws_iam_group: {
    id: '{name}',
    read: 'group_name=name',
    derived: { ...iam('group'), id: '{name}' },
    tested: 'import read',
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
    tested: 'import',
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
    derived: { ...iam('instance-profile'), id: '{name}' },
    tested: 'import read list',
  },
  aws_iam_openid_connect_provider: { id: '{arn}', ownName: 'url', read: 'arn url', tested: 'import read' },
  aws_iam_policy: {
    id: ['arn:{$partition}:iam::{$account}:policy{path}{name}', 'arn:{$partition}:iam::{$account}:policy/{name}'],
    read: { by: 'arn name path_prefix=path:prefix', alwaysSet: 'policy policy_id' },
    derived: idIsArn(iam('policy')),
    tested: 'import read',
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
    derived: { ...iam('role'), id: '{name}' },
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
    tested: 'import read list',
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
    list: { type: 'aws_iam_role_policies', gives: 'policy_names=name', by: 'role_name=role' },
    find: inParent('role', 'name', ':'),
    owns: [
      onePerParent('name role', 'policy', 'one inline policy of one role', {
        help: 'give each policy its own `name`',
        ...TESTED,
      }),
    ],
    tested: 'import',
  },
  aws_iam_role_policy_attachment: {
    id: '{role}/{policy_arn}',
    create: 'sets',
    list: { gives: 'attached_policies(policy_arn)', by: 'role_name=role' },
    find: inParent('role', 'policy_arn', '/'),
    tested: 'import',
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
    derived: iam('server-certificate'),
  },
  aws_iam_service_linked_role: {
    id: '{arn}',
    ownName: 'aws_service_name',
    lookedUpAs: 'aws_iam_role',
    find: serviceLinkedRole,
    derived: idIsArn({ ...iam('role'), path: '/aws-service-role/{aws_service_name}/', name: serviceLinkedRoleName }),
  },
  aws_iam_user: {
    id: '{name}',
    read: 'user_name=name',
    list: { gives: 'names=name arns=arn', by: 'name_regex=name:regex path_prefix=path:prefix', whenEmpty: 'empty' },
    find: byName('name', exactRegex),
    derived: { ...iam('user'), id: '{name}' },
    tested: 'import read list',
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
    tested: 'import',
  },
  aws_iam_user_policy_attachment: { id: '{user}/{policy_arn}', create: 'sets', tested: 'import' },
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
  aws_identitystore_group: {
    read: 'identity_store_id group_id',
    list: { gives: 'groups(group_id display_name)', by: 'identity_store_id' },
  },
  aws_identitystore_group_membership: {
    list: { gives: 'group_memberships(group_id membership_id)', by: 'identity_store_id group_id' },
  },
  aws_identitystore_user: {
    read: 'identity_store_id user_id',
    list: { gives: 'users(user_id user_name display_name)', by: 'identity_store_id' },
  },
  aws_organizations_account: {
    ownName: 'email',
    read: 'account_id=id',
    list: {
      type: 'aws_organizations_organizational_unit_child_accounts aws_organizations_organizational_unit_descendant_accounts',
      gives: 'accounts(id arn name email)',
      by: 'parent_id',
    },
  },
  aws_organizations_delegated_administrator: {
    list: [
      { gives: 'delegated_administrators(id=account_id)', by: 'service_principal' },
      {
        type: 'aws_organizations_delegated_services',
        gives: 'delegated_services(service_principal)',
        by: 'account_id',
      },
    ],
  },
  aws_organizations_organization: { read: '' },
  aws_organizations_organizational_unit: {
    read: 'name parent_id',
    list: {
      type: 'aws_organizations_organizational_unit_descendant_organizational_units aws_organizations_organizational_units',
      gives: 'children(id arn name)',
      by: 'parent_id',
    },
  },
  aws_organizations_policy: {
    read: 'policy_id=id',
    list: { type: 'aws_organizations_policies', gives: 'ids=id', by: 'filter=type' },
    derived: { type: 'SERVICE_CONTROL_POLICY' },
  },
  aws_organizations_policy_attachment: {
    list: { type: 'aws_organizations_policies_for_target', gives: 'ids=policy_id', by: 'target_id' },
  },
  aws_ram_resource_share: { read: 'name resource_owner tags', derived: { resource_owner: 'SELF' } },
  aws_ssoadmin_application_assignment: {
    list: [
      { gives: 'application_assignments(application_arn principal_id principal_type)', by: 'application_arn' },
      {
        type: 'aws_ssoadmin_principal_application_assignments',
        gives: 'application_assignments(application_arn principal_id principal_type)',
        by: 'principal_id principal_type instance_arn:ignored',
      },
    ],
  },
  aws_ssoadmin_managed_policy_attachments_exclusive: {
    owns: [
      exclusive(
        ['managed_policy_arns', 'managed_policy_arn'],
        'permission_set_arn',
        'aws_ssoadmin_managed_policy_attachment permission_set_arn',
        'the policies of one permission set',
      ),
    ],
  },
  aws_ssoadmin_permission_set: { read: 'instance_arn arn name', list: { gives: 'arns=arn', by: 'instance_arn' } },
  aws_ssoadmin_permission_set_inline_policy: {
    owns: [onePerParent('permission_set_arn', 'inline_policy', 'the inline policy of one permission set')],
  },
});
