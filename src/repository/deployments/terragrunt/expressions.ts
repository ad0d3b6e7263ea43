import { LimitExceeded } from '../../../eval/failure.ts';
import { LIMITS } from '../../../eval/limits.ts';
import { UNDECIDED } from '../../../eval/marks.ts';
import { fingerprint, nameless } from '../../../eval/symbol.ts';
import { entriesIn, isNull, isSequence, isSymbolic, sizeOf, type Value } from '../../../eval/value.ts';
import type { Expression } from '../../../hcl/ast.ts';
import type { Range } from '../../../model/range.ts';
import { isOpen } from './merge.ts';

export function callOf(name: string, args: readonly Expression[], { source, start, end }: Range): Expression {
  return { kind: 'call', name, args, expandsLast: false, source, start, end };
}

/** An expression that gives this value in a module, and that findings show at `range`. `spell` rewrites its strings. */
export function expressionOf(value: Value, range: Range, spell = (text: string) => text): Expression {
  if (sizeOf(value) > LIMITS.valueSize) throw new LimitExceeded('a value is too large');
  const at = { source: range.source, start: range.start, end: range.end };
  // The digits of a literal number are read from its range, which here holds other text.
  if (typeof value === 'number') return callOf('tonumber', [expressionOf(String(value), at)], at);
  if (typeof value === 'string') return { kind: 'literal', value: spell(value), ...at };
  if (typeof value !== 'object' || isNull(value)) {
    return { kind: 'literal', value: typeof value === 'object' ? null : value, ...at };
  }
  if (isSequence(value))
    return { kind: 'tuple', items: value.items.map((item) => expressionOf(item, at, spell)), ...at };
  const undecided = (symbol: string): Expression => callOf(UNDECIDED, [expressionOf(symbol, at)], at);
  const entries = [...entriesIn(value)];
  if (isSymbolic(value) && entries.length === 0) return undecided(fingerprint(value));
  const items = entries.map(([key, part]) => ({ key: expressionOf(key, at), value: expressionOf(part, at, spell) }));
  const known: Expression = { kind: 'object', items, ...at };
  return isOpen(value) ? callOf('merge', [undecided(nameless()()), known], at) : known;
}
