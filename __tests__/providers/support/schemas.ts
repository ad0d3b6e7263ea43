import { providerOf } from '../../../src/providers/index.ts';
import { availableSchemas } from '../../../src/repository/schemas.ts';

export function schemaOf(mode, type) {
  return availableSchemas().find(providerOf(type).sources[0], mode, type);
}

function typeHas(type, [name, ...rest]) {
  if (name === undefined || type.kind === 'map' || type.kind === 'dynamic') return true;
  if (type.element) return typeHas(type.element, [name, ...rest]);
  return type.attributes?.has(name) === true && typeHas(type.attributes.get(name), rest);
}

/** Whether a dotted path leads to an attribute or a nested block. */
export function hasPath(schema, path) {
  const [name, ...rest] = path.split('.');
  if (schema.attributes.has(name)) return typeHas(schema.attributes.get(name).type, rest);
  return schema.blocks.has(name) && (rest.length === 0 || hasPath(schema.blocks.get(name).schema, rest.join('.')));
}
