import type { AttributePath, Criterion } from '../lookup.ts';

export type Criteria = Readonly<Record<string, Criterion>>;

const IGNORED: Criterion = { kind: 'ignored' };
export const TAGS: Criterion = { kind: 'tags', attribute: 'tags' };

const equals = (attribute: AttributePath): Criterion => ({ kind: 'equals', attribute });
export const prefix = (attribute: AttributePath): Criterion => ({ kind: 'prefix', attribute });
export const contains = (attribute: AttributePath): Criterion => ({ kind: 'contains', attribute });
export const regex = (attribute: AttributePath): Criterion => ({ kind: 'regex', attribute });

/** Reads `'name vpc-id=vpc_id'`: each word is a key and the attribute it stands for, or one name for both. */
export function pairs(words: string): Record<string, AttributePath> {
  const entries = words.split(' ').flatMap((word) => {
    const [key, attribute = key] = word.split('=');
    return key && attribute ? [[key, attribute] as const] : [];
  });
  return Object.fromEntries(entries);
}

/** Arguments that must equal an attribute of the object, spelt as for `pairs`. */
export function equalTo(words: string): Criteria {
  return Object.fromEntries(Object.entries(pairs(words)).map(([argument, attribute]) => [argument, equals(attribute)]));
}

export function ignoring(words: string): Criteria {
  return Object.fromEntries(words.split(' ').map((argument) => [argument, IGNORED]));
}

/** `filter { name, values }` blocks, with the names spelt as for `pairs`. */
export function filters(words: string, compare: 'wildcard' | 'equals' | 'prefix' = 'equals'): Criterion {
  return { kind: 'filters', names: pairs(words), compare };
}
