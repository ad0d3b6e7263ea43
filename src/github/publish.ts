import { paragraphs } from '../report/markdown-escape.ts';
import type { Conversation } from './conversation.ts';
import { BODY_LIMIT } from './inline-comment.ts';
import { writeMarker } from './marker.ts';
import type { Page } from './page.ts';
import { createOnce, describeFailure, isForbidden, isSuperseded, statusOf } from './requests.ts';
import { clearOfOthers, closeComments, commentOn, postReview, refreshFixes } from './review.ts';

export interface Published {
  /** By fingerprint, the comments that stand next to today's code. */
  readonly commentUrls: ReadonlyMap<string, string>;
  /** What could not be posted, and why. */
  readonly problems: readonly string[];
}

const READ_ONLY =
  'the token cannot comment, so the findings are in the annotations and the job summary; comments need `pull-requests: write`';

/** Brings the pull request up to date with the report. It never throws: failing to post must not change the verdict. */
export async function publish(conversation: Conversation, page: Page, wantsSummary: boolean): Promise<Published> {
  const { report, newFindings } = page;
  const commentUrls = new Map<string, string>();
  const problems: string[] = [];
  const attempt = async <Result>(what: string, step: () => Promise<Result>): Promise<Result | undefined> => {
    if (problems.includes(READ_ONLY)) return undefined;
    try {
      return await step();
    } catch (error) {
      problems.push(isForbidden(error) ? READ_ONLY : `could not ${what}: ${describeFailure(error)}`);
      return undefined;
    }
  };

  const before = await attempt('read the review comments', () => conversation.openFindings());
  if (before && before.length + newFindings.length > 0) {
    if (await isSuperseded(conversation.client, conversation.pull)) {
      return { commentUrls, problems: ['nothing was posted, as the pull request has a newer commit'] };
    }
    const standing = (await attempt('close a comment', () => closeComments(conversation, report, before))) ?? before;
    const placed = clearOfOthers(conversation, newFindings, standing);
    await attempt('update a comment', () => refreshFixes(conversation, placed, standing));
    const open = (await attempt('post the review', () => postReview(conversation, placed, standing))) ?? standing;
    for (const group of newFindings) {
      const comment = commentOn(open, group);
      // GitHub hides a comment whose lines have changed, so the summary does not link to it.
      if (!comment || comment.line === null) continue;
      for (const { fingerprint } of group.members) commentUrls.set(fingerprint, comment.html_url);
    }
  }

  const isWanted = wantsSummary || newFindings.length > 0 || report.verdict !== 'pass';
  await attempt('post the summary', () => postSummary(conversation, page.inShort(BODY_LIMIT, commentUrls), isWanted));
  return { commentUrls, problems };
}

/** Only the first summary is kept up to date, so any other would go on showing an old verdict. Returns the first. */
async function soleSummary(conversation: Conversation): Promise<{ id: number; body: string } | undefined> {
  const { octokit, repo } = conversation.client;
  const [first, ...copies] = await conversation.summaries();
  for (const { id } of copies) {
    const body = `<sub>This was a second copy of [the summary](${first?.html_url}).</sub>`;
    await octokit.issues.updateComment({ ...repo, comment_id: id, body });
  }
  return first;
}

/** Edits this job's comment in place. Where there is none, it starts one only if `mayCreate`. */
async function postSummary(conversation: Conversation, markdown: string, mayCreate: boolean): Promise<void> {
  const { client, pull, key } = conversation;
  const { octokit, repo } = client;
  const existing = await soleSummary(conversation);
  const body = paragraphs([writeMarker({ kind: 'summary', fields: new URLSearchParams({ key }) }), markdown]);
  if (existing ? existing.body === body : !mayCreate) return;
  // Asked at the last moment, as posting the review can take minutes under a rate limit.
  if (await isSuperseded(client, pull)) return;

  if (existing) {
    try {
      await octokit.issues.updateComment({ ...repo, comment_id: existing.id, body });
      return;
    } catch (error) {
      const wasDeleted = statusOf(error) === 404;
      if (!wasDeleted) throw error;
    }
  }
  const attempts = await createOnce(
    client,
    (request) => octokit.issues.createComment({ ...repo, issue_number: pull.number, body, request }),
    async () => (await conversation.summaries()).length > 0,
  );
  if (attempts > 1) await soleSummary(conversation);
}
