import type { Finding } from '../model/finding.ts';
import type { Report } from '../model/report.ts';
import type { CheckOptions } from './options.ts';
import { select } from './select/select.ts';
import { verdictOf } from './verdict.ts';

export interface CheckResult {
  readonly report: Report;
  /** The new findings, once for each root and environment, with their edits. */
  readonly findings: Finding[];
}

/** Throws a `UserError` for wrong usage, and the signal's reason once a cancelled run has cleaned up. */
export async function check(options: CheckOptions): Promise<CheckResult> {
  const selection = await select(options);
  const { settings, notes } = selection;
  // The analysis is loaded only when there is something to analyse.
  const { roots, reported, findings } =
    settings && selection.deployments.length > 0
      ? await (await import('./run.ts')).runChecks({ ...selection, settings })
      : { roots: [], reported: [], findings: [] };
  const verdict = verdictOf(roots, reported, options.failOn);
  return { report: { formatVersion: 1, verdict, roots, findings: reported, notes }, findings };
}
