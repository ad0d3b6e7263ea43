const THREADS_PER_PAGE = 100;

/** Checks the query against GitHub's published schema, then answers the three that the action may send. */
export async function answerGraphql(github, { query, variables }) {
  const { validate } = await import('@octokit/graphql-schema');
  const errors = validate(query);
  if (errors.length > 0) return { errors };

  if (query.includes('viewer')) return { data: { viewer: { login: github.login.replace('[bot]', '') } } };

  if (query.includes('resolveReviewThread')) {
    if (github.access !== 'contents') {
      return { data: null, errors: [{ type: 'FORBIDDEN', message: 'Resource not accessible by integration' }] };
    }
    const comment = github.inline.find(({ id }) => `thread-${id}` === variables.threadId);
    comment.resolved = true;
    return { data: { resolveReviewThread: { thread: { id: variables.threadId } } } };
  }

  const start = Number(variables.after ?? 0);
  const end = start + THREADS_PER_PAGE;
  const nodes = github.inline.slice(start, end).map(({ id, node_id, resolved = false }) => ({
    id: `thread-${id}`,
    isResolved: resolved,
    comments: { nodes: [{ id: node_id }] },
  }));
  const pageInfo = { hasNextPage: end < github.inline.length, endCursor: String(end) };
  return { data: { repository: { pullRequest: { reviewThreads: { nodes, pageInfo } } } } };
}
