import type { BlockInstance } from '../../eval/block-instance.ts';
import { schemaOf } from '../../eval/schema-of.ts';
import { symbolicText } from '../../eval/symbol.ts';
import { isMapping, isNull, isSequence, type Mapping, type Value } from '../../eval/value.ts';
import { identityArguments, type AttributePath } from '../../providers/index.ts';
import {
  compared,
  eachBlock,
  has,
  hasEntries,
  ofNestedBlock,
  ofSelector,
  UNDECIDED,
  type Requirement,
} from './criteria.ts';
import { descend, factOf } from '../../objects/attributes.ts';
import { mentions, outlineOf, type TextComparison } from '../../objects/text-match.ts';

// What a lookup asks where we have no facts on it. Providers name a lookup's arguments after the resource's.

/** They order or page a list, or leave out objects that are being deleted. */
const NOT_NARROWING =
  /^(sort|order|limit$|max_|per_page$|page_|results_per_page$|include_|ignore_missing$|access_level$|\w+_in_subtree$|(lifecycle_)?state$|status$)/;
const FREE_TEXT = /^(filter|query|search|q)$/;
const COMPARISON_SUFFIX = /_(regex|prefix|contains|pattern|filter)$/;
const COMPARISON_WORDS: Readonly<Record<string, TextComparison>> = {
  exact: 'equals',
  regex: 'regex',
  startswith: 'prefix',
  prefix: 'prefix',
  contains: 'contains',
  pattern: 'wildcard',
};

/** The arguments that name this object, of those that it sets. */
export function namesOf(object: BlockInstance): AttributePath[] {
  const { block, scope } = object;
  if (block.mode !== 'managed') return [];
  return identityArguments(block.type, schemaOf(scope, block)).filter((path) => factOf(object, path).from);
}

/** `names`, `name_regex` and `display-name` all ask about the argument that they resemble. */
function ofField(written: string, wanted: Value, comparison: TextComparison, sample: BlockInstance): Requirement[] {
  const field = written.replaceAll('-', '_').toLowerCase();
  if (NOT_NARROWING.test(field)) return [];
  if (/(^|_)selector$/.test(field)) return ofSelector('labels', wanted);
  const stem = field.replace(COMPARISON_SUFFIX, '');
  const spellings = [field, stem, stem.replace(/s$/, ''), ...(/^names?$/.test(stem) ? namesOf(sample) : [])];
  const path = spellings.find((spelling) => factOf(sample, spelling).from);
  if (path === undefined)
    return FREE_TEXT.test(field) ? ofQuery(wanted) : [ofUnknownField(wanted, /_name$/.test(field))];
  if (isMapping(wanted) && symbolicText(factOf(sample, path).value) !== undefined) return ofOperators(path, wanted);
  if (isMapping(wanted)) return hasEntries(path, wanted, 'equals');
  if (isSequence(wanted) && wanted.items.some(isMapping)) return ofNestedBlock(path, wanted);
  return [has({ path }, COMPARISON_WORDS[path === field ? '' : field.slice(stem.length + 1)] ?? comparison, wanted)];
}

/** `name = { exact = "a" }` */
function ofOperators(path: AttributePath, { entries }: Mapping): Requirement[] {
  return [...entries].map(([operator, wanted]) => {
    const comparison = Object.hasOwn(COMPARISON_WORDS, operator) ? COMPARISON_WORDS[operator] : undefined;
    return comparison ? has({ path }, comparison, wanted) : UNDECIDED;
  });
}

/** A search that only says whose objects to list, as `org:acme` does, returns all of ours. */
function ofQuery(query: Value): Requirement[] {
  return /^(org|user|owner):\S+$/.test(outlineOf(symbolicText(query) ?? '').text) ? [] : [ofUnknownField(query, true)];
}

/** The resource has no such argument. It may still be a query that holds the object's name. */
function ofUnknownField(wanted: Value, mayHoldName: boolean): Requirement {
  return {
    test: (object) =>
      (mayHoldName ? namesOf(object) : [])
        .map((path) => compared(factOf(object, path), wanted, (name, query) => mentions(query, name)))
        .find(({ answer }) => answer) ?? { answer: undefined },
  };
}

function ofFilter(filter: Value, sample: BlockInstance): Requirement[] {
  const part = (...names: string[]): Value | undefined =>
    names.map((name) => descend(filter, [name])).find((value) => !isNull(value));
  const [field, values] = [part('key', 'name'), part('values', 'value')];
  if (values === undefined && isMapping(filter))
    return [...filter.entries].flatMap(([name, value]) => ofField(name, value, 'equals', sample));
  if (typeof field !== 'string' || values === undefined) return [UNDECIDED];
  if (field.startsWith('tag:')) return [has({ path: 'tags', key: field.slice('tag:'.length) }, 'wildcard', values)];
  const mode = symbolicText(part('regex', 'match_by'));
  return ofField(
    field,
    values,
    mode === 'true' || mode === 're' ? 'regex' : mode === 'substring' ? 'contains' : 'wildcard',
    sample,
  );
}

/** What one argument of a lookup seems to ask of objects that are written like `sample`. */
export function guessedRequirements(name: string, given: Value, sample: BlockInstance): Requirement[] {
  const isFilter = /^filters?$/.test(name) && (isSequence(given) || isMapping(given));
  return isFilter ? eachBlock(given, (filter) => ofFilter(filter, sample)) : ofField(name, given, 'equals', sample);
}
