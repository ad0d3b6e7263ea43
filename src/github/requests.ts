import { setTimeout as sleep } from 'node:timers/promises';
import { shortened } from '../report/printable.ts';
import type { Client } from './client.ts';
import { asPullRequest, type PullRequest } from './event.ts';

const ATTEMPTS = 3;

/** GitHub lists no more files than this, and does not say that it stopped. */
const FILE_CAP = 3000;

/** Octokit gives a network failure the status 500. */
export function statusOf(error: unknown): number | undefined {
  return (error as { status?: number } | undefined)?.status;
}

export function isForbidden(error: unknown): boolean {
  return statusOf(error) === 403 && !/rate limit/i.test(describeFailure(error));
}

export function describeFailure(error: unknown): string {
  const status = statusOf(error);
  const text = shortened(error instanceof Error ? error.message : String(error), 200);
  return status === undefined ? text : `${status} ${text}`;
}

/** A failure arrives in the reply's `errors`, under status 200. */
export async function graphql<Data>(client: Client, query: string, variables: object = {}): Promise<Data> {
  const response = await client.octokit.request({ method: 'POST', url: client.graphqlUrl, data: { query, variables } });
  const { data, errors } = response.data as { data: Data; errors?: { message: string }[] };
  if (errors?.[0]) throw new Error(errors[0].message);
  return data;
}

/** A write can take effect and still be answered with a 5xx. So look for it before sending it again. Returns how often it was sent. */
export async function createOnce(
  client: Client,
  create: (request: { retries: number }) => Promise<unknown>,
  exists: () => Promise<boolean>,
): Promise<number> {
  for (let attempt = 1; ; attempt++) {
    try {
      await create({ retries: 0 });
      return attempt;
    } catch (error) {
      const status = statusOf(error) ?? 0;
      if (status < 500 && status !== 429) throw error;
      await sleep(attempt ** 2 * client.pacing.secondMs);
      if (await exists()) return attempt;
      if (attempt === ATTEMPTS) throw error;
    }
  }
}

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
