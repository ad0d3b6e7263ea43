import type { Client } from './client.ts';
import { asPullRequest, type PullRequest } from './event.ts';

/** GitHub lists no more files than this, and does not say that it stopped. */
const FILE_CAP = 3000;

export interface ChangedFile {
  readonly path: string;
  readonly previousPath?: string;
  /** Absent for binary and oversized files, which can then take no inline comment. */
  readonly patch?: string;
}

export interface PullRequestFiles {
  readonly files: readonly ChangedFile[];
  readonly isComplete: boolean;
}

export async function fetchPullRequest({ octokit, repo }: Client, number: number): Promise<PullRequest | undefined> {
  const { data } = await octokit.pulls.get({ ...repo, pull_number: number });
  return asPullRequest(data);
}

/** Whether the pull request has been pushed to since this run's event. */
export async function isSuperseded(client: Client, pull: PullRequest): Promise<boolean> {
  // Not knowing is no reason to stay silent: the commit is named in whatever is posted.
  const current = await fetchPullRequest(client, pull.number).catch(() => undefined);
  return current !== undefined && current.headSha !== pull.headSha;
}

export async function listChanges(client: Client, pull: PullRequest): Promise<PullRequestFiles> {
  const { octokit, repo } = client;
  const listed = await octokit.paginate(octokit.pulls.listFiles, { ...repo, pull_number: pull.number, per_page: 100 });
  // The list is always that of the newest head.
  if (await isSuperseded(client, pull)) return { files: [], isComplete: false };
  const files = listed.map((file) => ({
    path: file.filename,
    previousPath: file.previous_filename,
    patch: file.patch,
  }));
  return { files, isComplete: files.length < FILE_CAP };
}

export async function fetchFile({ octokit, repo }: Client, path: string, commit: string): Promise<string> {
  const { data } = await octokit.repos.getContent({ ...repo, path, ref: commit, mediaType: { format: 'raw' } });
  const body: unknown = data;
  if (typeof body === 'string') return body;
  if (body instanceof ArrayBuffer) return Buffer.from(body).toString('utf8');
  throw new Error(`${path} is not a file`);
}
