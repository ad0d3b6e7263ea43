import type { BlockInstance } from '../eval/block-instance.ts';
import type { Cell } from '../eval/cell.ts';
import { schemaOf } from '../eval/schema-of.ts';
import { isNull } from '../eval/value.ts';
import type { Range } from '../model/range.ts';
import type { PluralLookup, SingularLookup } from '../providers/lookup.ts';
import { Candidate } from './criteria.ts';
import { entryIn } from './facts.ts';
import { inSamePlace, placeSettings } from './location.ts';
import { all, type Answer } from './text-match.ts';

export interface Match {
  readonly answer: Answer;
  /** The lookup's arguments that narrow it, and the object's that they matched. */
  readonly asks: readonly Range[];
  readonly matched: readonly Range[];
}

const PLACE_ARGUMENTS = ['region', 'project'];

/** The lines that say what is wanted, and not just the one that opens the map or the filter. */
function questionsIn({ block }: BlockInstance, name: string, cell: Cell): Range[] {
  const filters = block.arguments.blocks.filter(({ type }) => type === name);
  if (filters.length === 0) return [entryIn(cell) ?? cell.range];
  return filters.map(({ attributes, header }) => attributes.get('values') ?? header);
}

/** Whether a data source would return one of our objects. */
export function matchLookup(lookup: BlockInstance, row: PluralLookup | SingularLookup, object: BlockInstance): Match {
  const candidate = new Candidate(lookup, object);
  const settings = new Set(placeSettings(row.type, row.global === true));
  const schema = schemaOf(lookup.scope, lookup.block);
  // Where these are not given, a Google lookup takes its provider's.
  for (const name of row.type.startsWith('google_') && !row.global ? ['region', 'zone'] : []) {
    if (schema?.attributes.get(name)?.optional && !lookup.argument(name)) settings.add(name);
  }
  const answers: Answer[] = [];
  const asks: Range[] = [];
  for (const [name, cell] of lookup.arguments()) {
    const { value } = cell;
    if (isNull(value) || name === 'timeouts') continue;
    const criterion = Object.hasOwn(row.criteria, name) ? row.criteria[name] : undefined;
    if (!criterion && PLACE_ARGUMENTS.includes(name)) settings.add(name);
    else answers.push(criterion && candidate.meets(criterion, value));
    if (criterion && criterion.kind !== 'ignored') asks.push(...questionsIn(lookup, name, cell));
  }
  const answer = all(answers);
  return {
    answer: answer === false ? false : all([answer, inSamePlace(lookup, object, [...settings])]),
    asks,
    matched: [...new Set(candidate.matched)],
  };
}
