import { describe, expect, it } from 'vitest';
import { mergeEnvironments } from '../../src/check/report/reported.ts';
import { UNCONFIRMED } from '../../src/fixes/advice.ts';
import { inlineBody } from '../../src/github/inline-comment.ts';
import { causeGroups } from '../../src/report/groups.ts';
import { renderMarkdown } from '../../src/report/markdown.ts';
import { checkIn, repository } from '../support/check.ts';
import { reportedFinding, reportWith } from '../support/reports.ts';
import { writeFiles } from '../support/workspace.ts';

const fix = (fields) => ({ safety: 'unsafe', title: 'import it', notes: [], ...fields });
const at = (line, fields, more) => reportedFinding({ address: `a.n${line}`, line, fix: fix(fields), ...more });
const inEnvironments = (fixes) =>
  mergeEnvironments(Object.entries(fixes).map(([name, fields]) => at(1, fields, { environments: [name] })));

it.each([{ diff: '+import all\n' }, { safety: 'advice', snippet: 'import all' }])(
  'findings that the same code cures get one comment, which names each and shows it once (%#)',
  (shared) => {
    const others = [at(21, { diff: '+another\n' }), at(22, {}), at(23, {})];
    const report = reportWith([...Array.from({ length: 20 }, (_, line) => at(line + 1, shared)), ...others]);
    const groups = causeGroups(report);
    expect(groups.map(({ members }) => members.length)).toEqual([20, 1, 1, 1]);
    const comment = inlineBody(groups[0], 'key', { saidElsewhere: [] });
    expect(new Set(comment.match(/a\.n\d+/g)).size).toBe(20);
    for (const page of [comment, renderMarkdown(report)]) expect(page.match(/import all/g)).toHaveLength(1);
  },
);

it('one comment has the warnings of all its findings', () => {
  const report = reportWith([
    at(1, { diff: '+a\n' }),
    at(2, { diff: '+a\n', notes: ['it overwrites the live policy'] }),
  ]);
  expect(inlineBody(causeGroups(report)[0], 'key', { saidElsewhere: [] })).toContain('overwrites the live policy');
});

it.each(['undo it', 'if it is meant, add `# tofu-converge:ignore data-loss <reason>` above the block'])(
  'a comment says once how to ignore its finding (%#)',
  (help) => {
    const [group] = causeGroups(reportWith([reportedFinding({ rule: 'data-loss', help, fix: undefined })]));
    expect(inlineBody(group, 'key', { saidElsewhere: [] }).match(/tofu-converge:ignore data-loss/g)).toHaveLength(1);
  },
);

describe('a fix that a plan confirmed', () => {
  const confirmed = { diff: '+a\n', notes: ['confirmed by a plan in prod'], confirmedIn: ['prod'] };
  const unconfirmed = { diff: '+a\n', notes: [UNCONFIRMED], caveats: [UNCONFIRMED] };

  it('in one environment of three is not also called unconfirmed', () => {
    const page = renderMarkdown(reportWith(inEnvironments({ dev: unconfirmed, prod: confirmed, qa: unconfirmed })));
    expect(page).toMatch(/confirmed by a plan in prod[^]*the other environments were not planned/);
    expect(page).not.toContain('no plan has confirmed');
  });

  it('is not covered by a caveat on the fixes that none did', () => {
    const findings = [at(1, confirmed), ...[2, 3].map((line) => at(line, { ...unconfirmed, diff: `+${line}\n` }))];
    expect(renderMarkdown(reportWith(findings))).not.toContain('Before you apply a fix');
  });
});

it('advice says which environments its code is for, where others need other code', () => {
  const advice = (id) => ({ safety: 'advice', snippet: `id = "${id}"` });
  const page = (fixes) => renderMarkdown(reportWith(inEnvironments(fixes)));
  expect(page({ dev: advice(1), prod: advice(2), qa: advice(1) })).toContain('This is for `dev`, `qa` only');
  expect(page({ dev: advice(1), prod: advice(1) })).not.toContain('This is for');
});

it('counts the moves of the environment that has most, and leaves out the gaps that the change does not reach', async () => {
  const main = (repetition, name, version) => `terraform {
  backend "local" {}
}
variable "names" {}
variable "unset" {}
module "same" { source = "example/same/aws" }
module "upgraded" {
  source  = "example/upgraded/aws"
  version = "${version}"
}
resource "terraform_data" "open" { for_each = var.unset }
resource "aws_sqs_queue" "q" {
  ${repetition}
  name = ${name}
}
`;
  const cwd = repository({
    'main.tf': main('count = length(var.names)', 'var.names[count.index]', 1),
    'dev.tfvars': 'names = ["a", "b"]\n',
    'prod.tfvars': 'names = ["a", "b", "c"]\n',
  });
  writeFiles(cwd, { 'main.tf': main('for_each = toset(var.names)', 'each.key', 2) });
  const page = renderMarkdown(await checkIn(cwd, { base: 'main', plan: 'off' }));
  expect(page).toContain('modules not read');
  expect(page.match(/^\+moved/gm)).toHaveLength(3);
  expect(page).not.toContain('add 2');
  expect(page).toMatch(/q\[2\]` would be destroyed/);
  expect(page).toMatch(/\*\*Not checked\*\*\n- .*`module.upgraded` was not checked.*\n\n/);

  writeFiles(cwd, { 'main.tf': main('for_each = toset(var.names)', 'each.key', 1) });
  expect(renderMarkdown(await checkIn(cwd, { base: 'main', plan: 'off' }))).not.toMatch(/not read|not checked/i);
});
