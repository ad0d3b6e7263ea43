import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkIn, CLEAN, commit, git, repository, unknownCount } from '../support/check.ts';

const againstMain = (cwd, options) => checkIn(cwd, { base: 'main', plan: 'off', ...options });
const CALLER = { 'app/main.tf': 'module "net" { source = "../net" }\n', 'net/main.tf': CLEAN };

test('a deleted module that is still called does not pass', async () => {
  const cwd = repository(CALLER);
  rmSync(join(cwd, 'net'), { recursive: true });
  commit(cwd);
  expect(await againstMain(cwd)).toMatchObject({ verdict: 'incomplete', errors: [expect.stringContaining('`net`')] });
});

test('a module that was missing before the change too is only noted', async () => {
  const cwd = repository({ 'app/main.tf': CALLER['app/main.tf'] });
  commit(cwd, { 'app/more.tf': CLEAN });
  expect((await againstMain(cwd)).verdict).toBe('pass');
});

test('a changed root that a sparse checkout lacks does not pass, unless it is outside the paths', async () => {
  const cwd = repository({ 'app/main.tf': CLEAN, 'data/main.tf': CLEAN });
  commit(cwd, { 'data/more.tf': unknownCount() });
  git(cwd, 'sparse-checkout', 'set', 'app');
  expect(await againstMain(cwd)).toMatchObject({
    verdict: 'incomplete',
    errors: [expect.stringContaining('data/more.tf')],
  });
  expect((await againstMain(cwd, { paths: ['app'] })).verdict).toBe('pass');
});

test('changed files that nothing reads are named, and deleted ones are not', async () => {
  const cwd = repository({ ...CALLER, '.old/gone.tf': CLEAN });
  rmSync(join(cwd, '.old'), { recursive: true });
  commit(cwd, { 'net/a.tf': '', 'net/a.tofu': '', 'net/terraform.tfvars': '', 'app/terraform.tfvars': '' });
  expect((await againstMain(cwd)).unread).toEqual(['net/a.tf', 'net/terraform.tfvars']);
});

test('a file that one workspace reads affects only that environment', async () => {
  const environments = ['dev', 'prod'].map((name) => `{ name: ${name}, workspace: ${name} }`);
  const cwd = repository({
    '.tofu-converge.yml': `roots: { app: { environments: [${environments.join(', ')}] } }`,
    'app/main.tf': 'locals { a = file("${path.module}/${terraform.workspace}.json") }',
  });
  commit(cwd, { 'app/prod.json': '{}' });
  expect((await againstMain(cwd)).roots.map(({ environment }) => environment)).toEqual(['prod']);
});

test('a plan that fails at an ignored line does not pass', async () => {
  const main = unknownCount().replace('  count', '  # tofu-converge:ignore unknown-count\n  count');
  const report = await checkIn(repository({ 'main.tf': main }), { plan: 'required' });
  expect(report).toMatchObject({ verdict: 'incomplete', findings: [], ignored: [expect.any(String)] });
});
