import { DYNAMIC, NUMBER, STRING, describeType, listOf, type Type } from '../../model/type.ts';
import { fail } from '../failure.ts';
import type { Mapping, Opaque, Sequence, Unknown, Value } from '../value.ts';
import type { Invocation } from './invocation.ts';
import type { Traits } from './traits.ts';

/** Neither null nor symbolic, though its parts may be. */
export type Present = string | number | boolean | Sequence | Mapping;

/** By default a null argument is an error, and a symbolic one gives a symbolic result without a call. */
export interface Parameter<T extends Value = Value> {
  readonly type: Type;
  readonly takesNull?: boolean;
  readonly takesUnknown?: boolean;
  readonly takesOpaque?: boolean;
  /** Otherwise an argument of no type makes the result an unknown of no type. */
  readonly takesDynamic?: boolean;
  readonly isInteger?: boolean;
  /** The marks that stay on the argument: those of its parts, or all. The others go on the result. */
  readonly keepsMarks?: 'parts' | 'all';
  /** Never set: it tells the compiler what `run` receives. */
  readonly receives?: T;
}

export const TEXT: Parameter<string> = { type: STRING };
export const DECIMAL: Parameter<number> = { type: NUMBER };
export const INTEGER: Parameter<number> = { type: NUMBER, isInteger: true };
export const PRESENT: Parameter<Present> = { type: DYNAMIC };
export const LIST: Parameter<Sequence> = { type: listOf(DYNAMIC) };
export const TEXT_LIST: Parameter<Sequence> = { type: listOf(STRING) };
export const ANYTHING: Parameter = {
  type: DYNAMIC,
  takesNull: true,
  takesUnknown: true,
  takesOpaque: true,
  takesDynamic: true,
};

export function orOpaque<T extends Value>(parameter: Parameter<T>): Parameter<T | Opaque> {
  return { ...parameter, takesOpaque: true };
}

export function orSymbolic<T extends Value>(parameter: Parameter<T>): Parameter<T | Opaque | Unknown> {
  return { ...parameter, takesOpaque: true, takesUnknown: true };
}

/** For an argument whose parts are moved into the result, or left out, but not looked at. */
export function byPart<T extends Value>(parameter: Parameter<T>): Parameter<T> {
  return { ...parameter, keepsMarks: 'parts' };
}

type Received<P> = { [K in keyof P]: P[K] extends Parameter<infer T> ? T : never };

interface Signature<P extends readonly Parameter[], R extends Value> extends Traits {
  readonly parameters: P;
  /** Any number of further arguments. */
  readonly rest?: Parameter<R>;
  /** A function here sees symbolic arguments too, and fails on those of a wrong type. */
  readonly returns: Type | ((types: Type[], invocation: Invocation) => Type);
  /** tofu does not promise that an unknown result is not null. */
  readonly nullable?: boolean;
  /** The result still stands for the instances that its arguments stood for. */
  readonly keepsInstances?: boolean;
}

export interface Definition extends Signature<readonly Parameter[], Value> {
  run(args: readonly Value[], invocation: Invocation): Value;
}

export type Definitions = Readonly<Record<string, Definition>>;

export function define<const P extends readonly Parameter[], R extends Value = never>(
  signature: Signature<P, R>,
  run: (args: readonly [...Received<P>, ...R[]], invocation: Invocation) => Value,
): Definition {
  // `callFunction` lets through only what the parameters allow.
  return { ...signature, run: run as unknown as Definition['run'] };
}

/** A function from one string to another. */
export function onText(run: (text: string, invocation: Invocation) => Value, traits?: Traits): Definition {
  return define({ parameters: [TEXT], returns: STRING, ...traits }, ([text], invocation) => run(text, invocation));
}

/** Fails unless the type is of one of these kinds, or is not known. */
export function requireKind(type: Type | undefined, ...kinds: Type['kind'][]): Type {
  if (!type || type.kind === 'dynamic') return DYNAMIC;
  return kinds.includes(type.kind) ? type : fail(`${kinds.join(' or ')} required, not ${describeType(type)}`);
}
