import { traitsOf } from '../eval/functions/index.ts';
import { throughLocals } from '../flow/follow.ts';
import { logicOf, type Condition } from '../flow/parts.ts';
import { referentOf, repetitionOf, type Term } from '../flow/resolve.ts';
import { ReferenceWalk } from '../flow/walk.ts';
import type { Call, Expression } from '../hcl/ast.ts';
import { ungroup } from '../hcl/walk.ts';
import { textOf } from '../model/range.ts';
import type { ModuleNode } from '../semantic/graph.ts';

type Outcome = Pick<Condition, 'isOn' | 'isAmount'>;

/** Two conditions of one module with the same key hold together. */
export function keyOfCondition({ expression, isOn }: Condition): string {
  return `${isOn} ${textOf(expression)}`;
}

const CONJUNCTS = new ReferenceWalk<readonly Condition[], Outcome>({
  isPerModule: true,
  cutOff: [],
  keyOf: ({ isOn, isAmount }) => `${isOn} ${isAmount}`,
  answer: (term, outcome) => [...new Set(conjunctsIn(term, outcome))],
});

/** The simplest conditions that a condition implies, through local values and the counts of other blocks. */
export function conjunctsOf(node: ModuleNode, { expression, loops, ...outcome }: Condition): readonly Condition[] {
  return CONJUNCTS.ask({ node, expression: throughLocals(node.module, expression), loops }, outcome);
}

function conjunctsIn({ node, expression, loops = [] }: Term, { isOn, isAmount }: Outcome): readonly Condition[] {
  const of = (part: Expression, changes: Partial<Condition> = {}): readonly Condition[] =>
    conjunctsOf(node, { expression: part, isOn, loops, ...changes });
  const itself = [{ expression, loops, isOn, isAmount }];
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
      return argument && isOnWithArgument(expression) ? of(argument, { isAmount: true }) : itself;
    }
    case 'for': {
      const filter = expression.condition ? of(expression.condition, { loops: [expression, ...loops] }) : [];
      return isOn ? [...of(expression.collection, { isAmount: true }), ...filter] : itself;
    }
    default: {
      const referent = referentOf({ node, expression, loops });
      const isWholeBlock = referent && 'block' in referent && referent.reference?.steps.length === 0;
      const repetition = isWholeBlock ? repetitionOf(node, referent.block) : undefined;
      return repetition ? of(repetition.expression, { isAmount: true, loops: [] }) : itself;
    }
  }
}

function isOnWithArgument({ name }: Call): boolean {
  const { measures, keepsLength, keeps, gives } = traitsOf(name);
  return !!(measures ?? keepsLength ?? (keeps === 'value' && gives));
}

/** Zero, false, or an empty collection, as written. */
function isNothing(written: Expression): boolean {
  const node = ungroup(written);
  if (node.kind === 'call') return isOnWithArgument(node) && node.args.every(isNothing);
  if (node.kind === 'tuple' || node.kind === 'object') return node.items.length === 0;
  return node.kind === 'literal' && (!node.value || node.value === '0');
}
