import { attributeFacts, attributesWith } from './facts.ts';
import { providerOf } from './registry.ts';
import type { BlockSchema } from './schema.ts';

/** The older SDK adds an optional `id` to every resource, and forbids a default on a computed attribute. */
export function usesOlderSdk(schema: BlockSchema): boolean {
  return schema.attributes.get('id')?.optional === true;
}

/**
 * Whether a computed attribute that the configuration leaves out is certainly unknown in the plan that creates the
 * object. False only means that we cannot be sure.
 */
export function isUnknownOnCreate(
  type: string,
  schema: BlockSchema,
  attribute: string,
  isSet: (argument: string) => boolean,
): boolean {
  if (providerOf(type)?.filledFromSettings?.includes(attribute) || attributeFacts(type, attribute).isPlanned)
    return false;
  const plannedFrom = attributesWith(type, 'plansTheRest');
  if (plannedFrom.length > 0) return !plannedFrom.some(isSet);
  if (!schema.attributes.get(attribute)?.optional || usesOlderSdk(schema)) return true;
  // Any other may have a default, which no schema shows. A generated name has none.
  return schema.attributes.has(`${attribute}_prefix`);
}
