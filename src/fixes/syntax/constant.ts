import type { Context } from '../../eval/context.ts';
import { evaluate } from '../../eval/expression.ts';
import { attempt, Failure, LimitExceeded } from '../../eval/failure.ts';
import { opaque } from '../../eval/symbol.ts';
import { isMapping, isSequence, isWhollyKnown, type Value } from '../../eval/value.ts';
import type { Expression } from '../../hcl/ast.ts';
import { childrenOf } from '../../hcl/walk.ts';
import { call, FAILED, literal, NOWHERE, tupleOf } from './nodes.ts';

const MOST_STEPS = 10_000;

function isClosed(node: Expression, bound: readonly string[]): boolean {
  if (node.kind === 'name') return bound.includes(node.name);
  const inLoop = node.kind === 'for' ? [...bound, node.valueName, node.keyName ?? node.valueName] : bound;
  return childrenOf(node).every((child) =>
    isClosed(child, node.kind === 'for' && child === node.collection ? bound : inLoop),
  );
}

export function toExpression(value: Value): Expression {
  if (typeof value !== 'object') return literal(value);
  if (isSequence(value)) {
    const items = tupleOf(...value.items.map(toExpression));
    return value.kind === 'set' ? call('toset', items) : items;
  }
  if (!isMapping(value)) return literal(null);
  const items = [...value.entries].map(([key, part]) => ({ key: literal(key), value: toExpression(part) }));
  return { ...NOWHERE, kind: 'object', items };
}

/** The plainest spelling of an expression that refers to nothing, or `FAILED`. Undefined for any other. */
export function constantOf(node: Expression): Expression | undefined {
  if (!isClosed(node, [])) return undefined;
  let steps = 0;
  const context: Context = {
    resolve: () => ({ value: opaque(), used: 0 }),
    files: { exists: () => undefined, read: () => undefined, list: () => undefined },
    planTimestamp: () => opaque(),
    spend(more) {
      if ((steps += more) > MOST_STEPS) throw new LimitExceeded();
    },
  };
  try {
    const value = attempt(() => evaluate(node, { context }));
    if (value instanceof Failure) return FAILED;
    return isWhollyKnown(value) ? toExpression(value) : undefined;
  } catch (error) {
    if (error instanceof LimitExceeded) return undefined;
    throw error;
  }
}
