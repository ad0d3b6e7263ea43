import type { Range } from '../model/range.ts';
import type { Expression } from './ast.ts';
import { childrenOf } from './walk.ts';

export const MAX_FILE_BYTES = 16 * 1024 * 1024;

/** Of nested blocks, and of an expression's tree, where each operator of a chain is a level. Walkers may recurse. */
export const MAX_DEPTH = 400;

/** The code may be valid, but is not read. */
export class HclLimitError extends Error {
  readonly range: Range;

  constructor(range: Range) {
    super(`it nests blocks, brackets or operators more than ${MAX_DEPTH} deep`);
    this.range = range;
  }
}

/** The scanner bounds the parser's recursion, but a chain of operators makes a deep tree without any. */
export function withinDepth(expression: Expression): Expression {
  if (isDeeperThan(expression, MAX_DEPTH)) throw new HclLimitError(expression);
  return expression;
}

function isDeeperThan(expression: Expression, levels: number): boolean {
  // Each level takes at least one character, which spares us the walk over nearly all code.
  if (expression.end - expression.start <= levels) return false;
  return levels === 0 || childrenOf(expression).some((child) => isDeeperThan(child, levels - 1));
}
