import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { describe, expect, test, vi } from 'vitest';
import { CLEAN, cli, CLI, commit, contentsOf, repository, unknownCount } from '../support/check.ts';
import { realTofu } from '../support/tofu.ts';
import { PROJECT, toolEnv, TOOLS_BIN } from '../support/tools.ts';
import { workspace, writeFiles } from '../support/workspace.ts';

const FLIP_FLOP = readFileSync(join(PROJECT, 'examples', 'flip-flop', 'main.tf'), 'utf8');

describe('check', () => {
  test('prints a code frame, keeps progress on stderr, and exits with 1', async () => {
    const { exitCode, stdout, stderr } = await cli(workspace({ 'main.tf': unknownCount() }), ['check']);
    expect(exitCode).toBe(1);
    expect(stdout).toMatch(/^error\[unknown-count\]: .*\n +--> main\.tf:3/);
    expect(stderr).toMatch(/^\.: tofu init\n\.: tofu plan/);
  });

  test.each([
    ['error', 0],
    ['warning', 1],
    ['never', 0],
  ])('a warning with --fail-on %s exits with %i', async (level, code) => {
    const cwd = workspace({ 'main.tf': 'resource "random_id" "a" {\n  byte_length = 1\n  prefix = timestamp()\n}\n' });
    const { exitCode, stdout } = await cli(cwd, ['check', '--plan', 'off', '--format', 'json', '--fail-on', level]);
    expect(exitCode).toBe(code);
    expect(JSON.parse(stdout).findings).toMatchObject([{ rule: 'perpetual-diff', severity: 'warning' }]);
  });

  test.each([
    [['check', '--plan', 'maybe'], /Allowed choices are auto, required, init, off/],
    [['check', '--colour'], /unknown option '--colour'/],
    [['check', '--timeout', 'soon'], /`timeout` must be a duration/],
    [['check', '--concurrency', '0'], /`concurrency` must be a whole number/],
    [['check', '--var', 'hunter2'], /^error: `var` number 1 is not of the form NAME=VALUE$/],
    [['check', '--var-file', 'absent.tfvars'], /`absent.tfvars` does not exist/],
    [['check', '--plan-json', 'main.tf'], /`main.tf` is cut short or is not JSON/],
    [['check', 'absent'], /`absent` does not exist/],
    [['check', 'docs'], /no configuration .* under `docs`/],
    [['explain', '../README'], /must be flip-flop, /],
    [['chekc'], /Did you mean check/],
    [[], /Usage: tofu-converge/],
  ])('%j is wrong usage', async (args, message) => {
    const { exitCode, stdout, stderr } = await cli(workspace({ 'main.tf': CLEAN, 'docs/a.md': '' }), args);
    expect({ exitCode, stdout }).toEqual({ exitCode: 2, stdout: '' });
    expect(stderr).toMatch(message);
    expect(stderr).not.toMatch(/^\s+at /m);
  });

  test('a syntax error is a finding', async () => {
    const { exitCode, stdout } = await cli(workspace({ 'main.tf': 'locals {\n  a =\n}\n' }), ['check']);
    expect(exitCode).toBe(1);
    expect(stdout).toMatch(/error\[syntax\]: .*invalid expression.*\n +--> main\.tf:2/);
  });

  test('a failed init exits with 2 and gives the cause', async () => {
    const cwd = workspace({ 'main.tf': 'resource "nonesuch_thing" "a" {}\n' });
    const { exitCode, stdout, stderr } = await cli(cwd, ['check', '--format', 'json']);
    expect(exitCode).toBe(2);
    expect(JSON.parse(stdout).roots).toMatchObject([{ planned: false }]);
    expect(stderr).toMatch(/`tofu init` failed: .*hashicorp\/nonesuch/);
  });

  test('without a binary the headline says source only, and `required` exits with 2', async () => {
    const [cwd, env] = [workspace({ 'main.tf': CLEAN }), { PATH: workspace() }];
    expect(await cli(cwd, ['check'], { env })).toMatchObject({
      exitCode: 0,
      stdout: expect.stringMatching(/source only/),
    });
    expect(await cli(cwd, ['check', '--plan', 'required'], { env })).toMatchObject({
      exitCode: 2,
      stdout: expect.stringContaining('neither `tofu` nor `terraform` is on `PATH`'),
    });
  });

  test('a check from source loads nothing that only planning needs', async () => {
    const hook = `import { registerHooks } from 'node:module';
      registerHooks({ load: (url, context, next) => (console.error(url), next(url, context)) });`;
    const cwd = workspace({ 'main.tf': FLIP_FLOP, 'hook.mjs': hook });
    const args = ['--import', './hook.mjs', join(PROJECT, 'src/cli/main.ts'), 'check', '--plan', 'off'];
    const { exitCode, stderr } = await execa(CLI[0], args, { cwd, env: toolEnv(), reject: false });
    expect(exitCode).toBe(1);
    expect(stderr).toContain('src/engine/analyse.ts');
    expect(stderr).not.toMatch(/src\/tofu\/(?!binary)|node_modules\/(execa|zod|yaml|@cdktf)\//);
  });
});

describe('a large report', () => {
  const many = () => workspace({ 'main.tf': Array.from({ length: 300 }, (_, at) => unknownCount(`r${at}`)).join('') });
  const piped = (reader) => {
    const command = `"${TOOLS_BIN}/node" "${PROJECT}/src/cli/main.ts" check --plan off --format json`;
    return execa('bash', ['-o', 'pipefail', '-c', `${command} | ${reader}`], { cwd: many(), reject: false });
  };

  test('reaches a slow reader in full', async () => {
    const { stdout } = await piped('{ dd bs=1 count=1 2>/dev/null; sleep 0.5; cat; }');
    expect(JSON.parse(stdout).findings).toHaveLength(300);
  });

  test('keeps its exit code when the reader leaves', async () => {
    expect(await piped('head -c 1')).toMatchObject({ exitCode: 1, stdout: '{', stderr: '' });
  });
});

describe('a plan that hangs', () => {
  function hanging() {
    const [temporary, marks] = [workspace(), workspace()];
    const cwd = workspace({
      'slow/main.tf': `${unknownCount()}data "external" "a" { program = ["sh", "hang.sh"] }\n`,
      'slow/hang.sh': `trap '' INT TERM; echo $$ > "${marks}/pid"; exec sleep 600`,
      'quick/main.tf': CLEAN,
    });
    const isRunning = async () => {
      const pid = readFileSync(join(marks, 'pid'), 'utf8').trim();
      return /^[^Z]/.test((await execa('ps', ['-o', 'stat=', '-p', pid], { reject: false })).stdout.trim());
    };
    const run = (...args) =>
      cli(cwd, ['check', '--plan', 'required', ...args], { env: toolEnv({ TMPDIR: temporary }) });
    const scratchCopies = () => readdirSync(temporary).filter((name) => name.startsWith('tofu-converge'));
    return { run, isRunning, scratchCopies, started: () => existsSync(join(marks, 'pid')) };
  }

  test('is stopped at the time limit, and costs no other result', async () => {
    const { run, scratchCopies } = hanging();
    const { exitCode, stdout } = await run('--timeout', '10s', '--format', 'json');
    expect(exitCode).toBe(2);
    expect(JSON.parse(stdout)).toMatchObject({
      roots: [{ path: 'quick', plan: { failed: false } }, { error: expect.stringContaining('time limit of 10 s') }],
      findings: [{ root: 'slow', rule: 'unknown-count' }],
    });
    expect(scratchCopies()).toEqual([]);
  });

  test.each(['SIGINT', 'SIGTERM'])(
    'is stopped by %s, with its scripts, and its scratch copy is removed',
    async (signal) => {
      const { run, isRunning, scratchCopies, started } = hanging();
      const child = run();
      await vi.waitUntil(started, { timeout: 120_000 });
      expect(scratchCopies()).toHaveLength(1);
      child.kill(signal);

      expect(await child).toMatchObject({
        exitCode: 2,
        stdout: '',
        stderr: expect.stringContaining(`cancelled by ${signal}`),
      });
      expect(scratchCopies()).toEqual([]);
      await vi.waitUntil(async () => !(await isRunning()), { timeout: 30_000 });
    },
  );
});

test('planted secrets appear in no output', async () => {
  const cwd = workspace({ 'main.tf': 'resource "terraform_data" "kept" { input = "planted-state" }\n' });
  await realTofu(cwd).apply();
  const failing = (name, value) => `resource "terraform_data" "${name}" { input = tonumber(${value}) }\n`;
  writeFiles(cwd, {
    'secret.auto.tfvars': 'hidden = "planted-sensitive"\n',
    'main.tf': [
      'variable "hidden" { sensitive = true }\nvariable "plain" {}\nvariable "flag" {}\n',
      'resource "terraform_data" "kept" {\n  lifecycle { ignore_changes = [input] }\n}\n',
      'resource "terraform_data" "state" { input = terraform_data.kept.output + 1 }\n',
      'resource "terraform_data" "keyed" { for_each = toset([var.plain]) }\n',
      'data "external" "token" { program = ["sh", "-c", "echo $GITHUB_TOKEN >&2; exit 1"] }\n',
      failing('hidden', 'nonsensitive(var.hidden)') + failing('plain', 'var.plain') + failing('flag', 'var.flag'),
    ].join(''),
  });
  const env = toolEnv({ TF_VAR_plain: 'planted-plain', GITHUB_TOKEN: 'planted-token' });
  const bare = realTofu(cwd, { env });
  await bare.init();
  const { stdout: unredacted } = await bare.run(['plan', '-json', '-var=flag=planted-flag']);
  expect(new Set(unredacted.match(/planted-\w+/g)).size).toBe(5);

  for (const format of ['text', 'json', 'sarif', 'markdown']) {
    const { exitCode, all } = await cli(cwd, ['check', '--var', 'flag=planted-flag', '--format', format], {
      env,
      all: true,
    });
    expect(exitCode).toBe(1);
    expect(all).toContain('plan-error');
    expect(all).not.toContain('planted');
  }
});

test("a var file's line that does not parse is shown without its strings", async () => {
  const cwd = workspace({ 'main.tf': CLEAN, 'terraform.tfvars': 'hidden = "planted" oops' });
  const { stdout } = await cli(cwd, ['check']);
  expect(stdout).toMatch(/error\[syntax\][^]*hidden = "\*{7}" \*{4}/);
  expect(stdout).not.toContain('planted');
});

describe('fix', () => {
  const fix = (cwd, ...args) => cli(cwd, ['fix', '--plan', 'off', ...args]);

  test('makes an import only with --unsafe, and only once', async () => {
    const cwd = workspace({ 'main.tf': FLIP_FLOP });
    const before = contentsOf(cwd);
    expect(await fix(cwd)).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('it needs `--unsafe`') });
    const dryRun = await fix(cwd, '--unsafe', '--dry-run');
    expect(contentsOf(cwd)).toEqual(before);

    const patched = repository({ 'main.tf': FLIP_FLOP });
    await execa('git', ['apply'], { cwd: patched, input: `${dryRun.stdout}\n` });
    expect(await fix(cwd, '--unsafe')).toMatchObject({
      exitCode: 0,
      stderr: expect.stringContaining('fixed 1 finding'),
    });
    expect(contentsOf(cwd)['main.tf']).toBe(contentsOf(patched)['main.tf']);
    expect(await fix(cwd, '--unsafe', '--dry-run')).toMatchObject({ exitCode: 0, stdout: '' });
  });

  test('does not take the guard out of a module for only one of its callers', async () => {
    const call = 'module "net" { source = "../net" }\n';
    const cwd = repository({ 'net/main.tf': FLIP_FLOP, 'dev/main.tf': call, 'prod/main.tf': call });
    const before = contentsOf(join(cwd, 'net'));
    expect(await fix(cwd, '--unsafe', 'dev')).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('`prod`') });
    expect(contentsOf(join(cwd, 'net'))).toEqual(before);
    expect(await fix(cwd, '--unsafe')).toMatchObject({ exitCode: 0 });
  });
});

