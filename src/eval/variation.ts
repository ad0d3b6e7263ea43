import { append } from '../model/group.ts';
import { DYNAMIC, elementTypeOf, type Type } from '../model/type.ts';
import type { RepeatableBlock } from '../semantic/module.ts';
import { named, opaque } from './symbol.ts';
import { isMapping, isSequence, object, tuple, type Value } from './value.ts';

/** The name under which the workspace is changed like a variable. No variable's name has a dot. */
export const WORKSPACE = 'terraform.workspace';
export const WORKSPACE_NAMES = [WORKSPACE, 'tofu.workspace'];

/** In a path, the first member of a collection, which is made up where there is none. */
export const MEMBER = 0;
export const EXAMPLE = 'example';

export type VariablePath = readonly (string | typeof MEMBER)[];

/** Another value for a root variable, or for a part of one. */
export interface VariableOverride {
  readonly variable: string;
  readonly path: VariablePath;
  readonly value: Value;
}

export interface Variation {
  /** By variable. */
  readonly changes: ReadonlyMap<string, readonly VariableOverride[]>;
  /** These are given one instance where their instances are not decided. */
  readonly assumed: ReadonlySet<RepeatableBlock>;
}

export function variationOf(changes: readonly VariableOverride[], assumed: readonly RepeatableBlock[] = []): Variation {
  const byVariable = new Map<string, VariableOverride[]>();
  for (const change of changes) append(byVariable, change.variable, change);
  return { changes: byVariable, assumed: new Set(assumed) };
}

export function typeAt(type: Type, [step, ...rest]: VariablePath): Type {
  if (step === undefined) return type;
  const inner = type.kind === 'object' ? type.attributes.get(String(step)) : elementTypeOf(type);
  return typeAt(inner ?? DYNAMIC, rest);
}

/** Undefined where the value lacks that part, or we cannot see into it. */
export function valueAt(value: Value | undefined, [step, ...rest]: VariablePath): Value | undefined {
  if (step === undefined || value === undefined) return value;
  if (isSequence(value)) return step === MEMBER ? valueAt(value.items[0], rest) : undefined;
  if (!isMapping(value)) return undefined;
  return valueAt(step === MEMBER ? value.entries.values().next().value : value.entries.get(step), rest);
}

/** An object with only the attributes that it must have, of which nothing is known. */
export function bareObject(type: Type, name: string): Value {
  if (type.kind !== 'object') return { kind: 'object', entries: new Map(), open: true };
  const required = [...type.attributes].filter(([attribute]) => !type.optional?.has(attribute));
  return object(new Map(required.map(([attribute, part]) => [attribute, opaque(part, named(`${name}.${attribute}`))])));
}

/** `whole` with one part replaced. What lies on the way to that part is made up where it is missing. */
export function withPart(whole: Value | undefined, type: Type, path: VariablePath, part: Value, name: string): Value {
  const [step, ...rest] = path;
  if (step === undefined) return part;
  const inner = withPart(valueAt(whole, [step]), typeAt(type, [step]), rest, part, `${name}.${step}`);
  const items = whole !== undefined && isSequence(whole) ? whole.items : undefined;
  if (step === MEMBER && (items ?? (type.kind === 'list' || type.kind === 'set')))
    return tuple([inner, ...(items ?? []).slice(1)]);
  const isCollection = step === MEMBER || type.kind === 'map';
  const mapping = whole !== undefined && isMapping(whole) ? whole : isCollection ? undefined : bareObject(type, name);
  const { entries, open } = mapping !== undefined && isMapping(mapping) ? mapping : object(new Map());
  const key = step === MEMBER ? (entries.keys().next().value ?? EXAMPLE) : step;
  return { kind: 'object', entries: new Map(entries).set(key, inner), open };
}
