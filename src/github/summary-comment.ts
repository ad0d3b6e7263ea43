import { paragraphs } from '../report/markdown-escape.ts';
import type { Conversation } from './conversation.ts';
import { writeMarker } from './marker.ts';
import { isSuperseded } from './pull-request.ts';
import { createOnce, statusOf } from './requests.ts';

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
export async function postSummary(conversation: Conversation, markdown: string, mayCreate: boolean): Promise<void> {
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
