import { append } from '../../model/group.ts';
import type { ReportedFinding } from '../../model/report.ts';

/** How many characters of one diff a report repeats in all. */
const MOST_REPEATED = 20_000;

/**
 * Points the findings that share a fix at the first of them. The fix for a module with 200 callers has 200 imports, so
 * repeating it for each caller would make the report grow with their square.
 */
export function sharingFixes(findings: readonly ReportedFinding[]): ReportedFinding[] {
  const byDiff = new Map<string, ReportedFinding[]>();
  for (const finding of findings) {
    const diff = finding.fix?.diff;
    if (diff) append(byDiff, diff, finding);
  }
  return findings.map((finding) => {
    const { fix } = finding;
    const sharing = byDiff.get(fix?.diff ?? '') ?? [];
    const first = sharing.find((other) => !other.fix?.suggestion === !fix?.suggestion);
    if (!fix?.diff || !first || first === finding) return finding;
    const sameAs = first.fingerprint;
    if (fix.diff.length * (sharing.length - 1) <= MOST_REPEATED) return { ...finding, fix: { ...fix, sameAs } };
    // A reader that does not know `sameAs` still gets a diff, and one that changes nothing if it is applied.
    const diff = `# The same diff as for ${first.address} (${first.file}:${first.line}).\n`;
    return { ...finding, fix: { ...fix, sameAs, diff, suggestion: undefined } };
  });
}
