import type { Finding } from '../../model/finding.ts';
import { groupsOf } from '../../model/group.ts';
import type { ReportedFinding, RootReport } from '../../model/report.ts';
import type { DeploymentResult } from '../check-deployment.ts';
import { published, publishedFinding, type Public } from '../secrets/door.ts';
import { fingerprintOf, identitiesOf } from './fingerprint.ts';
import { mergeEnvironments, toReported } from './reported.ts';

/** How many characters of one diff a report repeats in all. */
const MOST_REPEATED = 20_000;

export interface Assembled {
  readonly roots: Public<RootReport>[];
  readonly reported: ReportedFinding[];
  /** The new ones, once for each deployment, with their edits. */
  readonly findings: Public<Finding>[];
  /** Fingerprints. */
  readonly ignored: string[];
  readonly notes: Public<readonly string[]>;
}

export function assemble(results: readonly DeploymentResult[], notes: readonly string[]): Assembled {
  const all = results.flatMap(({ deployment, findings, redact }) =>
    findings.map((one) => {
      const finding = publishedFinding(one.finding, redact);
      return { finding, old: one.old, reported: toReported(finding, deployment, one, redact) };
    }),
  );
  const ignored = results.flatMap(({ deployment, ignored }) =>
    identitiesOf(ignored).map((one) => fingerprintOf(deployment.root, one)),
  );
  return {
    roots: results.map(({ report, redact }) => published(report, redact)),
    reported: sharingFixes(mergeEnvironments(all.map(({ reported }) => reported))),
    findings: all.filter(({ old }) => !old).map(({ finding }) => finding),
    ignored: [...new Set(ignored)],
    notes: published(notes, (note) => results.reduce((text, { redact }) => redact(text), note)),
  };
}

/**
 * Points the findings that share a fix at the first of them. The fix for a module with 200 callers has 200 imports, so
 * repeating it for each caller would make the report grow with their square.
 */
function sharingFixes(findings: readonly ReportedFinding[]): ReportedFinding[] {
  const byDiff = groupsOf(findings, ({ fix }) => fix?.diff);
  return findings.map((finding) => {
    const { fix } = finding;
    if (!fix?.diff) return finding;
    const sharing = byDiff.get(fix.diff) ?? [];
    const first = sharing.find((other) => !other.fix?.suggestion === !fix.suggestion);
    if (!first || first === finding) return finding;
    const sameAs = first.fingerprint;
    if (fix.diff.length * (sharing.length - 1) <= MOST_REPEATED) return { ...finding, fix: { ...fix, sameAs } };
    // A reader that does not know `sameAs` still gets a diff, and one that changes nothing if it is applied.
    const diff = `# The same diff as for ${first.address} (${first.file}:${first.line}).\n`;
    return { ...finding, fix: { ...fix, sameAs, diff, suggestion: undefined } };
  });
}
