import type { ErrorLocation } from '../engine/error-location.ts';
import type { Rule } from '../engine/rule.ts';
import { addressOf, type FindingDraft, type Suspect } from '../engine/suspect.ts';
import type { Cell } from '../eval/cell.ts';
import { keyByDomainName, keyByPosition } from '../fixes/for-each.ts';
import type { PlanDiagnostic } from '../model/plan.ts';
import { firstApplyNote } from './shared/trail.ts';
import { asUnknownGuard, unknownGuard } from './shared/unknown-guard.ts';

export const FOR_EACH_SUMMARIES = ['Invalid for_each argument', 'Invalid for_each set argument'];
export const ITERATOR_ADVICE =
  'iterate with `TerraformIterator.fromComplexList(list, "domain_name")`, naming an attribute that is known during the plan';
const ADVICE = 'use a map whose keys are written in the configuration, and keep the unknown parts in its values';
const REKEYING = 'where instances exist under the old keys, add a `moved` block for each, or they will be replaced';

function checkArgument(cell: Cell): Suspect[] {
  const { block, attribute, scope } = cell;
  if (cell.kind !== 'repetition' || block?.repetition?.kind !== 'for_each' || !attribute) return [];
  const expansion = scope.expansion(block);
  if (expansion.kind !== 'unknown') return [];
  const { origin } = expansion.cause;
  const fix = keyByDomainName(cell) ?? keyByPosition(cell);
  const suspect = unknownGuard(cell, origin, FOR_EACH_SUMMARIES, {
    rule: unknownForEach.name,
    cdktfHelp: ITERATOR_ADVICE,
    message: `the keys of \`${addressOf(cell)}\` depend on \`${origin.name}\`, which is not known until apply`,
    at: { range: attribute, text: 'its keys must be known during the plan' },
    help: ADVICE,
    fix: fix && { ...fix, otherwise: [REKEYING] },
  });
  return [suspect];
}

function explainPlanError({ summary, detail }: PlanDiagnostic, location?: ErrorLocation): FindingDraft | undefined {
  if (!location || !FOR_EACH_SUMMARIES.includes(summary) || !/until apply|only after apply/.test(detail))
    return undefined;
  return {
    rule: unknownForEach.name,
    cdktfHelp: ITERATOR_ADVICE,
    message: `the keys of \`${location.address}\` are not known until apply`,
    at: { range: location.attribute ?? location.range, text: 'its keys must be known during the plan' },
    notes: [firstApplyNote(undefined)],
    help: ADVICE,
  };
}

export const unknownForEach: Rule = {
  name: 'unknown-for-each',
  summary: 'The keys of a for_each are not known until apply',
  supersedes: { 'flip-flop': asUnknownGuard, 'fallible-lookup': asUnknownGuard },
  checkArgument,
  explainPlanError,
};
