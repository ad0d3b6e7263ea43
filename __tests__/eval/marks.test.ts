import { expect, test } from 'vitest';
import { Evaluation } from '../../src/eval/evaluation.ts';
import { EPHEMERAL, REVEALED, SENSITIVE, UNVERIFIED } from '../../src/eval/marks.ts';
import { parseExpression } from '../../src/hcl/parse.ts';
import { rootAt } from '../support/analyse.ts';
import { workspace } from '../support/workspace.ts';

const FILES = {
  'main.tf': `
variable "secret" {
  default   = "hunter22"
  sensitive = true
}
variable "token" { ephemeral = true }
variable "names" { type = set(string) }
locals { part = substr(var.secret, 0, 3) }
resource "random_password" "db" { length = 8 }
resource "terraform_data" "each" {
  for_each = var.names
  input    = local.part
}
ephemeral "random_password" "db" { length = 8 }
module "child" {
  source = "./child"
  given  = var.secret
}
module "remote" { source = "example/unread/aws" }
`,
  'child/main.tf': `
variable "given" {}
output "passed" { value = var.given }
output "plain" { value = "a" }
output "declared" {
  value     = "a"
  sensitive = true
}
`,
};

test.each([
  ['var.names', 0],
  ['upper(local.part)', SENSITIVE],
  ['var.token', EPHEMERAL],
  ['sensitive("a")', SENSITIVE],
  ['nonsensitive(local.part)', REVEALED],
  ['[var.secret, nonsensitive(var.secret)]', SENSITIVE | REVEALED],
  ['tonumber(var.secret)', SENSITIVE],
  ['random_password.db.result', SENSITIVE],
  ['random_password.db.length', 0],
  ['terraform_data.each["a"].input', SENSITIVE],
  ['ephemeral.random_password.db.result', EPHEMERAL],
  ['module.child.passed', SENSITIVE],
  ['module.child.declared', SENSITIVE],
  ['module.child.plain', 0],
  ['module.remote.anything', UNVERIFIED],
])('%s carries its marks', (text, marks) => {
  const { rootScope } = new Evaluation(rootAt(workspace(FILES)));
  expect(rootScope.evaluate(parseExpression({ path: 'test.tf', text })).marks).toBe(marks);
});
