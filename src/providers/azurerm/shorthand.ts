import { quoted } from '../../hcl/text.ts';
import { argumentOn, elements, from, inInventory, selected } from '../finders.ts';
import type { ResourceType } from '../resource-type.ts';

/** How most lookups find their object. */
export const NAMED = 'name resource_group_name';

export function inGroup(collection: string): string {
  return `/subscriptions/{$subscription}/resourceGroups/{resource_group_name}/providers/${collection}/{name}`;
}

/** A type that Resource Manager lists, as it does no child object and no resource group. */
export function topLevel(kind: string): ResourceType {
  return { id: inGroup(kind), kind, read: NAMED };
}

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
