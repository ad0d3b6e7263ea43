import type { BlockSchema } from './schema.ts';

const FILLED_IN = new Set([
  'region',
  'tags_all',
  'project',
  'zone',
  'terraform_labels',
  'effective_labels',
  'effective_annotations',
]);

export function isUnknownOnCreate(
  type: string,
  schema: BlockSchema,
  attribute: string,
  isSet: (argument: string) => boolean,
): boolean {
  if (FILLED_IN.has(attribute)) return false;
  if (type === 'time_static' && isSet('rfc3339')) return false;
  return !schema.attributes.get(attribute)?.optional || schema.attributes.get('id')?.optional === true;
}
