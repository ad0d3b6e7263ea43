import type { BlockInstance } from '../../eval/block-instance.ts';
import { symbolicText } from '../../eval/symbol.ts';
import { isMapping, isOpaque, isSequence, isSymbolic, type Value } from '../../eval/value.ts';
import { any, type Truth } from '../../model/truth.ts';
import { fileArgumentOf, type AttributePath, type Criterion } from '../../providers/index.ts';
import { descend, factOf, filePath, textsOf, type Fact } from '../../objects/attributes.ts';
import { COMPARISONS, liesUnder, type TextComparison } from '../../objects/text-match.ts';

/** What an object is compared by: a map's entry where there is a `key`. */
export interface Field {
  readonly path: AttributePath;
  readonly key?: string;
}

/** A field that must compare with one of some texts. */
export interface FieldFilter extends Field {
  readonly comparison: TextComparison;
  readonly wanted: readonly string[];
}

export interface Fulfilment {
  readonly answer: Truth;
  /** What the answer rests on. */
  readonly fact?: Fact;
}

/** One thing that a lookup asks of every object that it returns. */
export interface Requirement {
  test(object: BlockInstance): Fulfilment;
  /** Set where it is a plain comparison, which an index can serve. */
  readonly demand?: FieldFilter;
}

export const UNDECIDED: Requirement = { test: () => ({ answer: undefined }) };

/** Whether any of the fact's values compares with any of the wanted ones. */
export function compared(fact: Fact, wanted: Value, compare: (text: string, wanted: string) => Truth): Fulfilment {
  const [texts, patterns] = [textsOf(fact.value), textsOf(wanted)];
  return { answer: texts && patterns && any(texts.flatMap((text) => patterns.map((one) => compare(text, one)))), fact };
}

export function has(field: Field, comparison: TextComparison, given: Value): Requirement {
  const wanted = textsOf(given);
  return {
    test: (object) => compared(factOf(object, field.path, field.key), given, COMPARISONS[comparison]),
    demand: wanted && { ...field, comparison, wanted },
  };
}

export function hasEntries(path: AttributePath, wanted: Value, comparison: TextComparison): Requirement[] {
  if (isMapping(wanted)) return [...wanted.entries].map(([key, value]) => has({ path, key }, comparison, value));
  const isSame = ({ value }: Fact): boolean =>
    isOpaque(value) && isOpaque(wanted) && value.symbol() === wanted.symbol();
  return [{ test: (object) => ({ answer: isSame(factOf(object, path)) || undefined }) }];
}

function anyOf(outcomes: readonly Fulfilment[]): Fulfilment {
  return outcomes.find(({ answer }) => answer) ?? { answer: any(outcomes.map(({ answer }) => answer)) };
}

function hasTagKey(keys: Value): Requirement {
  const test = (object: BlockInstance, key: string): Fulfilment => {
    const fact = factOf(object, 'tags', key);
    return /[*?]/.test(key) || (isOpaque(fact.value) && !fact.value.notNull)
      ? { answer: undefined }
      : compared(fact, '', () => true);
  };
  const wanted = textsOf(keys);
  return wanted ? { test: (object) => anyOf(wanted.map((key) => test(object, key))) } : UNDECIDED;
}

/** It cannot fail, as the provider may add tags of its own. */
function hasTagValue(wanted: Value, comparison: TextComparison): Requirement {
  return {
    test(object) {
      const { value, from } = factOf(object, 'tags');
      const tags = isMapping(value) ? [...value.entries.values()] : [];
      return anyOf([
        { answer: undefined },
        ...tags.map((tag) => compared({ value: tag, from }, wanted, COMPARISONS[comparison])),
      ]);
    },
  };
}

function ofFilter({ names, compare }: Criterion & { kind: 'filters' }, filter: Value): Requirement {
  const [name, values] = [descend(filter, ['name']), descend(filter, ['values'])];
  if (typeof name !== 'string') return UNDECIDED;
  if (name.startsWith('tag:')) return has({ path: 'tags', key: name.slice('tag:'.length) }, compare, values);
  if (name === 'tag-key') return hasTagKey(values);
  if (name === 'tag-value') return hasTagValue(values, compare);
  const path = Object.hasOwn(names, name) ? names[name] : undefined;
  return path === undefined ? UNDECIDED : has({ path }, compare, values);
}

