import { traitsAt } from '../../eval/functions/index.ts';
import { type BinaryOperator, type Call, type Expression, type Literal, type Step } from '../../hcl/ast.ts';
import { someNode, ungroup } from '../../hcl/walk.ts';
import type { Range } from '../../model/range.ts';
import { referencesIn } from '../../semantic/references.ts';

/** The place of nodes that nobody wrote. */
export const NOWHERE: Range = { source: { path: '', text: '' }, start: 0, end: 0 };

export function literal(value: Literal['value']): Expression {
  return { ...NOWHERE, kind: 'literal', value };
}

export function name(text: string): Expression {
  return { ...NOWHERE, kind: 'name', name: text };
}

export function call(function_: string, ...args: readonly Expression[]): Expression {
  return { ...NOWHERE, kind: 'call', name: function_, args, expandsLast: false };
}

export function binary(left: Expression, operator: BinaryOperator, right: Expression): Expression {
  return { ...NOWHERE, kind: 'binary', operator, left, right };
}

export function tupleOf(...items: readonly Expression[]): Expression {
  return { ...NOWHERE, kind: 'tuple', items };
}

/** `[for NAME in COLLECTION : VALUE]` */
export function listFor(valueName: string, collection: Expression, value: Expression): Expression {
  const plain = { keyName: undefined, key: undefined, groups: false, condition: undefined };
  return { ...NOWHERE, ...plain, kind: 'for', valueName, collection, value };
}

export function index(key: Expression): Step {
  return { ...NOWHERE, kind: 'index', key, legacy: false };
}

function attribute(text: string): Step {
  return { ...NOWHERE, kind: 'attribute', name: text };
}

export function withSteps(target: Expression, steps: readonly Step[]): Expression {
  if (steps.length === 0) return target;
  const inner = ungroup(target);
  const isFlat = inner.kind === 'traversal' && !inner.steps.some((step) => step.kind === 'splat');
  return isFlat
    ? { ...inner, steps: [...inner.steps, ...steps] }
    : { ...NOWHERE, kind: 'traversal', target: inner, steps };
}

/** `var.name`, from its names. */
export function referenceTo(first: string, ...rest: string[]): Expression {
  return withSteps(name(first), rest.map(attribute));
}

export const EMPTY = tupleOf();
export const EMPTY_OBJECT: Expression = { ...NOWHERE, kind: 'object', items: [] };

/** Stands for an expression that raises an error. */
export const FAILED = name('<failed>');

export function mayFail(node: Expression): boolean {
  return someNode(node, (part) => part === FAILED);
}

export function refersTo(expression: Expression, address: string): boolean {
  return referencesIn(expression).some((reference) => reference.address === address);
}

/** Whether a part of a `for` uses one of the names that it binds. */
export function usesName(part: Expression | undefined, bound: string | undefined): boolean {
  return !!part && someNode(part, (node) => node.kind === 'name' && node.name === bound);
}

export function isLiteral(expression: Expression, ...values: readonly Literal['value'][]): boolean {
  const node = ungroup(expression);
  return node.kind === 'literal' && values.includes(node.value);
}

export function isCall(node: Expression, ...names: readonly string[]): node is Call {
  return node.kind === 'call' && !node.expandsLast && names.includes(node.name);
}

/** Without the conversions around it. */
export function unconverted(expression: Expression): Expression {
  const node = ungroup(expression);
  const { keeps, gives } = traitsAt(node);
  return node.kind === 'call' && keeps === 'value' && gives && node.args[0] ? unconverted(node.args[0]) : node;
}

export function isEmptyCollection(expression: Expression): boolean {
  const node = unconverted(expression);
  return (node.kind === 'tuple' || node.kind === 'object') && node.items.length === 0;
}

/** As the value of `count`, `for_each` or `enabled`. */
export function givesNoInstances(node: Expression): boolean {
  return isLiteral(node, 0) || isLiteral(node, false) || isEmptyCollection(node);
}

export function mapSteps(steps: readonly Step[], change: (key: Expression) => Expression): readonly Step[] {
  const next = steps.map((step) => {
    const key = step.kind === 'index' ? change(step.key) : undefined;
    return step.kind !== 'index' || !key || key === step.key ? step : { ...step, key };
  });
  return next.every((step, at) => step === steps[at]) ? steps : next;
}

/** A copy with its children changed, or the node itself if none of them is. */
export function mapChildren(node: Expression, change: (child: Expression) => Expression): Expression {
  let isChanged = false;
  const visit = (child: Expression): Expression => {
    const next = change(child);
    isChanged ||= next !== child;
    return next;
  };
  const next = copied(node, visit);
  return isChanged ? next : node;
}

function copied(node: Expression, visit: (child: Expression) => Expression): Expression {
  switch (node.kind) {
    case 'literal':
    case 'name':
      return node;
    case 'group':
      return visit(node.inner);
    case 'template':
      return { ...node, parts: node.parts.map(visit) };
    case 'template-for':
      return call('join', literal(''), visit(node.loop));
    case 'traversal':
      return withSteps(visit(node.target), mapSteps(node.steps, visit));
    case 'call':
      return { ...node, args: node.args.map(visit) };
    case 'unary':
      return { ...node, operand: visit(node.operand) };
    case 'binary':
      return { ...node, left: visit(node.left), right: visit(node.right) };
    case 'conditional': {
      const { condition, whenTrue, whenFalse } = node;
      return { ...node, condition: visit(condition), whenTrue: visit(whenTrue), whenFalse: visit(whenFalse) };
    }
    case 'tuple':
      return { ...node, items: node.items.map(visit) };
    case 'object':
      return { ...node, items: node.items.map(({ key, value }) => ({ key: visit(key), value: visit(value) })) };
    case 'for':
      return {
        ...node,
        collection: visit(node.collection),
        key: node.key && visit(node.key),
        value: visit(node.value),
        condition: node.condition && visit(node.condition),
      };
  }
}
