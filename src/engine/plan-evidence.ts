import type { Evaluation } from '../eval/evaluation.ts';
import type { Finding } from '../model/finding.ts';
import type { PlanDiagnostic, PlanFacts } from '../model/plan.ts';
import { encloses } from '../model/range.ts';
import { emptyIndexInPlan } from '../rules/empty-index.ts';
import { forEachTypeInPlan } from '../rules/for-each-type.ts';
import { Placer, type Placed } from './placement.ts';
import { planError } from '../rules/plan-error.ts';
import { providerUnknownValue } from '../rules/provider-unknown-value.ts';
import { splatMisuseInPlan } from '../rules/splat-misuse.ts';
import { findingOf, identityOf, type Description, type Suspect } from './suspect.ts';
import { unknownCountInPlan } from '../rules/unknown-count.ts';
import { unknownForEachInPlan } from '../rules/unknown-for-each.ts';

const RECOGNISERS: ((diagnostic: PlanDiagnostic, placed: Placed) => Description | undefined)[] = [
  providerUnknownValue,
  unknownCountInPlan,
  forEachTypeInPlan,
  unknownForEachInPlan,
  splatMisuseInPlan,
  emptyIndexInPlan,
];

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

function describe(diagnostic: PlanDiagnostic, placed: Placed): Description {
  for (const recognise of RECOGNISERS) {
    const description = recognise(diagnostic, placed);
    if (description) return description;
  }
  return planError(diagnostic, placed.range, true);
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
export function weighPlan(evaluation: Evaluation, suspects: readonly Suspect[], plan: PlanFacts): Evidence {
  const confirmed = new Set<Suspect>();
  const findings = new Map<string, Evidence['findings'][number]>();
  const { module } = evaluation.root.tree;
  const [source = { path: module.directory, text: '' }] = module.files;
  for (const { diagnostic, placed } of firstCauses(evaluation, plan.errors)) {
    const predicted = placed ? suspects.filter((suspect) => predicts(suspect, diagnostic, placed)) : [];
    // Several calls of a module share its lines: one that fails as things are goes before one that only could.
    const current = predicted.filter(({ finding }) => finding.witness === undefined);
    for (const suspect of current.length > 0 ? current : predicted) confirmed.add(suspect);
    if (predicted.length > 0) continue;
    const description = placed
      ? describe(diagnostic, placed)
      : planError(diagnostic, { source, start: 0, end: 0 }, false);
    const finding = findingOf(placed?.address ?? '', { ...description, evidence: 'plan' });
    const identity = identityOf(finding);
    if (!findings.has(identity)) findings.set(identity, { finding, moduleAddress: placed?.reached.address ?? '' });
  }
  // tofu reports an unknown list twice: as unknown, and as the wrong type, which is the cause.
  const mistyped = [...findings.values()].filter(({ finding }) => finding.rule === 'for-each-type');
  for (const { finding } of mistyped) findings.delete(identityOf({ ...finding, rule: 'unknown-for-each' }));
  return { confirmed, findings: [...findings.values()] };
}
