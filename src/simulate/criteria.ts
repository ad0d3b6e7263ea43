import type { BlockInstance } from '../eval/block-instance.ts';
import { symbolicText } from '../eval/symbol.ts';
import { isMapping, isOpaque, isSequence, isSymbolic, type Value } from '../eval/value.ts';
import type { Range } from '../model/range.ts';
import type { AttributePath, Criterion } from '../providers/lookup.ts';
import { descend, factOf, filePath, textsOf, type Fact } from './facts.ts';
import { all, any, contains, hasPrefix, isEqual, liesUnder, matchesRegex, matchesWildcard } from './text-match.ts';
import type { Answer } from './text-match.ts';

type Comparison = (text: string, wanted: string) => Answer;

const COMPARISONS = { equals: isEqual, prefix: hasPrefix, contains, regex: matchesRegex, wildcard: matchesWildcard };

/** One of our objects, put to one lookup's criteria. */
export class Candidate {
  /** The object's arguments that some criterion matched. */
  readonly matched: Range[] = [];
  private readonly lookup: BlockInstance;
  private readonly object: BlockInstance;

  constructor(lookup: BlockInstance, object: BlockInstance) {
    this.lookup = lookup;
    this.object = object;
  }

  meets(criterion: Criterion, given: Value): Answer {
    switch (criterion.kind) {
      case 'ignored':
        return true;
      case 'tags':
        return this.hasEntries(criterion.attribute, given, criterion.wildcards ? matchesWildcard : isEqual);
      case 'filters':
        return eachBlock(given, (filter) => this.passesFilter(criterion, filter));
      case 'tag-filters':
        return eachBlock(given, (filter) => this.passesTagFilter(filter));
      case 'parent-path': {
        const recursive = this.lookup.argument(criterion.recursive)?.value ?? false;
        const under: Comparison = (text, parent) => liesUnder(text, parent, recursive === true || recursive === 'true');
        const answer = this.has(this.fact(criterion.attribute), given, under);
        return isSymbolic(recursive) ? answer || undefined : answer;
      }
      case 'query':
        return eachTerm(given, /\s+AND\s+|(?<=\))\s+(?=\()/, (term) => this.passesTerm(criterion.fields, term));
      case 'label-selector':
        return eachTerm(given, /,/, (term) => this.passesTerm({ labels: criterion.attribute }, `labels.${term}`));
      default:
        if (criterion.attribute !== 'filename') {
          return this.has(this.fact(criterion.attribute), given, COMPARISONS[criterion.kind]);
        }
        return this.has(this.fact('filename'), given, (text, wanted) =>
          isEqual(filePath(text) ?? '', filePath(wanted) ?? ''),
        );
    }
  }

  private fact(path: AttributePath, key?: string): Fact {
    return factOf(this.object, path, key);
  }

  /** Whether any of the fact's values compares with any of the wanted ones. */
  private has(fact: Fact, wanted: Value, compare: Comparison): Answer {
    const [texts, patterns] = [textsOf(fact.value), textsOf(wanted)];
    if (!texts || !patterns) return undefined;
    const answer = any(texts.flatMap((text) => patterns.map((pattern) => compare(text, pattern))));
    if (answer && fact.from) this.matched.push(fact.from);
    return answer;
  }

  private hasEntries(attribute: AttributePath, wanted: Value, compare: Comparison): Answer {
    if (!isMapping(wanted)) {
      const same = isOpaque(wanted) && symbolOfMap(this.fact(attribute).value) === wanted.symbol();
      return same || undefined;
    }
    return all([...wanted.entries].map(([key, value]) => this.has(this.fact(attribute, key), value, compare)));
  }

  private passesFilter({ names, compare }: Criterion & { kind: 'filters' }, filter: Value): Answer {
    const name = descend(filter, ['name']);
    const values = descend(filter, ['values']);
    if (typeof name !== 'string') return undefined;
    if (name.startsWith('tag:')) return this.has(this.fact('tags', name.slice(4)), values, COMPARISONS[compare]);
    if (name === 'tag-key') return any((textsOf(values) ?? [undefined]).map((key) => this.hasTag(key)));
    if (name === 'tag-value') {
      const { value, from } = this.fact('tags');
      const tags = isMapping(value) ? [...value.entries.values()] : [];
      return any(tags.map((tag) => this.has({ value: tag, from }, values, COMPARISONS[compare]))) || undefined;
    }
    const path = Object.hasOwn(names, name) ? names[name] : undefined;
    return path === undefined ? undefined : this.has(this.fact(path), values, COMPARISONS[compare]);
  }

  private hasTag(key: string | undefined): Answer {
    if (key === undefined || /[*?]/.test(key)) return undefined;
    const fact = this.fact('tags', key);
    return isOpaque(fact.value) && !fact.value.notNull ? undefined : this.has(fact, '', () => true);
  }

  private passesTagFilter(filter: Value): Answer {
    const key = descend(filter, ['key']);
    const values = descend(filter, ['values']);
    if (typeof key !== 'string') return undefined;
    return textsOf(values)?.length === 0 ? this.hasTag(key) : this.has(this.fact('tags', key), values, isEqual);
  }

  private passesTerm(fields: Readonly<Record<string, AttributePath>>, term: string): Answer {
    const [, field = '', wanted = ''] = /^\(?\s*([\w./-]+)\s*(?:==?|:)\s*"?([^"()\s]+)"?\s*\)?$/.exec(term) ?? [];
    const name = Object.keys(fields).find((known) => field === known || field.startsWith(`${known}.`));
    const path = name === undefined ? undefined : fields[name];
    if (name === undefined || path === undefined) return undefined;
    return this.has(this.fact(path, field.slice(name.length + 1) || undefined), wanted, matchesWildcard);
  }
}

function symbolOfMap(value: Value): string | undefined {
  return isOpaque(value) ? value.symbol() : undefined;
}

/** In JSON syntax, a single block may be written as an object. */
function eachBlock(blocks: Value, test: (block: Value) => Answer): Answer {
  return isSequence(blocks) ? all(blocks.items.map(test)) : isMapping(blocks) ? test(blocks) : undefined;
}

function eachTerm(query: Value, separator: RegExp, test: (term: string) => Answer): Answer {
  const terms = symbolicText(query)?.split(separator);
  return terms && all(terms.filter((term) => term.trim()).map((term) => test(term.trim())));
}
