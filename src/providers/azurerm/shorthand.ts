import { quoted } from '../../hcl/text.ts';
import { byArguments, from, inInventory } from '../finders.ts';
import { argumentOn, elements, selected } from '../listing.ts';
import type { ResourceType } from '../resource-type.ts';

export function inGroup(collection: string, name = '{name}'): string {
  return `/subscriptions/{$subscription}/resourceGroups/{resource_group_name}/providers/${collection}/${name}`;
}

/** A type that Resource Manager lists, as it does no child object and no resource group. */
export function topLevel(kind: string): ResourceType {
  return { id: inGroup(kind), kind };
}

/** The same where its name is part of a host name, and so is taken in every subscription. */
export function globallyNamed(kind: string): ResourceType {
  return { ...topLevel(kind), attributes: { name: { isGlobalName: true } } };
}

/** Its ID ends in the version that Key Vault gave it, so only a read tells it. */
export const IN_VAULT: ResourceType = { id: '{id}', findOne: byArguments(['name', 'key_vault_id']) };

/**
 * For types whose ID Resource Manager spells as the importer wants it. The group is compared afterwards, in case it
 * does not exist yet. Azure ignores the case of its name.
 */
export const byGroupAndName = inInventory(
  from(['name', 'resource_group_name'], ({ listing }, name, group) => {
    const isInGroup = (item: string): string => `lower(split("/", ${item}.id)[4]) == lower(${group})`;
    return {
      attributes: { ...argumentOn(listing, 'cloud_kind', 'equals', quoted(listing.kind)), name },
      match: { kind: 'ids', ids: selected(elements(listing), [group], isInGroup, (item) => `${item}.id`) },
    };
  }),
);

const guidOf = (id: string): string => `lower(regex("[^/]*$", ${id}))`;

/** A principal has a role at a scope only once. A role's ID is spelt with and without its scope, so its end counts. */
export const roleAssignment = from(['principal_id', 'scope'], ({ subject, listing }, principal_id, scope) => {
  const [given, name] = [subject.argument('role_definition_id'), subject.argument('role_definition_name')];
  const definition =
    !given && name && subject.declare?.('azurerm_role_definition', 'role', { attributes: { name, scope } });
  const role = given ?? (definition && `${definition}.id`);
  if (!role) return undefined;
  const test = (item: string): string => `${guidOf(`${item}.role_definition_id`)} == ${guidOf(role)}`;
  return {
    attributes: { scope, principal_id, limit_at_scope: 'true' },
    match: { kind: 'ids', ids: selected(elements(listing), [role], test, (item) => `${item}.role_assignment_id`) },
    needsParent: 'scope',
  };
});
