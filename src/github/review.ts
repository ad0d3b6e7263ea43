import type { Report } from '../model/report.ts';
import type { FindingGroup } from '../report/groups.ts';
import { paragraphs } from '../report/markdown-escape.ts';
import { counted } from '../report/wording.ts';
import type { Anchor } from './anchors.ts';
import type { Conversation, InlineComment, Own } from './conversation.ts';
import { fixDigest, fixedBody, inlineBody, isAbout, wasRechecked } from './inline-comment.ts';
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

function ownedBy({ key }: Conversation, open: Open): Open {
  return open.filter(({ marker }) => marker.fields.get('key') === key);
}

async function edit({ client }: Conversation, comment: InlineComment, body: string): Promise<void> {
  await client.octokit.pulls.updateReviewComment({ ...client.repo, comment_id: comment.id, body });
}

/** Posts the findings that have no comment yet, as one review. Returns the comments that are open afterwards. */
export async function postReview(
  conversation: Conversation,
  findings: readonly PlacedFinding[],
  open: Open,
): Promise<Open> {
  const { client, pull, key } = conversation;
  const standing = ownedBy(conversation, open).filter(({ marker }) => findings.some((found) => isAbout(marker, found)));
  const unsaid = findings
    .flatMap(({ anchor, ...group }) => (anchor && !commentOn(open, group) ? [{ group, anchor }] : []))
    .slice(0, Math.max(0, MOST_OPEN_COMMENTS - standing.length));
  if (unsaid.length === 0) return open;

  const comments = unsaid.map(({ group, anchor: { path, line, endLine, suggestion } }) => ({
    path,
    body: inlineBody(group, key, suggestion),
    line: endLine,
    side: 'RIGHT',
    // GitHub refuses a range that starts where it ends.
    ...(line < endLine && { start_line: line, start_side: 'RIGHT' }),
  }));
  const body = paragraphs([
    writeMarker({ kind: 'review', fields: new URLSearchParams({ key }) }),
    `tofu-converge has ${counted(comments.length, 'new finding')} in ${pull.headSha}.`,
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
  for (const comment of ownedBy(conversation, open)) {
    const finding = findings.find((found) => isAbout(comment.marker, found));
    if (!finding) continue;
    const { anchor } = finding;
    const posted = comment.marker.fields.get('fix');
    if (posted === fixDigest(finding, anchor?.suggestion)) continue;
    const isInPlace =
      anchor?.path === comment.path &&
      anchor.endLine === comment.line &&
      anchor.line === (comment.start_line ?? comment.line);
    const suggestion = isInPlace ? anchor.suggestion : undefined;
    if (posted !== fixDigest(finding, suggestion)) {
      await edit(conversation, comment, inlineBody(finding, conversation.key, suggestion));
    }
  }
}

export async function markFixed(conversation: Conversation, report: Report, open: Open): Promise<void> {
  const reported = new Set(report.findings.map(({ fingerprint }) => fingerprint));
  const fixed = ownedBy(conversation, open).filter(
    ({ marker }) => !marker.fields.getAll('id').some((id) => reported.has(id)) && wasRechecked(marker, report),
  );
  if (fixed.length === 0) return;
  for (const comment of fixed)
    await edit(conversation, comment, fixedBody(comment.body, comment.marker, conversation.pull.headSha));
  // Most tokens may not resolve a thread, and the comment says that it is fixed either way.
  await resolveThreads(
    conversation,
    fixed.map((comment) => comment.node_id),
  ).catch(() => undefined);
}
