import { mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { parse } from 'smol-toml';
import { afterAll, expect, test } from 'vitest';
import { CLI, cli, commit, git } from './support/check.ts';
import { startMoto } from './support/moto.ts';
import { realTofu } from './support/tofu.ts';
import { toolEnv } from './support/tools.ts';
import { workspace } from './support/workspace.ts';

const FOLDER = join(import.meta.dirname, 'repos');
const NAMES = readdirSync(FOLDER, { recursive: true }).filter((name) => name.endsWith('.toml'));
const GIT_IDENTITY = {
  GIT_AUTHOR_NAME: 'test',
  GIT_AUTHOR_EMAIL: 'test@example.com',
  GIT_COMMITTER_NAME: 'test',
  GIT_COMMITTER_EMAIL: 'test@example.com',
};

let moto;
afterAll(async () => (await moto)?.stop());

async function environmentFor(text) {
  if (!/aws_|"s3"/.test(text)) return toolEnv();
  const { env, reset } = await (moto ??= startMoto());
  await reset();
  return env;
}

function write(directory, files, work) {
  for (const [name, text] of Object.entries(files ?? {})) {
    const path = join(directory, name);
    mkdirSync(dirname(path), { recursive: true });
    rmSync(path, { force: true });
    if (text === false) continue;
    if (text.startsWith('-> ')) symlinkSync(text.slice(3), path);
    else writeFileSync(path, text.replaceAll('{work}', work));
  }
}

async function initialised(directory, env) {
  const tofu = realTofu(directory, { env });
  await tofu.init();
  return tofu;
}

async function prepare(scenario, work, env) {
  const apply = async (directory) => expect((await (await initialised(directory, env)).apply()).errors).toEqual([]);
  const cwd = join(work, 'repo');
  write(join(work, 'existing'), scenario.existing, work);
  if (scenario.existing) await apply(join(work, 'existing'));
  for (const [directory, files] of [
    [join(work, 'library'), scenario.library],
    [cwd, scenario.base],
  ]) {
    if (!files) continue;
    write(directory, files, work);
    git(directory, 'init', '--initial-branch', 'main');
    commit(directory);
  }
  writeFileSync(join(cwd, '.git/info/exclude'), '.terraform*\n*.tfstate*\n');
  for (const root of scenario.applied ?? []) await apply(join(cwd, root));
  write(cwd, scenario.head, work);
  git(cwd, 'switch', '--create', 'topic');
  commit(cwd);
  return cwd;
}

function patternOf(text, flags = '') {
  return text.startsWith('(?i)') ? new RegExp(text.slice(4), 'i') : new RegExp(text, flags);
}

function changesIn({ roots }, deployment) {
  const root = roots.find(({ path, environment }) => [path, environment].filter(Boolean).join(' ') === deployment);
  return root?.forecast?.changes.flatMap(({ action, address }) => (action === 'none' ? [] : [`${action} ${address}`]));
}

async function runStep(
  { run, exit = [0, 1], finds, includes, forecast = {}, says = [], never = [], ...step },
  cwd,
  inherited,
) {
  const args = run.match(/'[^']*'|\S+/g).map((word) => word.replace(/^'|'$/g, ''));
  const env = Object.fromEntries(Object.entries({ ...inherited, ...step.env }).filter(([, value]) => value !== false));
  const { exitCode, stdout, stderr } = await cli(cwd, args[0] === 'check' ? [...args, '--format', 'json'] : args, {
    env,
  });
  const output = stdout + stderr;
  expect(exit, output).toContain(exitCode);
  if (finds || includes) {
    const found = JSON.parse(stdout).findings.flatMap(({ old, rule, file }) => (old ? [] : [`${rule} ${file}`]));
    if (finds) expect(new Set(found)).toEqual(new Set(finds));
    expect(found).toEqual(expect.arrayContaining(includes ?? []));
  }
  for (const [deployment, changes] of Object.entries(forecast)) {
    expect(changesIn(JSON.parse(stdout), deployment)?.sort(), deployment).toEqual(changes.toSorted());
  }
  for (const pattern of says) expect(output).toMatch(patternOf(pattern));
  for (const pattern of never) expect(output).not.toMatch(patternOf(pattern, 'i'));
}

async function shellStep({ sh }, cwd, env) {
  await execa(sh, { shell: true, cwd, env: { ...env, ...GIT_IDENTITY, CLI: CLI.join(' ') }, extendEnv: false });
}

async function tofuStep({ plan, apply, forbid = [] }, cwd, env) {
  const tofu = await initialised(join(cwd, apply ?? plan), env);
  const { actions, errors } = await (apply ? tofu.apply() : tofu.plan());
  expect([...errors, ...actions.filter((action) => forbid.includes(action.split(' ')[0]))]).toEqual([]);
  if (apply) expect(await tofu.plan()).toEqual({ actions: [], errors: [] });
}

test.each(NAMES)('%s', async (name) => {
  const text = readFileSync(join(FOLDER, name), 'utf8');
  const scenario = parse(text);
  const env = await environmentFor(text);
  const cwd = await prepare(scenario, workspace(), env);
  for (const step of scenario.step) {
    if (step['if-edited'] && !git(cwd, 'status', '--porcelain')) continue;
    if (step.run) await runStep(step, cwd, env);
    else if (step.sh) await shellStep(step, cwd, env);
    else await tofuStep(step, cwd, env);
  }
});
