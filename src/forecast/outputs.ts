// What other roots read of a state.
import { createHash } from 'node:crypto';
import type { Cell } from '../eval/cell.ts';
import { traceOf } from '../eval/marks.ts';
import { fingerprint, named, opaque, SYMBOL_CLOSE, SYMBOL_OPEN } from '../eval/symbol.ts';
import { isMapping, isOpaque, isSequence, isSymbolic, type Mapping, type Value } from '../eval/value.ts';
import { cached } from '../model/cache.ts';
import { DYNAMIC, STRING } from '../model/type.ts';
import { tagOf } from './draws.ts';

/** Starts a symbol that has left its deployment. It stays as it is on its further way. */
const EXPORTED = '@';
const OWN_SYMBOL = new RegExp(`${SYMBOL_OPEN}(?!${EXPORTED})[^${SYMBOL_CLOSE}]*${SYMBOL_CLOSE}`, 'g');

function exportedSymbol(text: string, tag = ''): () => string {
  return named(EXPORTED + tag + createHash('sha1').update(text).digest('hex'));
}

function constant(text: string): () => string {
  return () => text;
}

/** It tells only whether two values are the same. */
export function concealed(value: Value): Value {
  return opaque(DYNAMIC, exportedSymbol(fingerprint(value)));
}

/**
 * An output's value, for the readers of `owner`. Symbols are named by addresses, which every root has, so each gets the
 * owner's name. The result does not keep the evaluation alive, and shows no secret.
 */
export function exported({ value, marks }: Cell, owner: string): Value {
  const copies = new Map<Value, Value>();
  const copy = (part: Value): Value => cached(copies, part, copyOf);
  const copyEntries = (entries: Mapping['entries']): Mapping['entries'] =>
    new Map([...entries].map(([key, part]) => [key, copy(part)]));
  function copyOf(part: Value): Value {
    if (isSequence(part)) return { ...part, items: part.items.map(copy), instancesOf: undefined };
    if (isMapping(part)) return { ...part, entries: copyEntries(part.entries), instancesOf: undefined };
    if (!isSymbolic(part)) return part;
    const { type, notNull, prefix, min, max } = part;
    const symbol = constant(part.symbol().replace(OWN_SYMBOL, (own) => exportedSymbol(owner + own, tagOf(own))()));
    const { entries, madeBy, identifies } = isOpaque(part) ? part : opaque();
    return {
      ...opaque(type, symbol, { notNull, prefix, min, max }),
      entries: entries && copyEntries(entries),
      madeBy: madeBy && { ...madeBy, operands: madeBy.operands.map(copy) },
      identifies,
    };
  }
  const result = copy(value);
  if (traceOf(marks) === 0) return result;
  // Two secrets that we know can still be told apart.
  const known = typeof result === 'string' && result !== '' ? 'known secrets' : undefined;
  const identifies = isOpaque(result) ? result.identifies : known;
  const symbol = exportedSymbol(fingerprint(result));
  return identifies ? { ...opaque(STRING, symbol, { notNull: true }), identifies } : concealed(result);
}
