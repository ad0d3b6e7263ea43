import type { RepeatableBlock } from '../semantic/module.ts';
import type { Range } from '../model/range.ts';
import { BOOL, DYNAMIC, NUMBER, STRING, type Type } from '../model/type.ts';
import type { Mark, Marks } from './marks.ts';
import { memoOf, type PartsSummary } from './parts-memo.ts';

/** Known primitives are JavaScript's own. */
export type Value = string | number | boolean | Null | Sequence | Mapping | Unknown | Opaque | Marked;

/** A value with marks on its outside. Only the evaluator and `Cell.marked` hold one: a cell's `value` has none at any depth. */
export interface Marked extends Mark {
  readonly kind: 'marked';
  readonly value: Value;
}

export interface Null {
  readonly kind: 'null';
  readonly type: Type;
}

interface Collection {
  /** The element type of a list, set or map. */
  readonly element?: Type;
  /** tofu may hold it as another kind of collection, as its type was unified with one that we do not know. */
  readonly loose?: boolean;
  readonly instancesOf?: InstancesOf;
}

/** A set's known items are distinct and in tofu's order. Its unknown items may turn out equal to others. */
export interface Sequence extends Collection {
  readonly kind: 'tuple' | 'list' | 'set';
  readonly items: readonly Value[];
}

/** Entries are in no particular order; tofu iterates by sorted key. */
export interface Mapping extends Collection {
  readonly kind: 'object' | 'map';
  readonly entries: ReadonlyMap<string, Value>;
  /** It may have more attributes than these, as with a resource, whose provider may be newer than our facts. */
  readonly open?: boolean;
}

/** Marks the instances of a block, or a splat over them. */
export interface InstancesOf {
  readonly block: RepeatableBlock;
  /** With the module's path, without instance keys. */
  readonly address: string;
}

/** What is certain about a value although the value is not. */
export interface Refinements {
  readonly notNull?: boolean;
  readonly prefix?: string;
  /** Inclusive bounds of a number, or of a collection's length. */
  readonly min?: number;
  readonly max?: number;
}

interface Symbolic extends Refinements {
  readonly type: Type;
  /** Equal symbols are equal values. Lazy, because few are ever compared. See `symbol.ts`. */
  readonly symbol: () => string;
}

/** tofu cannot know it until apply. Its refinements are exactly tofu's, unless it is vague. */
export interface Unknown extends Symbolic {
  readonly kind: 'unknown';
  readonly origin: Origin;
  /** tofu may know more about it than we do, so whatever a refinement could decide is opaque. */
  readonly vague?: boolean;
}

/** tofu would know it, but we do not. It may also be, or hold, an unknown. */
export interface Opaque extends Symbolic {
  readonly kind: 'opaque';
  /** Entries that it certainly has, as in `merge(var.tags, { Name = "a" })`. */
  readonly entries?: ReadonlyMap<string, Value>;
  /** Elements that it certainly has and that hold an unknown, as in `concat(var.ids, [aws_vpc.main.id])`. */
  readonly holds?: readonly Value[];
  /** It is one of these, picked by an opaque condition or key. See `alternatives.ts`. */
  readonly oneOf?: readonly Value[];
  /** The function or template that gave it. With the symbol alone, two results could only be shown to be equal. */
  readonly madeBy?: { readonly operation: string; readonly operands: readonly Value[]; readonly isOneToOne?: boolean };
  /** The pool that it is drawn from, as the IDs of one type are. It is not empty, and differs from all others of that pool. */
  readonly identifies?: string;
  readonly instancesOf?: InstancesOf;
}

/** Where an unknown value comes from. */
export interface Origin {
  /** An attribute of an object that is still to be created, a data source read at apply, or `timestamp()`. */
  readonly kind: 'computed' | 'deferred' | 'volatile';
  /** `aws_vpc.main.id`, with the module's path and without instance keys, or `timestamp()`. */
  readonly name: string;
  /** Of the block, in the same form. A function has none. */
  readonly address?: string;
  readonly range: Range;
  /** For a deferred read, what put it off. */
  readonly cause?: { readonly range: Range; readonly kind: 'argument' | 'depends_on' | 'reference' };
}

export const NULL: Null = { kind: 'null', type: DYNAMIC };

export function nullOf(type: Type): Null {
  return { kind: 'null', type };
}

export function tuple(items: readonly Value[]): Sequence {
  return { kind: 'tuple', items };
}

export function list(items: readonly Value[], element: Type): Sequence {
  return { kind: 'list', items, element };
}

export function object(entries: ReadonlyMap<string, Value>): Mapping {
  return { kind: 'object', entries };
}

export function map(entries: ReadonlyMap<string, Value>, element: Type): Mapping {
  return { kind: 'map', entries, element };
}

export function isNull(value: Value): value is Null {
  return typeof value === 'object' && value.kind === 'null';
}

export function isUnknown(value: Value): value is Unknown {
  return typeof value === 'object' && value.kind === 'unknown';
}

export function isOpaque(value: Value): value is Opaque {
  return typeof value === 'object' && value.kind === 'opaque';
}

export function isSymbolic(value: Value): value is Unknown | Opaque {
  return typeof value === 'object' && (value.kind === 'unknown' || value.kind === 'opaque');
}

export function isSequence(value: Value): value is Sequence {
  return typeof value === 'object' && (value.kind === 'tuple' || value.kind === 'list' || value.kind === 'set');
}

