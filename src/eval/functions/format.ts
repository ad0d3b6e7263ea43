import { BOOL, NUMBER, STRING, listOf } from '../../model/type.ts';
import { lengthOf } from '../collections.ts';
import { convert } from '../convert.ts';
import { attempt, Failure, fail } from '../failure.ts';
import { concatenate, safePrefix } from '../strings.ts';
import { derived, opaque } from '../symbol.ts';
import { firstUnknown, isNull, isOpaque, isSequence, isSymbolic, isUnknown, isWhollyKnown, list } from '../value.ts';
import type { Unknown, Value } from '../value.ts';
import { ANYTHING, TEXT, define, orOpaque, type Definitions } from './definition.ts';
import { encodeJson } from './json.ts';
import type { Invocation } from './invocation.ts';
import { memoised } from './memo.ts';
import { characters, spendOnText } from './text.ts';

interface Verb {
  readonly flags: string;
  readonly width: number;
  readonly precision: number | undefined;
  readonly letter: string;
}

const PIECE = /[^%]+|%%|%([0#+ -]*)([1-9]\d*)?(?:\.(\d*))?(?:\[([1-9]\d*)\])?([a-zA-Z])|%/g;
const RADIXES: Readonly<Record<string, number>> = { b: 2, o: 8, d: 10, x: 16, X: 16 };

function pad(text: string, { flags, width }: Verb): string {
  const padding = (flags.includes('0') ? '0' : ' ').repeat(width && Math.max(width - characters(text).length, 0));
  return flags.includes('-') ? text + padding : padding + text;
}

function formatNumber(value: number, { flags, width, precision, letter }: Verb): string | undefined {
  const radix = RADIXES[letter];
  if (radix && !Number.isInteger(value)) fail('an integer is required');
  // Rounding would need the digits that we do not have.
  const isPlain = radix ? precision === undefined : letter === 'f' && Number.isInteger(value) && (precision ?? 0) < 99;
  if (!isPlain || flags.includes('#') || (flags.includes('-') && flags.includes('0'))) return undefined;
  const digits = radix ? Math.abs(value).toString(radix) : Math.abs(value).toFixed(precision ?? 6);
  const sign = value < 0 ? '-' : (['+', ' '].find((flag) => flags.includes(flag)) ?? '');
  const text = sign + (flags.includes('0') ? digits.padStart(width - sign.length, '0') : digits);
  return pad(letter === 'X' ? text.toUpperCase() : text, { flags, width, precision, letter });
}

/** Undefined where we are not sure of the text. */
function formatKnown(value: Value, verb: Verb, invocation: Invocation): string | undefined {
  const { letter, precision } = verb;
  if (letter === 'v') {
    // Go writes large and small numbers with an exponent.
    if (typeof value === 'number' && value !== 0 && (Math.abs(value) >= 1e6 || Math.abs(value) < 1e-4))
      return undefined;
    const text = typeof value === 'string' && !verb.flags.includes('#') ? value : encodeJson(value, invocation);
    return text === undefined ? undefined : pad(text, verb);
  }
  if (isNull(value)) fail('null value cannot be formatted');
  if (letter === 't') return String(convert(value, BOOL) === true);
  if (letter === 's' || letter === 'q') {
    const whole = convert(value, STRING);
    if (typeof whole !== 'string') return undefined;
    const text = precision ? characters(whole).slice(0, precision).join('') : whole;
    return pad(letter === 'q' ? (encodeJson(text, invocation) ?? '') : text, verb);
  }
  if (!'bdoxXeEfgG'.includes(letter)) fail('unsupported format verb');
  const number = convert(value, NUMBER);
  return typeof number === 'number' ? formatNumber(number, verb) : undefined;
}

const piecesOf = memoised((format) => [...format.matchAll(PIECE)]);

/** The parts of the template that the format stands for. */
function partsOf(format: string, values: readonly Value[], invocation: Invocation): Value[] {
  let next = 0;
  let used = 0;
  const parts = piecesOf(format).map(([piece, flags = '', width, precision, position, letter]): Value => {
    if (piece === '%') fail('invalid format string');
    if (letter === undefined) return piece === '%%' ? '%' : piece;
    next = position === undefined ? next + 1 : Number(position);
    used = Math.max(used, next);
    const value = values[next - 1] ?? fail('not enough arguments');
    const verb = {
      flags,
      width: Number(width ?? 0),
      precision: precision === undefined ? precision : +precision,
      letter,
    };
    spendOnText(invocation, verb.width + (typeof value === 'string' ? value.length : 0));
    if (isSymbolic(value) && /^%(\[\d+\])?[sdv]$/.test(piece) && (letter !== 'v' || value.type.kind === 'string')) {
      return value;
    }
    return (
      (isWhollyKnown(value) ? formatKnown(value, verb, invocation) : undefined) ??
      opaque(STRING, derived(piece, [value]))
    );
  });
  return used < values.length ? fail('too many arguments') : parts;
}

/** tofu does not look at the format once a value is unknown, so the format's errors do not count. */
function unknownText(format: string, values: readonly Value[], cause: Unknown, invocation: Invocation): Unknown {
  const result = invocation.unknown(cause, {}, STRING);
  const template = attempt(() => concatenate(partsOf(format, values, invocation)));
  if (!(template instanceof Failure) && isSymbolic(template)) return { ...result, symbol: template.symbol };
  return { ...result, symbol: derived('format', [format, ...values]) };
}

function unknownAmong(values: readonly Value[]): Unknown | undefined {
  return values.map(firstUnknown).find((found) => found !== undefined);
}

function formatList(format: string, sources: readonly Value[], invocation: Invocation): Value {
  const sizes = sources.flatMap((source): Value[] => {
    if (isSequence(source)) return [lengthOf(source)];
    if (!isSymbolic(source) || !['dynamic', 'list', 'set', 'tuple'].includes(source.type.kind)) return [];
    return [isUnknown(source) && source.vague && source.type.kind === 'dynamic' ? invocation.opaque() : source];
  });
  const lengths = new Set(sizes.filter((size) => typeof size === 'number'));
  if (lengths.size > 1) fail('the lists have inconsistent lengths');
  const pending = sizes.find(isUnknown) ?? sizes.find(isOpaque);
  if (pending) return invocation.like(pending);
  const [length = 1] = lengths;
  invocation.context.spend(length);
  const texts = Array.from({ length }, (_, at) => {
    const values = sources.map((source) => (isSequence(source) ? (source.items[at] ?? source) : source));
    const cause = unknownAmong(values);
    return cause ? unknownText(format, values, cause, invocation) : concatenate(partsOf(format, values, invocation));
  });
  return list(texts, STRING);
}

export const FORMATS: Definitions = {
  format: define(
    { parameters: [orOpaque(TEXT)], rest: ANYTHING, returns: STRING, keeps: 'text' },
    ([format, ...values], invocation) => {
      const cause = unknownAmong(values);
      if (isOpaque(format)) return cause ? { ...invocation.unknown(cause), vague: true } : invocation.opaque();
      if (!cause) return concatenate(partsOf(format, values, invocation));
      const prefix = safePrefix(format.slice(0, Math.max(format.indexOf('%'), 0)));
      return { ...unknownText(format, values, cause, invocation), prefix };
    },
  ),

  formatlist: define(
    { parameters: [TEXT], rest: ANYTHING, returns: listOf(STRING), gives: 'list' },
    ([format, ...sources], invocation) => formatList(format, sources, invocation),
  ),
};
