import { defaults as runnerDefaults } from '@actions/github/lib/utils';
import { retry } from '@octokit/plugin-retry';
import { throttling } from '@octokit/plugin-throttling';
import { Octokit } from '@octokit/rest';
import type { WorkflowEvent } from './event.ts';

const REQUEST_TIMEOUT_MS = 30_000;
/** A longer wait for a rate limit would hold up a verdict that is already known. */
const LONGEST_WAIT_SECONDS = 120;
const RETRIES = 3;
const PERSONAL_TOKEN = /^(gh[pou]|github_pat)_/;

export interface Client {
  readonly octokit: Octokit;
  readonly repo: { readonly owner: string; readonly repo: string };
  readonly graphqlUrl: string;
  /** The token acts as a person, and not as an app or as the workflow. */
  readonly isPersonal: boolean;
  readonly pacing: Pacing;
}

/** How long the waits between requests are. */
export interface Pacing {
  /** The length of each second of backing off. */
  readonly secondMs: number;
  /** Replaces the throttling plugin's queues, which space out writes as GitHub asks. */
  readonly queues?: object;
}

const ignore = (): void => undefined;

export function createClient(event: WorkflowEvent, token: string, pacing: Pacing = { secondMs: 1000 }): Client {
  const [owner = '', repo = ''] = event.repository.split('/');
  // The toolkit's fetch honours `https_proxy` and `no_proxy`.
  const proxiedFetch = runnerDefaults.request?.fetch as typeof fetch;
  const isWorthWaiting = (seconds: number, _request: unknown, _octokit: unknown, retries: number): boolean =>
    seconds <= LONGEST_WAIT_SECONDS && retries < RETRIES;
  const octokit = new (Octokit.plugin(retry, throttling))({
    auth: token || undefined,
    baseUrl: event.apiUrl,
    userAgent: 'tofu-converge',
    // Callers say what a failure means for the user.
    log: { debug: ignore, info: ignore, warn: ignore, error: ignore },
    request: {
      fetch: (url: string, init: RequestInit) =>
        proxiedFetch(url, { ...init, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) }),
    },
    retry: { retryAfterBaseValue: pacing.secondMs },
    throttle: {
      onRateLimit: isWorthWaiting,
      onSecondaryRateLimit: isWorthWaiting,
      retryAfterBaseValue: pacing.secondMs,
      ...pacing.queues,
    },
  });
  return {
    octokit,
    repo: { owner, repo },
    graphqlUrl: event.graphqlUrl,
    isPersonal: PERSONAL_TOKEN.test(token),
    pacing,
  };
}
