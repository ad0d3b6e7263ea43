import { paragraphs } from '../report/markdown-escape.ts';
import type { Conversation } from './conversation.ts';
import { writeMarker } from './marker.ts';
import { isSuperseded } from './pull-request.ts';
import { createOnce, statusOf } from './requests.ts';

/** Edits this job's comment in place. Where there is none, it starts one only if `mayCreate`. */
export async function postSummary(conversation: Conversation, markdown: string, mayCreate: boolean): Promise<void> {
  const { client, pull, key } = conversation;
  const { octokit, repo } = client;
  const existing = await conversation.summary();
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
  await createOnce(
    client,
    (request) => octokit.issues.createComment({ ...repo, issue_number: pull.number, body, request }),
    async () => (await conversation.summary()) !== undefined,
  );
}
