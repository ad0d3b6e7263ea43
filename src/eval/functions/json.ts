import { NUMBER, STRING } from '../../model/type.ts';
import { elementsOf } from '../collections.ts';
import { convert, parseNumber } from '../convert.ts';
import { derived, opaque } from '../symbol.ts';
import { NULL, isMapping, isNull, isOpaque, isSequence, object, tuple, type Value } from '../value.ts';
import { memoised } from './memo.ts';
import type { Invocation } from './invocation.ts';
import { spendOnText } from './text.ts';

/** Go also escapes what is special in HTML. */
function quote(text: string): string {
  return JSON.stringify(text).replace(
    /[<>&\u2028\u2029]/g,
    (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Undefined where we cannot be sure of the text. */
export function encodeJson(value: Value, invocation: Invocation): string | undefined {
  spendOnText(invocation, typeof value === 'string' ? value.length + 1 : 1);
  if (typeof value === 'string') return quote(value);
  if (isNull(value)) return 'null';
  if (!isSequence(value) && !isMapping(value)) {
    const text = typeof value === 'object' ? value : convert(value, STRING);
    return typeof text === 'string' ? text : undefined;
  }
  // Unifying types may have turned numbers into strings, and we do not order sets of collections as tofu does.
  if (value.loose || (value.kind === 'set' && value.items.filter((item) => typeof item === 'object').length > 1))
    return;
  const parts: string[] = [];
  for (const [key, part] of elementsOf(value)) {
    const text = encodeJson(part, invocation);
    if (text === undefined) return undefined;
    parts.push(isMapping(value) && typeof key === 'string' ? `${quote(key)}:${text}` : text);
  }
  return isMapping(value) ? `{${parts.join()}}` : `[${parts.join()}]`;
}

const LONG_NUMBER = /-?\d[\d.]{15,}(?:e[+-]?\d+)?|-?\d[\d.]{0,15}e-\d{3,}/gi;

/** Throws as `JSON.parse` does. */
export const decodeJson = memoised((text): Value => {
  // `JSON.parse` rounds a long number in silence, so only the text shows which have lost digits.
  const rounded = new Set(
    text
      .match(LONG_NUMBER)
      ?.filter((number) => isOpaque(parseNumber(number)))
      .map(Number),
  );
  const valueOf = (data: unknown): Value => {
    if (typeof data === 'string') return data.normalize();
    if (typeof data === 'boolean') return data;
    if (typeof data === 'number')
      return rounded.has(data) ? opaque(NUMBER, derived('jsondecode', [text, data])) : parseNumber(String(data));
    if (Array.isArray(data)) return tuple(data.map(valueOf));
    if (typeof data !== 'object' || data === null) return NULL;
    return object(new Map(Object.entries(data).map(([key, part]) => [key.normalize(), valueOf(part)])));
  };
  return valueOf(JSON.parse(text));
});
