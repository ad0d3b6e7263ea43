import { follow } from '../../flow/follow.ts';
import { identityOfValue } from '../../flow/identity.ts';
import { logicOf } from '../../flow/parts.ts';
import { referentOf, type Term } from '../../flow/resolve.ts';
import { ReferenceWalk } from '../../flow/walk.ts';
import type { Expression } from '../../hcl/ast.ts';
import { ungroup } from '../../hcl/walk.ts';
import { nullableLookup } from '../../providers/index.ts';
import type { ModuleNode } from '../../semantic/graph.ts';
import type { RepeatableBlock } from '../../semantic/module.ts';
import { selectedName } from '../../semantic/references.ts';
import { isBlank } from './shapes.ts';

/** It reads a whole variable, or one attribute of a block that is always there. */
function cannotFail(node: ModuleNode, expression: Expression): boolean {
  const referent = referentOf({ node, expression: ungroup(expression) });
  if (referent?.kind === 'variable') return referent.steps.length === 0;
  return referent?.kind === 'resource' && !referent.block.repetition && referent.steps.length <= 1;
}

/** Of a lookup that is always there, and so has found its object by the time that it is read. */
function isIdOfLookup(node: ModuleNode, expression: Expression): boolean {
  const end = follow(node, expression);
  if (end.referent?.kind !== 'resource' || end.referent.block.mode !== 'data') return false;
  const { repetition, type } = end.referent.block;
  const isId = ['id', 'arn', 'account_id'].includes(selectedName(end.reference?.steps[0]) ?? '');
  return isId && !repetition && !nullableLookup(type);
}

const STATEMENTS = new ReferenceWalk<readonly string[] | undefined, boolean>({
  cutOff: undefined,
  keyOf: String,
  answer({ node, expression }, outcome) {
    const of = (part: Expression, wanted: boolean): readonly string[] =>
      statementsIf({ node, expression: part }, wanted);
    const logic = logicOf(expression);
    if (logic?.isAll === outcome) return [...new Set(logic.operands.flatMap((operand) => of(operand, outcome)))];
    const tried = expression.kind === 'call' && expression.name === 'can' ? expression.args[0] : undefined;
    if (outcome && tried && cannotFail(node, tried)) return [];
    if (expression.kind === 'unary' && expression.operator === '!') return of(expression.operand, !outcome);
    if (expression.kind !== 'binary' || (expression.operator !== '==' && expression.operator !== '!='))
      return undefined;
    const { operator, left, right } = expression;
    const isEqual = outcome === (operator === '==');
    // What is not false may be null.
    if (isEqual && right.kind === 'literal' && typeof right.value === 'boolean') return of(left, right.value);
    if (!isEqual && isBlank(right) && isIdOfLookup(node, left)) return [];
    const sides = [left, right].map((side) => identityOfValue({ node, expression: side }));
    return [`${isEqual} ${sides.sort().join(' == ')}`];
  },
});

/** The simple statements that hold wherever a condition has this outcome. Equal texts are the same statement. */
export function statementsIf(at: Term, outcome: boolean): readonly string[] {
  const end = follow(at.node, at.expression);
  return (end.steps.length === 0 ? STATEMENTS.ask(end, outcome) : undefined) ?? [`${outcome} ${identityOfValue(at)}`];
}

/** What must hold, and is enough, for a block to have an instance. Undefined unless it is one instance or none. */
export function switchOf(node: ModuleNode, { repetition }: RepeatableBlock): readonly string[] | undefined {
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
