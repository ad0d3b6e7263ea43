import type { Call } from '../../hcl/ast.ts';
import { DYNAMIC, hasDynamic, type Type } from '../../model/type.ts';
import { hasUncertainType, heldAmong } from '../certainty.ts';
import type { Context, Evaluate } from '../context.ts';
import { fail } from '../failure.ts';
import { isExact } from '../operators.ts';
import { derived, opaque, unknown } from '../symbol.ts';
import { firstUnknown, hasOpaque, isUnknown } from '../value.ts';
import type { Opaque, Refinements, Unknown, Value } from '../value.ts';

export interface Caller {
  readonly call: Call;
  readonly context: Context;
  /** For templates. */
  readonly evaluate: Evaluate;
}

/** One call of a function, and the results that it can give besides a known value. */
export class Invocation implements Caller {
  readonly call: Call;
  readonly context: Context;
  readonly evaluate: Evaluate;
  /** After conversion to the parameters' types. */
  readonly args: readonly Value[];
  /** The function's result type for these arguments. */
  type: Type = DYNAMIC;
  private readonly nullable: boolean;

  constructor({ call, context, evaluate }: Caller, args: readonly Value[], nullable: boolean) {
    this.call = call;
    this.context = context;
    this.evaluate = evaluate;
    this.args = args;
    this.nullable = nullable;
  }

  opaque(refinements?: Refinements, type: Type = this.type): Opaque {
    const madeBy = { operation: this.call.name, operands: this.args };
    return { ...opaque(type, derived(this.call.name, this.args), { notNull: !this.nullable, ...refinements }), madeBy };
  }

  /** An opaque sequence that certainly has these elements, among others. */
  holding(elements: readonly Value[], refinements?: Refinements, type?: Type): Opaque {
    return { ...this.opaque(refinements, type), holds: heldAmong(elements) };
  }

  /** The result is unknown because `cause` is. */
  unknown(cause: Unknown, refinements?: Refinements, type: Type = this.type): Unknown {
    const notNull = !this.nullable && type.kind !== 'dynamic';
    const result = unknown(type, cause.origin, derived(this.call.name, this.args), { notNull, ...refinements });
    return !('element' in type) && hasDynamic(type) && this.args.some(hasUncertainType)
      ? { ...result, vague: true }
      : result;
  }

  /** The result of a function that needs every part of these values, unless they are wholly known. */
  unlessWhollyKnown(...values: readonly Value[]): Unknown | Opaque | undefined {
    return this.ifAnyUnknown(...values) ?? (values.some(hasOpaque) ? this.opaque() : undefined);
  }

  ifAnyUnknown(...values: readonly Value[]): Unknown | undefined {
    const cause = values.map(firstUnknown).find((found) => found !== undefined);
    return cause && this.unknown(cause);
  }

  /** The result of a function that needs something, such as a length, which is symbolic. */
  like(needed: Unknown | Opaque): Unknown | Opaque {
    return isUnknown(needed) ? this.unknown(needed) : this.opaque();
  }

  /** A computed number, unless it has lost digits that tofu keeps. */
  number(value: number): Value {
    return isExact(value) ? value + 0 : this.opaque();
  }

  integer(value: number): number {
    return Number.isInteger(value) ? value : fail('value must be a whole number');
  }
}
