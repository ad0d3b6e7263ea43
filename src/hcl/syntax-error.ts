import type { Range } from '../model/range.ts';

export class HclSyntaxError extends Error {
  readonly range: Range;

  constructor(range: Range, message: string) {
    super(message);
    this.range = range;
  }
}
