import type { Report } from '../model/report.ts';
import type { FindingGroup } from '../report/groups.ts';
import { code, folded, paragraphs, prose } from '../report/markdown-escape.ts';
import { consequence, explanation, icon, provenance, remedy } from '../report/markdown-finding.ts';
import { digest, type Marker, withoutMarker, writeMarker } from './marker.ts';

/** GitHub refuses a body of more than 65,536 characters. The rest is room to mark it as fixed. */
export const BODY_LIMIT = 64_000;
/** Keeps the marker small when hundreds of roots share a finding. */
const MEMBERS_REMEMBERED = 100;

/** Changes when the offered fix does, and not when its lines merely move. */
export function fixDigest({ finding: { fix } }: FindingGroup, suggestion: readonly string[] | undefined): string {
  return digest([suggestion ?? fix?.diff?.split('\n').filter((line) => /^[-+]/.test(line)), fix?.notes]);
}

export function isAbout({ fields }: Marker, { members }: FindingGroup): boolean {
  const ids = fields.getAll('id');
  return members.some(({ fingerprint }) => ids.includes(fingerprint));
}

/** `group.finding` is what is shown. */
export function inlineBody(group: FindingGroup, key: string, suggestion: readonly string[] | undefined): string {
  const { finding } = group;
  const fields = new URLSearchParams({ key, fix: fixDigest(group, suggestion), evidence: finding.evidence });
  for (const { fingerprint, root } of group.members.slice(0, MEMBERS_REMEMBERED)) {
    fields.append('id', fingerprint);
    fields.append('root', digest(root));
  }
  const opening = [writeMarker({ kind: 'finding', fields }), `${icon(finding)} **${prose(finding.message)}**`];
  const ignore = code(`# tofu-converge:ignore ${finding.rule} REASON`);
  const body = paragraphs([
    ...opening,
    consequence(finding),
    explanation(finding),
    remedy(finding, suggestion),
    `<sub>${provenance(group)}${finding.rule === 'syntax' ? '' : ` · if intended: ${ignore}`}</sub>`,
  ]);
  return body.length <= BODY_LIMIT ? body : paragraphs([...opening, "The details are in the job's log."]);
}

/** A finding that is missing from a report is fixed only if this run could have found it again. */
export function wasRechecked({ fields }: Marker, report: Report): boolean {
  const roots = fields.getAll('root');
  const own = report.roots.filter(({ path }) => roots.includes(digest(path)));
  if (own.length === 0) return report.verdict !== 'incomplete';
  const hasSyntaxError = report.findings.some(({ rule, root }) => rule === 'syntax' && roots.includes(digest(root)));
  const neededPlan = fields.get('evidence') === 'plan';
  return (
    !hasSyntaxError &&
    own.every(({ error, planned, plan }) => error === undefined && (!neededPlan || (planned && !plan?.failed)))
  );
}

/** Folds the comment away, and takes the button off its suggestion. */
export function fixedBody(body: string, { fields }: Marker, commit: string): string {
  const [title = '', ...rest] = withoutMarker(body).split('\n\n');
  const details = rest.join('\n\n').replace(/^(`{3,})suggestion$/m, '$1hcl');
  return paragraphs([
    writeMarker({ kind: 'fixed', fields }),
    `✅ **Fixed** in ${commit}: ${title.replace(/^\S+ \*\*(.*)\*\*$/, '~~$1~~')}`,
    folded('The original comment', details),
  ]);
}
