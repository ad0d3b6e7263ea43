import type { ForExpression } from '../hcl/ast.ts';
import { DYNAMIC, listOf, mapOf, STRING } from '../model/type.ts';
import { elementsOf, lengthOf } from './collections.ts';
import { bind, type Evaluate, type Scope } from './context.ts';
import { convert } from './convert.ts';
import { fail } from './failure.ts';
import { asBool } from './operators.ts';
import { opaque, unique, unknown } from './symbol.ts';
import { isMapping, isOpaque, isSequence, isUnknown, object, tuple, type Unknown, type Value } from './value.ts';

export function evaluateFor(loop: ForExpression, scope: Scope, evaluate: Evaluate): Value {
  const collection = evaluate(loop.collection, scope);
  const unreadable = (): Value => opaque(loop.key ? mapOf(DYNAMIC) : listOf(DYNAMIC), unique(), { notNull: true });
  const scopeOf = (key: Value, element: Value): Scope =>
    bind(loop.keyName ? bind(scope, loop.keyName, key) : scope, loop.valueName, element);
  // tofu checks the condition once even where there is nothing to filter.
  const checkCondition = (): unknown =>
    loop.condition && evaluate(loop.condition, { ...scopeOf(opaque(), opaque()), speculative: true, doubt: undefined });
  if (isUnknown(collection) && collection.type.kind !== 'dynamic') checkCondition();
  if (isUnknown(collection)) return unknown(DYNAMIC, collection.origin, unique());
  if (isOpaque(collection) || (isMapping(collection) && collection.open)) return unreadable();
  if (!isSequence(collection) && !isMapping(collection)) return fail('a for expression needs a collection');

  const elements = elementsOf(collection);

  if (elements.length === 0) checkCondition();

  const results: [string, Value][] = [];
  let pending: Unknown | undefined;
  // Opaque members of a set may be equal, and their order is not ours to know.
  let complete = !isOpaque(lengthOf(collection));
  for (const [key, element] of elements) {
    const inner = scopeOf(key, element);
    const included = loop.condition ? asBool(evaluate(loop.condition, inner)) : true;
    if (included === false) continue;
    const name = included === true ? (loop.key ? convert(evaluate(loop.key, inner), STRING) : '') : included;
    if (typeof name === 'string') results.push([name, evaluate(loop.value, inner)]);
    else if (isUnknown(name)) pending ??= name;
    else if (isOpaque(name)) complete = false;
    else fail('a key cannot be null');
  }
  const result = loop.key ? byKey(results, loop.groups) : tuple(results.map(([, value]) => value));
  if (pending) return unknown(DYNAMIC, pending.origin, unique());
  return complete ? result : unreadable();
}

function byKey(results: readonly [string, Value][], groups: boolean): Value {
  if (!groups) {
    const entries = new Map(results);
    return entries.size === results.length ? object(entries) : fail('duplicate object key');
  }
  const grouped = new Map<string, Value[]>();
  for (const [key, value] of results) {
    const group = grouped.get(key);
    if (group) group.push(value);
    else grouped.set(key, [value]);
  }
  return object(new Map([...grouped].map(([key, values]) => [key, tuple(values)])));
}
