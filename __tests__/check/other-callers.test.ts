import { expect, test } from 'vitest';
import { checkIn, cli, contentsOf } from '../support/check.ts';
import { workspace } from '../support/workspace.ts';

const FILES = {
  'attach/main.tf':
    'variable "ids" {}\nresource "terraform_data" "attach" {\n  for_each = toset(var.ids)\n  input = each.value\n}\n',
  'prod/main.tf':
    'terraform {\n  backend "local" {}\n}\nmodule "attach" {\n  source = "../attach"\n  ids = ["i-1"]\n}\n',
  'examples/main.tf':
    'resource "terraform_data" "node" {\n  count = 2\n}\nmodule "attach" {\n  source = "../attach"\n  ids = terraform_data.node[*].id\n}\n',
};

test.each([[[]], [['examples']]])('`fix %s` does not re-key a module that another root calls', async (paths) => {
  const cwd = workspace(FILES);
  const before = contentsOf(cwd);
  const { stderr } = await cli(cwd, ['fix', ...paths, '--unsafe', '--plan', 'off']);
  expect(stderr).toContain('`prod`');
  expect(contentsOf(cwd)).toEqual(before);
});

test('the report has no suggestion for that module either', async () => {
  const { findings } = await checkIn(workspace(FILES), { plan: 'off' });
  expect(findings.map(({ fix }) => [fix.safety, fix.suggestion])).toEqual([['advice', undefined]]);
});
