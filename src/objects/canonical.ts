import { hasMark, isNull, isSequence, isSymbolic, type Mapping, type Sequence, type Value } from '../eval/value.ts';
import { oncePer } from '../model/cache.ts';

/** Equal for values that a provider takes alike: whatever their order and type, and empty where they say nothing. */
export function canonical(value: Value): string {
  if (typeof value !== 'object') return value === '' ? '' : JSON.stringify(String(value));
  if (isNull(value)) return '';
  if (hasMark(value)) return canonical(value.value);
  if (isSymbolic(value)) return JSON.stringify(value.symbol());
  return canonicalParts(value);
}

const canonicalParts = oncePer((value: Sequence | Mapping): string => {
  const parts = isSequence(value)
    ? value.items.map((item) => canonical(item) || '()')
    : [...value.entries].flatMap(([key, part]) =>
        canonical(part) ? [`${JSON.stringify(key)}=${canonical(part)}`] : [],
      );
  return parts.length === 0 ? '' : `(${parts.sort().join()})`;
});
