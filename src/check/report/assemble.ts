import type { Finding } from '../../model/finding.ts';
import type { ReportedFinding, RootReport } from '../../model/report.ts';
import type { DeploymentResult } from '../check-deployment.ts';
import { type Public, published, publishedFinding } from '../secrets/door.ts';
import { fingerprintOf, identitiesOf } from './fingerprint.ts';
import { mergeEnvironments, toReported } from './reported.ts';
import { sharingFixes } from './shared-fixes.ts';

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
  const all = results.flatMap(({ deployment: { root, environment }, findings, redact }) =>
    findings.map(({ finding: original, old, identity }) => {
      const finding = publishedFinding(original, redact);
      const environments = environment === undefined ? undefined : [environment];
      const facts = { root, environments, old, fingerprint: fingerprintOf(root, identity) };
      return { finding, old, reported: toReported(finding, facts, redact) };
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
