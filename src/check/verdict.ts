import type { Severity } from '../model/finding.ts';
import type { Report, Verdict } from '../model/report.ts';
import { isSyntaxError } from '../model/syntax.ts';
import type { ExaminedFinding } from './examine/examine.ts';
import type { CheckOptions } from './options.ts';
import type { PlanOutcome } from './plan/evidence.ts';

const EXIT_CODES: Readonly<Record<Verdict, number>> = { pass: 0, fail: 1, incomplete: 2 };

/** Why a deployment cannot count as checked. A failed plan needs a new error that tells of it. */
export function whyIncomplete(
  { plan, skipped, error }: PlanOutcome,
  findings: readonly ExaminedFinding[],
  options: Pick<CheckOptions, 'plan'>,
): string | undefined {
  if (error !== undefined) return error;
  const fresh = findings.filter(({ old }) => !old).map(({ finding }) => finding);
  if (skipped && options.plan === 'required' && !fresh.some(isSyntaxError)) return `a plan is required, but ${skipped}`;
  if (!plan?.failed || fresh.some(({ severity }) => severity === 'error')) return undefined;
  const [first] = plan.errors;
  if (!first) return 'the plan failed, and its JSON does not hold the error: see the log of the step that made it';
  const place = first.place ? ` at \`${first.place.file}:${first.place.line}\`` : '';
  return `the plan failed${place}, so the rest was not checked: ${first.summary}`;
}

/** Some errors show only against the base, so without one that was asked for, nothing passes. */
export function verdictOf(
  { roots, errors }: Pick<Report, 'roots' | 'errors'>,
  findings: readonly { readonly severity: Severity; readonly old?: boolean }[],
  failOn: CheckOptions['failOn'],
  lostBase?: string,
): Verdict {
  if (errors?.length || roots.some((root) => root.error !== undefined)) return 'incomplete';
  if (failOn === 'never') return 'pass';
  if (findings.some(({ old, severity }) => !old && (severity === 'error' || failOn === 'warning'))) return 'fail';
  return lostBase === undefined ? 'pass' : 'incomplete';
}

export function incompleteReport(note: string): Report {
  return { formatVersion: 1, verdict: 'incomplete', roots: [], findings: [], notes: [note], errors: [note] };
}

export function exitCodeOf(verdict: Verdict): number {
  return EXIT_CODES[verdict];
}
