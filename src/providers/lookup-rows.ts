import type { AttributePath, Criterion, PluralLookup, SingularLookup } from './lookup.ts';

/** A lookup as a record gives it. All of its strings are lists of words. */
interface Row {
  /** Its names. By default a read has the resource type's, and a list adds an `s` to that. */
  readonly type?: string;
  /**
   * Its arguments, each as `ARGUMENT=ATTRIBUTE:HOW`. The attribute has the argument's name unless it is given, and
   * they must be equal unless `HOW` is the kind of another criterion. `filter` uses the record's `filters`.
   */
  readonly by?: string;
  /** In place of the record's. */
  readonly filters?: string;
  /** Where it differs from the record's. */
  readonly isGlobal?: boolean;
}

export interface ReadRow extends Row, Pick<SingularLookup, 'whenAbsent'> {
  readonly alwaysSet?: string;
  readonly neverNull?: string;
}

export interface ListRow extends Row {
  /** Each result, as `RESULT=ATTRIBUTE`, or as `RESULT(FIELD=ATTRIBUTE ...)` where its elements are objects. */
  readonly gives: string;
  /** What its results are when nothing matches, where that is known. */
  readonly whenEmpty?: 'empty' | 'null';
}

/** What a row takes from the record that holds it. */
export interface RowContext {
  readonly types: readonly string[];
  readonly filters: string | undefined;
  readonly isGlobal: boolean;
  readonly evidence: PluralLookup['evidence'];
}

export function wordsOf(text: string | undefined): string[] {
  return text?.match(/\S+/g) ?? [];
}

/** Reads `name vpc-id=vpc_id`: each word is a key and the attribute it stands for, or one name for both. */
function pairs(text: string | undefined): Record<string, AttributePath> {
  const split = wordsOf(text).map((word) => word.split('='));
  return Object.fromEntries(split.map(([key = '', attribute = key]) => [key, attribute]));
}

function criterion(argument: string, attribute: string, how: string, filters: string | undefined): Criterion {
  if (how === 'ignored' || how === 'tag-filters') return { kind: how };
  if (how === 'query') return { kind: how, fields: pairs(filters) };
  if (how === 'parent-path') return { kind: how, attribute, recursive: 'recursive' };
  if (attribute === 'tags') return { kind: 'tags', attribute, ...(how === 'wildcard' && { wildcards: true }) };
  const isBlock = argument === 'filter' && attribute === argument;
  if (how === 'equals' || how === 'wildcard' || how === 'prefix')
    return isBlock ? { kind: 'filters', names: pairs(filters), compare: how } : { kind: how, attribute };
  if (how === 'contains' || how === 'regex' || how === 'label-selector') return { kind: how, attribute };
  throw new Error(`the lookup argument ${argument} has the unknown criterion ${how}`);
}

function common(row: Row, context: RowContext): Pick<PluralLookup, 'criteria' | 'global' | 'evidence'> {
  const criteria = wordsOf(row.by).map((word) => {
    const [names = '', how = 'equals'] = word.split(':');
    const [argument = '', attribute = argument] = names.split('=');
    return [argument, criterion(argument, attribute, how, row.filters ?? context.filters)] as const;
  });
  const global = row.isGlobal ?? context.isGlobal;
  return { criteria: Object.fromEntries(criteria), global, evidence: context.evidence };
}

export function singularOf(type: string, row: ReadRow, context: RowContext): SingularLookup {
  const [alwaysSet, neverNull] = [wordsOf(row.alwaysSet), wordsOf(row.neverNull)];
  return { type, reads: context.types, ...common(row, context), alwaysSet, neverNull, whenAbsent: row.whenAbsent };
}

export function pluralOf(type: string, row: ListRow, context: RowContext): PluralLookup {
  const results = [...row.gives.matchAll(/(\w+)(?:=(\S+)|\(([^)]*)\))/g)].map(
    ([, name = '', attribute, fields]) => [name, attribute ?? pairs(fields)] as const,
  );
  return {
    type,
    lists: context.types,
    ...common(row, context),
    results: Object.fromEntries(results),
    nullWhenEmpty: row.whenEmpty === 'null',
    neverNull: row.whenEmpty === 'empty',
  };
}
