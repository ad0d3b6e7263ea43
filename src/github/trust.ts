import type { CheckOptions } from '../check/options.ts';
import { isCredentialVariable } from '../providers/index.ts';
import type { PullRequest, WorkflowEvent } from './event.ts';

/** These run with the repository's secrets, whoever wrote the code that they check out. */
const PRIVILEGED_EVENTS = ['pull_request_target', 'workflow_run', 'issue_comment'];

/** For a run started by any other event, `head_repository` does not say whose code it was about. */
const EVENTS_WITH_OWN_HEAD = ['pull_request', 'push', 'merge_group', 'schedule', 'workflow_dispatch', 'release'];

function codeOrigin({ name, payload }: WorkflowEvent, pull: PullRequest | undefined): string | null | undefined {
  if (name !== 'workflow_run') return pull?.headRepository;
  const run = payload.workflow_run;
  return EVENTS_WITH_OWN_HEAD.includes(run?.event ?? '') ? run?.head_repository?.full_name : undefined;
}

/** `init` and `plan` execute providers and scripts of the code's choosing, so doubt counts as a fork. */
function whyUntrusted(event: WorkflowEvent, isOwnCode: boolean | undefined): string | undefined {
  if (isOwnCode || !PRIVILEGED_EVENTS.includes(event.name)) return undefined;
  return isOwnCode === undefined
    ? `this \`${event.name}\` run has the repository's secrets, and cannot tell whether the code comes from a fork`
    : `a fork's code is never run under \`${event.name}\`, where it could read the repository's secrets`;
}

/** Dependabot's runs see only Dependabot secrets. Credentials in the environment show that it was given some. */
function whyNoSecrets(event: WorkflowEvent, env: NodeJS.ProcessEnv): string | undefined {
  if (event.actor !== 'dependabot[bot]' || event.name === 'workflow_run') return undefined;
  const hasCredentials = Object.entries(env).some(([name, value]) => value && isCredentialVariable(name));
  return hasCredentials ? undefined : "Dependabot's runs do not get the repository's secrets";
}

/** Why tofu must not run, or could only fail. */
export function whyTofuCannotRun(
  event: WorkflowEvent,
  pull: PullRequest | undefined,
  { plan, env }: Pick<CheckOptions, 'plan' | 'env'>,
): string | undefined {
  const origin = codeOrigin(event, pull);
  const isOwnCode = origin === undefined ? undefined : origin?.toLowerCase() === event.repository.toLowerCase();
  const untrusted = whyUntrusted(event, isOwnCode);
  // `init` needs no secrets.
  if (untrusted !== undefined || plan === 'init') return untrusted;
  if (isOwnCode === false) return 'the pull request comes from a fork, which gets no secrets';
  return plan === 'required' ? undefined : whyNoSecrets(event, env);
}
