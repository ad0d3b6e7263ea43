import type { Expression } from '../hcl/ast.ts';
import { ungroup } from '../hcl/walk.ts';
import { BOOL, DYNAMIC, listOf, mapOf, NUMBER, STRING, type Type } from '../model/type.ts';
import { hasMark, isMapping, isNull, isSequence, object, tuple, unmarked, withMark, type Value } from './value.ts';

/** A variable's `type`, with the defaults of its `optional()` attributes. */
export interface TypeConstraint {
  readonly type: Type;
  /** Those of a collection's elements, or of an object's or tuple's members by name or position. */
  readonly members?: TypeConstraint | ReadonlyMap<string | number, TypeConstraint>;
  readonly fallback?: Expression;
  readonly hasDefaults?: boolean;
}

const KEYWORDS = new Map<unknown, Type>([
  ['string', STRING],
  ['number', NUMBER],
  ['bool', BOOL],
  ['list', listOf(DYNAMIC)],
  ['map', mapOf(DYNAMIC)],
]);

export function parseConstraint(written: Expression | undefined): TypeConstraint {
  const expression = written && ungroup(written);
  if (expression?.kind === 'name') return { type: KEYWORDS.get(expression.name) ?? DYNAMIC };
  if (expression?.kind === 'literal') return { type: KEYWORDS.get(expression.value) ?? DYNAMIC };
  if (expression?.kind !== 'call') return { type: DYNAMIC };
  const { name, args } = expression;
  const [first, second] = args;
  if (name === 'optional') return { ...parseConstraint(first), fallback: second };
  if (name === 'list' || name === 'set' || name === 'map') {
    const members = parseConstraint(first);
    return { type: { kind: name, element: members.type }, members, hasDefaults: members.hasDefaults };
  }
  if (name === 'tuple' && first?.kind === 'tuple') {
    const elements = first.items.map(parseConstraint);
    return structure({ kind: 'tuple', elements: elements.map(({ type }) => type) }, new Map(elements.entries()));
  }
  if (name !== 'object' || first?.kind !== 'object') return { type: DYNAMIC };
  const members = new Map<string, TypeConstraint>();
  const optional = new Set<string>();
  for (const { key, value } of first.items) {
    const attribute = key.kind === 'literal' ? String(key.value) : '';
    members.set(attribute, parseConstraint(value));
    if (value.kind === 'call' && value.name === 'optional') optional.add(attribute);
  }
  const attributes = new Map([...members].map(([attribute, { type }]) => [attribute, type]));
  return structure({ kind: 'object', attributes, optional }, members);
}

function structure(type: Type, members: ReadonlyMap<string | number, TypeConstraint>): TypeConstraint {
  return { type, members, hasDefaults: [...members.values()].some((member) => member.hasDefaults || member.fallback) };
}

/** Fills in the defaults of optional attributes that are missing or null, outermost first. */
export function withDefaults(
  value: Value,
  constraint: TypeConstraint,
  valueOf: (fallback: Expression) => Value,
): Value {
  const { members } = constraint;
  if (!members || !constraint.hasDefaults) return value;
  if (hasMark(value)) return withMark(withDefaults(value.value, constraint, valueOf), value);
  const fill = (part: Value, key: string | number): Value => {
    const member = 'type' in members ? members : members.get(key);
    return member ? withDefaults(part, member, valueOf) : part;
  };
  if (isSequence(value)) return tuple(value.items.map(fill));
  if (!isMapping(value)) return value;
  const entries = new Map(value.entries);
  for (const [name, { fallback }] of 'type' in members ? [] : members) {
    const given = entries.get(String(name));
    if (fallback && (given === undefined ? !value.open : isNull(unmarked(given))))
      entries.set(String(name), valueOf(fallback));
  }
  for (const [name, part] of entries) entries.set(name, fill(part, name));
  return { ...object(entries), open: value.open };
}
