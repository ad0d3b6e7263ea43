/** tofu's types. `dynamic` is `any`: a type that is not known yet. */
export type Type =
  | { readonly kind: 'string' | 'number' | 'bool' | 'dynamic' }
  | { readonly kind: 'list' | 'set' | 'map'; readonly element: Type }
  | { readonly kind: 'tuple'; readonly elements: readonly Type[] }
  | ObjectType;

export interface ObjectType {
  readonly kind: 'object';
  readonly attributes: ReadonlyMap<string, Type>;
  /** Attributes declared with `optional()`. */
  readonly optional?: ReadonlySet<string>;
}

export const STRING: Type = { kind: 'string' };
export const NUMBER: Type = { kind: 'number' };
export const BOOL: Type = { kind: 'bool' };
export const DYNAMIC: Type = { kind: 'dynamic' };

export function listOf(element: Type): Type {
  return { kind: 'list', element };
}

export function setOf(element: Type): Type {
  return { kind: 'set', element };
}

export function mapOf(element: Type): Type {
  return { kind: 'map', element };
}

export function isPrimitive(type: Type): boolean {
  return type.kind === 'string' || type.kind === 'number' || type.kind === 'bool';
}

export function sameType(a: Type, b: Type): boolean {
  return a === b || sameStructure(a, b, sameType);
}

/** Whether two types are of one kind, and have the same members, each two of which `fit`. */
export function sameStructure(a: Type, b: Type, fit: (a: Type, b: Type) => boolean): boolean {
  if ('element' in a && 'element' in b) return a.kind === b.kind && fit(a.element, b.element);
  if (a.kind === 'tuple' && b.kind === 'tuple') {
    return a.elements.length === b.elements.length && a.elements.every((type, at) => fit(type, b.elements[at] ?? type));
  }
  if (a.kind !== 'object' || b.kind !== 'object') return a.kind === b.kind;
  if (a.attributes.size !== b.attributes.size) return false;
  for (const [name, type] of a.attributes) {
    const other = b.attributes.get(name);
    if (!other || !fit(type, other)) return false;
  }
  return true;
}

/** Of a list, a set or a map. Any other type does not say. */
export function elementTypeOf(type: Type): Type {
  return 'element' in type ? type.element : DYNAMIC;
}

export function hasDynamic(type: Type): boolean {
  if ('element' in type) return hasDynamic(type.element);
  if (type.kind === 'tuple') return type.elements.some(hasDynamic);
  if (type.kind === 'object') return [...type.attributes.values()].some(hasDynamic);
  return type.kind === 'dynamic';
}

/** As tofu words it: `list of string`, `set of object`, `tuple`. */
export function describeType(type: Type): string {
  return 'element' in type ? `${type.kind} of ${describeType(type.element)}` : type.kind;
}
