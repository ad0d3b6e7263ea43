import type { Report } from '../model/report.ts';
import { sharedCaveats, type FindingGroup } from '../report/groups.ts';
import { paragraphs } from '../report/markdown-escape.ts';
import { counted } from '../report/wording.ts';
import type { Anchor } from './anchors.ts';
import type { Conversation, InlineComment, Own } from './conversation.ts';
import {
  closedBody,
  fixDigest,
  hasSuggestion,
  howToIgnore,
  inlineBody,
  isAbout,
  wasRechecked,
} from './inline-comment.ts';
import { writeMarker } from './marker.ts';
import { createOnce } from './requests.ts';
import { resolveThreads } from './threads.ts';

/** More open comments than this bury the diff. The summary has the rest. */
const MOST_OPEN_COMMENTS = 25;

/** A new finding, with the head's line numbers, and where a comment on it can go. */
export interface PlacedFinding extends FindingGroup {
  readonly anchor: Anchor | undefined;
}

type Open = readonly Own<InlineComment>[];

export function commentOn(open: Open, finding: FindingGroup): Own<InlineComment> | undefined {
  return open.find(({ marker }) => isAbout(marker, finding));
}

function findingIn(findings: readonly PlacedFinding[], { marker }: Own<InlineComment>): PlacedFinding | undefined {
  return findings.find((one) => isAbout(marker, one));
}

function ownedBy({ key }: Conversation, open: Open): Open {
  return open.filter(({ marker }) => marker.fields.get('key') === key);
}

async function edit({ client }: Conversation, comment: InlineComment, body: string): Promise<void> {
  await client.octokit.pulls.updateReviewComment({ ...client.repo, comment_id: comment.id, body });
}

/** Two buttons for one line would undo each other. Suggestions that stand already keep theirs, and then the earliest. */
export function clearOfOthers(
  conversation: Conversation,
  findings: readonly PlacedFinding[],
  open: Open,
): PlacedFinding[] {
  const refreshed = ownedBy(conversation, open).filter((comment) => findingIn(findings, comment));
  const taken = open
    .filter((comment) => hasSuggestion(comment.body) && !refreshed.includes(comment))
    .flatMap(({ path, line, start_line }) => (line ? [{ path, line: start_line ?? line, endLine: line }] : []));
  return findings.map((finding) => {
    const { anchor } = finding;
    if (!anchor?.suggestion) return finding;
    const overlaps = ({ path, line, endLine }: Anchor): boolean =>
      path === anchor.path && line <= anchor.endLine && anchor.line <= endLine;
    if (taken.some(overlaps)) return { ...finding, anchor: { ...anchor, suggestion: undefined } };
    taken.push(anchor);
    return finding;
  });
}

/** Posts the findings that have no comment yet, as one review. Returns the comments that are open afterwards. */
export async function postReview(
  conversation: Conversation,
  findings: readonly PlacedFinding[],
  open: Open,
): Promise<Open> {
  const { client, pull, key } = conversation;
  const standing = ownedBy(conversation, open).filter((comment) => findingIn(findings, comment));
  const unsaid = findings
    .flatMap(({ anchor, ...group }) => (anchor && !commentOn(open, group) ? [{ group, anchor }] : []))
    .slice(0, Math.max(0, MOST_OPEN_COMMENTS - standing.length));
  if (unsaid.length === 0) return open;

  const saidElsewhere = sharedCaveats(findings);
  const comments = unsaid.map(({ group, anchor: { path, line, endLine, suggestion } }) => ({
    path,
    body: inlineBody(group, key, { suggestion, saidElsewhere }),
    line: endLine,
    side: 'RIGHT',
    // GitHub refuses a range that starts where it ends.
    ...(line < endLine && { start_line: line, start_side: 'RIGHT' }),
  }));
  const body = paragraphs([
    writeMarker({ kind: 'review', fields: new URLSearchParams({ key }) }),
    `tofu-converge has ${counted(comments.length, 'new comment')} on ${pull.headSha}.`,
  ]);
  // A request for changes would outlive the fix. The job's status does the blocking.
  const review = { ...client.repo, pull_number: pull.number, commit_id: pull.headSha, event: 'COMMENT' as const };
  await createOnce(
    client,
    (request) => client.octokit.pulls.createReview({ ...review, body, comments, request }),
    async () => {
      const now = await conversation.openFindings();
      return unsaid.some(({ group }) => commentOn(now, group));
    },
  );
  return conversation.openFindings();
}

/** A comment outlives the code around it. Its button must never commit a fix that we would no longer offer. */
export async function refreshFixes(
  conversation: Conversation,
  findings: readonly PlacedFinding[],
  open: Open,
): Promise<void> {
  const saidElsewhere = sharedCaveats(findings);
  for (const comment of ownedBy(conversation, open)) {
    const finding = findingIn(findings, comment);
    if (!finding) continue;
    // A finding can have several comments, if one was posted twice or two findings became one.
    const anchor = commentOn(open, finding) === comment ? finding.anchor : undefined;
    const posted = comment.marker.fields.get('fix');
    if (posted === fixDigest(finding, { suggestion: anchor?.suggestion, saidElsewhere })) continue;
    const isInPlace =
      anchor?.path === comment.path &&
      anchor.endLine === comment.line &&
      anchor.line === (comment.start_line ?? comment.line);
    const options = { suggestion: isInPlace ? anchor.suggestion : undefined, saidElsewhere };
    if (posted !== fixDigest(finding, options)) {
      await edit(conversation, comment, inlineBody(finding, conversation.key, options));
    }
  }
}

/** Closes the comments whose finding was fixed or is now ignored. Returns those that stay open. */
export async function closeComments(conversation: Conversation, report: Report, open: Open): Promise<Open> {
  const among = (fingerprints: Iterable<string>): ((comment: Own<InlineComment>) => boolean) => {
    const known = new Set(fingerprints);
    return ({ marker }) => marker.fields.getAll('id').some((id) => known.has(id));
  };
  const isReported = among(report.findings.map(({ fingerprint }) => fingerprint));
  const isHidden = among(report.ignored ?? []);
  const isIgnored = (comment: Own<InlineComment>): boolean =>
    isHidden(comment) || (report.rulesOff ?? []).some((rule) => comment.body.includes(howToIgnore(rule)));
  const closed = ownedBy(conversation, open).filter(
    (comment) => !isReported(comment) && (isIgnored(comment) || wasRechecked(comment.marker, report)),
  );
  if (closed.length === 0) return open;
  for (const comment of closed) {
    const body = closedBody(comment.body, comment.marker, conversation.pull.headSha, isIgnored(comment));
    await edit(conversation, comment, body);
  }
  // Most tokens may not resolve a thread. That of an ignored finding stays open, for a reviewer to agree to.
  const fixed = closed.filter((comment) => !isIgnored(comment)).map((comment) => comment.node_id);
  if (fixed.length > 0) await resolveThreads(conversation, fixed).catch(() => undefined);
  return open.filter((comment) => !closed.includes(comment));
}
