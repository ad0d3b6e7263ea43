import { DYNAMIC } from '../model/type.ts';
import type { Scope } from './context.ts';
import { attempt, Failure } from './failure.ts';
import { derived, opaque } from './symbol.ts';
import type { Value } from './value.ts';

// A result that we cannot compute may depend on code that we had no reason to evaluate, such as the body of a loop over
// an opaque list. That code is evaluated once, only so that its value can go into the result's symbol.

const FAILS = opaque(DYNAMIC, derived('fail', []));

/** What code gives that tofu may or may not evaluate. */
export function aside(scope: Scope, valueOf: (scope: Scope) => Value): Value {
  const { recorder } = scope.context;
  const compute = (): Value => {
    const value = attempt(() => valueOf({ ...scope, speculative: true, doubts: undefined }));
    return value instanceof Failure ? FAILS : value;
  };
  return recorder ? recorder.aside(compute) : compute();
}

/** The symbol of a loop's result: its collection, and what its body makes of any element. */
export function loopSymbol(
  operation: string,
  collection: Value,
  scope: Scope,
  body: (scope: Scope, key: Value, element: Value) => Value,
): () => string {
  // The depth tells apart the elements of two nested loops over one collection.
  const depth = (scope.depth ?? 0) + 1;
  const any = (part: string): Value => opaque(DYNAMIC, derived(part, [collection, depth]));
  return derived(operation, [
    collection,
    aside({ ...scope, depth }, (inner) => body(inner, any('key'), any('element'))),
  ]);
}
