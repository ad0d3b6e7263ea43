import { applyOrderOf } from '../model/apply-order.ts';
import type { Finding } from '../model/finding.ts';
import type { Report } from '../model/report.ts';
import type { CheckOptions } from './options.ts';
import { withSelection } from './select/select.ts';
import type { Selection } from './select/selection.ts';
import { verdictOf } from './verdict.ts';

export interface CheckResult {
  readonly report: Report;
  /** The new findings, once for each root and environment, with their edits. */
  readonly findings: Finding[];
  /** Says that the base could not be read, and what follows. */
  readonly lostBase: string | undefined;
}

/** Throws a `UserError` for wrong usage, and the signal's reason once a cancelled run has cleaned up. */
export function check(options: CheckOptions): Promise<CheckResult> {
  return withSelection(options, checkSelected);
}

async function checkSelected(selection: Selection): Promise<CheckResult> {
  const { options, settings, errors, unread } = selection;
  // The analysis is loaded only when there is something to analyse.
  const { roots, reported, findings, ignored, notes, ...run } =
    settings && selection.deployments.length > 0
      ? await (await import('./run.ts')).runChecks({ ...selection, settings })
      : { roots: [], reported: [], findings: [], ignored: [], notes: [], lostBase: undefined };
  const lostBase =
    run.lostBase && `${run.lostBase}, so every finding counts as new, and what the change destroys was not checked`;
  const verdict = verdictOf({ roots, errors: [...errors] }, reported, options.failOn, lostBase);
  const ofBase = lostBase ? [lostBase] : [];
  const severities = Object.entries(settings?.severities ?? {});
  const report: Report = {
    formatVersion: 1,
    verdict,
    roots,
    findings: reported,
    applyOrder: applyOrderOf(roots),
    notes: [...(verdict === 'incomplete' ? [] : ofBase), ...selection.notes, ...notes],
    affectedOnly: selection.changedFiles !== undefined || options.onlyRoot !== undefined || undefined,
    errors: unlessEmpty(verdict === 'incomplete' ? [...errors, ...ofBase] : errors),
    unread: unlessEmpty(unread),
    ignored: unlessEmpty(ignored),
    rulesOff: unlessEmpty(severities.flatMap(([rule, severity]) => (severity === 'off' ? rule : []))),
  };
  return { report, findings, lostBase };
}

function unlessEmpty(texts: readonly string[]): string[] | undefined {
  return texts.length > 0 ? [...texts] : undefined;
}
