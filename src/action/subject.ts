import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { CheckOptions } from '../check/options.ts';
import { Git } from '../check/select/git.ts';
import type { Client } from '../github/client.ts';
import { pullRequestIn, readEvent, runHead, type PullRequest, type WorkflowEvent } from '../github/event.ts';
import type { Versions } from '../github/head-lines.ts';
import {
  describeFailure,
  fetchFile,
  fetchPullRequest,
  listChanges,
  type PullRequestFiles,
} from '../github/requests.ts';
import { whyTofuCannotRun } from '../github/trust.ts';
import { attempt } from '../repository/paths.ts';
import type { ActionInputs } from './inputs.ts';
import { log, type Runner } from './runner.ts';

const UNKNOWN_CHANGES: PullRequestFiles = { files: [], isComplete: false };

export interface Commit {
  readonly sha: string;
  readonly parents: readonly string[];
}

/** Undefined where the job has no git, or no repository. `cat-file` gives the parents that a shallow checkout hides. */
export async function readCommit(git: Git, ref: string): Promise<Commit | undefined> {
  const header = (await git.run(['cat-file', '--batch'], { input: `${ref}\n` }))?.split('\n\n')[0] ?? '';
  const sha = /^(\w+) commit /.exec(header)?.[1];
  return sha === undefined ? undefined : { sha, parents: header.match(/(?<=^parent )\w+$/gm) ?? [] };
}

/** What this run is about: the event, the commit that is checked out, and the pull request if there is one. */
export interface RunSubject {
  readonly event: WorkflowEvent;
  readonly git: Git;
  readonly commit?: Commit;
  readonly review?: {
    readonly client: Client;
    readonly pull: PullRequest;
    /** Asked of GitHub at most once, and only when it is needed, as it takes up to 31 requests. */
    changes(): Promise<PullRequestFiles>;
  };
}

async function findReview(
  event: WorkflowEvent,
  { token }: ActionInputs,
  runner: Runner,
): Promise<RunSubject['review']> {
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
  let listing: Promise<PullRequestFiles | undefined> | undefined;
  const changes = async (): Promise<PullRequestFiles> => {
    listing ??= listChanges(client, pull).catch(explain('list the changed files, so git is asked'));
    return (await listing) ?? UNKNOWN_CHANGES;
  };
  return { client, pull, changes };
}

export async function findSubject(inputs: ActionInputs, runner: Runner): Promise<RunSubject> {
  const event = readEvent(runner.env);
  const git = new Git(inputs.options.cwd, inputs.options);
  const [commit, review] = await Promise.all([readCommit(git, 'HEAD'), findReview(event, inputs, runner)]);
  return { event, git, commit, review };
}

function baseOf({ event, commit, review }: RunSubject): string | undefined {
  const { merge_group: group, before, repository } = event.payload;
  const trunk = repository?.default_branch;
  const head = review?.pull.headSha ?? runHead(event);
  if (head !== undefined) {
    // The payload's base can be older than the one that GitHub merged with.
    const [first, second] = commit?.parents ?? [];
    return second === head ? first : (review?.pull.baseSha ?? (trunk && `origin/${trunk}`));
  }
  if (group) return group.base_sha;
  if (event.name !== 'push' || event.ref.startsWith('refs/tags/')) return undefined;
  // Against the previous push, a branch would turn green by being pushed to twice.
  if (trunk !== undefined && event.ref !== `refs/heads/${trunk}`) return `origin/${trunk}`;
  return before && !/^0+$/.test(before) ? before : undefined;
}

/** GitHub's list, or undefined where git is to be asked. */
async function changedFiles(
  { git, review }: RunSubject,
  inputs: ActionInputs,
  base?: string,
): Promise<string[] | undefined> {
  if (!review || inputs.options.base !== undefined) return undefined;
  // All the jobs of a matrix share the token's hourly limit.
  if (inputs.isOneOfMany && base !== undefined && (await git.mergeBase(base)) !== undefined) return undefined;
  const { files, isComplete } = await review.changes();
  return isComplete ? files.flatMap(({ path, previousPath }) => [path, previousPath ?? []].flat()) : undefined;
}

/** The user's options, with what the event adds: the base, the changed files, and whether tofu may run. */
export async function optionsFor(subject: RunSubject, inputs: ActionInputs, runner: Runner): Promise<CheckOptions> {
  const { event, review } = subject;
  const { options } = inputs;
  const base = options.base ?? baseOf(subject);
  return {
    ...options,
    base,
    changedFiles: await changedFiles(subject, inputs, base),
    cannotPlan: whyTofuCannotRun(event, review?.pull, options),
    onProgress: (message) => log(runner, message),
  };
}

export function versionsOf({ git, commit, review }: RunSubject, { options }: ActionInputs): Versions {
  const checked = (file: string): string | undefined => attempt(() => readFileSync(join(options.cwd, file), 'utf8'));
  const head = async (file: string): Promise<string | undefined> => {
    if (!review) return undefined;
    const { client, pull } = review;
    const local = await git.run(['cat-file', 'blob', `${pull.headSha}:${file}`]);
    // With the head checked out, a file that git lacks was made by the job, and GitHub lacks it too.
    if (local !== undefined || commit?.sha === pull.headSha) return local;
    return fetchFile(client, file, pull.headSha).catch(() => undefined);
  };
  return { checked, head };
}
