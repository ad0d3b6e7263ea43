import { SHORTEST_SECRET } from '../../eval/secret-texts.ts';
import { SYMBOL_CLOSE, SYMBOL_OPEN } from '../../eval/symbol.ts';
import type { Range } from '../../model/range.ts';

/** `about` is the code that the text tells of, and whose values it may quote. */
export type Redact = (text: string, about?: Range) => string;

export interface Secrets {
  /** Known to be secret: the token, credentials, sensitive variables. */
  readonly secret: readonly string[];
  /** May be: other variables and backend settings. */
  readonly plain: readonly string[];
  /** Whether a word is on show anyway, as in the source. */
  readonly isPublic?: (word: string) => boolean;
}

export const MASK = '***';
const KEYWORDS = /^(true|false|null)$/;
/** A shorter value may be part of an ordinary word by chance, so it counts only where it stands alone. */
const DISTINCTIVE = 8;
/** The pieces of a longer value are looked for, but not the whole: a regular expression has a size limit. */
const LONGEST = 2000;
const COLLECTION = /^\s*[[{][^]*[\]}]\s*$/;
const URL_PASSWORD = /(\b[a-z][a-z0-9+]{1,15}:\/\/)[^\s/@]{1,500}@/gi;
const BESIDE = `[^\\s"\`${SYMBOL_OPEN}]`;
/** A symbol means nothing to a reader, and holds its known operands as text, in it and beside it. */
const SYMBOLIC = new RegExp(
  `(?<!${BESIDE})${BESIDE}*(?:${SYMBOL_OPEN}[^${SYMBOL_CLOSE}]*${SYMBOL_CLOSE}${BESIDE}*)+`,
  'g',
);

export function redactor({ secret, plain, isPublic }: Secrets): Redact {
  const hidden = [...secret.flatMap(partsOf), ...plain.flatMap(partsOf).filter((value) => !isPublic?.(value))];
  const spellings = [...new Set(hidden.flatMap(spellingsOf))].sort((a, b) => b.length - a.length);
  const patterns = [SYMBOLIC, ...spellings.map(patternOf)];
  return (text) =>
    patterns.reduce((result, pattern) => result.replace(pattern, MASK), text).replace(URL_PASSWORD, `$1${MASK}@`);
}

/** Masks each string in double quotes that is not on show anyway. */
export function withoutQuoted(text: string, isPublic: (text: string) => boolean): string {
  return text.replace(/"((?:[^"\\\n]|\\.)*)"/g, (quoted, inner: string) => (isPublic(inner) ? quoted : `"${MASK}"`));
}

/** Leaves of a var file's line only the name that it sets and its shape, so that a marker under it still fits. */
export function withoutValue(line: string): string {
  const name = /^\s*([a-z_][\w-]*\s+=|"[a-z_][\w-]*"\s*:)\s/i.exec(line)?.[0] ?? '';
  return name + line.slice(name.length).replace(/[^\s"]/g, '*');
}

/** tofu may print one line of a key, or one element of a list or map. */
function partsOf(value: string): string[] {
  const strings = COLLECTION.test(value) ? [...value.matchAll(/"((?:[^"\\]|\\.)*)"(\s*[:=])?/g)] : [];
  const elements = strings.flatMap(([, text = '', afterKey]) => (afterKey && text.length < DISTINCTIVE ? [] : [text]));
  const lines = value.split('\n').filter((line) => line.trim().length >= DISTINCTIVE);
  return [value, ...elements, ...lines]
    .flatMap((part) => part.trim().match(new RegExp(`[^]{1,${LONGEST}}`, 'g')) ?? [])
    .filter((part) => part.length >= SHORTEST_SECRET && !KEYWORDS.test(part));
}

function spellingsOf(value: string): string[] {
  const quoted = JSON.stringify(value).slice(1, -1);
  if (value.length < DISTINCTIVE) return [value, quoted];
  const bytes = Buffer.from(value);
  return [value, quoted, encodeURIComponent(bytes.toString()), bytes.toString('base64').replace(/=+$/, '')];
}

/** tofu wraps long lines, so any white space matches any other. */
function patternOf(value: string): RegExp {
  const body = value.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replace(/\s+/g, '\\s+');
  return new RegExp(value.length < DISTINCTIVE ? `(?<![A-Za-z0-9])${body}(?![A-Za-z0-9])` : body, 'g');
}
