import { DYNAMIC, isPrimitive, listOf, mapOf, sameType, STRING, type Type } from '../model/type.ts';

/** The one type that values of all these types convert to, as for the branches of a conditional. */
export function unify(types: readonly Type[]): Type | undefined {
  const concrete = types.filter((type) => type.kind !== 'dynamic');
  const [first] = concrete;
  if (!first) return DYNAMIC;
  if (concrete.every(isPrimitive)) {
    if (concrete.every((type) => type.kind === first.kind)) return first;
    return concrete.some((type) => type.kind === 'string') ? STRING : undefined;
  }
  if (concrete.length < types.length) return DYNAMIC;
  if (types.every((type) => sameType(type, first))) return first;
  const kinds = new Set(types.map((type) => type.kind));
  const only = (...allowed: Type['kind'][]): boolean => [...kinds].every((kind) => allowed.includes(kind));
  if (only('object', 'map')) return unifyMemberwise(types) ?? unifyElements(types, mapOf);
  if (!only('tuple', 'list', 'set')) return undefined;
  if (kinds.has('set') && !kinds.has('list')) return unifyElements(types, (element) => ({ kind: 'set', element }));
  return unifyMemberwise(types) ?? unifyElements(types, listOf);
}

function memberTypes(type: Type): readonly Type[] {
  if (type.kind === 'tuple') return type.elements;
  if (type.kind === 'object') return [...type.attributes.values()];
  return 'element' in type ? [type.element] : [];
}

function unifyElements(types: readonly Type[], collectionOf: (element: Type) => Type): Type | undefined {
  const element = unify(types.flatMap(memberTypes));
  return element && collectionOf(element);
}

/** Objects with the same attributes, and tuples of the same length, keep their shape. */
function unifyMemberwise(types: readonly Type[]): Type | undefined {
  const [first] = types;
  if (first?.kind === 'tuple') {
    const tuples = types.filter((type) => type.kind === 'tuple');
    if (tuples.length < types.length || tuples.some((type) => type.elements.length !== first.elements.length)) return;
    const elements = first.elements.map((_, at) => unify(tuples.map((type) => type.elements[at] ?? DYNAMIC)));
    return elements.every((type) => !!type) ? { kind: 'tuple', elements } : undefined;
  }
  if (first?.kind !== 'object') return undefined;
  const objects = types.filter((type) => type.kind === 'object');
  if (objects.length < types.length || objects.some((type) => type.attributes.size !== first.attributes.size)) return;
  const attributes = new Map<string, Type>();
  for (const name of first.attributes.keys()) {
    const members = objects.map((type) => type.attributes.get(name));
    const unified = members.every((type) => !!type) ? unify(members) : undefined;
    if (!unified) return undefined;
    attributes.set(name, unified);
  }
  return { kind: 'object', attributes };
}
