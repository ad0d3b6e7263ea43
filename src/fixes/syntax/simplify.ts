import type { BinaryOperation, Call, Conditional, Expression, ForExpression, Traversal } from '../../hcl/ast.ts';
import { childrenOf, ungroup } from '../../hcl/walk.ts';
import { selectedName } from '../../semantic/references.ts';
import { constantOf } from './constant.ts';
import {
  binary,
  call,
  EMPTY,
  EMPTY_OBJECT,
  FAILED,
  isCall,
  isEmptyCollection,
  isLiteral,
  literal,
  mayFail,
  NOWHERE,
  unconverted,
  withSteps,
} from './nodes.ts';
import { print } from './print.ts';

/** What an expression certainly is, which it takes the module's declarations to know. A tuple counts as a list, and an object as a map. */
export type KindOf = (node: Expression) => 'set' | 'list' | 'map' | undefined;

/** An equivalent of a node whose children are simple already. It holds for every value of what it refers to. */
export function simplify(node: Expression, kindOf: KindOf): Expression {
  const simpler = byAlgebra(node, kindOf);
  if (simpler) return simpler;
  const mayDiscardErrors =
    node.kind === 'conditional' ||
    node.kind === 'for' ||
    (node.kind === 'binary' && ['&&', '||'].includes(node.operator));
  if (!mayDiscardErrors && childrenOf(node).includes(FAILED)) return FAILED;
  return constantOf(node) ?? node;
}

function byAlgebra(node: Expression, kindOf: KindOf): Expression | undefined {
  switch (node.kind) {
    case 'conditional':
      return ofConditional(node);
    case 'binary':
      return ofBinary(node);
    case 'unary':
      return node.operator === '!' && node.operand.kind === 'unary' && node.operand.operator === '!'
        ? node.operand.operand
        : undefined;
    case 'call':
      return node.expandsLast ? undefined : ofCall(node, kindOf);
    case 'for':
      return ofLoop(node, kindOf);
    case 'traversal':
      return ofTraversal(node, kindOf);
    case 'template':
      return constantOf(node) ?? ofTemplate(node.parts);
    default:
      return undefined;
  }
}

function flattened(parts: readonly Expression[]): Expression[] {
  return parts.flatMap((part) => (part.kind === 'template' ? flattened(part.parts) : [part]));
}

function ofTemplate(parts: readonly Expression[]): Expression {
  if (parts.includes(FAILED)) return FAILED;
  return { ...NOWHERE, kind: 'template', parts: flattened(parts).filter((part) => !isLiteral(part, '')) };
}

function ofConditional({ condition, whenTrue, whenFalse }: Conditional): Expression | undefined {
  if (condition === FAILED) return FAILED;
  const test = constantOf(call('tobool', condition));
  if (test) return isLiteral(test, true) ? ungroup(whenTrue) : isLiteral(test, false) ? ungroup(whenFalse) : FAILED;
  if (print(whenTrue) === print(whenFalse) || (isEmptyCollection(whenTrue) && isEmptyCollection(whenFalse)))
    return whenTrue;
  return isLiteral(whenTrue, true) && isLiteral(whenFalse, false) ? condition : undefined;
}

function ofBinary({ operator, left, right }: BinaryOperation): Expression | undefined {
  const without = (neutral: number | boolean): Expression | undefined =>
    isLiteral(left, neutral) ? ungroup(right) : isLiteral(right, neutral) ? ungroup(left) : undefined;
  const absorbed = (value: number | boolean): Expression | undefined =>
    isLiteral(left, value) || isLiteral(right, value) ? literal(value) : undefined;
  if (operator === '&&') return absorbed(false) ?? without(true);
  if (operator === '||') return absorbed(true) ?? without(false);
  if (operator === '*') return absorbed(0) ?? without(1);
  if (operator === '+') return without(0);
  return operator === '-' && isLiteral(right, 0) ? ungroup(left) : undefined;
}

