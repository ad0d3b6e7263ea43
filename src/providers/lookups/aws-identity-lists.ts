import type { PluralLookup } from '../lookup.ts';
import { equalTo, ignoring, prefix, regex } from './criteria.ts';
import { GLOBAL, NAMES_AND_ARNS, objects, plural } from './rows.ts';

const IAM_NAME = { name_regex: regex('name'), path_prefix: prefix('path') };
const ACCOUNTS = objects('accounts', 'id arn name email');
const UNITS = objects('children', 'id arn name');

export function identityLists(): PluralLookup[] {
  const attachments = objects('attached_policies', 'policy_arn');
  const administrators = 'aws_organizations_delegated_administrator';
  return [
    plural('aws_iam_access_keys', 'aws_iam_access_key', objects('access_keys', 'access_key_id=id'), equalTo('user')),
    plural(
      'aws_iam_instance_profiles',
      'aws_iam_instance_profile',
      `${NAMES_AND_ARNS} paths=path`,
      equalTo('role_name=role'),
    ),
    plural('aws_iam_role_policies', 'aws_iam_role_policy', 'policy_names=name', equalTo('role_name=role')),
    plural('aws_iam_role_policy_attachments', 'aws_iam_role_policy_attachment', attachments, equalTo('role_name=role')),
    plural('aws_iam_roles', 'aws_iam_role aws_iam_service_linked_role', NAMES_AND_ARNS, IAM_NAME),
    plural('aws_iam_users', 'aws_iam_user', NAMES_AND_ARNS, IAM_NAME),
    plural(
      `${administrators}s`,
      administrators,
      objects('delegated_administrators', 'id=account_id'),
      equalTo('service_principal'),
    ),
    plural(
      'aws_organizations_delegated_services',
      administrators,
      objects('delegated_services', 'service_principal'),
      equalTo('account_id'),
    ),
    plural(
      'aws_organizations_organizational_unit_child_accounts',
      'aws_organizations_account',
      ACCOUNTS,
      equalTo('parent_id'),
    ),
    plural(
      'aws_organizations_organizational_unit_descendant_accounts',
      'aws_organizations_account',
      ACCOUNTS,
      equalTo('parent_id'),
    ),
    plural(
      'aws_organizations_organizational_unit_descendant_organizational_units',
      'aws_organizations_organizational_unit',
      UNITS,
      equalTo('parent_id'),
    ),
    plural(
      'aws_organizations_organizational_units',
      'aws_organizations_organizational_unit',
      UNITS,
      equalTo('parent_id'),
    ),
    plural('aws_organizations_policies', 'aws_organizations_policy', 'ids=id', equalTo('filter=type')),
    plural(
      'aws_organizations_policies_for_target',
      'aws_organizations_policy_attachment',
      'ids=policy_id',
      equalTo('target_id'),
    ),
  ].map((row) => ({ ...row, ...GLOBAL }));
}

export function signInLists(): PluralLookup[] {
  const assignment = 'aws_ssoadmin_application_assignment';
  const assignments = objects('application_assignments', 'application_arn principal_id principal_type');
  return [
    plural(
      'aws_cognito_user_groups',
      'aws_cognito_user_group',
      objects('groups', 'group_name=name'),
      equalTo('user_pool_id'),
    ),
    plural(
      'aws_cognito_user_pool_clients',
      'aws_cognito_user_pool_client',
      'client_ids=id client_names=name',
      equalTo('user_pool_id'),
    ),
    plural('aws_cognito_user_pools', 'aws_cognito_user_pool', 'ids=id arns=arn', equalTo('name')),
    plural(
      'aws_identitystore_group_memberships',
      'aws_identitystore_group_membership',
      objects('group_memberships', 'group_id membership_id'),
      equalTo('identity_store_id group_id'),
    ),
    plural(
      'aws_identitystore_groups',
      'aws_identitystore_group',
      objects('groups', 'group_id display_name'),
      equalTo('identity_store_id'),
    ),
    plural(
      'aws_identitystore_users',
      'aws_identitystore_user',
      objects('users', 'user_id user_name display_name'),
      equalTo('identity_store_id'),
    ),
    plural(`${assignment}s`, assignment, assignments, equalTo('application_arn')),
    plural('aws_ssoadmin_permission_sets', 'aws_ssoadmin_permission_set', 'arns=arn', equalTo('instance_arn')),
    plural('aws_ssoadmin_principal_application_assignments', assignment, assignments, {
      ...equalTo('principal_id principal_type'),
      ...ignoring('instance_arn'),
    }),
  ];
}
