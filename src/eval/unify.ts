import { DYNAMIC, isPrimitive, sameType, type Type } from '../model/type.ts';

type CollectionKind = 'list' | 'set' | 'map';

export function memberTypes(type: Type): readonly Type[] {
  if (type.kind === 'tuple') return type.elements;
  if (type.kind === 'object') return [...type.attributes.values()];
  return 'element' in type ? [type.element] : [];
}

export function familyOf(type: Type): 'primitive' | 'mapping' | 'sequence' {
  if (isPrimitive(type)) return 'primitive';
  return type.kind === 'map' || type.kind === 'object' ? 'mapping' : 'sequence';
}

/** Whether some value of one type converts to the other. */
export function isConvertible(from: Type, to: Type): boolean {
  if (from.kind === 'dynamic' || to.kind === 'dynamic') return true;
  if (familyOf(from) !== familyOf(to)) return false;
  if ('element' in to) return memberTypes(from).every((member) => isConvertible(member, to.element));
  if (to.kind === 'tuple') {
    if (from.kind !== 'tuple' || from.elements.length !== to.elements.length) return false;
    return from.elements.every((member, at) => isConvertible(member, to.elements[at] ?? DYNAMIC));
  }
  if (to.kind !== 'object') return from.kind === to.kind || from.kind === 'string' || to.kind === 'string';
  return [...to.attributes].every(([name, wanted]) => {
    const member = from.kind === 'object' ? from.attributes.get(name) : memberTypes(from)[0];
    return to.optional?.has(name) === true || (member !== undefined && isConvertible(member, wanted));
  });
}

/** The one type that values of all these types convert to, as for the branches of a conditional. */
export function unify(types: readonly Type[]): Type | undefined {
  const concrete = types.filter((type) => type.kind !== 'dynamic');
  const [first] = concrete;
  if (!first) return DYNAMIC;
  const hasDynamic = concrete.length < types.length;
  const kinds = new Set(concrete.map((type) => type.kind));
  if (kinds.has('object') && kinds.has('tuple')) return undefined;
  if (kinds.size === 1 && !isPrimitive(first)) {
    if (hasDynamic) return DYNAMIC;
    if (types.every((type) => sameType(type, first))) return first;
    return 'element' in first ? unifyElements(types, first.kind) : unifyStructures(types, first);
  }
  const structural = kinds.has('map') ? 'object' : 'tuple';
  if (!hasDynamic && kinds.size === 2 && kinds.has(structural) && (kinds.has('map') || kinds.has('list'))) {
    const kind = kinds.has('map') ? 'map' : 'list';
    const structures = types.filter((type) => type.kind === structural);
    const isEmpty = structures.every((type) => memberTypes(type).length === 0);
    const joined = isEmpty ? undefined : unifyElements(structures, kind);
    const unified = joined && unify([joined, ...types.filter((type) => type.kind === kind)]);
    if (unified) return unified;
  }
  // Failing all that, tofu takes the most general of the given types that will do.
  const candidates = types.toSorted((a, b) => PREFERENCE.indexOf(a.kind) - PREFERENCE.indexOf(b.kind));
  return candidates.find((candidate) => types.every((type) => isConvertible(type, candidate)));
}

const PREFERENCE: readonly Type['kind'][] = [
  'string',
  'number',
  'bool',
  'list',
  'tuple',
  'set',
  'map',
  'object',
  'dynamic',
];

function unifyElements(types: readonly Type[], kind: CollectionKind): Type | undefined {
  const element = unify(types.flatMap(memberTypes));
  return element && { kind, element };
}

/** Objects with the same attributes, and tuples of the same length, keep their shape. */
function unifyStructures(types: readonly Type[], first: Type): Type | undefined {
  const size = memberTypes(first).length;
  const sameSize = types.every((type) => memberTypes(type).length === size);
  if (first.kind !== 'object') {
    if (!sameSize) return unifyElements(types, 'list');
    const elements = memberTypes(first).map((_, at) => unify(types.map((type) => memberTypes(type)[at] ?? DYNAMIC)));
    return elements.every((type) => !!type) ? { kind: 'tuple', elements } : undefined;
  }
  const columns = [...first.attributes.keys()].map((name): [string, Type[]] => [
    name,
    types.flatMap((type) => (type.kind === 'object' ? (type.attributes.get(name) ?? []) : [])),
  ]);
  if (!sameSize || columns.some(([, column]) => column.length < types.length)) return unifyElements(types, 'map');
  const attributes = new Map<string, Type>();
  for (const [name, column] of columns) {
    const unified = unify(column);
    if (!unified) return undefined;
    attributes.set(name, unified);
  }
  return { kind: 'object', attributes };
}
