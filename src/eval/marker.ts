import { traceOf, type Mark, type Marks } from './marks.ts';
import { hasMark, isSymbolic, marksIn, unmarked, withMark, type Value } from './value.ts';

/**
 * Carries marks through the evaluation of one cell. An operation takes the marks off the values that it looks at, and
 * they go on whatever is being computed: the cell's value, or one part of it. So no operation can lose a mark, and
 * none needs code to pass one on.
 */
export class Marker {
  /** What goes on the outside of the value being computed. */
  private outside: Mark | undefined;
  /** The marks on all that it is computed from, parts included. */
  private met: Marks = 0;
  /** Until the cell meets a mark, no value needs to be searched for one. */
  private isIdle = true;

  add(mark: Mark): void {
    const { outside } = this;
    this.outside = outside ? { marks: outside.marks | mark.marks, source: outside.source ?? mark.source } : mark;
    this.meet(mark.marks);
  }

  /** The result is made from values with these marks, though tofu may not mark it. */
  trace(marks: Marks): void {
    if (marks !== 0 && traceOf(marks) !== 0) this.add({ marks: traceOf(marks) });
  }

  meet(marks: Marks): void {
    this.met |= marks;
    this.isIdle &&= traceOf(marks) === 0;
  }

  /** Takes the marks off a value's outside. Its parts keep theirs. */
  open(value: Value): Value {
    if (!hasMark(value)) return value;
    this.add(value);
    return value.value;
  }

  /** The same for a value that was computed earlier, such as the element of a loop. */
  reopen(value: Value): Value {
    if (this.isIdle) return value;
    this.meet(marksIn(value));
    return this.open(value);
  }

  /** Takes the marks off a value and all its parts. */
  openAll(value: Value): Value {
    return this.isIdle ? value : unmarked(value, (mark) => this.add(mark));
  }

  /** Computes a value that keeps its marks to itself, such as an element. One that fails leaves only their trace. */
  part(valueOf: () => Value): Value {
    const { outside, met } = this;
    let lost = true;
    this.outside = undefined;
    this.met = 0;
    try {
      const value = this.close(valueOf());
      lost = false;
      return value;
    } finally {
      this.outside = outside;
      if (lost) this.trace(this.met);
      this.met |= met;
    }
  }

  /** Computes a value whose marks tofu may not pass on. */
  unsure(valueOf: () => Value): Value {
    const value = this.part(valueOf);
    if (hasMark(value)) this.trace(value.marks);
    return hasMark(value) ? value.value : value;
  }

  /** A value with the marks that were gathered for it. */
  close(value: Value): Value {
    if (this.isIdle) return value;
    const bare = this.open(value);
    // What we cannot see into may hold any part that went into it.
    if (isSymbolic(bare)) this.trace(this.met);
    return this.outside ? withMark(bare, this.outside) : bare;
  }
}
