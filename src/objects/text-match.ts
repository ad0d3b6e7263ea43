import { compilePattern } from '../eval/functions/patterns.ts';
import { SYMBOL_CLOSE, SYMBOL_OPEN } from '../eval/symbol.ts';
import { groupsOf } from '../model/group.ts';
import type { Truth } from '../model/truth.ts';

// These compare texts that may hold symbols.

const SYMBOL = new RegExp(`${SYMBOL_OPEN}[^${SYMBOL_CLOSE}]*${SYMBOL_CLOSE}`, 'g');
const FIRST_STAND_IN = 0xe100;

export function isPlain(text: string): boolean {
  return !text.includes(SYMBOL_OPEN);
}

function head(text: string): string {
  return isPlain(text) ? text : text.slice(0, text.indexOf(SYMBOL_OPEN));
}

function tail(text: string): string {
  return text.slice(text.lastIndexOf(SYMBOL_CLOSE) + 1);
}

/** Whether nothing tells them apart before one has a symbol that the other does not share. */
function startAlike(a: string, b: string): boolean {
  let shared = 0;
  for (let at = 0; at < a.length && a[at] === b[at]; at++) if (a[at] === SYMBOL_CLOSE) shared = at + 1;
  const [left, right] = [head(a.slice(shared)), head(b.slice(shared))];
  return left.startsWith(right) || right.startsWith(left);
}

/** A text's symbols, and the text with one character in place of each. */
export function outlineOf(text: string): { symbols: string; text: string } {
  return { symbols: text.match(SYMBOL)?.join('') ?? '', text: text.replace(SYMBOL, SYMBOL_OPEN) };
}

/** Whatever the symbols stand for: it has all of the other's, and more text beside them. */
function isLonger(text: string, other: string): boolean {
  if (text.length <= other.length || text.replace(SYMBOL, '').length <= other.replace(SYMBOL, '').length) return false;
  const own = groupsOf(text.match(SYMBOL) ?? [], String);
  return (other.match(SYMBOL) ?? []).every((symbol) => own.get(symbol)?.pop());
}

export function isEqual(text: string, other: string): Truth {
  if (text === other || (isPlain(text) && isPlain(other))) return text === other;
  const endAlike = tail(text).endsWith(tail(other)) || tail(other).endsWith(tail(text));
  return startAlike(text, other) && endAlike && !isLonger(text, other) && !isLonger(other, text) ? undefined : false;
}

export function hasPrefix(text: string, prefix: string): Truth {
  if (text.startsWith(prefix)) return true;
  return (isPlain(text) && isPlain(prefix)) || !startAlike(text, prefix) ? false : undefined;
}

function contains(text: string, part: string): Truth {
  return text.includes(part) || (isPlain(text) && isPlain(part) ? false : undefined);
}

/** Each symbol becomes one character of its own, so that a symbol in the pattern matches itself in the text. */
function withStandIns(...texts: string[]): string[] {
  const symbols = [...new Set(texts.join().match(SYMBOL))];
  const standIn = (symbol: string): string => String.fromCharCode(FIRST_STAND_IN + symbols.indexOf(symbol));
  return texts.map((text) => text.replace(SYMBOL, standIn));
}

function matchesRegex(text: string, pattern: string): Truth {
  const [subject = '', source = ''] = withStandIns(text, pattern);
  try {
    if (compilePattern(source).matcher(subject).find()) return true;
  } catch {
    return undefined;
  }
  return isPlain(text) && isPlain(pattern) ? false : undefined;
}

function matchesWildcard(text: string, pattern: string): Truth {
  if (!/[*?]/.test(pattern.replace(SYMBOL, ''))) return isEqual(text, pattern);
  const translate = (piece: string): string =>
    piece.length > 1 ? piece : piece === '*' ? '.*' : piece === '?' ? '.' : `\\${piece}`;
  const source = pattern.replace(new RegExp(`${SYMBOL.source}|[*?.+^$|\\\\()[\\]{}]`, 'g'), translate);
  return matchesRegex(text, `(?s)^${source}$`);
}

export const COMPARISONS = {
  equals: isEqual,
  prefix: hasPrefix,
  contains,
  regex: matchesRegex,
  wildcard: matchesWildcard,
};

export type TextComparison = keyof typeof COMPARISONS;

/** Whether a name stands in a text as a whole, and not as part of a longer one. `accepts` is given the text before it. */
export function mentions(text: string, name: string, accepts: (before: string) => boolean = () => true): boolean {
  for (let at = name ? text.indexOf(name) : -1; at >= 0; at = text.indexOf(name, at + 1)) {
    const isWhole = !/[\w.-]/.test(text.charAt(at - 1) + text.charAt(at + name.length));
    if (isWhole && accepts(text.slice(Math.max(0, at - 100), at))) return true;
  }
  return false;
}

/** Whether `text` names something in the folder `parent`, directly or, if `recursive`, at any depth. */
export function liesUnder(text: string, parent: string, recursive: boolean): Truth {
  const folder = parent.endsWith('/') ? parent : `${parent}/`;
  const path = folder === '/' && !text.includes('/') ? `/${text}` : text;
  const below = hasPrefix(path, folder);
  return below && !recursive ? !path.slice(folder.length).replace(SYMBOL, '').includes('/') : below;
}
