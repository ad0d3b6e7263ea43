import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { confirmFixes } from '../../src/check/confirm/confirm.ts';
import { editOf, findingWith } from '../fixes/support.ts';
import { checkIn } from '../support/check.ts';
import { startMoto } from '../support/moto.ts';
import { realTofu } from '../support/tofu.ts';
import { workspace } from '../support/workspace.ts';

function vpc(name, cidr) {
  return `data "aws_vpcs" "${name}" {\n  tags = { Name = "${name}" }\n}
resource "aws_vpc" "${name}" {
  count      = length(data.aws_vpcs.${name}.ids) == 0 ? 1 : 0
  cidr_block = "${cidr}"
  tags       = { Name = "${name}" }
}\n`;
}

function parameter(label, name) {
  return `resource "aws_ssm_parameter" "${label}" {
  count = contains(data.aws_ssm_parameters_by_path.all.names, ${name}) ? 0 : 1
  name  = ${name}
  type  = "String"
  value = "placeholder"
}\n`;
}

const EXISTING = `
resource "aws_vpc" "all" {
  for_each   = { a = "replaced", b = "twice", c = "twice" }
  cidr_block = "10.1.0.0/16"
  tags       = { Name = each.value }
}
resource "aws_ssm_parameter" "all" {
  for_each = toset(["/app/live", "/app/classified"])
  name     = each.key
  type     = "String"
  value    = "hunter2"
  tags     = { Owner = "ops" }
}
resource "aws_iam_user" "robot" {
  name = "robot"
}
`;

const GUARDED = `${vpc('replaced', '10.2.0.0/16')}${vpc('twice', '10.1.0.0/16')}
variable "secret" {
  default   = "/app/classified"
  sensitive = true
}
data "aws_ssm_parameters_by_path" "all" {
  path = "/app"
}
${parameter('live', '"/app/live"')}${parameter('secret', 'var.secret')}
data "aws_iam_user" "robot" {
  user_name = "robot"
}
resource "aws_iam_user" "robot" {
  count = can(data.aws_iam_user.robot.arn) ? 0 : 1
  name  = "robot"
}
output "robot" {
  value = data.aws_iam_user.robot.arn
}
`;

it('on real tofu, confirms the harmless imports and withdraws the others', async () => {
  const moto = await startMoto();
  onTestFinished(() => void moto.stop());
  const existing = realTofu(workspace({ 'main.tf': EXISTING }), { env: moto.env });
  await existing.init();
  expect((await existing.apply()).errors).toEqual([]);

  const report = await checkIn(workspace({ 'main.tf': GUARDED }), { env: moto.env, plan: 'required' });
  const verdicts = report.findings.map(({ address, fix }) => [address, [fix.safety, ...fix.notes].join('\n')]);
  expect(Object.fromEntries(verdicts)).toEqual({
    'aws_vpc.replaced': expect.stringMatching(
      /^advice\n.*destroyed and made again.*`cidr_block` \(now `"10.1.0.0\/16"`\)/,
    ),
    'aws_vpc.twice': expect.stringMatching(/^advice\n.*more than one object matches/),
    'aws_ssm_parameter.secret': expect.stringMatching(/^advice\n.*would be a sensitive value/),
    'aws_ssm_parameter.live': expect.stringMatching(
      /^unsafe\nconfirmed by a plan in the default workspace.*: 1 to import, 0 to destroy\n.*keeps its live `tags.Owner` \(now `"ops"`\), which the fix writes into the code\nthe fix ignores changes to `value`/,
    ),
    'aws_iam_user.robot': expect.stringMatching(/^unsafe\nconfirmed .*: 1 to import, 0 to destroy\n/),
  });
  expect(JSON.stringify(report)).not.toMatch(/hunter2|classified/);
});

