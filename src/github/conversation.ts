import type { Client } from './client.ts';
import type { PullRequest } from './event.ts';
import { type CommentMarker, readMarker } from './marker.ts';
import { graphql } from './requests.ts';

interface Posted {
  readonly body?: string | null;
  readonly user: { readonly login: string } | null;
}

export type Own<Comment> = Comment & { readonly body: string; readonly marker: CommentMarker };

export interface InlineComment extends Posted {
  readonly id: number;
  readonly node_id: string;
  readonly html_url: string;
  readonly path: string;
  /** Null once the lines under it have changed. */
  readonly line?: number | null;
  readonly start_line?: number | null;
}

/** What this action has said on one pull request. Anyone can paste a marker, so the author must be us as well. */
export class Conversation {
  readonly client: Client;
  readonly pull: PullRequest;
  /** Tells this job's comments from those of other jobs. */
  readonly key: string;
  #author?: Promise<(login: string) => boolean>;

  constructor(client: Client, pull: PullRequest, key: string) {
    this.client = client;
    this.pull = pull;
    this.key = key;
  }

  /** Oldest first. There are two where GitHub answered a write with an error, and carried it out later. */
  async summaries(): Promise<Own<{ id: number; html_url: string }>[]> {
    const { octokit, repo } = this.client;
    const page = { ...repo, issue_number: this.pull.number, per_page: 100 };
    const comments = await this.#own(await octokit.paginate(octokit.issues.listComments, page));
    return comments.filter(({ marker }) => marker.kind === 'summary' && marker.fields.get('key') === this.key);
  }

  /** Of every job, so that two jobs with the same finding do not both say it. */
  async openFindings(): Promise<Own<InlineComment>[]> {
    const { octokit, repo } = this.client;
    const page = { ...repo, pull_number: this.pull.number, per_page: 100 };
    const comments = await this.#own(await octokit.paginate(octokit.pulls.listReviewComments, page));
    return comments.filter(({ marker }) => marker.kind === 'finding');
  }

  async #own<Comment extends Posted>(comments: readonly Comment[]): Promise<Own<Comment>[]> {
    const marked = comments.flatMap((comment) => {
      const body = comment.body ?? '';
      const marker = readMarker(body);
      return marker ? [{ ...comment, body, marker }] : [];
    });
    if (marked.length === 0) return [];
    const isOurs = await (this.#author ??= this.#identify());
    return marked.filter(({ user }) => user && isOurs(user.login));
  }

  /** `GET /user` fails for an app's token. GraphQL answers, but may leave out the `[bot]` that REST has. */
  async #identify(): Promise<(login: string) => boolean> {
    try {
      const { viewer } = await graphql<{ viewer: { login: string } }>(this.client, 'query { viewer { login } }');
      return (login) => login === viewer.login || login === `${viewer.login}[bot]`;
    } catch (error) {
      // A person's own comments cannot be told from pasted ones, and saying nothing is better than saying all twice.
      if (this.client.isPersonal) throw error;
      // No person can post as a bot.
      return (login) => login.endsWith('[bot]');
    }
  }
}
