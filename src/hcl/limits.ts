import type { Range } from '../model/range.ts';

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
