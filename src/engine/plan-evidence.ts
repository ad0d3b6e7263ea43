import type { DeploymentContext } from './context.ts';
import type { Rule } from './rule.ts';
import type { Evaluation } from '../eval/evaluation.ts';
import type { Finding } from '../model/finding.ts';
import type { PlanDiagnostic } from '../model/plan.ts';
import { encloses } from '../model/range.ts';
import { Placer, type Placed } from './placement.ts';
import { findingOf, identityOf, type Description, type Suspect } from './suspect.ts';

export interface Evidence {
  /** The suspects that the plan failed on. */
  readonly confirmed: ReadonlySet<Suspect>;
  /** Its other errors, with the address of the module that each is in. */
  readonly findings: readonly { readonly finding: Finding; readonly moduleAddress: string }[];
}

function predicts({ failure }: Suspect, diagnostic: PlanDiagnostic, { range }: Placed): boolean {
  const point = { ...range, end: range.start };
  return !!failure && failure.isReportedAs(diagnostic) && failure.places.some((place) => encloses(place, point));
}

function describe(
  diagnostic: PlanDiagnostic,
  placed: Placed | undefined,
  context: DeploymentContext,
  rules: readonly Rule[],
): Description | undefined {
  for (const rule of rules) {
    const description = placed && rule.explainPlanError?.(diagnostic, placed);
    if (description) return description;
  }
  return rules.find((rule) => rule.explainOtherPlanError)?.explainOtherPlanError?.(diagnostic, placed, context);
}

/** When the expression of a `count` or `for_each` fails, tofu also reports that it has no usable value. */
function firstCauses(
  evaluation: Evaluation,
  errors: readonly PlanDiagnostic[],
): { diagnostic: PlanDiagnostic; placed: Placed | undefined }[] {
  if (errors.length === 0) return [];
  const placer = new Placer(evaluation);
  const all = errors.map((diagnostic) => ({ diagnostic, placed: placer.place(diagnostic) }));
  const isOfValue = ({ summary }: PlanDiagnostic): boolean =>
    /^Invalid (count|enabled|for_each( set)?) argument$/.test(summary);
  const failed = new Set(all.flatMap(({ diagnostic, placed }) => (!isOfValue(diagnostic) && placed?.attribute) || []));
  return all.filter(
    ({ diagnostic, placed }) => !(isOfValue(diagnostic) && placed?.attribute && failed.has(placed.attribute)),
  );
}

/** Gives each of the plan's errors to the suspect that predicted it, or else makes a finding of it. */
export function weighPlan(context: DeploymentContext, suspects: readonly Suspect[], rules: readonly Rule[]): Evidence {
  const confirmed = new Set<Suspect>();
  const findings = new Map<string, Evidence['findings'][number]>();
  for (const { diagnostic, placed } of firstCauses(context.evaluation, context.plan?.errors ?? [])) {
    const predicted = placed ? suspects.filter((suspect) => predicts(suspect, diagnostic, placed)) : [];
    // Several calls of a module share its lines: one that fails as things are goes before one that only could.
    const current = predicted.filter(({ finding }) => finding.witness === undefined);
    for (const suspect of current.length > 0 ? current : predicted) confirmed.add(suspect);
    if (predicted.length > 0) continue;
    const description = describe(diagnostic, placed, context, rules);
    if (!description) continue;
    const finding = findingOf(placed?.address ?? '', { ...description, evidence: 'plan' });
    const identity = identityOf(finding);
    if (!findings.has(identity)) findings.set(identity, { finding, moduleAddress: placed?.reached.address ?? '' });
  }
  return { confirmed, findings: [...findings.values()] };
}
