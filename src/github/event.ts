import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { UserError } from '../model/user-error.ts';

const text = z.string().optional();
const number = z.number().optional();
/** Null once a fork is deleted. */
const repository = z.object({ full_name: text, default_branch: text }).nullish();
const branch = z.object({ sha: text, repo: repository }).optional();
const pullRequest = z.object({ number, head: branch, base: branch });

/** The parts of webhook payloads that we read. Each event has only some of them. */
const payloadSchema = z.object({
  number,
  repository,
  before: text,
  pull_request: pullRequest.nullish(),
  issue: z.object({ number, pull_request: z.object({}).nullish() }).nullish(),
  merge_group: z.object({ base_sha: text, head_sha: text }).nullish(),
  workflow_run: z
    .object({
      event: text,
      head_sha: text,
      head_commit: z.object({ id: text }).nullish(),
      head_repository: repository,
      pull_requests: z.array(pullRequest.nullable()).nullish(),
    })
    .nullish(),
});

type Payload = z.infer<typeof payloadSchema>;

/** What started the run, and where. */
export interface WorkflowEvent {
  readonly name: string;
  readonly payload: Payload;
  /** `owner/name` */
  readonly repository: string;
  readonly sha: string;
  readonly ref: string;
  readonly actor: string;
  readonly serverUrl: string;
  readonly apiUrl: string;
  readonly graphqlUrl: string;
  readonly runUrl?: string;
}

export interface PullRequest {
  readonly number: number;
  readonly headSha: string;
  readonly baseSha?: string;
  /** `owner/name`. Null for a deleted fork; undefined where the event does not say. */
  readonly headRepository?: string | null;
}

function readPayload(path: string | undefined): Payload {
  if (!path) return {};
  try {
    return payloadSchema.parse(JSON.parse(readFileSync(path, 'utf8').replace(/^\uFEFF/, '')) ?? {});
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message;
    throw new UserError(`cannot read the event in ${path}: ${cause}`);
  }
}

export function readEvent(env: NodeJS.ProcessEnv): WorkflowEvent {
  const url = (name: string, fallback: string): string => (env[name] || fallback).replace(/\/+$/, '');
  const payload = readPayload(env.GITHUB_EVENT_PATH);
  const repository = env.GITHUB_REPOSITORY ?? payload.repository?.full_name ?? '';
  const serverUrl = url('GITHUB_SERVER_URL', 'https://github.com');
  const apiUrl = url('GITHUB_API_URL', 'https://api.github.com');
  return {
    name: env.GITHUB_EVENT_NAME ?? '',
    payload,
    repository,
    sha: env.GITHUB_SHA ?? '',
    ref: env.GITHUB_REF ?? '',
    actor: env.GITHUB_ACTOR ?? '',
    serverUrl,
    apiUrl,
    graphqlUrl: url('GITHUB_GRAPHQL_URL', `${apiUrl.replace(/\/v3$/, '')}/graphql`),
    runUrl: env.GITHUB_RUN_ID ? `${serverUrl}/${repository}/actions/runs/${env.GITHUB_RUN_ID}` : undefined,
  };
}

export function asPullRequest({ number, head, base }: z.infer<typeof pullRequest>): PullRequest | undefined {
  if (number === undefined || !head?.sha) return undefined;
  const headRepository = head.repo === null ? null : head.repo?.full_name;
  return { number, headSha: head.sha, baseSha: base?.sha, headRepository };
}

/** Under `workflow_run`, the head of the pull request that the first run was about. */
export function runHead({ payload: { workflow_run: run } }: WorkflowEvent): string | undefined {
  if (!run?.event?.startsWith('pull_request')) return undefined;
  // After `pull_request_target`, `head_sha` may be the base's.
  return run.head_commit?.id ?? (run.event === 'pull_request_target' ? undefined : run.head_sha);
}

/** The pull request that the payload itself describes. */
export function pullRequestIn(event: WorkflowEvent): PullRequest | undefined {
  const { pull_request: pull, workflow_run: run, number, repository } = event.payload;
  if (pull) return asPullRequest({ number, ...pull });
  // A fork's run lists no pull request of its own, but may list those that others opened from the same branch name.
  const [only, another] = run?.head_repository?.full_name === repository?.full_name ? (run?.pull_requests ?? []) : [];
  const listed = only && !another && run?.event === 'pull_request' ? asPullRequest(only) : undefined;
  // The list has the newest head, which may be later than the run's.
  return listed && { ...listed, headSha: runHead(event) ?? listed.headSha };
}
