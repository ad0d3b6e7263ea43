import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { loadDeployment } from '../../src/check/load.ts';
import { parseOptions } from '../../src/check/parse-options.ts';
import { PlanQueue } from '../../src/check/plan/planning.ts';
import { select } from '../../src/check/select/select.ts';
import { checkIn, CLEAN, contentsOf, git, repository, scripts, tofuAfter, unknownCount } from '../support/check.ts';
import { realTofu } from '../support/tofu.ts';
import { toolEnv, TOOLS_BIN } from '../support/tools.ts';
import { workspace, writeFiles } from '../support/workspace.ts';

const LOCAL_BACKEND = 'terraform {\n  backend "local" {}\n}\n';
const planned = ({ roots }) => Object.fromEntries(roots.map((root) => [root.path, root.planned]));

/** A binary that records a line for each call. */
function recording(line) {
  const log = join(workspace({ log: '' }), 'log');
  return { binary: tofuAfter(`${line} >> "${log}"`), lines: () => readFileSync(log, 'utf8').trim().split('\n') };
}

describe('which roots are planned', () => {
  const files = { 'live/main.tf': LOCAL_BACKEND + CLEAN, 'example/main.tf': CLEAN, 'kept/main.tf': CLEAN };

  test('auto: those with a backend or a state, and those that are named', async () => {
    const cwd = workspace(files);
    await realTofu(join(cwd, 'kept')).apply();
    const report = await checkIn(cwd);
    expect(planned(report)).toEqual({ live: true, kept: true, example: false });
    expect(report.roots[0].notes).toEqual([expect.stringContaining('no backend or state')]);
    expect(planned(await checkIn(cwd, { paths: ['example'] }))).toEqual({ example: true });
    expect(planned(await checkIn(cwd, { onlyRoot: 'example' }))).toEqual({ example: false });
  });

  test('required: all', async () => {
    expect(planned(await checkIn(workspace(files), { plan: 'required' }))).toEqual({
      live: true,
      kept: true,
      example: true,
    });
  });

  test.each([
    ['code that must not run', {}, { cannotPlan: "the code is a fork's" }, /a fork's/],
    ['remote execution', { 'cloud.tf': 'terraform {\n  cloud {}\n}\n' }, {}, /remote/],
    ['a missing binary', {}, { binary: './absent' }, /`.\/absent` was not found/],
  ])('%s is read from source, which `required` does not accept', async (_, extra, options, reason) => {
    const cwd = workspace({ 'main.tf': CLEAN, ...extra });
    const { binary, lines } = recording('echo ran');
    expect(await checkIn(cwd, { binary, ...options })).toMatchObject({
      verdict: 'pass',
      roots: [{ planned: false, notes: [expect.stringMatching(reason)] }],
    });
    expect(await checkIn(cwd, { binary, plan: 'required', ...options })).toMatchObject({
      verdict: 'incomplete',
      roots: [{ planned: false, error: expect.stringMatching(reason) }],
    });
    expect(lines()).toEqual(['']);
  });
});

describe('the binary', () => {
  test('a root with nothing to report takes one init and one plan, neither of which locks', async () => {
    const { binary, lines } = recording('echo "$@"');
    await checkIn(workspace({ 'main.tf': CLEAN }), { binary });
    expect(lines()).toEqual([
      expect.stringMatching(/^init .*-lock=false/),
      expect.stringMatching(/^plan .*-lock=false/),
    ]);
  });

  test.each([
    ['tofu', 'TOFU_CLI_PATH'],
    ['terraform', 'TERRAFORM_CLI_PATH'],
  ])('the real %s is called, not the wrapper of its setup action', async (name, variable) => {
    const real = scripts({ [`${name}-bin`]: `exec "${TOOLS_BIN}/${name}" "$@"` });
    const env = toolEnv({ PATH: scripts({ [name]: 'exit 9' }), [variable]: real });
    const report = await checkIn(workspace({ 'main.tf': unknownCount() }), { env });
    expect(report).toMatchObject({ verdict: 'fail', findings: [{ rule: 'unknown-count', evidence: 'plan' }] });
  });

  test("it gets neither the action's inputs, nor the runner's files and tokens, nor hidden flags", async () => {
    const withheld = ['INPUT_GITHUB-TOKEN', 'INPUT_VAR', 'GITHUB_OUTPUT', 'GITHUB_ENV', 'ACTIONS_RUNTIME_TOKEN'];
    withheld.push('ACTIONS_ID_TOKEN_REQUEST_TOKEN', 'TF_CLI_ARGS_plan', 'TF_LOG_PATH');
    const env = toolEnv({ ...Object.fromEntries(withheld.map((name) => [name, '-destroy'])), AWS_PROFILE: 'kept' });
    const { binary, lines } = recording('env');
    const { roots } = await checkIn(workspace({ 'main.tf': CLEAN }), { binary, env });

    expect(lines()).toContain('AWS_PROFILE=kept');
    expect(lines().filter((line) => line.includes('-destroy'))).toEqual([]);
    expect(roots[0]).toMatchObject({ notes: [expect.stringContaining('`TF_CLI_ARGS_plan` was not passed to tofu')] });
  });

  test('inits run one at a time and share a cache, while plans overlap up to the limit', async () => {
    const marks = workspace();
    const binary = tofuAfter(`
      echo "$TF_PLUGIN_CACHE_DIR" >> "${marks}/$1.log"
      if [ $1 = init ]; then mkdir "${marks}/busy" || exit 1; sleep 0.2; rmdir "${marks}/busy"; fi
      while [ $1 = plan ] && [ $(wc -l < "${marks}/plan.log") -lt 3 ]; do sleep 0.05; done`);
    const main = 'resource "random_id" "a" { byte_length = 1 }\n';
    const cwd = workspace({ 'a/main.tf': main, 'b/main.tf': main, 'c/main.tf': main });

    expect((await checkIn(cwd, { binary, plan: 'required', concurrency: '3', timeout: '2m' })).verdict).toBe('pass');
    const caches = readFileSync(join(marks, 'init.log'), 'utf8').trim().split('\n');
    expect(caches).toEqual(Array(3).fill(expect.stringMatching(/providers$/)));
    expect(new Set(caches).size).toBe(1);
  });

  test("one root's failure loses neither the others nor its own source findings", async () => {
    const binary = tofuAfter(`case "$1 $PWD" in
      init*/broken) echo 'Error: Backend refused' >&2; exit 1;;
      plan*/crashes) kill -SEGV $$;;
      plan*/garbles) echo '{"type":"ver'; exit 0;;
    esac`);
    const names = ['broken', 'crashes', 'garbles', 'works'];
    const cwd = workspace(Object.fromEntries(names.map((name) => [`${name}/main.tf`, unknownCount()])));
    const { verdict, roots, findings } = await checkIn(cwd, { binary, plan: 'required' });

    expect(verdict).toBe('incomplete');
    expect(roots.map(({ error }) => error)).toEqual([
      '`tofu init` failed: Backend refused',
      '`tofu plan` was ended by SIGSEGV',
      'the output of `plan -json` is cut short or is not JSON',
      undefined,
    ]);
    expect(findings.map(({ evidence }) => evidence)).toEqual(['source', 'source', 'source', 'plan']);
  });
});

describe('the scratch copy', () => {
  test('holds what the root names, at the same paths, and not the rest of the repository', async () => {
    const cwd = repository({
      'envs/my dev/main.tf': `module "app" { source = "../../modules/app" }
        resource "terraform_data" "policy" { for_each = fileset("../../policies", "*.json") }`,
      'modules/app/main.tf': 'resource "terraform_data" "a" { input = file("${path.module}/../../shared/a.txt") }',
      'common/linked.tf': CLEAN,
      'shared/a.txt': 'a',
      'policies/read.json': '{}',
      'website/big.bin': '',
    });
    symlinkSync('../../common/linked.tf', join(cwd, 'envs/my dev/linked.tf'));
    symlinkSync(workspace({ key: '' }), join(cwd, 'envs/my dev/outside'));
    symlinkSync('loop', join(cwd, 'envs/my dev/loop'));
    const { binary, lines } = recording('{ ls ../.. .; ls -ld ../../../../.. | cut -c1-10; }');
    const { roots } = await checkIn(cwd, { binary, paths: ['envs/my dev'] });

    expect(roots[0].plan.add).toEqual([
      'module.app.terraform_data.a',
      'terraform_data.fine',
      'terraform_data.policy["read.json"]',
    ]);
    expect(roots[0].notes).toEqual([expect.stringContaining('`envs/my dev/outside`, a link out of the repository')]);
    expect(lines()).toContain('drwx------');
    expect(lines().filter((name) => ['website', 'outside'].includes(name))).toEqual([]);
  });

  test('gets a file whose path only evaluation reveals', async () => {
    const main = 'output "a" { value = file(base64decode("Li4vZGF0YS9hLnR4dA==")) }';
    const cwd = repository({ 'root/main.tf': main, 'data/a.txt': 'a' });
    expect(await checkIn(cwd, { paths: ['root'] })).toMatchObject({
      findings: [],
      roots: [{ plan: { failed: false } }],
    });
  });

  test('takes what scripts write, lets them ask git, and is removed', async () => {
    const cwd = repository({
      'root/main.tf': `data "external" "a" { program = ["sh", "run.sh"] }
        resource "terraform_data" "a" { for_each = toset([data.external.a.result.commit]) }`,
      'root/run.sh': 'echo x > new; echo x >> main.tf.bak; . ../lib/commit.sh',
      'root/main.tf.bak': '',
      'lib/commit.sh': 'printf \'{"commit":"%s"}\' "$(git log -1 --format=%H)"',
    });
    const before = contentsOf(cwd);
    const { binary, lines } = recording('pwd');
    const { roots } = await checkIn(cwd, { binary, paths: ['root'] });

    expect(roots[0].plan.add).toEqual([`terraform_data.a["${git(cwd, 'rev-parse', 'HEAD')}"]`]);
    expect(contentsOf(cwd)).toEqual(before);
    expect(() => contentsOf(lines()[0])).toThrow(/ENOENT/);
  });

  test("uses the checkout's providers, state and selected workspace, and changes none of them", async () => {
    const cwd = workspace({ 'main.tf': 'resource "random_id" "a" { byte_length = 1 }\n' });
    const tofu = realTofu(cwd);
    await tofu.init();
    await tofu.run(['workspace', 'new', 'dev']);
    await tofu.apply();
    const before = contentsOf(cwd);

    expect((await checkIn(cwd)).roots[0].plan.add).toEqual([]);
    expect((await checkIn(cwd, { workspace: 'default' })).roots[0].plan.add).toEqual(['random_id.a']);
    expect((await checkIn(cwd, { workspace: 'new' })).roots[0].plan.add).toEqual(['random_id.a']);
    expect(contentsOf(cwd)).toEqual(before);
  });

  test('a module that only init can fetch is analysed', async () => {
    const module = repository({
      'main.tf': 'resource "terraform_data" "a" {}\noutput "id" { value = terraform_data.a.id }\n',
    });
    const cwd = workspace({
      'main.tf': `module "remote" { source = "git::file://${module}" }
        resource "terraform_data" "b" { count = length(module.remote.id) }`,
    });
    expect((await checkIn(cwd, { plan: 'off' })).findings).toEqual([]);
    expect(await checkIn(cwd)).toMatchObject({ findings: [{ rule: 'unknown-count', file: 'main.tf', line: 2 }] });
  });
});

describe('extra plans', () => {
  test('leave the copy as it was, and are capped', async () => {
    const cwd = workspace({ 'main.tf': CLEAN });
    const run = await select(parseOptions({ cwd, env: toolEnv() }));
    const planning = PlanQueue.start(run, 1);
    onTestFinished(() => planning.close());

    await planning.plan(loadDeployment(run.deployments[0], run), String, async ({ planner }) => {
      const created = async (files) => {
        const { facts } = await planner.replan({ files: new Map(Object.entries(files)) });
        return facts.changes.map(({ address }) => address);
      };
      const other = CLEAN.replace('fine', 'other');
      expect(await Promise.all([created({ 'main.tf': '', 'new.tf': other }), created({})])).toEqual([
        ['terraform_data.other'],
        ['terraform_data.fine'],
      ]);
      for (let plans = 2; plans < 12; plans++) {
        await expect(created({ '../outside.tf': '' })).rejects.toThrow('outside the repository');
      }
      await expect(created({})).rejects.toThrow('the limit of 12 extra plans');
    });
  });

  test('what is not probed is said', async () => {
    const cwd = workspace({ 'main.tf': 'resource "random_id" "a" { byte_length = 1 }\n' });
    expect((await checkIn(cwd, { probe: false })).roots[0].notes).toEqual([expect.stringContaining('probing is off')]);
  });
});

describe('variables', () => {
  const main = (name) => `variable "${name}" {}\nresource "terraform_data" "a" { count = var.${name} }\n`;

  test('each root gets those that it declares, and var files are relative to the working directory', async () => {
    const cwd = workspace({ 'a/main.tf': main('x'), 'b/main.tf': main('y'), 'y.tfvars': 'y = 2\n' });
    const { roots } = await checkIn(cwd, { plan: 'required', vars: ['x=1'], varFiles: ['y.tfvars'] });
    expect(roots.map(({ plan }) => plan.add.length)).toEqual([1, 2]);
  });

  test('a plan that fails is never clean, even with its error ignored', async () => {
    const cwd = workspace({ 'main.tf': main('x') });
    expect(await checkIn(cwd, { plan: 'required' })).toMatchObject({
      verdict: 'fail',
      findings: [{ rule: 'plan-error', line: 1 }],
    });

    writeFiles(cwd, { 'main.tf': `# tofu-converge:ignore plan-error set by the pipeline\n${main('x')}` });
    expect(await checkIn(cwd, { plan: 'required' })).toMatchObject({
      verdict: 'incomplete',
      findings: [],
      roots: [{ planned: true, plan: { failed: true }, error: expect.stringContaining('the plan failed') }],
    });
  });
});
