import type { Call, Step, Traversal } from '../hcl/ast.ts';
import type { Value } from './value.ts';

/** What went wrong, in enough detail for a rule to recognise its own kind. */
export type Fault =
  /** `step` could not be applied to `subject`. `splatted` is the source of the splat that it was inside or after. */
  | {
      readonly kind: 'step';
      readonly traversal: Traversal;
      readonly step: Step;
      readonly subject: Value;
      readonly key?: Value;
      readonly splatted?: Value;
    }
  | { readonly kind: 'call'; readonly call: Call; readonly args: readonly Value[] }
  | { readonly kind: 'other' };

/**
 * An error that tofu would certainly raise, and that `try` and `can` catch. Where we cannot be sure, the result is
 * opaque instead. It is thrown often, so it does not extend Error, which would capture a stack.
 */
export class Failure {
  readonly message: string;
  readonly fault: Fault;

  constructor(message: string, fault: Fault = { kind: 'other' }) {
    this.message = message;
    this.fault = fault;
  }
}

export function fail(message: string, fault?: Fault): never {
  throw new Failure(message, fault);
}

/** The result of `compute`, or the failure that it threw. */
export function attempt<T>(compute: () => T): T | Failure {
  try {
    return compute();
  } catch (error) {
    if (error instanceof Failure) return error;
    throw error;
  }
}

/** One of our own limits was passed. `try` does not catch it; the block is refused, with a note. */
export class LimitExceeded extends Error {}
