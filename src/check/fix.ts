import { posix } from 'node:path';
import { Repository } from '../config/repository.ts';
import type { Finding } from '../model/finding.ts';
import type { Report, Verdict } from '../model/report.ts';
import { applyFixes, type FixOptions, type FixOutcome } from './apply-fixes.ts';
import { check } from './check.ts';
import type { CheckOptions } from './options.ts';
import { verdictOf } from './verdict.ts';

export interface FixResult extends FixOutcome {
  /** As it was before the fixes. */
  readonly report: Report;
  /** On the findings that are left. */
  readonly verdict: Verdict;
}

export async function fix(options: CheckOptions, how: Omit<FixOptions, 'cwd'>): Promise<FixResult> {
  const { report, findings } = await check(options);
  const object = objections(report, options);
  const refusals = new Map(findings.map((finding) => [finding, how.unsafe ? object(finding) : undefined]));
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
  return { ...outcome, skipped, report, verdict: verdictOf(report.roots, left, options.failOn) };
}

/** An unsafe fix needs every root that it changes: one that lost its guard and got no import would make a duplicate. */
function objections(report: Report, options: CheckOptions): (finding: Finding) => string | undefined {
  const checked = new Set(report.roots.map(({ path }) => path));
  const repository = new Repository(options.cwd);
  let others: string[] | undefined;
  return ({ fix }) => {
    if (fix?.safety !== 'unsafe') return undefined;
    if (report.verdict === 'incomplete') return 'the check is incomplete';
    const shared = fix.edits.map(({ range }) => range.source.path).filter((path) => !checked.has(posix.dirname(path)));
    if (shared.length === 0) return undefined;
    others ??= repository
      .findRoots([repository.top])
      .map(({ directory }) => directory)
      .filter((directory) => !checked.has(directory));
    const callers = others.filter((directory) => repository.isAffected(directory, shared, []));
    if (callers.length === 0) return undefined;
    return `it edits a module that \`${callers.join('`, `')}\` also calls: run \`fix\` on all its callers at once`;
  };
}
