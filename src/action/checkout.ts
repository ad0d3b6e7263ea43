import type { Git } from '../check/select/git.ts';
import { type PullRequest, runHead, type WorkflowEvent } from '../github/event.ts';
import { UserError } from '../model/user-error.ts';
import { type Commit, readCommit, type RunSubject } from './subject.ts';

/** How many commits a job may have made on top of the code, as a formatter does. */
const MOST_OWN_COMMITS = 50;

/** Under these events the default checkout is the base. */
const HEAD_REFS: Readonly<Record<string, string>> = {
  pull_request_target: '${{ github.event.pull_request.head.sha }}',
  workflow_run: '${{ github.event.workflow_run.head_commit.id }}',
  issue_comment: 'refs/pull/${{ github.event.issue.number }}/head',
};

async function holds(git: Git, commit: Commit, head: string): Promise<boolean> {
  let current: Commit | undefined = commit;
  for (let depth = 0; current && depth <= MOST_OWN_COMMITS; depth++) {
    const [first]: readonly (string | undefined)[] = current.parents;
    if (current.sha === head || current.parents.includes(head)) return true;
    current = first === undefined ? undefined : await readCommit(git, first);
  }
  return false;
}

/** The commit that the verdict is about, where that is a proposed change. */
function proposedHead(event: WorkflowEvent, pull: PullRequest | undefined): string | undefined {
  const { name, payload } = event;
  const head = pull?.headSha ?? runHead(event) ?? payload.merge_group?.head_sha;
  if (head !== undefined) return head;
  if (payload.issue?.pull_request) {
    throw new UserError(
      'GitHub did not say which commit this pull request has, or whether it comes from a fork, so nothing was checked; ' +
        "the job's log has GitHub's answer, and a rate limit ends within the hour",
    );
  }
  if (name.startsWith('pull_request') || payload.workflow_run?.event?.startsWith('pull_request')) {
    throw new UserError(`this \`${name}\` event does not name the pull request's commit, which may come from a fork`);
  }
  return undefined;
}

function remedy({ name }: WorkflowEvent): string {
  const ref = HEAD_REFS[name];
  if (ref === undefined) return 'let `actions/checkout` choose the commit, by leaving out its `ref`';
  const forks = name === 'issue_comment' ? '' : ', and for a fork `allow-unsafe-pr-checkout: true`';
  return `under \`${name}\`, give \`actions/checkout\` the input \`ref: ${ref}\`${forks}`;
}

/**
 * Throws unless the checkout holds the proposed code, as a check of the base or of an older merge would pass anything.
 * Returns notes for the report.
 */
export async function requireProposedCode({ event, git, commit, review }: RunSubject): Promise<string[]> {
  const head = proposedHead(event, review?.pull);
  if (head === undefined || (commit && (await holds(git, commit, head)))) return [];
  if (commit) {
    const found = `commit ${commit.sha.slice(0, 7)} does not contain ${head.slice(0, 7)}`;
    throw new UserError(`the checkout is not the pull request's code, as ${found}; ${remedy(event)}`);
  }
  // Where git is not installed, `actions/checkout` downloads an archive.
  const doubt =
    "git cannot confirm that the checkout is the pull request's code; install git before `actions/checkout`";
  if (event.name in HEAD_REFS) throw new UserError(doubt);
  return [doubt];
}
