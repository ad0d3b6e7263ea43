import { byArguments } from '../finders.ts';
import type { ResourceType } from '../resource-type.ts';

/** How most lookups find their object. */
export const NAMED = 'name resource_group_name';

export function inGroup(collection: string, name = '{name}'): string {
  return `/subscriptions/{$subscription}/resourceGroups/{resource_group_name}/providers/${collection}/${name}`;
}

/** A type that Resource Manager lists, as it does no child object and no resource group. */
export function topLevel(kind: string): ResourceType {
  return { id: inGroup(kind), kind, read: NAMED };
}

/** The same where its name is part of a host name, and so is taken in every subscription. */
export function globallyNamed(kind: string): ResourceType {
  return { ...topLevel(kind), attributes: { name: { isGlobalName: true } } };
}

/** Its ID ends in the version that Key Vault gave it, so only a read tells it. */
export const IN_VAULT: ResourceType = { id: '{id}', findOne: byArguments(['name', 'key_vault_id']) };
