import type { Call, Expression, ForExpression } from '../hcl/ast.ts';
import { childrenOf } from '../hcl/walk.ts';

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
  /** The `try` or `can` that hides its errors. */
  readonly caughtBy?: Expression;
}

const MOST_OPERANDS = 32;

/** The arguments of a function such as `alltrue`, with a written list opened up. */
export function operandsOf({ name, args }: Call): readonly Expression[] {
  const [first] = args;
  return args.length === 1 && first?.kind === 'tuple' && name !== 'concat' ? first.items : args;
}

/** The operands of `&&` and `alltrue`, where `isAll` is set, or of `||` and `anytrue`. */
export function logicOf(expression: Expression): { operands: readonly Expression[]; isAll: boolean } | undefined {
  if (expression.kind === 'binary' && (expression.operator === '&&' || expression.operator === '||'))
    return { operands: [expression.left, expression.right], isAll: expression.operator === '&&' };
  const isTest = expression.kind === 'call' && (expression.name === 'alltrue' || expression.name === 'anytrue');
  return isTest && expression.args[0]?.kind === 'tuple'
    ? { operands: operandsOf(expression), isAll: expression.name === 'alltrue' }
    : undefined;
}

/** Whether an expression hides the errors of this part of it. */
export function isCaught(whole: Expression, part: Expression): boolean {
  return whole.kind === 'call' && (whole.name === 'can' || (whole.name === 'try' && part !== whole.args.at(-1)));
}

/** One step into an expression. */
export function guardedParts(whole: Expression, loops: readonly ForExpression[] = []): GuardedPart[] {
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

/** An expression and all that is nested in it, outer ones first, but for literals and bare names. */
export function allParts(whole: Expression, around: readonly Condition[] = []): GuardedPart[] {
  const parts: GuardedPart[] = [];
  const visit = (outer: GuardedPart): void => {
    parts.push(outer);
    for (const { expression, loops, conditions: own } of guardedParts(outer.expression, outer.loops)) {
      if (expression.kind === 'literal' || expression.kind === 'name') continue;
      const conditions = own.length > 0 ? [...outer.conditions, ...own] : outer.conditions;
      const caughtBy = isCaught(outer.expression, expression) ? outer.expression : outer.caughtBy;
      visit({ expression, loops, conditions, caughtBy });
    }
  };
  visit({ expression: whole, loops: [], conditions: around });
  return parts;
}
