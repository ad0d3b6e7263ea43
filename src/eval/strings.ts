import { STRING } from '../model/type.ts';
import { convert } from './convert.ts';
import { fail, LimitExceeded } from './failure.ts';
import { LIMITS } from './limits.ts';
import { joined, opaque, unknown } from './symbol.ts';
import { isNull, isSymbolic, isUnknown, type Opaque, type Unknown, type Value } from './value.ts';

const ENDS_IN_DELIMITER = /[-_:;/\\,.(){}[\]|?!~ \t@#$%^&*+"']$/;

/** tofu drops a prefix's last character if what follows could combine with it. */
export function safePrefix(prefix: string): string {
  return ENDS_IN_DELIMITER.test(prefix) ? prefix : [...prefix].slice(0, -1).join('');
}

function asPart(value: Value): string | Unknown | Opaque {
  if (isNull(value)) fail('a template cannot include null');
  const part = convert(value, STRING);
  return typeof part === 'string' || isSymbolic(part) ? part : fail('string required');
}

/** Joins values as a template does. */
export function concatenate(values: readonly Value[]): Value {
  const parts = values.map(asPart);
  let prefix = '';
  let firstSymbolic: Unknown | Opaque | undefined;
  for (const part of parts) {
    if (typeof part !== 'string') firstSymbolic ??= part;
    else if (!firstSymbolic) prefix += part;
    if (prefix.length > LIMITS.stringLength) throw new LimitExceeded('a string is longer than 5,000,000 characters');
  }
  if (!firstSymbolic) return prefix;
  const pending = parts.find(isUnknown);
  const madeBy = { operation: 'template', operands: parts };
  if (!pending) return { ...opaque(STRING, joined(parts), { notNull: true, prefix }), madeBy };
  const result = unknown(STRING, pending.origin, joined(parts), { notNull: true, prefix: safePrefix(prefix) });
  return pending === firstSymbolic ? result : { ...result, vague: true };
}
