import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { applyFixes } from '../../src/check/fix/apply-fixes.ts';
import { editOf, findingWith } from '../fixes/support.ts';
import { cli, contentsOf } from '../support/check.ts';
import { caseWorkspace, workspace } from '../support/workspace.ts';

const A = { path: 'a.tf', text: '\uFEFFlocals {\r\n  a = 1\r\n  b = 2\r\n}\r\n' };
const B = { path: 'b.tf', text: 'locals {\n  c = 3\n}\n' };

function checkout() {
  const cwd = workspace({ 'a.tf': A.text, 'b.tf': B.text });
  const apply = async (findings, options) => {
    const outcome = await applyFixes(findings, { cwd, unsafe: true, dryRun: false, ...options });
    return { ...outcome, reasons: outcome.skipped.map(({ reason }) => reason) };
  };
  return { cwd, apply, read: (path) => readFileSync(join(cwd, path), 'utf8') };
}

describe('applyFixes', () => {
  it('keeps mode, BOM and line endings, and leaves no other file behind', async () => {
    const { cwd, apply, read } = checkout();
    chmodSync(join(cwd, 'a.tf'), 0o750);
    await apply([findingWith([editOf(A, '1', '7'), editOf({ path: 'new.tf', text: '' }, '', 'locals {}\n')])]);
    expect(read('a.tf')).toBe(A.text.replace('1', '7'));
    expect(statSync(join(cwd, 'a.tf')).mode & 0o777).toBe(0o750);
    expect(readdirSync(cwd).sort()).toEqual(['a.tf', 'b.tf', 'new.tf']);
  });

  it('applies an unsafe fix only when asked', async () => {
    const { apply, read } = checkout();
    const findings = [findingWith([editOf(A, '1', '7')]), findingWith([editOf(B, '3', '9')], { safety: 'safe' })];
    expect((await apply(findings, { unsafe: false })).reasons).toEqual(['it needs `--unsafe`']);
    expect([read('a.tf'), read('b.tf')]).toEqual([A.text, B.text.replace('3', '9')]);
  });

  it('only shows the diff in a dry run', async () => {
    const { apply, read } = checkout();
    const { diff } = await apply([findingWith([editOf(B, '3', '9')])], { dryRun: true });
    expect(diff).toContain('-  c = 3\n+  c = 9\n');
    expect(read('b.tf')).toBe(B.text);
  });

  it('makes an edit that several roots share once, through their links too', async () => {
    const { cwd, apply, read } = checkout();
    symlinkSync('b.tf', join(cwd, 'link.tf'));
    const { applied } = await apply(
      [B, B, { ...B, path: 'link.tf' }].map((one) => findingWith([editOf(one, '3', '33')])),
    );
    expect(applied).toHaveLength(3);
    expect(read('b.tf')).toBe(B.text.replace('3', '33'));
    expect(lstatSync(join(cwd, 'link.tf')).isSymbolicLink()).toBe(true);
  });

  it.each([
    ['overlaps another', [editOf(A, 'a = 1', 'z = 0')], 'overlaps another fix'],
    ['would not parse', [editOf(A, '2', '(')], 'a.tf would no longer parse'],
    [
      'was made for other text',
      [editOf({ ...A, text: `${A.text}\n` }, '2', '8')],
      'a.tf has changed since it was read',
    ],
    ['would overwrite a file', [editOf({ path: 'a.tf', text: '' }, '', 'locals {}\n')], 'a.tf has changed'],
    ['edits a file that is gone', [editOf({ ...A, path: 'gone.tf' }, '2', '8')], 'gone.tf cannot be written (ENOENT)'],
  ])('leaves out all of a fix that %s', async (_, edits, reason) => {
    const { apply, read } = checkout();
    const { reasons } = await apply([findingWith([editOf(A, '1', '7')]), findingWith([editOf(B, '3', '9'), ...edits])]);
    expect(reasons).toEqual([expect.stringContaining(reason)]);
    expect([read('a.tf'), read('b.tf')]).toEqual([A.text.replace('1', '7'), B.text]);
  });

  it('gives an address one import, where two environments came to different ones', async () => {
    const { apply, read } = checkout();
    const importing = (id) =>
      findingWith([editOf(B, '', `import {\n  to = a.x\n  id = "${id}"\n}\n`)], { imports: ['a.x'] });
    await apply([importing('dev'), importing('prod')]);
    expect(read('b.tf').match(/^import/gm)).toHaveLength(1);
  });

  it('does not rewrite a file that is not UTF-8', async () => {
    const { cwd, apply, read } = checkout();
    writeFileSync(join(cwd, 'b.tf'), `# café\n${B.text}`, 'latin1');
    const { reasons } = await apply([findingWith([editOf({ path: 'b.tf', text: read('b.tf') }, '3', '9')])]);
    expect(reasons).toEqual([expect.stringContaining('is not UTF-8')]);
  });
});

describe('`fix`', () => {
  const fix = (cwd) => cli(cwd, ['fix', '--unsafe', '--plan', 'off']);

  it('changes nothing on a second run', async () => {
    const cwd = caseWorkspace('flip-flop/vpc-count-on-own-tag');
    expect((await fix(cwd)).stderr).toContain('fixed 1 finding, 0 left');
    const once = contentsOf(cwd);
    expect((await fix(cwd)).stderr).toContain('fixed 0 findings, 0 left');
    expect(contentsOf(cwd)).toEqual(once);
  });

  it('edits a shared module once, and gives each of its roots an import', async () => {
    const call = (name) => `module "m" {\n  source = "../m"\n  name   = "${name}"\n}\n`;
    const cwd = workspace({
      'dev/main.tf': call('dev'),
      'prod/main.tf': call('prod'),
      'm/main.tf': `variable "name" {}\n\ndata "aws_iam_users" "all" {}\n
resource "aws_iam_user" "x" {\n  count = contains(data.aws_iam_users.all.names, var.name) ? 0 : 1\n  name  = var.name\n}\n`,
    });
    expect((await fix(cwd)).exitCode).toBe(0);
    const read = (directory) => readFileSync(join(cwd, directory, 'main.tf'), 'utf8');
    expect(read('m')).toBe('variable "name" {}\n\nresource "aws_iam_user" "x" {\n  count = 1\n  name  = var.name\n}\n');
    for (const root of ['dev', 'prod'])
      expect(read(root)).toContain(`["${root}"])\n  to       = module.m.aws_iam_user.x[0]`);
  });
});
