import type { Attribute, Step, Traversal } from '../hcl/ast.ts';
import { positionAt, type Range } from '../model/range.ts';
import type { Cell, CellOrigin, Inputs, Read, SplatUse } from './cell.ts';
import { Failure, LimitExceeded } from './failure.ts';
import { LIMITS } from './limits.ts';
import { Marker } from './marker.ts';
import { isMarked, REVEALED, SECRET, SENSITIVE, traceOf, UNVERIFIED, type Marks } from './marks.ts';
import type { SecretTexts } from './secret-texts.ts';
import { opaque } from './symbol.ts';
import { hasMark, marksIn, NULL, sizeOf, unmarked, type Value } from './value.ts';

/** Shared by all the evaluations of one root. */
export class Budget {
  steps = 0;
  /** What was left unchecked because it passed a limit. */
  readonly refusals = new Set<string>();

  get exhausted(): boolean {
    return this.steps > LIMITS.stepsPerRoot;
  }

  refuse(address: string, range: Range, reason: string): void {
    const { line } = positionAt(range.source, range.start);
    const where = `\`${address}\` (${range.source.path}:${line})`;
    if (!this.exhausted) this.refusals.add(`${where} was not checked: ${reason}`);
  }
}

interface Draft extends Cell {
  value: Value;
  marked: Value;
  inputs: Inputs;
  marks: Marks;
  readsObjects: boolean;
  reads: Read[];
  failures: Cell['failures'];
  splats: readonly SplatUse[];
  fileReads: readonly Range[];
  steps: number;
  current: Attribute | undefined;
}

const NONE: readonly never[] = [];

/** Computes cells, noting what each one reads while it is being computed. */
export class Recorder {
  private readonly budget: Budget;
  private readonly secrets: SecretTexts;
  private draft: Draft | undefined;
  private depth = 0;
  /** That of the cell being computed. */
  marker = new Marker();

  constructor(budget: Budget, secrets: SecretTexts) {
    this.secrets = secrets;
    this.budget = budget;
  }

  compute(origin: CellOrigin, valueOf: () => Value): Cell {
    const { draft: outer, marker } = this;
    const draft = newDraft(origin);
    this.draft = draft;
    this.marker = new Marker();
    this.depth++;
    try {
      if (this.depth > LIMITS.referenceDepth) throw new LimitExceeded('its references nest too deeply');
      const value = valueOf();
      if (sizeOf(value) > LIMITS.valueSize) throw new LimitExceeded('its value is too large');
      draft.value = value;
    } catch (error) {
      if (!(error instanceof LimitExceeded || error instanceof RangeError || error instanceof Failure)) throw error;
      if (!(error instanceof Failure)) this.budget.refuse(origin.address, origin.range, error.message);
      draft.value = opaque();
    } finally {
      draft.marked = this.marker.close(draft.value);
      if (draft.marks !== 0) draft.value = unmarked(draft.marked);
      if (draft.value !== draft.marked) this.secrets.note(draft.marked);
      this.marker = marker;
      this.depth--;
      this.draft = outer;
      // Also where the outer cell only looked at this one, as at the instances of a block.
      if (outer) outer.readsObjects ||= draft.readsObjects;
    }
    return draft;
  }

  /** Evaluates what the current cell only takes a name from. It depends on the same inputs, but leaves no trail. */
  aside(valueOf: () => Value): Value {
    const { draft } = this;
    if (!draft) return valueOf();
    const cell = this.compute(draft, () => {
      // It may be given marked values that the current cell has read.
      this.mark(draft.marks);
      return valueOf();
    });
    const { value, inputs, marks } = cell;
    this.dependOn(inputs);
    this.mark(traceOf(marks & ~draft.marks));
    this.marker.meet(marks);
    return value;
  }

  /** Evaluates one argument of the current cell. Its failure is noted, and spoils no other argument. */
  guard(attribute: Attribute, valueOf: () => Value): Value {
    const { draft } = this;
    if (draft) draft.current = attribute;
    try {
      return valueOf();
    } catch (failure) {
      if (!(failure instanceof Failure)) throw failure;
      if (draft) draft.failures = [...draft.failures, { attribute, failure }];
      return opaque();
    }
  }

