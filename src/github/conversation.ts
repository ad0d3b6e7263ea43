import type { Client } from './client.ts';
import type { PullRequest } from './event.ts';
import { type Marker, readMarker } from './marker.ts';
import { graphql } from './requests.ts';

const DEFAULT_LOGIN = 'github-actions[bot]';

interface Posted {
  readonly body?: string | null;
  readonly user: { readonly login: string } | null;
}

export type Own<Comment> = Comment & { readonly body: string; readonly marker: Marker };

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
  #login?: Promise<string>;

  constructor(client: Client, pull: PullRequest, key: string) {
    this.client = client;
    this.pull = pull;
    this.key = key;
  }

  async summary(): Promise<Own<{ id: number }> | undefined> {
    const { octokit, repo } = this.client;
    const page = { ...repo, issue_number: this.pull.number, per_page: 100 };
    const comments = await this.#own(await octokit.paginate(octokit.issues.listComments, page));
    return comments.find(({ marker }) => marker.kind === 'summary' && marker.fields.get('key') === this.key);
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
    // `GET /user` fails for an app's token. GraphQL answers, but may leave out the `[bot]` that REST has.
    this.#login ??= graphql<{ viewer: { login: string } }>(this.client, 'query { viewer { login } }')
      .then(({ viewer }) => viewer.login)
      .catch(() => DEFAULT_LOGIN);
    const login = await this.#login;
    return marked.filter(({ user }) => user?.login === login || user?.login === `${login}[bot]`);
  }
}
