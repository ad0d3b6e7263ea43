import type { Cell } from '../../eval/cell.ts';
import { Evaluation } from '../../eval/evaluation.ts';
import { chainOf, instanceAt } from '../../eval/instance-at.ts';
import type { Root } from '../../eval/root.ts';
import type { Address } from '../../model/address.ts';
import type { EditedText } from './edited-text.ts';

/** How a value follows from edited text, weakest first. Keys that are `unknown` fail only the plan of a new environment. */
const BEARINGS = ['none', 'edited', 'unknown', 'broken'] as const;
type Bearing = (typeof BEARINGS)[number];

/** What the edits bear on in the unfixed text. No state holds a value that follows from text which fails. */
export class Bearings {
  readonly #root: Root;
  readonly #text: EditedText;
  readonly #known = new Map<Cell, Bearing>();

  constructor(root: Root, text: EditedText) {
    this.#root = root;
    this.#text = text;
  }

  failsAt(address: Address, environment?: 'new'): boolean {
    const instance = instanceAt(Evaluation.of(this.#root), address);
    const own = instance?.arguments().map(([, cell]) => cell) ?? [];
    return [...this.#repetitionsAt(address), ...own].some((cell) => this.#fails(cell, environment));
  }

  failsAtOutput(name: string): boolean {
    const cell = Evaluation.of(this.#root).rootScope.output(name);
    return !!cell && this.#fails(cell);
  }

  decidesInstancesAt(address: Address): boolean {
    return this.#repetitionsAt(address).some((cell) => this.#on(cell) === 'edited');
  }

  #repetitionsAt(address: Address): Cell[] {
    const instance = instanceAt(Evaluation.of(this.#root), address);
    return instance ? chainOf(instance).flatMap(({ scope, block }) => scope.repetition(block) ?? []) : [];
  }

  #fails(cell: Cell, environment?: 'new'): boolean {
    const bearing = this.#on(cell);
    return bearing === 'broken' || (bearing === 'unknown' && (environment === 'new' || !this.#root.hasState));
  }

  #on(cell: Cell): Bearing {
    const known = this.#known.get(cell);
    if (known) return known;
    this.#known.set(cell, 'none');
    const { kind, block, scope, failures } = cell;
    const found = new Set(cell.reads.map((one) => this.#on(one.cell)));
    if (kind !== 'attribute' && this.#text.touches(cell.attribute ?? block?.block ?? cell.range)) found.add('edited');
    const outcome = kind === 'repetition' && block ? scope.expansion(block).kind : undefined;
    if (found.has('edited') && outcome === 'unknown') found.add('unknown');
    if (found.has('edited') && (failures.length > 0 || outcome === 'unsuitable')) found.add('broken');
    const bearing = BEARINGS.findLast((one) => found.has(one)) ?? 'none';
    this.#known.set(cell, bearing);
    return bearing;
  }
}
