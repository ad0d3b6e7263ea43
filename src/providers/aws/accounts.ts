import { byArguments } from '../finders.ts';
import { exclusive, onePerParent } from '../ownership.ts';
import type { Records } from '../provider.ts';
import { poolClient, storeGroup } from './related.ts';
import { UNNAMED } from './shorthand.ts';

export const accounts = (): Records => ({
  aws_cognito_identity_pool: { read: 'identity_pool_name' },
  aws_cognito_user: { id: '{user_pool_id}/{username}' },
  aws_cognito_user_group: {
    id: '{user_pool_id}/{name}',
    read: 'user_pool_id name',
    list: { gives: 'groups(group_name=name)', whenEmpty: 'null', by: 'user_pool_id' },
    tested: 'read',
  },
  aws_cognito_user_pool: {
    ...UNNAMED,
    read: 'user_pool_id=id',
    list: { gives: 'ids=id arns=arn', by: 'name' },
    find: byArguments(['name']),
    tested: 'read list',
  },
  aws_cognito_user_pool_client: {
    id: '{user_pool_id}/{id}',
    create: 'duplicates',
    read: 'user_pool_id client_id=id',
    list: { gives: 'client_ids=id client_names=name', by: 'user_pool_id' },
    find: poolClient,
    tested: 'read',
  },
  aws_cognito_user_pool_domain: { id: '{domain}', attributes: { domain: { isName: true } } },
  aws_directory_service_directory: { ...UNNAMED, read: 'directory_id=id' },
  aws_identitystore_group: {
    id: '{identity_store_id}/{group_id}',
    assigned: true,
    read: 'identity_store_id group_id',
    list: { gives: 'groups(group_id display_name)', whenEmpty: 'null', by: 'identity_store_id' },
    find: storeGroup,
  },
  aws_identitystore_group_membership: {
    id: '{identity_store_id}/{membership_id}',
    assigned: true,
    list: { gives: 'group_memberships(group_id membership_id)', whenEmpty: 'null', by: 'identity_store_id group_id' },
  },
  aws_identitystore_user: {
    id: '{identity_store_id}/{user_id}',
    assigned: true,
    read: 'identity_store_id user_id',
    list: { gives: 'users(user_id user_name display_name)', whenEmpty: 'null', by: 'identity_store_id' },
  },
  aws_organizations_account: {
    id: '{id}',
    attributes: { email: { isName: true } },
    read: 'account_id=id',
    list: {
      type: 'aws_organizations_organizational_unit_child_accounts aws_organizations_organizational_unit_descendant_accounts',
      gives: 'accounts(id arn name email)',
      by: 'parent_id',
    },
  },
  aws_organizations_delegated_administrator: {
    list: [
      { gives: 'delegated_administrators(id=account_id)', whenEmpty: 'null', by: 'service_principal' },
      {
        type: 'aws_organizations_delegated_services',
        whenEmpty: 'null',
        gives: 'delegated_services(service_principal)',
        by: 'account_id',
      },
    ],
  },
  aws_organizations_organization: { id: '{id}', read: '' },
  aws_organizations_organizational_unit: {
    id: '{id}',
    read: 'name parent_id',
    list: {
      type: 'aws_organizations_organizational_unit_descendant_organizational_units aws_organizations_organizational_units',
      gives: 'children(id arn name)',
      by: 'parent_id',
    },
  },
  aws_organizations_policy: {
    id: '{id}',
    read: 'policy_id=id',
    list: { type: 'aws_organizations_policies', gives: 'ids=id', by: 'filter=type' },
    derived: { type: 'SERVICE_CONTROL_POLICY' },
  },
  aws_organizations_policy_attachment: {
    list: { type: 'aws_organizations_policies_for_target', gives: 'ids=policy_id', by: 'target_id' },
  },
  aws_ram_resource_share: { read: 'name resource_owner tags', derived: { resource_owner: 'SELF' } },
  aws_ssoadmin_account_assignment: {
    id: '{principal_id},{principal_type},{target_id},{target_type|=AWS_ACCOUNT},{permission_set_arn},{instance_arn}',
  },
  aws_ssoadmin_application_assignment: {
    id: '{application_arn},{principal_id},{principal_type}',
    create: 'sets',
    list: [
      {
        gives: 'application_assignments(application_arn principal_id principal_type)',
        whenEmpty: 'null',
        by: 'application_arn',
      },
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
        'managed_policy_arns',
        'permission_set_arn',
        'aws_ssoadmin_managed_policy_attachment permission_set_arn',
        'the policies of one permission set',
        { item: 'managed_policy_arn' },
      ),
    ],
  },
  aws_ssoadmin_permission_set: {
    id: '{arn},{instance_arn}',
    read: 'instance_arn arn name',
    list: { gives: 'arns=arn', whenEmpty: 'null', by: 'instance_arn' },
    findOne: byArguments(['name', 'instance_arn']),
  },
  aws_ssoadmin_permission_set_inline_policy: {
    owns: [onePerParent('permission_set_arn', 'inline_policy', 'the inline policy of one permission set')],
  },
});
