import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { shellWord } from '../../model/shell.ts';
import { parseJson, validate } from '../json.ts';

const invocation = z.object({ cwd: z.string(), args: z.array(z.string()), env: z.record(z.string(), z.string()) });

/**
 * What Terragrunt runs in place of tofu. The unit's own `init` and `plan` are only written down. For a dependency it
 * lets through what reading outputs takes, without a lock, a migration or a new workspace. Anything else is refused.
 */
const SCRIPT = String.raw`
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const { join, sep } = require('node:path');
const { binary, unit } = require('./settings.json');

const cwd = process.cwd();
const [command, ...rest] = process.argv.slice(2);
const { TF_WORKSPACE: workspace, ...variables } = process.env;
const env = Object.fromEntries(Object.entries(variables).filter(([name]) => !/^TF_CLI_ARGS/i.test(name)));
const run = (...args) => spawnSync(binary, args, { env, stdio: 'inherit' }).status ?? 1;

function initDependency() {
  const selection = join(env.TF_DATA_DIR || '.terraform', 'environment');
  if (workspace) {
    fs.mkdirSync(join(selection, '..'), { recursive: true });
    fs.writeFileSync(selection, workspace);
  }
  const flags = rest.filter((flag) => !/^--?(migrate-state|force-copy|lock\b)/.test(flag));
  const status = run('init', '-input=false', '-lock=false', ...flags);
  return status || Number(!!workspace && fs.readFileSync(selection, 'utf8').trim() !== workspace);
}

if (/^-*version$/.test(command)) process.exit(run(command, ...rest));
if (cwd === unit || cwd.startsWith(join(unit, '.terragrunt-cache') + sep)) {
  if (command !== 'init' && command !== 'plan') process.exit(1);
  fs.writeFileSync(join(__dirname, command + '.json'), JSON.stringify({ cwd, args: rest, env: process.env }));
} else process.exit(command === 'init' ? initDependency() : command === 'output' ? run(command, ...rest) : 1);
`;

/** Writes the stand-in to a new directory, and gives its path. `unit` is the unit's directory in the scratch copy. */
export async function writeStandIn(directory: string, settings: { binary: string; unit: string }): Promise<string> {
  const script = join(directory, 'stand-in.cjs');
  const [name, launcher] =
    process.platform === 'win32'
      ? ['tofu.cmd', `@"${process.execPath}" "${script}" %*\r\n`]
      : ['tofu', `#!/bin/sh\nexec ${shellWord(process.execPath)} ${shellWord(script)} "$@"\n`];
  await mkdir(directory);
  await writeFile(script, SCRIPT);
  await writeFile(join(directory, 'settings.json'), JSON.stringify(settings));
  await writeFile(join(directory, name), launcher, { mode: 0o700 });
  return join(directory, name);
}

/** Undefined where Terragrunt did not ask for this command. */
export async function recorded(
  directory: string,
  command: 'init' | 'plan',
): Promise<z.infer<typeof invocation> | undefined> {
  const what = `the \`${command}\` that Terragrunt asked for`;
  const text = await readFile(join(directory, `${command}.json`), 'utf8').catch(() => undefined);
  return text === undefined ? undefined : validate(invocation, parseJson(text, what), what);
}
