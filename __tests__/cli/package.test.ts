import { cpSync, readdirSync } from 'node:fs';
import { dirname, delimiter, join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { commit, git, unknownCount } from '../support/check.ts';
import { PROJECT, toolEnv } from '../support/tools.ts';
import { workspace } from '../support/workspace.ts';

// These run the committed dist/, on the Node that runs the tests. `--offline` shows that it needs no package or build.

const npm = (cwd, ...args) =>
  execa('npm', [...args, '--offline', '--no-audit', '--no-fund', '--cache', workspace()], { cwd });

const SOURCES = {
  async 'npm pack'() {
    const directory = workspace();
    await npm(PROJECT, 'pack', '--pack-destination', directory);
    return join(directory, readdirSync(directory)[0]);
  },
  async 'a git URL'() {
    const directory = workspace();
    for (const name of ['package.json', 'package-lock.json', '.gitignore', '.gitattributes', 'action.yml', 'dist']) {
      cpSync(join(PROJECT, name), join(directory, name), { recursive: true });
    }
    git(directory, 'init');
    commit(directory);
    return `git+file://${directory}`;
  },
};

test.each(Object.keys(SOURCES))('installed from %s, it works outside the checkout', async (source) => {
  const prefix = workspace();
  await npm(prefix, 'install', '--global', '--prefix', prefix, await SOURCES[source]());
  const cwd = workspace({ 'planned/main.tf': unknownCount(), 'broken/main.tf': 'locals {\n  a =\n}\n' });
  cpSync(join(PROJECT, 'examples', 'flip-flop'), join(cwd, 'example'), { recursive: true });
  const env = toolEnv();
  env.PATH = dirname(process.execPath) + delimiter + env.PATH;
  const run = (...args) =>
    execa(join(prefix, 'bin', 'tofu-converge'), args, { cwd, env, extendEnv: false, reject: false });
  const { exitCode, stdout } = await run('check', '.', 'planned', '--format', 'json');

  expect(exitCode).toBe(1);
  expect(JSON.parse(stdout).findings).toMatchObject([
    { rule: 'syntax', notes: [expect.stringContaining('Expected the start of an expression')] },
    { rule: 'flip-flop', fix: { diff: expect.stringContaining('+import {') } },
    { rule: 'unknown-count', evidence: 'plan' },
  ]);
  expect((await run('explain', 'flip-flop')).stdout).toMatch(/^# .*flip-flop/);
  const [role] = JSON.parse((await run('explain', 'aws_iam_role', '--format', 'json')).stdout);
  expect(role).toEqual({ type: 'aws_iam_role', importId: '{name}', findable: true });
  expect(JSON.parse((await run('roots')).stdout)).toEqual(['broken', 'example', 'planned']);
  expect((await run('check', 'example', '--plan', 'off', '--format', 'sarif')).stdout).toContain(
    '"ruleId": "flip-flop"',
  );
  expect((await run('fix', 'example', '--plan', 'off', '--unsafe')).exitCode).toBe(0);
  expect((await run('init')).exitCode).toBe(0);
  expect(readdirSync(join(cwd, '.github', 'workflows'))).toHaveLength(1);

  const queue = (name) => ({ 'queue/main.tf': `resource "aws_sqs_queue" "jobs" {\n  name = "${name}"\n}\n` });
  git(cwd, 'init');
  commit(cwd, queue('old'));
  commit(cwd, queue('new'));
  expect((await run('forecast', '--base', 'HEAD^')).stdout).toContain(
    'replace aws_sqs_queue.jobs (queue), because of name',
  );
});

test('the smoke test that CI runs on Windows and macOS passes', async () => {
  const { stdout } = await execa(process.execPath, [join(PROJECT, 'scripts', 'project', 'smoke.js')], {
    env: toolEnv(),
    extendEnv: false,
  });
  expect(stdout).toBe('The smoke test passed.');
});
