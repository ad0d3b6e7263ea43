import { STRING } from '../../model/type.ts';
import { elementsOf } from '../collections.ts';
import { convert } from '../convert.ts';
import { NULL, isMapping, isNull, isSequence, object, tuple, type Value } from '../value.ts';
import type { Site } from './site.ts';
import { spendOnText } from './text.ts';

/** Go also escapes what is special in HTML. */
function quote(text: string): string {
  return JSON.stringify(text).replace(
    /[<>&\u2028\u2029]/g,
    (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Undefined where we cannot be sure of the text. */
export function encodeJson(value: Value, site: Site): string | undefined {
  spendOnText(site, typeof value === 'string' ? value.length + 1 : 1);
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
    const text = encodeJson(part, site);
    if (text === undefined) return undefined;
    parts.push(isMapping(value) && typeof key === 'string' ? `${quote(key)}:${text}` : text);
  }
  return isMapping(value) ? `{${parts.join()}}` : `[${parts.join()}]`;
}

/** The value of what `JSON.parse` returned. */
export function fromJson(data: unknown, site: Site): Value {
  site.context.spend(1);
  if (typeof data === 'string') return data.normalize();
  if (typeof data === 'boolean') return data;
  if (typeof data === 'number') return convert(String(data), { kind: 'number' });
  if (Array.isArray(data)) return tuple(data.map((item) => fromJson(item, site)));
  if (typeof data !== 'object' || data === null) return NULL;
  return object(new Map(Object.entries(data).map(([key, part]) => [key.normalize(), fromJson(part, site)])));
}