function ofTagFilter(filter: Value): Requirement {
  const [key, values] = [descend(filter, ['key']), descend(filter, ['values'])];
  if (typeof key !== 'string') return UNDECIDED;
  return textsOf(values)?.length === 0 ? hasTagKey(key) : has({ path: 'tags', key }, 'equals', values);
}

function ofTerm(fields: Readonly<Record<string, AttributePath>>, term: string): Requirement {
  const [, field = '', wanted = ''] = /^\(?\s*([\w./-]+)\s*(?:==?|:)\s*"?([^"()\s]+)"?\s*\)?$/.exec(term) ?? [];
  const name = Object.keys(fields).find((known) => field === known || field.startsWith(`${known}.`));
  const path = name === undefined ? undefined : fields[name];
  if (name === undefined || path === undefined) return UNDECIDED;
  return has({ path, key: field.slice(name.length + 1) || undefined }, 'wildcard', wanted);
}

function ofParentPath(path: AttributePath, given: Value, recursive: Value): Requirement {
  const under = (text: string, parent: string): Truth =>
    liesUnder(text, parent, recursive === true || recursive === 'true');
  return {
    test(object) {
      const outcome = compared(factOf(object, path), given, under);
      return isSymbolic(recursive) && !outcome.answer ? { answer: undefined } : outcome;
    },
  };
}

/** In JSON syntax, a single block may be written as an object. */
export function eachBlock(blocks: Value, requirementOf: (block: Value) => Requirement | Requirement[]): Requirement[] {
  return isSequence(blocks) || isMapping(blocks)
    ? (isSequence(blocks) ? blocks.items : [blocks]).flatMap(requirementOf)
    : [UNDECIDED];
}

function eachTerm(query: Value, separator: RegExp, requirementOf: (term: string) => Requirement): Requirement[] {
  const terms = symbolicText(query)?.split(separator);
  return terms?.filter((term) => term.trim()).map((term) => requirementOf(term.trim())) ?? [UNDECIDED];
}

/** `a=b,c=d` */
export function ofSelector(labels: AttributePath, given: Value): Requirement[] {
  return eachTerm(given, /,/, (term) => ofTerm({ labels }, `labels.${term}`));
}

/** A block such as `metadata { name = "a" }` names the same fields as the object's own. */
export function ofNestedBlock(path: AttributePath, given: Value): Requirement[] {
  return eachBlock(given, (block) =>
    [...(isMapping(block) ? block.entries : [])]
      .filter(([, value]) => symbolicText(value) !== undefined)
      .map(([name, value]) => has({ path: `${path}.${name}` }, 'equals', value)),
  );
}

/** What one argument of a lookup asks, as the provider's facts describe that argument. */
export function requirementsOf(criterion: Criterion, given: Value, lookup: BlockInstance): Requirement[] {
  switch (criterion.kind) {
    case 'ignored':
      return [];
    case 'tags':
      return hasEntries(criterion.attribute, given, criterion.wildcards ? 'wildcard' : 'equals');
    case 'filters':
      return eachBlock(given, (filter) => ofFilter(criterion, filter));
    case 'tag-filters':
      return eachBlock(given, ofTagFilter);
    case 'parent-path':
      return [ofParentPath(criterion.attribute, given, lookup.argument(criterion.recursive)?.value ?? false)];
    case 'query':
      return eachTerm(given, /\s+AND\s+|(?<=\))\s+(?=\()/, (term) => ofTerm(criterion.fields, term));
    case 'label-selector':
      return ofSelector(criterion.attribute, given);
    default: {
      const { kind, attribute: path } = criterion;
      if (isSequence(given) && given.items.some(isMapping)) return ofNestedBlock(path.replace(/\..*/, ''), given);
      const isFile = lookup.block.mode === 'data' && fileArgumentOf(lookup.block.type) === path;
      const isSameFile = (text: string, wanted: string): Truth =>
        COMPARISONS.equals(filePath(text) ?? '', filePath(wanted) ?? '');
      return [
        isFile ? { test: (object) => compared(factOf(object, path), given, isSameFile) } : has({ path }, kind, given),
      ];
    }
  }
}
