import type { Attribute, Step, Traversal } from '../hcl/ast.ts';
import type { RepeatableBlock } from '../semantic/module.ts';
import type { Range } from '../model/range.ts';
import type { BlockInstance } from './block-instance.ts';
import type { Failure } from './failure.ts';
import type { Marks, MarkSource } from './marks.ts';
import type { ModuleScope } from './module-scope.ts';
import { hasMark, type Value } from './value.ts';

/** What a cell's value depends on, as bits: the world, and one for each root variable. */
export type Inputs = bigint;

/** A lookup, a file or the clock: what an apply can change. */
export const WORLD: Inputs = 1n;

export interface CellOrigin {
  /** An `argument` is what a block is given; an `attribute` is what a reference to the block yields. */
  readonly kind: 'variable' | 'local' | 'output' | 'repetition' | 'argument' | 'attribute' | 'expression';
  readonly scope: ModuleScope;
  /** Within the module: `var.x`, `local.x`, `output.x`, `provider.aws`, or the block's address. */
  readonly address: string;
  readonly range: Range;
  readonly block?: RepeatableBlock;
  readonly instance?: BlockInstance;
  /** The argument that holds its expression, where there is exactly one. */
  readonly attribute?: Attribute;
}

/** One evaluated value, with a record of how it came about. A value that failed is opaque. */
export interface Cell extends CellOrigin {
  readonly value: Value;
  /** The same value with its marks, part by part. */
  readonly marked: Value;
  readonly inputs: Inputs;
  readonly marks: Marks;
  /** It rests on an attribute of a resource or data source, which a simulated apply may fill in. */
  readonly readsObjects: boolean;
  readonly reads: readonly Read[];
  readonly failures: readonly { readonly attribute: Attribute; readonly failure: Failure }[];
  readonly splats: readonly SplatUse[];
  /** The calls by which it asked about a file. */
  readonly fileReads: readonly Range[];
}

export interface Read {
  readonly cell: Cell;
  /** The reference that read it. */
  readonly at: Range;
}

/** A splat over the instances of a block. */
export interface SplatUse {
  readonly attribute: Attribute;
  readonly traversal: Traversal;
  readonly step: Step;
  readonly source: Value;
}

/** The mark that tofu certainly finds on a cell's value as a whole. It refuses such a `for_each`, but not marked elements. */
export function markOn({ marked, failures }: Cell): MarkSource | undefined {
  return hasMark(marked) && failures.length === 0 ? marked.source : undefined;
}

export function dependsOnWorld(cell: Cell): boolean {
  return (cell.inputs & WORLD) !== 0n;
}

/** The shortest chain of reads from `start` to a cell that passes `isGoal`, through cells that pass `mayCross`. */
export function chainTo(
  start: Cell,
  isGoal: (cell: Cell) => boolean,
  mayCross: (cell: Cell) => boolean,
): Read[] | undefined {
  const chains = new Map<Cell, Read[]>([[start, []]]);
  for (const [cell, chain] of chains) {
    if (isGoal(cell)) return chain;
    for (const read of cell.reads) {
      if (!chains.has(read.cell) && mayCross(read.cell)) chains.set(read.cell, [...chain, read]);
    }
  }
  return undefined;
}

/** `start` and all that it reads, directly or not, through cells that pass `mayCross`. */
export function reachableFrom(start: Cell | readonly Cell[], mayCross: (cell: Cell) => boolean = () => true): Cell[] {
  const found = new Set([start].flat());
  for (const cell of found) for (const read of cell.reads) if (mayCross(read.cell)) found.add(read.cell);
  return [...found];
}
