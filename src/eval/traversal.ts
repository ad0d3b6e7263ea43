import type { Step, Traversal } from '../hcl/ast.ts';
import { DYNAMIC, hasDynamic, isPrimitive, listOf, NUMBER, STRING, type Type } from '../model/type.ts';
import { forAlternatives, oneOf } from './alternatives.ts';
import { hasUncertainType, heldAmong, isLoose } from './certainty.ts';
import { lengthOf, narrowed } from './collections.ts';
import { markerOf, type Scope } from './context.ts';
import { convert } from './convert.ts';
import { attempt, fail, Failure } from './failure.ts';
import { derived, nameless, opaque, unknown } from './symbol.ts';
import {
  hasMark,
  isMapping,
  isNull,
  isOpaque,
  isSequence,
  isSymbolic,
  isUnknown,
  loosen,
  tuple,
  typeOf,
  unmarked,
} from './value.ts';
import type { Mapping, Opaque, Sequence, Unknown, Value } from './value.ts';

/** One traversal being evaluated. */
export interface Walk {
  readonly traversal: Traversal;
  readonly scope: Scope;
  keyOf(step: Step & { kind: 'index' }): Value;
}

/** Where the steps that the splat at `at` applies to each element end. */
export function splatEnd(steps: readonly Step[], at: number, limit: number = steps.length): number {
  const splat = steps[at];
  if (splat?.kind !== 'splat' || !splat.legacy) return limit;
  let end = at + 1;
  for (; end < limit; end++) {
    const step = steps[end];
    if (step?.kind !== 'attribute' && !(step?.kind === 'index' && step.legacy)) break;
  }
  return end;
}

export function applySteps(walk: Walk, start: Value, from: number, to: number, outerSplatted?: Value): Value {
  const { traversal } = walk;
  const marker = markerOf(walk.scope);
  let value = marker.open(start);
  let splatted = outerSplatted;
  for (let at = from; at < to;) {
    const step = traversal.steps[at];
    if (!step) break;
    if (step.kind === 'splat') {
      const source = value;
      const [first, end] = [at + 1, splatEnd(traversal.steps, at, to)];
      if (!walk.scope.speculative) walk.scope.context.onSplat?.(traversal, step, source);
      value = forAlternatives(source, (one) =>
        splat(one, (element) => marker.part(() => applySteps(walk, element, first, end, one))),
      );
      splatted = source;
      at = end;
    } else {
      const key = step.kind === 'index' ? walk.keyOf(step) : undefined;
      const take = (subject: Value): Value =>
        (step.kind === 'index' ? index(subject, key ?? opaque()) : attribute(subject, step.name)) ??
        fail(`invalid ${step.kind}`, {
          kind: 'step',
          traversal,
          step,
          subject: unmarked(subject),
          key,
          splatted: splatted === undefined ? undefined : unmarked(splatted),
        });
      const subject = value;
      value = marker.open(forAlternatives(subject, take));
      if (isOpaque(subject) && isOpaque(value)) walk.scope.doubts?.push(subject);
      at++;
    }
  }
  return value;
}

function partOf(whole: Unknown | Opaque, key: Value, type: Type): Value {
  const symbol = derived('get', [whole, key]);
  if (!isUnknown(whole)) return opaque(type, symbol);
  // tofu may have a type for the elements of a collection where we have none.
  return {
    ...unknown(type, whole.origin, symbol),
    vague: whole.vague || ('element' in whole.type && hasDynamic(type)),
  };
}

function entry(mapping: Mapping, name: string): Value | undefined {
  const part = mapping.entries.get(name);
  if (part === undefined) return mapping.open ? opaque(DYNAMIC, derived('get', [mapping, name])) : undefined;
  return mapping.loose ? loosen(part) : part;
}

/** Undefined where tofu fails. */
export function attribute(subject: Value, name: string): Value | undefined {
  if (isMapping(subject)) return entry(subject, name);
  if (!isSymbolic(subject)) return undefined;
  const { type } = subject;
  const certain = isOpaque(subject) ? subject.entries?.get(name) : undefined;
  if (certain !== undefined) return certain;
  if (type.kind === 'dynamic') return partOf(subject, name, DYNAMIC);
  if (type.kind === 'map') return partOf(subject, name, type.element);
  if (type.kind !== 'object') return undefined;
  const member = type.attributes.get(name);
  // The type may come from a provider that is older than the user's.
  return member ? partOf(subject, name, member) : opaque(DYNAMIC, derived('get', [subject, name]));
}

