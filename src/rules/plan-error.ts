import type { PlanDiagnostic } from '../model/plan.ts';
import type { Range } from '../model/range.ts';
import type { Description } from '../engine/suspect.ts';

/** Any error from tofu that no other rule explains, in tofu's own words. */
export function planError({ summary, detail, place }: PlanDiagnostic, range: Range, isPlaced: boolean): Description {
  const paragraphs = detail.split(/\n\s*\n/).map((paragraph) => paragraph.replace(/\s+/g, ' ').trim());
  const elsewhere = place && !isPlaced ? [`reported at ${place.file}:${place.line}`] : [];
  return {
    rule: 'plan-error',
    message: `the plan fails: ${summary}`,
    at: { range, text: '' },
    notes: [...elsewhere, ...paragraphs.filter(Boolean)],
    // A provider names the object in its summary, which differs from one instance to the next.
    cause: isPlaced ? summary.replace(/\(.*\)/, '') : `${summary} ${detail}`,
  };
}
