import type { DeploymentContext } from '../engine/context.ts';
import type { ErrorLocation } from '../engine/error-location.ts';
import type { Rule } from '../engine/rule.ts';
import type { FindingDraft } from '../engine/suspect.ts';
import type { PlanDiagnostic } from '../model/plan.ts';
import { startOf } from '../semantic/module.ts';

export const planError: Rule = {
  name: 'plan-error',
  summary: 'The plan fails',
  // One such as a missing credential would let every change pass unchecked.
  whenOld: 'new',
  explainPlanError: inTofusWords,
};

function inTofusWords(
  { summary, detail, place }: PlanDiagnostic,
  location: ErrorLocation | undefined,
  { root }: DeploymentContext,
): FindingDraft {
  const paragraphs = detail.split(/\n\s*\n/).map((paragraph) => paragraph.replace(/\s+/g, ' ').trim());
  const elsewhere = place && !location ? [`reported at ${place.file}:${place.line}`] : [];
  return {
    rule: planError.name,
    message: `the plan fails: ${summary}`,
    at: { range: location?.range ?? startOf(root.tree.module), text: '' },
    notes: [...elsewhere, ...paragraphs.filter(Boolean)],
    // A provider names the object in its summary, which differs from one instance to the next.
    cause: location ? summary.replace(/\(.*\)/, '') : `${summary} ${detail}`,
  };
}
