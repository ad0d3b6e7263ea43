import type { Report, Verdict } from '../../model/report.ts';
import { applyFixes, type FixOptions, type FixOutcome } from './apply-fixes.ts';
import { check, type CheckResult } from '../check.ts';
import type { CheckOptions } from '../options.ts';
import { verdictOf } from '../verdict.ts';

export interface FixResult extends FixOutcome, Pick<CheckResult, 'lostBase'> {
  /** As it was before the fixes. */
  readonly report: Report;
  /** On the findings that are left. */
  readonly verdict: Verdict;
}

export async function fix(options: CheckOptions, how: Omit<FixOptions, 'cwd'>): Promise<FixResult> {
  const { report, findings, lostBase } = await check(options);
  const isIncomplete = how.unsafe && (report.verdict === 'incomplete' || lostBase !== undefined);
  const refusals = new Map(
    findings.map((finding) => [
      finding,
      isIncomplete && finding.fix?.safety === 'unsafe' ? 'the check is incomplete' : undefined,
    ]),
  );
  const outcome = await applyFixes(
    findings.filter((finding) => !refusals.get(finding)),
    { ...how, cwd: options.cwd },
  );

  const applied = new Set(outcome.applied);
  const reasons = new Map(outcome.skipped.map(({ finding, reason }) => [finding, reason]));
  const left = findings.filter((finding) => !applied.has(finding));
  const skipped = left.map((finding) => ({
    finding,
    reason: refusals.get(finding) ?? reasons.get(finding) ?? 'it has to be fixed by hand',
  }));
  return { ...outcome, skipped, report, lostBase, verdict: verdictOf(report, left, options.failOn, lostBase) };
}
