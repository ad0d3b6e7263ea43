import type { BlockInstance } from '../eval/block-instance.ts';
import { isNull } from '../eval/value.ts';
import type { Range } from '../model/range.ts';
import type { PluralLookup, SingularLookup } from '../providers/lookup.ts';
import { Candidate } from './criteria.ts';
import { inSamePlace, placeSettings } from './location.ts';
import { all, type Answer } from './text-match.ts';

export interface Match {
  readonly answer: Answer;
  /** The lookup's arguments that narrow it, and the object's that they matched. */
  readonly asks: readonly Range[];
  readonly matched: readonly Range[];
}

const PLACE_ARGUMENTS = ['region', 'project'];

/** Whether a data source would return one of our objects. */
export function matchLookup(lookup: BlockInstance, row: PluralLookup | SingularLookup, object: BlockInstance): Match {
  const candidate = new Candidate(lookup, object);
  const settings = new Set(placeSettings(row.type, row.global === true));
  const answers: Answer[] = [];
  const asks: Range[] = [];
  for (const [name, { value, range }] of lookup.arguments()) {
    if (isNull(value) || name === 'timeouts') continue;
    const criterion = Object.hasOwn(row.criteria, name) ? row.criteria[name] : undefined;
    if (!criterion && PLACE_ARGUMENTS.includes(name)) settings.add(name);
    else answers.push(criterion && candidate.meets(criterion, value));
    if (criterion && criterion.kind !== 'ignored') asks.push(range);
  }
  const answer = all(answers);
  return {
    answer: answer === false ? false : all([answer, inSamePlace(lookup, object, [...settings])]),
    asks,
    matched: [...new Set(candidate.matched)],
  };
}
