import type { Conversation } from './conversation.ts';
import { graphql } from './requests.ts';

const THREADS = `query ($owner: String!, $repo: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      reviewThreads(first: 100, after: $after) {
        nodes { id isResolved comments(first: 1) { nodes { id } } }
        pageInfo { hasNextPage endCursor }
      }
    }
  }
}`;

const RESOLVE = 'mutation ($threadId: ID!) { resolveReviewThread(input: { threadId: $threadId }) { thread { id } } }';

interface ThreadPage {
  repository: {
    pullRequest: {
      reviewThreads: {
        nodes: { id: string; isResolved: boolean; comments: { nodes: { id: string }[] } }[];
        pageInfo: { hasNextPage: boolean; endCursor: string | null };
      };
    };
  };
}

/** Resolves the threads that these comments started. It needs `contents: write`. */
export async function resolveThreads({ client, pull }: Conversation, commentNodeIds: readonly string[]): Promise<void> {
  let after: string | null = null;
  do {
    const page: ThreadPage = await graphql(client, THREADS, { ...client.repo, number: pull.number, after });
    const { nodes, pageInfo } = page.repository.pullRequest.reviewThreads;
    for (const { id, isResolved, comments } of nodes) {
      const isOurs = comments.nodes.some((comment) => commentNodeIds.includes(comment.id));
      if (isOurs && !isResolved) await graphql(client, RESOLVE, { threadId: id });
    }
    after = pageInfo.hasNextPage ? pageInfo.endCursor : null;
  } while (after !== null);
}
