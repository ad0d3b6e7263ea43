import { expect, it } from 'vitest';
import { openPullRequest } from '../support/github/runner.ts';
import { TOKEN } from '../support/github/server.ts';
import { realTofu } from '../support/tofu.ts';
import { writeFiles } from '../support/workspace.ts';

const SECRETS = { sensitive: 'planted-sensitive-1', plain: 'planted-plain-2', state: 'planted-state-3', token: TOKEN };

const VARIABLES = `variable "hidden" { sensitive = true }
variable "plain" {}
variable "stored" { default = "" }

resource "terraform_data" "kept" {
  input = var.stored
}
`;

/** tofu quotes the value in each of these errors. */
const LEAKING = `output "sensitive" { value = tonumber(nonsensitive(var.hidden)) }
output "plain" { value = tonumber(var.plain) }
output "token" { value = tonumber(file(var.plain == "" ? "" : "token.txt")) }
`;

const READING_STATE = `resource "terraform_data" "reader" {
  lifecycle {
    precondition {
      condition     = terraform_data.kept.input == "something else"
      error_message = "It is wrong."
    }
  }
}
`;

it('shows no planted secret in a comment, the log, the summary, an output or a report', async () => {
  const { pull, github, run } = await openPullRequest(
    { 'fails/main.tf': VARIABLES, 'plans/main.tf': VARIABLES },
    {
      'fails/leak.tf': LEAKING + READING_STATE,
      'plans/more.tf': 'resource "terraform_data" "more" { input = var.plain }\n',
    },
  );
  const cwd = pull.checkout();
  writeFiles(cwd, { 'fails/token.txt': TOKEN });
  for (const root of ['fails', 'plans']) {
    const variables = ['hidden=1', 'plain=1', `stored=${SECRETS.state}`].map((assignment) => `-var=${assignment}`);
    await realTofu(`${cwd}/${root}`).apply(...variables, '-target=terraform_data.kept');
  }

  const result = await run({
    cwd,
    inputs: { plan: 'required', var: `hidden=${SECRETS.sensitive}` },
    env: { TF_VAR_plain: SECRETS.plain },
  });

  expect(result.report.findings.filter(({ rule }) => rule === 'plan-error')).toHaveLength(4);
  expect(github.comments[0].body).toContain('| `plans` | planned | 1 | 1 | 0 | 0 |');
  expect(github.inline).toHaveLength(4);
  const everything = JSON.stringify([result, github.comments, github.inline, github.reviews]);
  for (const secret of Object.values(SECRETS)) expect(everything).not.toContain(secret);
});
