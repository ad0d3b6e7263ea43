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
  const isIncomplete = report.verdict === 'incomplete' || lostBase !== undefined;
  const outcome = await applyFixes(findings, { ...how, cwd: options.cwd, isIncomplete });
  const left = outcome.skipped.map(({ finding }) => finding);
  return { ...outcome, report, lostBase, verdict: verdictOf(report, left, options.failOn, lostBase) };
}
