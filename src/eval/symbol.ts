import { createHash, randomUUID } from 'node:crypto';
import { lazy } from '../model/cache.ts';
import { DYNAMIC, isPrimitive, type Type } from '../model/type.ts';
import { memoOf } from './parts-memo.ts';
import { isSequence, isSymbolic } from './value.ts';
import type { Mapping, Opaque, Origin, Refinements, Sequence, Unknown, Value } from './value.ts';

// A symbol is text in which each part that is not known stands between these two marks. A template's symbol is its
// parts' symbols joined, so two spellings of one name give one symbol, and a known prefix stays readable.
export const SYMBOL_OPEN = '\uE000';
export const SYMBOL_CLOSE = '\uE001';
/** Stands in a symbol that rests, at any depth, on a value with no name. */
const NAMELESS = '\uE002';
const LONGEST_SYMBOL = 400;

function atom(name: string): string {
  const plain = name.length <= LONGEST_SYMBOL && !name.includes(SYMBOL_OPEN);
  if (plain) return SYMBOL_OPEN + name + SYMBOL_CLOSE;
  return (
    SYMBOL_OPEN + (isNameless(name) ? NAMELESS : '') + createHash('sha1').update(name).digest('hex') + SYMBOL_CLOSE
  );
}

export function named(name: string): () => string {
  return () => atom(name);
}

/** The symbol of `path.cwd`, from which relative paths start. */
export const WORKING_DIRECTORY = named('path.cwd');

/** The symbol of an operation's result: the same operation on equal operands gives the same symbol. */
export function derived(operation: string, operands: readonly Value[]): () => string {
  return lazy(() => atom(`${operation}(${operands.map(fingerprint).join(',')})`));
}

/** The symbol of strings joined end to end. */
export function joined(parts: readonly (string | Unknown | Opaque)[]): () => string {
  return lazy(() => {
    const text = parts.map((part) => (typeof part === 'string' ? part : part.symbol())).join('');
    return text.length > 10 * LONGEST_SYMBOL ? atom(text) : text;
  });
}

/** For a value that its origin does not determine, such as `uuid()` or what failed. It is equal only to itself. */
export function nameless(): () => string {
  return lazy(() => atom(NAMELESS + randomUUID()));
}

/** Whether a symbol, symbolic text or fingerprint rests on a nameless value. If it differs from another, that says nothing. */
export function isNameless(text: string): boolean {
  return text.includes(NAMELESS);
}

/** A primitive as text, with symbols for the parts that are not known. Undefined for any other value. */
export function symbolicText(value: Value | undefined): string | undefined {
  if (typeof value !== 'object') return value?.toString();
  return isSymbolic(value) && (isPrimitive(value.type) || value.type.kind === 'dynamic') ? value.symbol() : undefined;
}

/** Equal fingerprints are equal values. Different ones prove a difference only between wholly known values. */
export function fingerprint(value: Value): string {
  if (typeof value !== 'object') return JSON.stringify(value);
  if (value.kind === 'null') return 'null';
  if (value.kind === 'marked') return fingerprint(value.value);
  if (isSymbolic(value)) return JSON.stringify(value.symbol());
  return (memoOf(value).fingerprint ??= fingerprintOfParts(value));
}

function fingerprintOfParts(value: Sequence | Mapping): string {
  const text = isSequence(value)
    ? `[${value.items.map(fingerprint).join()}]`
    : `{${[...value.entries]
        .map(([key, part]) => `${JSON.stringify(key)}:${fingerprint(part)}`)
        .sort()
        .join()}}`;
  return text.length > LONGEST_SYMBOL ? atom(text) : text;
}

export function opaque(type: Type = DYNAMIC, symbol: () => string = nameless(), refinements?: Refinements): Opaque {
  return { kind: 'opaque', type, symbol, ...refinements };
}

export function unknown(type: Type, origin: Origin, symbol: () => string, refinements?: Refinements): Unknown {
  return { kind: 'unknown', type, origin, symbol, ...refinements };
}