export function isMapping(value: Value): value is Mapping {
  return typeof value === 'object' && (value.kind === 'object' || value.kind === 'map');
}

export function hasMark(value: Value): value is Marked {
  return typeof value === 'object' && value.kind === 'marked';
}

/** The marks on a value and on its parts. */
export function marksIn(value: Value): Marks {
  if (typeof value !== 'object') return 0;
  if (hasMark(value)) return value.marks | marksIn(value.value);
  if (isOpaque(value)) return certainParts(value).reduce<Marks>((marks, part) => marks | marksIn(part), 0);
  return isSequence(value) || isMapping(value) ? contentsOf(value).marks : 0;
}

/** With `mark` added to those on its outside. */
export function withMark(value: Value, { marks, source }: Mark): Marked {
  return hasMark(value)
    ? { ...value, marks: value.marks | marks, source: value.source ?? source }
    : { kind: 'marked', value, marks, source };
}

/** Without marks at any depth. Each is handed to `take`. */
export function unmarked(value: Value, take?: (mark: Mark) => void): Value {
  if (typeof value !== 'object' || marksIn(value) === 0) return value;
  const strip = (part: Value): Value => unmarked(part, take);
  const stripEntries = (entries: Mapping['entries']): Mapping['entries'] =>
    new Map([...entries].map(([key, part]) => [key, strip(part)]));
  if (isSequence(value)) return { ...value, items: value.items.map(strip) };
  if (isMapping(value)) return { ...value, entries: stripEntries(value.entries) };
  if (isOpaque(value))
    return { ...value, holds: value.holds?.map(strip), entries: value.entries && stripEntries(value.entries) };
  if (!hasMark(value)) return value;
  take?.(value);
  return strip(value.value);
}

function structuralTypeOf(value: Sequence | Mapping): Type {
  if (isSequence(value)) return { kind: 'tuple', elements: value.items.map(typeOf) };
  const attributes = new Map<string, Type>();
  value.entries.forEach((part, name) => attributes.set(name, typeOf(part)));
  return { kind: 'object', attributes };
}

export function typeOf(value: Value): Type {
  if (typeof value === 'string') return STRING;
  if (typeof value === 'number') return NUMBER;
  if (typeof value === 'boolean') return BOOL;
  switch (value.kind) {
    case 'tuple':
    case 'object':
      return (memoOf(value).type ??= structuralTypeOf(value));
    case 'list':
    case 'set':
    case 'map':
      return { kind: value.kind, element: value.element ?? DYNAMIC };
    case 'marked':
      return typeOf(value.value);
    default:
      return value.type;
  }
}

function contentsOf(collection: Sequence | Mapping): PartsSummary {
  return (memoOf(collection).contents ??= searched(collection));
}

function searched(collection: Sequence | Mapping): PartsSummary {
  let unknown: Unknown | undefined;
  let opaque = false;
  let size = 1;
  let marks = 0;
  for (const part of isSequence(collection) ? collection.items : collection.entries.values()) {
    size += sizeOf(part);
    if (typeof part !== 'object') continue;
    unknown ??= firstUnknown(part);
    opaque ||= hasOpaque(part);
    marks |= marksIn(part);
  }
  return { unknown, opaque, size, marks };
}

/** The parts that it is sure to have. */
export function certainParts(value: Value): readonly Value[] {
  if (isOpaque(value) && (value.holds ?? value.entries))
    return [...(value.holds ?? []), ...(value.entries?.values() ?? [])];
  return isSequence(value) ? value.items : isMapping(value) ? [...value.entries.values()] : [];
}

/** The entries that an object certainly has. */
export function entriesIn(value: Value | undefined): ReadonlyMap<string, Value> {
  return (value !== undefined && (isMapping(value) || isOpaque(value)) ? value.entries : undefined) ?? new Map();
}

/** The value itself if it is unknown, else the first unknown at any depth in it. */
export function firstUnknown(value: Value): Unknown | undefined {
  if (isUnknown(value)) return value;
  if (hasMark(value)) return firstUnknown(value.value);
  if (isOpaque(value))
    return certainParts(value)
      .map(firstUnknown)
      .find((found) => found);
  return isSequence(value) || isMapping(value) ? contentsOf(value).unknown : undefined;
}

export function hasOpaque(value: Value): boolean {
  if (hasMark(value)) return hasOpaque(value.value);
  if (isMapping(value)) return value.open === true || contentsOf(value).opaque;
  return isSequence(value) ? contentsOf(value).opaque : isOpaque(value);
}

export function isWhollyKnown(value: Value): boolean {
  return !firstUnknown(value) && !hasOpaque(value);
}

/** How many values it holds at all depths, counting a shared part each time. */
export function sizeOf(value: Value): number {
  if (hasMark(value)) return sizeOf(value.value);
  return isSequence(value) || isMapping(value) ? contentsOf(value).size : 1;
}

/** Marks a collection as one whose kind tofu may have changed. */
export function loosen(value: Value): Value {
  if (hasMark(value)) return withMark(loosen(value.value), value);
  return (isSequence(value) || isMapping(value)) && !value.loose ? { ...value, loose: true } : value;
}

export function instancesOf(value: Value): InstancesOf | undefined {
  return isSequence(value) || isMapping(value) || isOpaque(value) ? value.instancesOf : undefined;
}