describe('confirmFixes', () => {
  const source = { path: 'main.tf', text: 'first\nsecond\n' };
  const first = findingWith([editOf(source, 'first', '1\n1\n1')], { address: 'a.x', imports: ['a.x'] });
  const second = findingWith([editOf(source, 'second', '2')], { address: 'a.y', imports: ['a.y'] });
  const facts = (changes = [], errors = []) => ({ failed: errors.length > 0, errors, changes, emptyState: false });
  const imported = (address, action = 'no-op', importId = address) => ({ address, type: 'a', action, importId });
  const deleted = (address) => ({ address, type: address.split('.')[0], action: 'delete' });
  const errorAt = (line, summary, detail = '') => ({
    summary,
    detail,
    place: { file: 'main.tf', line, endLine: line },
  });

  async function confirm(findings, plans, { before = facts(), changes = {} } = {}) {
    const values = vi.fn(async () => ({ changes: new Map(Object.entries(changes)) }));
    const replan = vi.fn(async () => ({ facts: plans.shift(), values }));
    const confirmed = await confirmFixes(findings, { plan: before, planner: { environment: 'workspace dev', replan } });
    const verdicts = confirmed.map(({ fix }) => `${fix.safety}: ${fix.notes[0]}`);
    return { verdicts, plans: replan.mock.calls.length, shows: values.mock.calls.length };
  }

  it('takes one plan for all fixes, and no `show` for imports that change nothing', async () => {
    const verdict = 'unsafe: confirmed by a plan in workspace dev, with one other fix: 1 to import, 0 to destroy';
    const result = await confirm([first, second], [facts([imported('a.x[0]'), imported('a.y[0]')])]);
    expect(result).toEqual({ verdicts: [verdict, verdict], plans: 1, shows: 0 });
  });

  it('blames the fix on whose new lines an error is, and plans the rest again', async () => {
    const { verdicts } = await confirm([first, second], [facts([], [errorAt(3, 'Invalid index')]), facts()]);
    expect(verdicts).toEqual([
      'advice: no edit is offered: in workspace dev, the fixed code fails to plan (Invalid index)',
      'unsafe: confirmed by a plan in workspace dev: 0 to import, 0 to destroy',
    ]);
  });

  it.each([
    [
      'deletes the object at another address',
      [imported('a.x[0]', 'no-op', 'i'), deleted('a.old')],
      'destroyed as `a.old`',
    ],
    [
      'imports one object twice',
      [imported('a.x[0]', 'no-op', 'i'), imported('a.x[1]', 'no-op', 'i')],
      'the same object',
    ],
    ['destroys anything else', [deleted('b.z')], '`b.z` would be destroyed'],
    ['shows a sensitive ID, as Terraform does', [imported('a.x[2]', 'update', 'team/hidden')], 'its sensitive `name`'],
  ])('withdraws a fix that %s', async (_, planned, reason) => {
    const changes = {
      'a.old': { before: { id: 'i' } },
      'a.x[2]': { after: { name: 'hidden' }, afterSensitive: { name: true } },
    };
    const { verdicts } = await confirm([first], [facts(planned)], { changes });
    expect(verdicts).toEqual([expect.stringMatching(new RegExp(`^advice: .*${reason}`))]);
  });

  it('keeps, but does not confirm, a fix where the plan fails as it did before', async () => {
    const failing = facts([], [errorAt(9, 'No credentials')]);
    const { verdicts } = await confirm([first], [failing], { before: failing });
    expect(verdicts).toEqual([
      expect.stringMatching(/^unsafe: no plan has confirmed .* still fails \(No credentials\)/),
    ]);
  });

  it('spends no plan on a safe fix of code that plans', async () => {
    expect((await confirm([findingWith(first.fix.edits, { safety: 'safe' })], [])).plans).toBe(0);
  });

  it('says so where there is no plan', async () => {
    const [{ fix }] = await confirmFixes([first], {});
    expect(fix.notes).toEqual([expect.stringContaining('no plan has confirmed')]);
  });
});
