import type { Environment, PullRequest, WorkflowEvent } from './event.ts';

/** These run with the repository's secrets, whoever wrote the code that they check out. */
export const PRIVILEGED_EVENTS = ['pull_request_target', 'workflow_run', 'issue_comment'];

/** For a run started by any other event, `head_repository` does not say whose code it was about. */
const EVENTS_WITH_OWN_HEAD = ['pull_request', 'push', 'merge_group', 'schedule', 'workflow_dispatch', 'release'];

const CREDENTIAL =
  /^(AWS_(ACCESS_KEY_ID|WEB_IDENTITY_TOKEN_FILE)|ARM_(CLIENT_ID|ACCESS_KEY)|GOOGLE_(APPLICATION_|BACKEND_)?CREDENTIALS|GOOGLE_OAUTH_ACCESS_TOKEN|TF_TOKEN_.+|TF_HTTP_PASSWORD)$/;

function codeOrigin({ name, payload }: WorkflowEvent, pull: PullRequest | undefined): string | null | undefined {
  if (name !== 'workflow_run') return pull?.headRepository;
  const run = payload.workflow_run;
  return EVENTS_WITH_OWN_HEAD.includes(run?.event ?? '') ? run?.head_repository?.full_name : undefined;
}

/** Why tofu must not run. A plan executes providers and scripts of the code's choosing, so doubt counts as a fork. */
export function whyUntrusted(event: WorkflowEvent, pull: PullRequest | undefined): string | undefined {
  const origin = codeOrigin(event, pull);
  const isPrivileged = PRIVILEGED_EVENTS.includes(event.name);
  if (origin === undefined) {
    return isPrivileged ? `this \`${event.name}\` run cannot tell whether the code comes from a fork` : undefined;
  }
  if (origin?.toLowerCase() === event.repository.toLowerCase()) return undefined;
  return isPrivileged
    ? `a fork's code is never planned under \`${event.name}\``
    : 'the pull request comes from a fork, which gets no secrets';
}

/** Dependabot's runs see only Dependabot secrets. Credentials in the environment show that it was given some. */
export function whyNoSecrets(event: WorkflowEvent, env: Environment): string | undefined {
  if (event.actor !== 'dependabot[bot]' || event.name === 'workflow_run') return undefined;
  const hasCredentials = Object.entries(env).some(([name, value]) => value && CREDENTIAL.test(name));
  return hasCredentials ? undefined : "Dependabot's runs do not get the repository's secrets";
}
