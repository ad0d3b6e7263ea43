import type { Report } from '../model/report.ts';
import { isSyntaxError } from '../model/syntax.ts';
import { othersOf, ownNotes, type FindingGroup } from '../report/groups.ts';
import { dotted, folded, paragraphs, prose } from '../report/markdown-escape.ts';
import { details, icon, provenance, type DetailOptions } from '../report/markdown-finding.ts';
import { CAVEATS_TITLE } from '../report/markdown.ts';
import { digest, withoutMarker, writeMarker, type CommentMarker } from './marker.ts';

/** GitHub refuses a body of more than 65,536 characters. The rest is room to mark it as fixed. */
export const BODY_LIMIT = 64_000;
/** Keeps the marker small when hundreds of roots share a finding. */
const MEMBERS_REMEMBERED = 100;
const REMINDER = `first read "${CAVEATS_TITLE}" in the summary`;
const SUGGESTION_FENCE = /^(`{3,})suggestion$/m;

/** Changes when the offered fix, its notes or what it cures do, and not when its lines merely move. */
export function fixDigest(group: FindingGroup, { suggestion, saidElsewhere }: DetailOptions): string {
  const { fix } = group.finding;
  const diff = fix?.diff?.split('\n').filter((line) => /^[-+]/.test(line));
  // A comment that only points to another must show the edit itself once that one is gone.
  const edit = suggestion ?? group.fixShownWith?.fingerprint ?? diff ?? fix?.snippet;
  return digest([edit, fix && ownNotes(fix, saidElsewhere), ...othersOf(group).map(({ address }) => address)]);
}

export function isAbout({ fields }: CommentMarker, { members }: FindingGroup): boolean {
  const ids = fields.getAll('id');
  return members.some(({ fingerprint }) => ids.includes(fingerprint));
}

/** How a hint begins that every comment has once. It is all that those of earlier versions say of their rule. */
export function howToIgnore(rule: string): string {
  return `\`# tofu-converge:ignore ${rule} `;
}

/** `group.finding` is what is shown. */
export function inlineBody(group: FindingGroup, key: string, options: DetailOptions): string {
  const { finding } = group;
  const fields = new URLSearchParams({ key, fix: fixDigest(group, options), evidence: finding.evidence });
  for (const { fingerprint, root } of group.members.slice(0, MEMBERS_REMEMBERED)) {
    fields.append('id', fingerprint);
    fields.append('root', digest(root));
  }
  const opening = [writeMarker({ kind: 'finding', fields }), `${icon(finding)} **${prose(finding.message)}**`];
  const detailed = details(group, { ...options, reminder: REMINDER });
  const hint = howToIgnore(finding.rule);
  const lacksHint = !isSyntaxError(finding) && !(finding.help?.includes(hint) && detailed.includes(hint));
  const footer = dotted([provenance(group), lacksHint && `if intended: ${hint}REASON\``]);
  const body = paragraphs([...opening, detailed, `<sub>${footer}</sub>`]);
  return body.length <= BODY_LIMIT ? body : paragraphs([...opening, "The details are in the job's log."]);
}

/** A finding that is missing from a report is fixed only if this run could have found it again. */
export function wasRechecked({ fields }: CommentMarker, report: Report): boolean {
  const roots = fields.getAll('root');
  const own = report.roots.filter(({ path }) => roots.includes(digest(path)));
  if (own.length === 0) return report.verdict !== 'incomplete';
  const hasSyntaxError = report.findings.some(
    (finding) => isSyntaxError(finding) && roots.includes(digest(finding.root)),
  );
  const neededPlan = fields.get('evidence') === 'plan';
  return (
    !hasSyntaxError &&
    own.every(({ error, planned, plan }) => error === undefined && (!neededPlan || (planned && !plan?.failed)))
  );
}

export function hasSuggestion(body: string): boolean {
  return SUGGESTION_FENCE.test(body);
}

/** Folds the comment away, and takes the button off its suggestion. */
export function closedBody(body: string, { fields }: CommentMarker, commit: string, isIgnored: boolean): string {
  const [title = '', ...rest] = withoutMarker(body).split('\n\n');
  const message = (mark: string): string => title.replace(/^\S+ \*\*(.*)\*\*$/, `${mark}$1${mark}`);
  return paragraphs([
    writeMarker({ kind: isIgnored ? 'ignored' : 'fixed', fields }),
    isIgnored
      ? `🔕 **Ignored** in ${commit}, but still there: ${message('')}`
      : `✅ **Fixed** in ${commit}: ${message('~~')}`,
    folded('The original comment', rest.join('\n\n').replace(SUGGESTION_FENCE, '$1hcl')),
  ]);
}