function ofCall(node: Call, kindOf: KindOf): Expression | undefined {
  const [first, second, third] = node.args;
  if (!first) return undefined;
  const asSet = (part: Expression): Expression => (kindOf(part) === 'set' ? ungroup(part) : call('toset', part));
  const rest = node.args.slice(1);
  const others = node.args.filter((argument) => !isEmptyCollection(argument));
  switch (node.name) {
    case 'try':
      if (first === FAILED)
        return rest.length === 0 ? FAILED : rest.length === 1 ? second : ofCall({ ...node, args: rest }, kindOf);
      return constantOf(first) ? first : node;
    case 'can':
      return first === FAILED ? literal(false) : undefined;
    case 'coalesce':
      if (!isLiteral(first, null) && !isLiteral(first, '')) return first.kind === 'literal' ? first : undefined;
      return rest.length === 1 ? second : simplify({ ...node, args: rest }, kindOf);
    case 'coalescelist':
      return others.length === 1 ? others[0] : undefined;
    case 'concat':
    case 'merge':
      if (others.length === 0 || others.length === node.args.length) return undefined;
      return others.length === 1 ? others[0] : simplify({ ...node, args: others }, kindOf);
    case 'contains':
      return isEmptyCollection(first) ? literal(false) : undefined;
    case 'index':
    case 'element':
      return isEmptyCollection(first) ? FAILED : undefined;
    case 'lookup':
      return isEmptyCollection(first) ? (third ?? FAILED) : undefined;
    case 'setsubtract':
      return second && isEmptyCollection(second) ? asSet(first) : undefined;
    case 'setunion':
      return others.length === 1 && others[0] ? asSet(others[0]) : undefined;
    case 'setintersection':
      return others.length < node.args.length ? call('toset', EMPTY) : undefined;
    case 'alltrue':
    case 'anytrue':
      if (first.kind !== 'tuple' || !first.items.some((item) => item.kind === 'literal')) return undefined;
      return first.items.reduce((a, b) => simplify(binary(a, node.name === 'alltrue' ? '&&' : '||', b), kindOf));
    case 'one':
      return first.kind === 'tuple' && first.items.length === 1 ? first.items[0] : undefined;
    case 'length':
      return isCall(first, 'range') && first.args.length === 1 ? first.args[0] : undefined;
    case 'flatten':
      return first.kind === 'for' && isEmptyCollection(first.value) ? EMPTY : undefined;
    case 'toset':
      if (first.kind === 'for' && copiesValues(first) && !first.keyName && kindOf(first.collection) === 'set')
        return first.collection;
      return kindOf(first) === 'set' ? ungroup(first) : undefined;
    default:
      return undefined;
  }
}

function copiesValues({ key, value, valueName, condition }: ForExpression): boolean {
  return !key && !condition && value.kind === 'name' && value.name === valueName;
}

function ofLoop(node: ForExpression, kindOf: KindOf): Expression | undefined {
  const { collection, key, condition } = node;
  if (collection === FAILED) return FAILED;
  if (isEmptyCollection(collection) || (condition && isLiteral(condition, false))) return key ? EMPTY_OBJECT : EMPTY;
  if (condition && !isLiteral(condition, true)) return undefined;
  const loop = { ...node, condition: undefined };
  if (copiesValues(loop) && kindOf(collection) === 'list') return collection;
  const isOwnValue =
    copiesValues({ ...loop, key: undefined }) || print(node.value) === `${print(collection)}[${node.keyName}]`;
  const copiesEntries = key?.kind === 'name' && key.name === node.keyName && !node.groups && isOwnValue;
  if (copiesEntries && kindOf(collection) === 'map') return collection;
  return constantOf(loop) ?? loop;
}

function ofTraversal(node: Traversal, kindOf: KindOf): Expression | undefined {
  const [step, ...rest] = node.steps;
  if (!step || mayFail(node)) return undefined;
  if (isEmptyCollection(node.target) && step.kind === 'index') return FAILED;
  const key = selectedName(step);
  const found = key === undefined ? undefined : entryOf(node.target, key);
  if (!found) return undefined;
  return rest.length === 0 ? found : simplify(withSteps(found, rest), kindOf);
}

/** The value at `key`, where the way in which the object is written settles it. */
function entryOf(expression: Expression, key: string): Expression | undefined {
  const node = unconverted(expression);
  if (node.kind === 'object') {
    if (!node.items.every((item) => item.key.kind === 'literal')) return undefined;
    return node.items.findLast((item) => isLiteral(item.key, key))?.value ?? FAILED;
  }
  if (!isCall(node, 'merge')) return undefined;
  for (const argument of node.args.toReversed()) {
    const found = isLiteral(argument, null) ? FAILED : entryOf(argument, key);
    if (found !== FAILED) return found;
  }
  return FAILED;
}
