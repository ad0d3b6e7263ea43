import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { PROJECT, toolEnv } from '../tools.ts';
import { workspace } from '../workspace.ts';
import { REPOSITORY } from './runner.ts';
import { TOKEN } from './server.ts';

/** Only what a user's runner downloads. act would copy the whole project, with its tools. */
export function copyAction(directory) {
  for (const path of ['action.yml', 'dist']) cpSync(join(PROJECT, path), join(directory, path), { recursive: true });
  return directory;
}

/** Runs a workflow for the pull request on this machine, with no network. `actions` maps `uses` to directories. */
export function act({ github, cwd, workflow, actions = {}, env = toolEnv() }) {
  const payload = { repository: REPOSITORY, number: 1, pull_request: github.pullPayload() };
  const home = workspace({ 'event.json': JSON.stringify(payload), 'workflow.yml': workflow });
  const flags = [
    ['--eventpath', join(home, 'event.json')],
    ['--workflows', join(home, 'workflow.yml')],
    ['--platform', 'ubuntu-latest=-self-hosted'],
    ['--action-offline-mode', '--no-cache-server'],
    ['--cache-server-addr', '127.0.0.1'],
    ['--artifact-server-addr', '127.0.0.1'],
    ['--container-daemon-socket', '-'],
    ['--secret', `GITHUB_TOKEN=${TOKEN}`],
    ...Object.entries(github.env()).map(([name, value]) => ['--env', `${name}=${value}`]),
    ...Object.entries(actions).map(([name, directory]) => ['--local-repository', `${name}=${directory}`]),
  ];
  return execa('act', ['pull_request', ...flags.flat()], {
    cwd,
    env: { ...env, ACT_DISABLE_VERSION_CHECK: '1', XDG_CACHE_HOME: home, XDG_CONFIG_HOME: home },
    extendEnv: false,
    reject: false,
    all: true,
  });
}
