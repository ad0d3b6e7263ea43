import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { run } from '../../../src/action/run.ts';
import { PROJECT, toolEnv } from '../tools.ts';
import { workspace } from '../workspace.ts';
import { gitPullRequest } from './repository.ts';
import { startGitHub, TOKEN } from './server.ts';

export const ACTION = parse(readFileSync(join(PROJECT, 'action.yml'), 'utf8'));
export const REPOSITORY = { name: 'r', owner: { login: 'o' }, full_name: 'o/r', default_branch: 'main' };

const DEFAULT_INPUTS = {
  ...Object.fromEntries(Object.entries(ACTION.inputs).map(([name, input]) => [name, input.default ?? ''])),
  'github-token': TOKEN,
  matrix: 'null',
};

const noQueue = { key: () => ({ schedule: async () => undefined }) };
const NO_WAITING = { secondMs: 1, queues: { write: noQueue, notifications: noQueue } };

/** The variables that a runner gives a step. */
function stepEnv({ pull, github }, { event = 'pull_request', payload, inputs, cwd, env } = {}) {
  const body = { repository: REPOSITORY, ...(payload ?? { pull_request: github.pullPayload() }) };
  const temp = workspace({ 'event.json': JSON.stringify(body), output: '' });
  const given = Object.entries({ ...DEFAULT_INPUTS, ...inputs });
  return toolEnv({
    ...github.env(),
    ...Object.fromEntries(given.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
    GITHUB_EVENT_NAME: event,
    GITHUB_EVENT_PATH: join(temp, 'event.json'),
    GITHUB_OUTPUT: join(temp, 'output'),
    GITHUB_STEP_SUMMARY: join(temp, 'summary'),
    GITHUB_WORKSPACE: cwd ?? pull.checkout(),
    GITHUB_SHA: pull.merge,
    GITHUB_RUN_ID: '7',
    RUNNER_TEMP: temp,
    ...env,
  });
}

/** Runs the action in this process, and returns all that a user would see of it outside the pull request. */
export async function runStep(env, signal) {
  const result = { log: '', outputs: {}, annotations: [] };
  const annotate = (level) => (message, properties) => result.annotations.push({ level, message, ...properties });
  const toolkit = {
    getInput(name) {
      if (!(name in ACTION.inputs)) throw new Error(`action.yml has no input ${name}`);
      return env[`INPUT_${name.toUpperCase()}`].trim();
    },
    setOutput(name, value) {
      if (!(name in ACTION.outputs)) throw new Error(`action.yml has no output ${name}`);
      result.outputs[name] = String(value);
    },
    info: (text) => (result.log += `${text}\n`),
    notice: annotate('notice'),
    warning: annotate('warning'),
    error: annotate('error'),
  };
  const exitCode = await run({ toolkit, env, signal, pacing: NO_WAITING });
  const read = (path) => (path && existsSync(path) ? readFileSync(path, 'utf8') : '');
  const report = JSON.parse(read(result.outputs.report) || 'null');
  return { ...result, exitCode, report, sarif: read(result.outputs.sarif), summary: read(env.GITHUB_STEP_SUMMARY) };
}

/** A pull request on a loopback GitHub. `run` reads only the source unless its inputs say otherwise. */
export async function openPullRequest(baseFiles, headFiles, settings) {
  const pull = gitPullRequest(baseFiles, headFiles);
  const github = await startGitHub(pull, settings);
  const step = (options = {}) => stepEnv({ pull, github }, { ...options, inputs: { plan: 'off', ...options.inputs } });
  return { pull, github, step, run: (options) => runStep(step(options)) };
}
