import type { ForExpression } from '../hcl/ast.ts';
import { append } from '../model/group.ts';
import { DYNAMIC, listOf, mapOf, STRING } from '../model/type.ts';
import { alternativesOf, forAlternatives } from './alternatives.ts';
import { heldAmong } from './certainty.ts';
import { elementsOf, lengthOf } from './collections.ts';
import { bind, markerOf, type Evaluate, type Scope } from './context.ts';
import { convert } from './convert.ts';
import { attempt, fail, Failure } from './failure.ts';
import { aside, loopSymbol } from './naming.ts';
import { asBool } from './operators.ts';
import { opaque, unknown } from './symbol.ts';
import {
  firstUnknown,
  isMapping,
  isOpaque,
  isSequence,
  isUnknown,
  NULL,
  object,
  tuple,
  type Unknown,
  type Value,
} from './value.ts';

interface Loop {
  readonly syntax: ForExpression;
  readonly scope: Scope;
  readonly evaluate: Evaluate;
}

interface Visited {
  readonly results: readonly [string, Value][];
  /** A condition or key that is unknown. */
  readonly pending: Unknown | undefined;
  /** No condition or key was opaque. */
  readonly complete: boolean;
}

function scopeOf({ syntax, scope }: Loop, key: Value, element: Value): Scope {
  return bind(syntax.keyName ? bind(scope, syntax.keyName, key) : scope, syntax.valueName, element);
}

function visit(loop: Loop, elements: readonly (readonly [Value, Value])[]): Visited {
  const { syntax, evaluate } = loop;
  const results: [string, Value][] = [];
  let pending: Unknown | undefined;
  let complete = true;
  for (const [key, element] of elements) {
    const inner = scopeOf(loop, key, element);
    const included = syntax.condition ? asBool(evaluate(syntax.condition, inner)) : true;
    if (included === false) continue;
    const name = included === true ? (syntax.key ? convert(evaluate(syntax.key, inner), STRING) : '') : included;
    if (typeof name === 'string') results.push([name, markerOf(inner).part(() => evaluate(syntax.value, inner))]);
    else if (isUnknown(name)) pending ??= name;
    else if (isOpaque(name)) complete = false;
    else if (!pending) fail('a key cannot be null');
  }
  return { results, pending, complete };
}

/** tofu checks the condition once even where there is nothing to filter. */
function checkCondition(loop: Loop): void {
  const { condition } = loop.syntax;
  const scope = { ...scopeOf(loop, opaque(), opaque()), speculative: true, doubts: undefined };
  const outcome = condition && attempt(() => markerOf(scope).unsure(() => loop.evaluate(condition, scope)));
  if (!(outcome instanceof Failure)) return;
  // To tofu the element is unknown here, and an unknown key passes even on an empty collection.
  const { fault } = outcome;
  if (fault.kind !== 'step' || fault.key === undefined || !isOpaque(fault.key)) throw outcome;
}

function symbolOf(loop: Loop, collection: Value): () => string {
  const { condition, key, value, groups } = loop.syntax;
  return loopSymbol(groups ? 'group' : 'for', collection, loop.scope, (scope, ...element) => {
    const inner = scopeOf({ ...loop, scope }, ...element);
    return tuple(
      [condition, key, value].map((part) => (part ? aside(inner, (one) => loop.evaluate(part, one)) : NULL)),
    );
  });
}

/** The result where it may have more elements than these. */
function partial(loop: Loop, collection: Value, { results, pending }: Visited): Value {
  const { key, groups } = loop.syntax;
  const symbol = symbolOf(loop, collection);
  if (pending) return unknown(DYNAMIC, pending.origin, symbol);
  const whole = opaque(key ? mapOf(DYNAMIC) : listOf(DYNAMIC), symbol, { notNull: true });
  if (!key) return { ...whole, holds: heldAmong(results.map(([, value]) => value)) };
  return groups ? whole : { ...whole, entries: new Map(results) };
}

export function evaluateFor(syntax: ForExpression, scope: Scope, evaluate: Evaluate): Value {
  const loop = { syntax, scope, evaluate };
  const collection = evaluate(syntax.collection, scope);
  const result = alternativesOf(collection)?.every(firstUnknown)
    ? forAlternatives(collection, (one) => loopOver({ ...loop, scope: { ...scope, speculative: true } }, one))
    : loopOver(loop, collection);
  // Where a block has no instances, a list made from them is empty for that reason.
  const isOfNoInstances = (isSequence(collection) || isMapping(collection)) && lengthOf(collection) === 0;
  return isOfNoInstances && collection.instancesOf && isSequence(result)
    ? { ...result, instancesOf: collection.instancesOf }
    : result;
}

function loopOver(loop: Loop, collection: Value): Value {
  const { syntax, scope } = loop;
  if (isUnknown(collection)) {
    if (collection.type.kind !== 'dynamic') checkCondition(loop);
    return unknown(DYNAMIC, collection.origin, symbolOf(loop, collection));
  }
  if (isOpaque(collection)) {
    const certain = [
      ...(collection.entries ?? []),
      ...(collection.holds ?? []).map((held) => [opaque(), held] as const),
    ];
    const visited = attempt(() => visit({ ...loop, scope: { ...scope, speculative: true } }, certain));
    return partial(loop, collection, visited instanceof Failure ? visit(loop, []) : visited);
  }
  if (!isSequence(collection) && !isMapping(collection)) return fail('a for expression needs a collection');
  if (isMapping(collection) && collection.open) return partial(loop, collection, visit(loop, []));

  const elements = elementsOf(collection);
  if (elements.length === 0) checkCondition(loop);
  const visited = visit(loop, elements);
  // Opaque members of a set may be equal, and their order is not ours to know.
  if (isOpaque(lengthOf(collection))) return partial(loop, collection, visited);
  const { results, pending, complete } = visited;
  const whole = syntax.key ? byKey(results, syntax.groups) : tuple(results.map(([, value]) => value));
  return complete && !pending ? whole : partial(loop, collection, visited);
}

function byKey(results: readonly [string, Value][], groups: boolean): Value {
  if (!groups) {
    const entries = new Map(results);
    return entries.size === results.length ? object(entries) : fail('duplicate object key');
  }
  const grouped = new Map<string, Value[]>();
  for (const [key, value] of results) append(grouped, key, value);
  return object(new Map([...grouped].map(([key, values]) => [key, tuple(values)])));
}
