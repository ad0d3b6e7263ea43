import type { Call, Expression, ForExpression } from '../hcl/ast.ts';
import { childrenOf, ungroup } from '../hcl/walk.ts';
import { textOf } from '../model/range.ts';
import { blockAt, type Module } from '../semantic/module.ts';
import { referenceAt } from '../semantic/references.ts';
import { throughLocals } from '../flow/follow.ts';

/** An expression that must be on (true, above zero or not empty), or off. */
export interface Condition {
  readonly expression: Expression;
  readonly isOn: boolean;
  /** The `for` expressions around it, innermost first. */
  readonly loops: readonly ForExpression[];
  /** It is a collection or a number, and no switch. */
  readonly isAmount?: boolean;
}

/** A part of an expression, and what must hold for it to be evaluated and to matter. */
export interface GuardedPart {
  readonly expression: Expression;
  readonly loops: readonly ForExpression[];
  readonly conditions: readonly Condition[];
}

const MOST_OPERANDS = 32;
const LONGEST_CHAIN = 20;
/** On where their argument is. */
const WRAPPERS = new Set(['keys', 'length', 'nonsensitive', 'tolist', 'tomap', 'toset', 'values']);

/** The arguments of a function such as `alltrue`, with a written list opened up. */
export function operandsOf({ name, args }: Call): readonly Expression[] {
  const [first] = args;
  return args.length === 1 && first?.kind === 'tuple' && name !== 'concat' ? first.items : args;
}

/** The operands of `&&` and `alltrue`, where `isAll` is set, or of `||` and `anytrue`. */
function logicOf(expression: Expression): { operands: readonly Expression[]; isAll: boolean } | undefined {
  if (expression.kind === 'binary' && (expression.operator === '&&' || expression.operator === '||'))
    return { operands: [expression.left, expression.right], isAll: expression.operator === '&&' };
  const isTest = expression.kind === 'call' && (expression.name === 'alltrue' || expression.name === 'anytrue');
  return isTest && expression.args[0]?.kind === 'tuple'
    ? { operands: operandsOf(expression), isAll: expression.name === 'alltrue' }
    : undefined;
}

export function guardedParts(whole: Expression, loops: readonly ForExpression[]): GuardedPart[] {
  const part = (expression: Expression, ...conditions: Condition[]): GuardedPart => ({ expression, loops, conditions });
  if (whole.kind === 'conditional') {
    const where = (isOn: boolean): Condition => ({ expression: whole.condition, isOn, loops });
    return [part(whole.condition), part(whole.whenTrue, where(true)), part(whole.whenFalse, where(false))];
  }
  if (whole.kind === 'for') {
    const inner = [whole, ...loops];
    const visited: Condition[] = [{ expression: whole.collection, isOn: true, loops, isAmount: true }];
    const kept = whole.condition ? [...visited, { expression: whole.condition, isOn: true, loops: inner }] : visited;
    return childrenOf(whole).map((expression) =>
      expression === whole.collection
        ? part(expression)
        : { expression, loops: inner, conditions: expression === whole.condition ? visited : kept },
    );
  }
  const logic = logicOf(whole);
  if (!logic || logic.operands.length > MOST_OPERANDS) return childrenOf(whole).map((child) => part(child));
  // Each operand decides only while the others leave the result open.
  const open = logic.operands.map((expression) => ({ expression, isOn: logic.isAll, loops }));
  return logic.operands.map((operand) => part(operand, ...open.filter(({ expression }) => expression !== operand)));
}

/** Two conditions of one module with the same key hold together. */
export function keyOfCondition({ expression, isOn }: Condition): string {
  return `${isOn} ${textOf(expression)}`;
}

/** The simplest conditions that a condition implies, through local values and the counts of other blocks. */
export function conjunctsOf(module: Module, condition: Condition, depth = 0): Condition[] {
  const { isOn, loops, isAmount } = condition;
  const expression = throughLocals(module, condition.expression);
  const of = (part: Expression, changes: Partial<Condition> = {}): Condition[] =>
    conjunctsOf(module, { expression: part, isOn, loops, ...changes }, depth + 1);
  const itself = [{ ...condition, expression }];
  if (depth > LONGEST_CHAIN) return itself;
  const logic = logicOf(expression);
  if (logic) return logic.isAll === isOn ? logic.operands.flatMap((operand) => of(operand)) : itself;
  switch (expression.kind) {
    case 'literal':
    case 'tuple':
    case 'object':
      return isNothing(expression) === isOn ? itself : [];
    case 'unary':
      return expression.operator === '!' ? of(expression.operand, { isOn: !isOn }) : itself;
    case 'conditional': {
      const { whenTrue, whenFalse } = expression;
      if (!isOn || !(isNothing(whenTrue) || isNothing(whenFalse))) return itself;
      const isTaken = isNothing(whenFalse);
      return [...of(expression.condition, { isOn: isTaken }), ...of(isTaken ? whenTrue : whenFalse, { isAmount })];
    }
    case 'binary': {
      const { operator, left, right } = expression;
      const isZeroTest = right.kind === 'literal' && right.value === 0 && ['>', '!=', '=='].includes(operator);
      return isZeroTest ? of(left, { isOn: isOn === (operator !== '=='), isAmount: true }) : itself;
    }
    case 'call': {
      const [argument] = expression.args;
      return argument && WRAPPERS.has(expression.name) ? of(argument, { isAmount: true }) : itself;
    }
    case 'for': {
      const filter = expression.condition ? of(expression.condition, { loops: [expression, ...loops] }) : [];
      return isOn ? [...of(expression.collection, { isAmount: true }), ...filter] : itself;
    }
    default: {
      const reference = referenceAt(expression);
      const repetition = reference?.steps.length === 0 ? blockAt(module, reference.address)?.repetition : undefined;
      return repetition ? of(repetition.attribute.value, { isAmount: true, loops: [] }) : itself;
    }
  }
}

/** Zero, false, or an empty collection, as written. */
function isNothing(written: Expression): boolean {
  const node = ungroup(written);
  if (node.kind === 'call') return WRAPPERS.has(node.name) && node.args.every(isNothing);
  if (node.kind === 'tuple' || node.kind === 'object') return node.items.length === 0;
  return node.kind === 'literal' && (!node.value || node.value === '0');
}
