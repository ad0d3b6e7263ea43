import { predicted, suspectAt, type FindingDraft, type Suspect } from '../../engine/suspect.ts';
import type { Cell } from '../../eval/cell.ts';
import type { Origin } from '../../eval/value.ts';
import type { Finding } from '../../model/finding.ts';
import { adviceForOrigin, callerOn, chainToOrigin, firstApplyNote, trailOf } from './trail.ts';

/** A `count`, `for_each` or `enabled` that is unknown. That goes away once the object behind it exists. */
export function unknownGuard(cell: Cell, origin: Origin, summaries: readonly string[], draft: FindingDraft): Suspect {
  const isVolatile = origin.kind === 'volatile';
  const suspect = suspectAt(cell, {
    ...draft,
    related: trailOf(cell, origin),
    caller: callerOn(chainToOrigin(cell, origin), cell.scope),
    notes: isVolatile ? [] : [firstApplyNote(origin)],
    help: adviceForOrigin(origin) ?? draft.help,
  });
  const failure = predicted([draft.at.range], summaries, cell.inputs);
  return { ...suspect, failure: isVolatile ? failure : { ...failure, hiddenByState: origin } };
}

/** A guard that cannot be planned, and whose lookup would go wrong once it can, has one cause: the lookup. */
export function asUnknownGuard(own: Finding, other: Finding): Finding | undefined {
  if (own.severity !== 'error') return undefined;
  // tofu stops at the unknown guard, before a lookup can fail.
  if (!other.applies) return other.severity === 'warning' ? own : undefined;
  const note = 'once it can be planned, it will be created and destroyed on alternate applies: its lookup finds it';
  return { ...own, notes: [note], help: other.help, fix: other.fix };
}