  /** A cell's value, for an expression that passes its marks on as tofu does. */
  pass(cell: Cell, at: Range): Value {
    this.note(cell, at);
    return this.marker.open(cell.marked);
  }

  /** The value of a cell that is a part of the current one, and so no step of a trail. */
  take(cell: Cell): Value {
    this.mark(cell.marks);
    return this.marker.open(cell.marked);
  }

  /** A cell's value without marks, for what a provider makes of it or we conclude from it. */
  read(cell: Cell, at: Range): Value {
    this.note(cell, at);
    if (cell.marks !== 0) this.marker.trace(marksIn(cell.marked));
    return cell.value;
  }

  /** The current cell rests on this one. */
  note(cell: Cell, at: Range): void {
    const { draft } = this;
    this.mark(cell.marks);
    if (draft && draft.reads.at(-1)?.cell !== cell) {
      // A first `push` would make room for 17, and most cells read one other.
      if (draft.reads.length === 0) draft.reads = [{ cell, at }];
      else draft.reads.push({ cell, at });
      draft.readsObjects ||= cell.readsObjects;
      if (cell.inputs !== 0n) draft.inputs |= cell.inputs;
    }
  }

  dependOn(inputs: Inputs): void {
    if (this.draft) this.draft.inputs |= inputs;
  }

  /** The current cell may be made from values with these marks. */
  mark(marks: Marks): void {
    if (marks === 0 || !this.draft) return;
    this.draft.marks |= marks;
    this.marker.meet(marks);
  }

  /** The value being computed has these marks, and `name` is why. */
  markValue(marks: Marks, name: string, range: Range): void {
    this.mark(marks);
    if (!isMarked({ marks })) this.marker.trace(marks);
    else {
      const kind = marks & SENSITIVE ? 'sensitive' : 'ephemeral';
      this.marker.add({ marks: marks & ~UNVERIFIED, source: { kind, name, range } });
    }
  }

  /** The value being computed is made from what the repository does not show. */
  markSecret(): void {
    this.mark(SECRET);
    this.marker.trace(SECRET);
  }

  /** Evaluates the argument of `nonsensitive()`. */
  reveal(valueOf: () => Value): Value {
    const { draft } = this;
    const before = draft?.marks ?? 0;
    const whole = this.marker.part(valueOf);
    const value = hasMark(whole) ? whole.value : whole;
    if (hasMark(whole) && whole.source?.kind === 'ephemeral') this.marker.add(whole);
    else if (hasMark(whole)) this.marker.trace(whole.marks);
    if (draft && draft.marks & SENSITIVE)
      draft.marks = (draft.marks & ~SENSITIVE) | REVEALED | before | (marksIn(value) & SENSITIVE);
    return value;
  }

  noteFileRead(at: Range): void {
    if (this.draft && !this.draft.fileReads.includes(at)) this.draft.fileReads = [...this.draft.fileReads, at];
  }

  noteSplat(traversal: Traversal, step: Step, source: Value): void {
    const { draft } = this;
    if (!draft?.current || draft.splats.some((use) => use.step === step)) return;
    draft.splats = [...draft.splats, { attribute: draft.current, traversal, step, source }];
  }

  spend(steps: number): void {
    const { budget, draft } = this;
    if (draft && (draft.steps += steps) > LIMITS.stepsPerValue) {
      throw new LimitExceeded('it takes too many steps to evaluate');
    }
    budget.steps += steps;
    if (draft && budget.exhausted) throw new LimitExceeded('the root takes too many steps to evaluate');
  }
}

function newDraft({ kind, scope, address, range, block, instance, attribute }: CellOrigin): Draft {
  return {
    kind,
    scope,
    address,
    range,
    block,
    instance,
    attribute,
    value: NULL,
    marked: NULL,
    inputs: 0n,
    marks: 0,
    readsObjects: kind === 'attribute' && block?.mode !== 'module',
    reads: [],
    failures: NONE,
    splats: NONE,
    fileReads: NONE,
    steps: 0,
    current: undefined,
  };
}
