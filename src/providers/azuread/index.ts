import { joinedText, quoted } from '../../hcl/text.ts';
import { from } from '../finders.ts';
import { argumentOn, listed } from '../listing.ts';
import { NEW_SECRET } from '../no-importer.ts';
import { inline } from '../ownership.ts';
import { USUAL, type Provider, type Records } from '../provider.ts';
import type { ResourceType } from '../resource-type.ts';
import type { ResultExpression } from '../search.ts';

/** Without `ignore_missing`, these lookups fail where a name that they are given matches nothing. */
const LENIENT = 'ignore_missing:ignored return_all:ignored';

/** An object of Microsoft Graph, which is imported by its path and found by one argument. */
function inGraph(collection: string, argument: string): ResourceType {
  const find = from([argument], ({ listing }, name) => {
    const path = joinedText(quoted(`/${collection}/`), 'id');
    const ids: ResultExpression = (lookup) => `[for id in ${listed(listing, 'object_id')(lookup)} : ${path}]`;
    const attributes = { ...argumentOn(listing, argument, 'equals', `[${name}]`), ignore_missing: 'true' };
    return { attributes, match: { kind: 'ids', ids } };
  });
  return { id: `/${collection}/{object_id}`, assigned: true, attributes: { [argument]: { isName: true } }, find };
}

function records(): Records {
  return {
    azuread_administrative_unit: { read: 'display_name object_id' },
    azuread_application: {
      id: '/applications/{object_id}',
      assigned: true,
      create: 'duplicates',
      read: { by: 'display_name client_id object_id', alwaysSet: 'client_id object_id' },
    },
    azuread_application_password: { notImportable: NEW_SECRET },
    azuread_application_registration: { lookedUpAs: 'azuread_application' },
    azuread_group: {
      ...inGraph('groups', 'display_name'),
      create: 'duplicates',
      read: {
        by: 'display_name mail_nickname object_id security_enabled:ignored include_transitive_members:ignored',
        alwaysSet: 'object_id display_name',
      },
      list: {
        gives: 'display_names=display_name object_ids=object_id',
        by: `display_names=display_name display_name_prefix=display_name:prefix object_ids=object_id
          security_enabled ${LENIENT}`,
      },
      owns: [
        inline('members', 'object_id|id', 'azuread_group_member group_object_id', 'the members of one group', {
          item: 'member_object_id',
        }),
      ],
    },
    azuread_group_member: { id: '{group_object_id}/member/{member_object_id}' },
    azuread_service_principal: {
      ...inGraph('servicePrincipals', 'client_id'),
      attributes: { client_id: { isName: true }, use_existing: { allowsTakeover: true } },
      read: { by: 'client_id object_id', alwaysSet: 'client_id object_id' },
      list: {
        gives: 'client_ids=client_id object_ids=object_id service_principals(client_id object_id)',
        by: `client_ids=client_id object_ids=object_id ${LENIENT}`,
      },
    },
    azuread_service_principal_password: { notImportable: NEW_SECRET },
    azuread_user: {
      ...inGraph('users', 'user_principal_name'),
      read: {
        by: 'user_principal_name mail mail_nickname employee_id object_id',
        alwaysSet: 'object_id user_principal_name',
      },
      list: {
        gives: `object_ids=object_id user_principal_names=user_principal_name
          users(object_id user_principal_name display_name)`,
        by: `user_principal_names=user_principal_name mails=mail mail_nicknames=mail_nickname object_ids=object_id
          ${LENIENT}`,
      },
    },
  };
}

export const AZUREAD: Provider = {
  ...USUAL,
  name: 'azuread',
  sources: ['hashicorp/azuread', 'opentofu/azuread'],
  neverRun: true,
  globalTypes: /./,
  resourceTypes: [records],
};
