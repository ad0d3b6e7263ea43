import type { Cell, CellOrigin } from './cell.ts';
import type { Evaluation } from './evaluation.ts';
import { opaque } from './symbol.ts';
import type { Value } from './value.ts';

/** The cells of one module or block instance. One that the evaluation's change cannot reach is taken from its base. */
export class CellCache {
  private readonly cells = new Map<unknown, Cell | 'computing'>();
  private readonly evaluation: Evaluation;
  private readonly base: CellCache | undefined;

  constructor(evaluation: Evaluation, base: CellCache | undefined) {
    this.evaluation = evaluation;
    this.base = base;
  }

  /** Most reads find their cell, and asking first spares them what `get` needs to compute one. An argument's key is its expression. */
  known(key: unknown): Cell | undefined {
    const known = this.cells.get(key);
    return known === 'computing' ? undefined : known;
  }

  get(key: unknown, origin: () => CellOrigin, valueOf: () => Value): Cell {
    const { recorder } = this.evaluation;
    const known = this.cells.get(key);
    // tofu refuses a cycle with an error of its own.
    if (known === 'computing') return recorder.compute(origin(), () => opaque());
    if (known) return known;
    const inherited = this.base?.cells.get(key);
    if (typeof inherited === 'object' && this.evaluation.mayInherit(inherited)) {
      this.cells.set(key, inherited);
      return inherited;
    }
    this.cells.set(key, 'computing');
    const cell = recorder.compute(origin(), valueOf);
    this.cells.set(key, cell);
    return cell;
  }
}
