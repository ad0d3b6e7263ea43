import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { CLEAN, commit, git, repository, unknownCount } from '../support/check.ts';
import { PROJECT, toolEnv } from '../support/tools.ts';
import { workspace, writeFiles } from '../support/workspace.ts';

/** A repository with an old error, and our hook as it is published, but run from source. */
function hooked() {
  const [hook] = parse(readFileSync(join(PROJECT, '.pre-commit-hooks.yaml'), 'utf8'));
  const entry = hook.entry.replace('dist/cli/index.js', `node ${join(PROJECT, 'src/cli/main.ts')}`);
  const config = stringify({ repos: [{ repo: 'local', hooks: [{ ...hook, language: 'system', entry }] }] });
  const cwd = repository({ '.pre-commit-config.yaml': config, 'app/main.tf': unknownCount('old') });
  const env = toolEnv({ PRE_COMMIT_HOME: workspace() });
  const run = (...args) => execa('pre-commit', ['run', ...args], { cwd, env, extendEnv: false, reject: false });
  return { cwd, run };
}

test('a commit is stopped by its own error, and not by an old one or an untracked folder', async () => {
  const { cwd, run } = hooked();
  writeFiles(cwd, { 'app/more.tf': CLEAN, 'scratch/main.tf': unknownCount() });
  git(cwd, 'add', 'app');
  expect(await run()).toMatchObject({ exitCode: 0 });
  git(cwd, 'add', 'scratch');
  expect(await run()).toMatchObject({ exitCode: 1, stdout: expect.stringContaining('scratch/main.tf') });
});

test('--all-files fails on every error', async () => {
  expect(await hooked().run('--all-files')).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining('app/main.tf'),
  });
});

test('--from-ref fails on the errors since that commit', async () => {
  const { cwd, run } = hooked();
  const range = ['--from-ref', 'main', '--to-ref', 'HEAD'];
  commit(cwd, { 'app/more.tf': CLEAN });
  expect(await run(...range)).toMatchObject({ exitCode: 0 });
  commit(cwd, { 'app/new.tf': unknownCount() });
  expect(await run(...range)).toMatchObject({ exitCode: 1, stdout: expect.stringContaining('app/new.tf') });
});
