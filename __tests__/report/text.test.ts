import { stripVTControlCharacters } from 'node:util';
import { describe, expect, it } from 'vitest';
import { renderText } from '../../src/report/text.ts';
import { headline } from '../../src/report/headline.ts';
import { label, plannedRoot, reportedFinding, reportWith, rootReport } from '../support/reports.ts';

const plain = (report) => renderText(report, { colour: false });
const frameOf = (...labels) =>
  plain(reportWith([reportedFinding({ labels })]))
    .split('\n')
    .slice(2);

const FULL = reportWith([
  reportedFinding({
    labels: [
      label(10, '  count = var.missing ? 1 : 0', 'var.missing ? 1 : 0', 'exists only while that finds nothing'),
      label(3, 'data "aws_vpcs" "found" { tags = local.tags }', 'tags = local.tags', 'looks for it', 'lookup.tf'),
      label(13, '  tags  = local.tags', 'local.tags', 'and is what that finds'),
    ],
    applies: ['+ create', '- DESTROY', '+ create'],
    notes: ['one line\nand another'],
    help: 'always manage it',
    fix: {
      safety: 'unsafe',
      title: 'import it',
      command: 'tofu-converge fix --unsafe',
      notes: ['no plan has confirmed this'],
      diff: '@@ -1 +1 @@\n-a\n+b\n',
    },
  }),
]);

describe('a finding as text', () => {
  it('has the frame, the applies, the notes and the fix', () => {
    expect(plain(FULL)).toBe(`error[flip-flop]: \`aws_vpc.main\` is created, then destroyed, on alternate applies
  --> main.tf:10
  ... lookup.tf:3
   3 | data "aws_vpcs" "found" { tags = local.tags }
     |                           ----------------- looks for it
  ... main.tf:10
  10 |   count = var.missing ? 1 : 0
     |           ^^^^^^^^^^^^^^^^^^^ exists only while that finds nothing
  13 |   tags  = local.tags
     |           ---------- and is what that finds
  apply 1: + create    apply 2: - DESTROY    apply 3: + create ...
  note: one line
        and another
  help: always manage it
  fix: import it
    @@ -1 +1 @@
    -a
    +b
  note: no plan has confirmed this
  to apply: tofu-converge fix --unsafe

fail: 1 error (source only)
`);
  });

  it('differs only by colour when that is on', () => {
    const coloured = renderText(FULL, { colour: true });
    expect(coloured).not.toBe(plain(FULL));
    expect(stripVTControlCharacters(coloured)).toBe(plain(FULL));
  });

  it.each([
    ['a tab', '\tx = bad', 8],
    ['wide characters', '名前 = bad', 7],
    ['an emoji', '"🙂" = bad', 7],
    ['a combining accent', 'e\u0301 = bad', 4],
  ])('underlines the right text after %s', (_, source, indent) => {
    expect(frameOf(label(1, source, 'bad', 'here'))[1]).toBe(`     | ${' '.repeat(indent)}^^^ here`);
  });

  it('shows a window of a very long line', () => {
    const [code, marks] = frameOf(label(1, `${'a'.repeat(5000)}BAD${'z'.repeat(5000)}`, 'BAD', 'here'));
    expect(code).toMatch(/^ {3}1 \| …a{24}BADz{93}…$/);
    expect(marks.indexOf('^^^ here')).toBe(code.indexOf('BAD'));
  });

  it('moves a label that would be out of sight under its marks', () => {
    const span = 'x'.repeat(80);
    expect(frameOf(label(1, `a = ${span}`, span, 'is not known until apply'))[2]).toBe(
      '     |     is not known until apply',
    );
  });

  it('lets no terminal control or workflow command through', () => {
    const hostile = 'a\u001b[2J\r\u202e\u009b\n::error::x\n  ::add-mask::y ##[error]z';
    const fix = { safety: 'advice', title: hostile, snippet: hostile, diff: hostile, notes: [hostile] };
    const labels = [label(1, hostile, 'a', hostile, hostile)];
    const finding = reportedFinding({ message: hostile, root: hostile, help: hostile, notes: [hostile], labels, fix });
    const text = plain(
      reportWith([finding], { roots: [rootReport({ path: hostile, error: hostile, notes: [hostile] })] }),
    );
    expect(text.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]|##\[/u);
    expect(text).not.toMatch(/^\s*::/m);
  });
});

it('says once what 200 roots share', () => {
  const paths = Array.from({ length: 200 }, (_, at) => `envs/${at}`);
  const findings = paths.map((root) => reportedFinding({ root, file: 'modules/net/main.tf' }));
  const roots = paths.map((path) => ({ ...plannedRoot(path), notes: ['a module is not installed'] }));
  const text = plain(reportWith(findings, { roots }));
  expect(text).toContain('roots: envs/0, envs/1, envs/2 and 197 more');
  expect(text).toContain('not checked:\n  - envs/0, envs/1, envs/2 and 197 more: a module is not installed');
  expect(text.split('\n').length).toBeLessThan(20);
});

it.each([
  ['no affected roots', reportWith([], { roots: [] })],
  ['no findings', reportWith([], { roots: [plannedRoot('a')] })],
  ['no findings (source only)', reportWith()],
  ['no findings (source only in 1 of 2 roots)', reportWith([], { roots: [plannedRoot('a'), rootReport()] })],
  [
    'no new findings, 1 old finding, 1 plan failed',
    reportWith([reportedFinding({ old: true })], { roots: [plannedRoot('a', { failed: true })] }),
  ],
  [
    '1 root could not be checked',
    reportWith([], { verdict: 'incomplete', roots: [rootReport({ error: 'timed out' })] }),
  ],
  ['the check is incomplete (source only)', reportWith([], { verdict: 'incomplete' })],
  ['nothing was checked', reportWith([], { verdict: 'incomplete', roots: [] })],
])('has the headline "%s"', (expected, report) => {
  expect(headline(report)).toBe(expected);
});
