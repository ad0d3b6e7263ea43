import type { Term } from '../eval/definition.ts';
import type { ModuleScope } from '../eval/module-scope.ts';
import type { Expression } from '../hcl/ast.ts';
import { NO_WAY, type Ways } from './ways.ts';

const LONGEST_CHAIN = 40;

/** Remembers the ways found for local values and inputs, which many blocks share. It also ends cycles among them. */
export class TermMemo {
  private readonly known = new Map<ModuleScope, Map<Expression, Map<string, Ways>>>();
  private depth = 0;

  get({ scope, expression, path }: Term, question: string, compute: () => Ways): Ways {
    const byExpression = this.known.get(scope) ?? new Map<Expression, Map<string, Ways>>();
    const answers = byExpression.get(expression) ?? new Map<string, Ways>();
    this.known.set(scope, byExpression.set(expression, answers));
    const key = `${question} ${path.join()}`;
    let ways = answers.get(key);
    if (ways || this.depth >= LONGEST_CHAIN) return ways ?? NO_WAY;
    answers.set(key, NO_WAY);
    this.depth++;
    answers.set(key, (ways = compute()));
    this.depth--;
    return ways;
  }
}
