import { expect, it } from 'vitest';
import { withSharedFixes } from '../../src/report/groups.ts';
import { checkIn } from '../support/check.ts';
import { workspace } from '../support/workspace.ts';

const GUARD = `variable "name" {}
data "aws_vpcs" "own" {
  tags = { Name = var.name }
}
resource "aws_vpc" "this" {
  count = length(data.aws_vpcs.own.ids) == 0 ? 1 : 0
  tags  = { Name = var.name }
}
`;

function calling(count) {
  const calls = Array.from({ length: count }, (_, at) => `module "m${at}" {\n  source = "./m"\n  name = "n${at}"\n}\n`);
  return checkIn(workspace({ 'm/main.tf': GUARD, 'main.tf': calls.join('') }), { plan: 'off' });
}

it('reports a guard with many callers in line with their number, and gives each the whole fix', async () => {
  const [small, large] = [await calling(20), await calling(200)];
  expect(JSON.stringify(large).length / JSON.stringify(small).length).toBeLessThan(11);
  const [first, ...others] = large.findings;
  expect(first.fix.diff.match(/^\+import /gm)).toHaveLength(200);
  expect(others).toHaveLength(199);
  for (const { fix } of others) expect(fix).toMatchObject({ sameAs: first.fingerprint, diff: expect.any(String) });
  expect(new Set(withSharedFixes(large.findings).map(({ fix }) => fix.diff))).toEqual(new Set([first.fix.diff]));
});

it('repeats a small diff in full', async () => {
  const [first, second] = (await calling(2)).findings;
  expect(second.fix.diff).toBe(first.fix.diff);
});
