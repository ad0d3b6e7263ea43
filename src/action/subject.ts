import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Git } from '../check/select/git.ts';
import type { CheckOptions } from '../check/options.ts';
import type { Client } from '../github/client.ts';
import { type PullRequest, pullRequestIn, readEvent, type WorkflowEvent } from '../github/event.ts';
import type { Versions } from '../github/head-lines.ts';
import { type Changes, fetchFile, fetchPullRequest, listChanges } from '../github/pull-request.ts';
import { describeFailure } from '../github/requests.ts';
import { PRIVILEGED_EVENTS, whyNoSecrets, whyUntrusted } from '../github/trust.ts';
import { UserError } from '../model/user-error.ts';
import type { Inputs } from './inputs.ts';
import { log } from './log.ts';
import type { Runner } from './runner.ts';

const UNKNOWN_CHANGES: Changes = { files: [], isComplete: false };

/** What this run is about: the event, the commit that is checked out, and the pull request if there is one. */
export interface Subject {
  readonly event: WorkflowEvent;
  readonly commit: string;
  readonly parents: readonly string[];
  readonly review?: { readonly client: Client; readonly pull: PullRequest; readonly changes: Changes };
}

async function findReview(event: WorkflowEvent, { token }: Inputs, runner: Runner): Promise<Subject['review']> {
  const { issue } = event.payload;
  const described = pullRequestIn(event);
  const number = described?.number ?? (issue?.pull_request ? issue.number : undefined);
  if (number === undefined) return undefined;

  const { createClient } = await import('../github/client.ts');
  const client = createClient(event, token, runner.pacing);
  const explain = (what: string) => (error: unknown) => {
    log(runner, `could not ${what}: ${describeFailure(error)}`);
    return undefined;
  };
  const pull = described ?? (await fetchPullRequest(client, number).catch(explain('read the pull request')));
  if (!pull) return undefined;
  const changes = await listChanges(client, pull).catch(explain('list the changed files, so git is asked'));
  return { client, pull, changes: changes ?? UNKNOWN_CHANGES };
}

export async function findSubject(inputs: Inputs, runner: Runner): Promise<Subject> {
  const event = readEvent(runner.env);
  const git = new Git(inputs.options.cwd, inputs.options);
  // `cat-file` gives the parents even where a shallow checkout hides them.
  const [head, review] = await Promise.all([
    git.run(['cat-file', '--batch'], { input: 'HEAD\n' }),
    findReview(event, inputs, runner),
  ]);
  const header = head?.split('\n\n')[0] ?? '';
  const parents = header.match(/(?<=^parent )\w+$/gm) ?? [];
  return { event, commit: /^(\w+) commit /.exec(header)?.[1] ?? event.sha, parents, review };
}

function baseOf({ event, parents, review }: Subject): string | undefined {
  if (review) {
    // The payload's base can be older than the one that GitHub merged with.
    const [first, second] = parents;
    return second === review.pull.headSha ? first : review.pull.baseSha;
  }
  const { merge_group: group, before, repository } = event.payload;
  if (group) return group.base_sha;
  if (event.name !== 'push' || event.ref.startsWith('refs/tags/')) return undefined;
  // Against the previous push, a branch would turn green by being pushed to twice.
  const trunk = repository?.default_branch;
  if (trunk !== undefined && event.ref !== `refs/heads/${trunk}`) return `origin/${trunk}`;
  return before && !/^0+$/.test(before) ? before : undefined;
}

/** Privileged events check out the base by default, and a check of that would pass any pull request. */
function requirePullRequestCode({ event, commit, parents, review }: Subject): void {
  if (!review || !PRIVILEGED_EVENTS.includes(event.name)) return;
  const { number, headSha, baseSha } = review.pull;
  if ([commit, ...parents].includes(headSha) || ![event.sha, baseSha].includes(commit)) return;
  throw new UserError(
    `the checkout is not the pull request's code: under \`${event.name}\`, check out \`refs/pull/${number}/merge\``,
  );
}

/** The user's options, with what the event adds: the base, the changed files, and whether tofu may run. */
export function optionsFor(subject: Subject, { options }: Inputs, runner: Runner): CheckOptions {
  requirePullRequestCode(subject);
  const { event, review } = subject;
  const listed = options.base === undefined && review?.changes.isComplete ? review.changes.files : undefined;
  return {
    ...options,
    base: options.base ?? baseOf(subject),
    changedFiles: listed?.flatMap(({ path, previousPath }) => (previousPath ? [path, previousPath] : [path])),
    cannotPlan:
      whyUntrusted(event, review?.pull) ?? (options.plan === 'required' ? undefined : whyNoSecrets(event, options.env)),
    onProgress: (message) => log(runner, message),
  };
}

export function versionsOf({ commit, review }: Subject, { options }: Inputs): Versions {
  const git = new Git(options.cwd, options);
  const checked = (file: string): string | undefined => {
    try {
      return readFileSync(join(options.cwd, file), 'utf8');
    } catch {
      return undefined;
    }
  };
  const head = async (file: string): Promise<string | undefined> => {
    if (!review) return undefined;
    const { client, pull } = review;
    const local = await git.run(['cat-file', 'blob', `${pull.headSha}:${file}`]);
    // With the head checked out, a file that git lacks was made by the job, and GitHub lacks it too.
    if (local !== undefined || commit === pull.headSha) return local;
    return fetchFile(client, file, pull.headSha).catch(() => undefined);
  };
  return { checked, head };
}
