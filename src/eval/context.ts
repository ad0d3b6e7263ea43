import type { Expression, Step, Traversal } from '../hcl/ast.ts';
import type { Range } from '../model/range.ts';
import { Marker } from './marker.ts';
import type { Recorder } from './recorder.ts';
import type { Value } from './value.ts';

/** The files that functions see: the checkout, or the simulation's world. Undefined means that we cannot tell. */
export interface Files {
  /** The path may be symbolic. */
  exists(path: Value, at: Range): boolean | undefined;
  /** A symbolic value where our own resource wrote content that is not known. */
  read(path: Value, at: Range): Uint8Array | Value | 'missing' | undefined;
  /** The files below a directory, relative to it. */
  list(directory: string, at: Range): readonly string[] | undefined;
}

/** What an expression needs from its surroundings. */
export interface Context {
  /** Resolves the name at the head of a reference, and says how many of the steps that took. */
  resolve(name: string, steps: readonly Step[], at: Range, scope: Scope): { value: Value; used: number };
  readonly files: Files;
  /** Without one, values have no marks. */
  readonly recorder?: Pick<Recorder, 'marker' | 'markValue' | 'reveal' | 'aside'>;
  /** Functions that this language adds. Undefined for any other. */
  call?(name: string, args: readonly Value[]): Value | undefined;
  planTimestamp(at: Range): Value;
  /** Counts work, and throws `LimitExceeded` past the limit. Call it before building anything large. */
  spend(steps: number): void;
  /** Told of each splat that is certainly evaluated, even inside `try`. */
  onSplat?(traversal: Traversal, step: Step, source: Value): void;
}

export interface Scope {
  readonly context: Context;
  /** Names bound by `for` expressions and dynamic blocks. */
  readonly bindings?: { readonly name: string; readonly value: Value; readonly outer: Scope['bindings'] };
  /** tofu may not evaluate this expression, or would discard its errors. */
  readonly speculative?: boolean;
  /** Inside `try` and `can`: collects the values met that we know less about than tofu does. */
  readonly doubts?: Value[];
  /** How many loops around this one are being evaluated for any element. See `naming.ts`. */
  readonly depth?: number;
}

export type Evaluate = (expression: Expression, scope: Scope) => Value;

const UNUSED = new Marker();

export function markerOf({ context }: Pick<Scope, 'context'>): Marker {
  return context.recorder?.marker ?? UNUSED;
}

export function bind(scope: Scope, name: string, value: Value): Scope {
  return { ...scope, bindings: { name, value, outer: scope.bindings } };
}
