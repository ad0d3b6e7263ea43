import type { Expression } from '../hcl/ast.ts';
import { childrenOf, ungroup } from '../hcl/walk.ts';
import type { ModuleNode } from '../semantic/graph.ts';
import type { RepeatableBlock } from '../semantic/module.ts';
import { follow } from './follow.ts';
import type { Term } from './resolve.ts';

/** Local values may double at each step. */
const DEEPEST = 8;

/** Equal for expressions that differ only in layout, brackets and comments. */
export function shapeOf(written: Expression): string {
  const node = ungroup(written);
  if (node.kind === 'literal') return JSON.stringify(node.value);
  const own =
    node.kind === 'traversal'
      ? node.steps.map((step) => (step.kind === 'attribute' ? step.name : step.kind)).join('.')
      : 'name' in node
        ? node.name
        : 'operator' in node
          ? node.operator
          : node.kind;
  return `${own}(${childrenOf(node).map(shapeOf).join()})`;
}

/** The same for all the names that stand for one value. */
export function identityOfValue({ node, expression }: Term): string {
  const end = follow(node, expression);
  const isSet = end.expression.kind === 'call' && end.expression.name === 'toset';
  const inner = isSet && childrenOf(end.expression)[0];
  if (inner) return identityOfValue({ node: end.node, expression: inner });
  const steps = (end.reference?.steps ?? end.steps).map((step) => (step.kind === 'attribute' ? step.name : step.kind));
  return `${end.node.address} ${shapeOf(end.expression)} ${steps.join()}`;
}

/** The simple statements that hold wherever a condition has this outcome. Equal texts are the same statement. */
export function statementsIf(at: Term, outcome: boolean, depth = 0): string[] {
  const { node, expression, steps } = follow(at.node, at.expression);
  const of = (part: Expression, wanted: boolean): string[] =>
    statementsIf({ node, expression: part }, wanted, depth + 1);
  if (steps.length === 0 && depth < DEEPEST) {
    if (expression.kind === 'unary' && expression.operator === '!') return of(expression.operand, !outcome);
    if (expression.kind === 'binary') {
      const { operator, left, right } = expression;
      if (operator === (outcome ? '&&' : '||')) return [...of(left, outcome), ...of(right, outcome)];
      if (operator === '==' || operator === '!=') {
        const isEqual = outcome === (operator === '==');
        // What is not false may be null.
        if (isEqual && right.kind === 'literal' && typeof right.value === 'boolean') return of(left, right.value);
        return [
          `${isEqual} ${[left, right]
            .map((side) => identityOfValue({ node, expression: side }))
            .sort()
            .join(' == ')}`,
        ];
      }
    }
  }
  return [`${outcome} ${identityOfValue(at)}`];
}

/** What must hold, and is enough, for a block to have an instance. Undefined unless it is one instance or none. */
export function switchOf(node: ModuleNode, { repetition }: RepeatableBlock): string[] | undefined {
  if (!repetition) return [];
  const guard = { node, expression: repetition.attribute.value };
  if (repetition.kind !== 'count') return repetition.kind === 'enabled' ? statementsIf(guard, true) : undefined;
  const { node: home, expression } = follow(node, guard.expression);
  const amountOf = (part: Expression): unknown => (part.kind === 'literal' ? part.value : undefined);
  // A number that a caller passes may be 0 for another caller.
  if (expression.kind !== 'conditional') return home === node && amountOf(expression) === 1 ? [] : undefined;
  const amounts = [expression.whenTrue, expression.whenFalse].map(ungroup).map(amountOf);
  const isSwitch = amounts.includes(0) && amounts.includes(1);
  return isSwitch ? statementsIf({ node: home, expression: expression.condition }, amounts[0] === 1) : undefined;
}
