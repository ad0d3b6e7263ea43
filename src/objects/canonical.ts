import { hasMark, isNull, isSequence, isSymbolic, type Value } from '../eval/value.ts';

const canonicalTexts = new WeakMap<object, string>();

/** Equal for values that a provider takes alike: whatever their order and type, and empty where they say nothing. */
export function canonical(value: Value): string {
  if (typeof value !== 'object') return value === '' ? '' : JSON.stringify(String(value));
  if (isNull(value)) return '';
  if (hasMark(value)) return canonical(value.value);
  if (isSymbolic(value)) return JSON.stringify(value.symbol());
  let text = canonicalTexts.get(value);
  if (text === undefined) {
    const parts = isSequence(value)
      ? value.items.map((item) => canonical(item) || '()')
      : [...value.entries].flatMap(([key, part]) =>
          canonical(part) ? [`${JSON.stringify(key)}=${canonical(part)}`] : [],
        );
    text = parts.length === 0 ? '' : `(${parts.sort().join()})`;
    canonicalTexts.set(value, text);
  }
  return text;
}
