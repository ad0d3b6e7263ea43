import type { PluralLookup, SingularLookup } from '../lookup.ts';
import { equalTo, pairs, type Criteria } from './criteria.ts';

export const GLOBAL = { global: true };
export const NULL_WHEN_EMPTY = { nullWhenEmpty: true };
export const NAMES_AND_ARNS = 'names=name arns=arn';

/** A result whose elements are objects, with their attributes spelt as for `pairs`. */
export function objects(result: string, words: string): PluralLookup['results'] {
  return { [result]: pairs(words) };
}

/** `lists` is a list of words, and `results` is spelt as for `pairs` unless its elements are objects. */
export function plural(
  type: string,
  lists: string,
  results: string | PluralLookup['results'],
  criteria: Criteria = {},
  more: Partial<PluralLookup> = {},
): PluralLookup {
  return {
    type,
    lists: lists.split(' '),
    criteria,
    results: typeof results === 'string' ? pairs(results) : results,
    evidence: 'documentation',
    ...more,
  };
}

/** It reads the managed type of the same name, unless `more` says otherwise. A string is spelt as for `equalTo`. */
export function singular(
  type: string,
  criteria: string | Criteria,
  more: Partial<SingularLookup> = {},
): SingularLookup {
  return {
    type,
    reads: [type],
    criteria: typeof criteria === 'string' ? equalTo(criteria) : criteria,
    evidence: 'documentation',
    ...more,
  };
}

/** Lookups that find their object by the same arguments. `types` is a list of words, each without the prefix. */
export function singulars(
  prefix: string,
  criteria: string | Criteria,
  types: string,
  more: Partial<SingularLookup> = {},
): SingularLookup[] {
  const names = types.trim().split(/\s+/);
  return names.map((name) => singular(prefix + name, criteria, more));
}

/** Types, as for `singulars`, by the arguments that find them, as for `equalTo`. */
export function singularTable(
  prefix: string,
  table: Readonly<Record<string, string>>,
  more: Partial<SingularLookup> = {},
): SingularLookup[] {
  return Object.entries(table).flatMap(([criteria, types]) => singulars(prefix, criteria, types, more));
}
