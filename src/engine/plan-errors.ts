import type { Evaluation } from '../eval/evaluation.ts';
import type { Finding } from '../model/finding.ts';
import type { PlanDiagnostic } from '../model/plan.ts';
import { encloses } from '../model/range.ts';
import type { ModuleNode } from '../semantic/graph.ts';
import type { DeploymentContext } from './context.ts';
import { locate, type ErrorLocation } from './error-location.ts';
import type { Rule } from './rule.ts';
import { findingOf, identityOf, type FindingDraft, type Suspect } from './suspect.ts';

interface PlanErrors {
  /** The suspects that the plan failed on. */
  readonly confirmed: ReadonlySet<Suspect>;
  /** Its other errors, with the module that each is in. */
  readonly others: readonly { readonly finding: Finding; readonly node: ModuleNode }[];
}

interface LocatedError {
  readonly error: PlanDiagnostic;
  readonly location: ErrorLocation | undefined;
}

/** Gives each of the plan's errors to the suspect that predicted it, or else makes a finding of it. */
export function explainPlanErrors(
  context: DeploymentContext,
  suspects: readonly Suspect[],
  rules: readonly Rule[],
): PlanErrors {
  const confirmed = new Set<Suspect>();
  const others = new Map<string, PlanErrors['others'][number]>();
  for (const located of firstCauses(context.evaluation, context.plan?.errors ?? [])) {
    const predicted = suspects.filter((suspect) => predicts(suspect, located));
    // Several calls of a module share its lines: one that fails as things are goes before one that only could.
    const current = predicted.filter(({ finding }) => finding.witness === undefined);
    for (const suspect of current.length > 0 ? current : predicted) confirmed.add(suspect);
    const description = predicted.length === 0 && describe(located, context, rules);
    if (!description) continue;
    const { address = '', node = context.evaluation.rootScope.node } = located.location ?? {};
    const finding = findingOf(address, { ...description, evidence: 'plan' });
    if (!others.has(identityOf(finding))) others.set(identityOf(finding), { finding, node });
  }
  return { confirmed, others: [...others.values()] };
}

function predicts({ failure }: Suspect, { error, location }: LocatedError): boolean {
  const point = location && { ...location.range, end: location.range.start };
  return !!point && !!failure?.isReportedAs(error) && failure.places.some((place) => encloses(place, point));
}

function describe(
  { error, location }: LocatedError,
  context: DeploymentContext,
  rules: readonly Rule[],
): FindingDraft | undefined {
  for (const rule of rules) {
    const description = rule.explainPlanError?.(error, location, context);
    if (description) return description;
  }
  return undefined;
}

/** When the expression of a `count` or `for_each` fails, tofu also reports that it has no usable value. */
function firstCauses(evaluation: Evaluation, errors: readonly PlanDiagnostic[]): LocatedError[] {
  const all = errors.map((error) => ({ error, location: locate(evaluation, error) }));
  const isOfValue = ({ summary }: PlanDiagnostic): boolean =>
    /^Invalid (count|enabled|for_each( set)?) argument$/.test(summary);
  const failed = new Set(all.flatMap(({ error, location }) => (!isOfValue(error) && location?.attribute) || []));
  return all.filter(
    ({ error, location }) => !(isOfValue(error) && location?.attribute && failed.has(location.attribute)),
  );
}