/** Undefined where tofu fails. */
function index(subject: Value, key: Value): Value | undefined {
  if (isNull(subject) || isNull(key) || hasMark(subject)) return undefined;
  // tofu does not look at the collection until the key has a type.
  if (isUnknown(key) && key.type.kind === 'dynamic')
    return { ...unknown(DYNAMIC, key.origin, derived('get', [subject, key])), vague: key.vague };
  if (typeof subject !== 'object') return undefined;
  const kind = isSymbolic(subject) ? subject.type.kind : subject.kind;
  if (isSymbolic(subject) && (kind === 'dynamic' || isPrimitive(subject.type))) {
    if (kind !== 'dynamic') return undefined;
    return typeof key === 'string' ? attribute(subject, key) : partOf(subject, key, DYNAMIC);
  }
  if (kind === 'set')
    return isSequence(subject) && subject.loose ? opaque(DYNAMIC, derived('get', [subject, key])) : undefined;
  const converted = attempt(() => convert(key, kind === 'list' || kind === 'tuple' ? NUMBER : STRING));
  if (converted instanceof Failure) return undefined;
  if (typeof converted === 'string') return attribute(subject, converted);
  if (typeof converted === 'number') return item(subject, converted);
  const isWhole = isSequence(subject) || (isMapping(subject) && !subject.open);
  if (isOpaque(key) && isWhole && lengthOf(subject) === 0) return undefined;
  const type = (isSymbolic(subject) ? elementType(subject.type) : subject.element) ?? DYNAMIC;
  const symbol = derived('get', [subject, key]);
  const pending = [subject, key].find(isUnknown);
  if (!pending) return oneOf(opaque(type, symbol), entriesOf(subject));
  return {
    ...unknown(type, pending.origin, symbol),
    vague: hasUncertainType(subject) || isOpaque(subject) || (isOpaque(key) && type.kind === 'dynamic'),
  };
}

/** All that a key could pick, where we know them all. */
export function entriesOf(subject: Value): Value[] {
  const parts = isSequence(subject)
    ? subject.items
    : isMapping(subject) && !subject.open
      ? [...subject.entries.values()]
      : [];
  return parts.map((part) => (isLoose(subject) ? loosen(part) : part));
}

function elementType(type: Type): Type | undefined {
  return 'element' in type ? type.element : undefined;
}

function item(subject: Sequence | Mapping | Unknown | Opaque, position: number): Value | undefined {
  if (isMapping(subject)) return undefined;
  if (isSequence(subject)) {
    const part = subject.items[position];
    return part !== undefined && subject.loose ? loosen(part) : part;
  }
  if (isOpaque(subject) && (position < 0 || position >= (subject.max ?? Infinity))) return undefined;
  const type = subject.type.kind === 'tuple' ? subject.type.elements[position] : elementType(subject.type);
  return type && partOf(subject, position, type);
}

function splat(source: Value, each: (element: Value) => Value): Value {
  if (isSequence(source)) {
    const items = source.items.map(each);
    const { instancesOf, loose } = source;
    if (source.kind === 'tuple') return { kind: 'tuple', items, instancesOf, loose };
    const element = typeOf(items[0] ?? sampleOf(source.element ?? DYNAMIC, each));
    if (!isOpaque(lengthOf(source))) return { kind: 'list', items, element, instancesOf, loose };
    // Opaque members of a set may be equal, and their order is not ours to know.
    return opaque(listOf(element), derived('splat', items), { notNull: true, min: 1, max: items.length });
  }
  const kind = isNull(source) || isSymbolic(source) ? source.type.kind : undefined;
  const ofSequence = kind === 'list' || kind === 'set' || kind === 'tuple';
  if (isNull(source)) return ofSequence ? fail('splat of null value') : tuple([]);
  if (!isSymbolic(source) || (source.notNull && !ofSequence && kind !== 'dynamic')) return tuple([each(source)]);
  return splatSymbolic(source, each);
}

/** What the steps give for an element that may not exist, so that nothing fails. */
function sampleOf(type: Type, each: (element: Value) => Value): Value {
  if (type.kind === 'dynamic') return opaque();
  const sample = attempt(() => each(opaque(type)));
  return sample instanceof Failure ? opaque() : sample;
}

function splatSymbolic(source: Unknown | Opaque, each: (element: Value) => Value): Value {
  const picked = attempt(() => each(opaque(DYNAMIC, derived('element', [source]))));
  const symbol = picked instanceof Failure ? nameless() : derived('splat', [source, picked]);
  const { type, min, max } = source;
  const element = type.kind === 'list' || type.kind === 'set' ? type.element : undefined;
  if (!isUnknown(source)) {
    const holds = heldAmong((source.holds ?? []).map(each));
    if (!element) return { ...opaque(listOf(DYNAMIC), symbol, { notNull: true }), holds };
    const result = listOf(typeOf(sampleOf(element, each)));
    return { ...opaque(result, symbol, { notNull: true, min, max }), holds, instancesOf: source.instancesOf };
  }
  const { origin, vague } = source;
  const typeAfter = (member: Type): Type => typeOf(each(partOf(source, '*', member)));
  if (element) {
    const sample = each(partOf(source, '*', element));
    const result = unknown(listOf(typeOf(sample)), origin, symbol, { notNull: true, min, max });
    return narrowed({ ...result, vague: vague || hasUncertainType(sample) });
  }
  if (type.kind === 'tuple') {
    return {
      ...unknown({ kind: 'tuple', elements: type.elements.map(typeAfter) }, origin, symbol, { notNull: true }),
      vague,
    };
  }
  // A single value that tofu knows not to be null gives a tuple of one.
  if (vague) return opaque(DYNAMIC, symbol);
  if (type.kind !== 'dynamic') typeAfter(type);
  return unknown(DYNAMIC, origin, symbol);
}
