import { beside, inside, named, pickedItem, type Named, type Term } from '../../eval/definition.ts';
import type { Expression } from '../../hcl/ast.ts';
import { childrenOf } from '../../hcl/walk.ts';
import { operandsOf } from './calls.ts';
import { OFF, ON } from './goal.ts';
import type { Solver } from './solver.ts';
import { TermMemo } from './term-memo.ts';
import { allOf, AS_IT_IS, both, everyWay, NO_WAY, type Ways } from './ways.ts';

const MOST_OPERANDS = 32;

/** What a search looks for. `waysAt` gives what else a part needs to be of interest, and undefined for any other part. */
export interface Sought {
  waysAt(term: Term, name: Named | undefined): Ways | undefined;
  /** Whether it goes on into local values, inputs and outputs. */
  readonly followsNames: boolean;
}

/** Finds the ways to have a part of an expression evaluated, and to have it decide the result. */
export class Reach {
  private readonly solver: Solver;
  private readonly sought: Sought;
  private readonly memo = new TermMemo();

  constructor(solver: Solver, sought: Sought) {
    this.solver = solver;
    this.sought = sought;
  }

  waysInto(term: Term): Ways {
    if (term.expression.kind === 'literal') return NO_WAY;
    const name = this.sought.followsNames ? named(term) : undefined;
    const definition = name?.definition;
    const own = this.sought.waysAt(term, name) ?? NO_WAY;
    const behind = definition ? this.memo.get(definition, '', () => this.waysInto(definition)) : NO_WAY;
    const call = name?.referent?.kind === 'module' ? name.referent.block : undefined;
    return everyWay(
      own,
      call ? both(behind, () => this.solver.forBlock(term.scope, call)) : behind,
      this.waysBelow(term),
    );
  }

  private waysBelow(term: Term): Ways {
    const { expression, path } = term;
    const into = (part: Expression, rest: Term['path'] = []): Ways => this.waysInto(beside(term, part, rest));
    const where = (condition: Expression, isTrue: boolean): Ways =>
      this.solver.solve(beside(term, condition), isTrue ? ON : OFF).slice(0, 2);
    // Each operand decides only while the others leave the result open.
    const amongOperands = (operands: readonly Expression[], areTrue: boolean): Ways =>
      everyWay(
        ...operands
          .slice(0, MOST_OPERANDS)
          .map((operand) =>
            both(into(operand), () =>
              allOf(operands, (other) => (other === operand ? AS_IT_IS : where(other, areTrue))),
            ),
          ),
      );
    const item = pickedItem(term);
    if (item) return this.waysInto(item);
    switch (expression.kind) {
      case 'group':
        return into(expression.inner, path);
      case 'conditional': {
        const { condition, whenTrue, whenFalse } = expression;
        const branch = (value: Expression, isTaken: boolean): Ways =>
          both(into(value, path), () => where(condition, isTaken));
        return everyWay(into(condition), branch(whenTrue, true), branch(whenFalse, false));
      }
      case 'binary':
        if (expression.operator !== '&&' && expression.operator !== '||') break;
        return amongOperands([expression.left, expression.right], expression.operator === '&&');
      case 'call':
        if (expression.name !== 'alltrue' && expression.name !== 'anytrue') break;
        return amongOperands(operandsOf(expression), expression.name === 'alltrue');
      case 'for': {
        const { collection, condition, key, value } = expression;
        const within = (part: Expression | undefined): Ways =>
          part ? this.waysInto(inside(term, expression, part)) : NO_WAY;
        const kept = both(everyWay(within(key), within(value)), () =>
          condition ? this.solver.solve(inside(term, expression, condition), ON).slice(0, 2) : AS_IT_IS,
        );
        return everyWay(
          into(collection),
          both(everyWay(within(condition), kept), () => where(collection, true)),
        );
      }
    }
    const isNamed = expression.kind === 'traversal' && expression.target.kind === 'name';
    return everyWay(
      ...childrenOf(expression)
        .slice(isNamed ? 1 : 0)
        .map((child) => into(child)),
    );
  }
}