test('roots prints the affected roots as JSON', async () => {
  const cwd = repository({ 'a/main.tf': CLEAN, 'b c/main.tf': CLEAN });
  commit(cwd, { 'b c/more.tf': '' });
  expect((await cli(cwd, ['roots'])).stdout).toBe('["a","b c"]');
  expect((await cli(cwd, ['roots', '--base', 'main'])).stdout).toBe('["b c"]');
});

test("explain prints a rule's page", async () => {
  const { stdout } = await cli(PROJECT, ['explain', 'import-existing']);
  expect(`${stdout}\n`).toBe(readFileSync(join(PROJECT, 'docs', 'rules', 'import-existing.md'), 'utf8'));
});

test("--version is the package's", async () => {
  const { version } = JSON.parse(readFileSync(join(PROJECT, 'package.json'), 'utf8'));
  expect(await cli(PROJECT, ['--version'])).toMatchObject({ exitCode: 0, stdout: version });
});

test('docs/cli.md lists exactly the flags of --help, with their defaults', async () => {
  const { stdout } = await cli(PROJECT, ['fix', '--help']);
  const entries = stdout
    .split('Options:')[1]
    .split(/\n {2}(?=-)/)
    .filter((entry) => entry.startsWith('--'));
  const rows = readFileSync(join(PROJECT, 'docs', 'cli.md'), 'utf8').match(/^\| `--.*/gm);
  const flagOf = (text) => /--[\w-]+/.exec(text)[0];

  expect(rows.map(flagOf)).toEqual(entries.map(flagOf));
  for (const [at, entry] of entries.entries()) {
    const fallback = /default:\s+"(.*)"/.exec(entry)?.[1];
    if (fallback) expect(rows[at]).toMatch(new RegExp(`\\| \`${fallback}\` +\\|`));
  }
});
