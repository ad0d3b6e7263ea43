import { execFileSync } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { execa } from 'execa';
import { check } from '../../src/check/check.ts';
import { parseOptions } from '../../src/check/parse-options.ts';
import { PROJECT, toolEnv, TOOLS_BIN } from './tools.ts';
import { workspace, writeFiles } from './workspace.ts';

export const CLEAN = 'resource "terraform_data" "fine" {}\n';

/** An `unknown-count` error on line 3. It needs no provider. */
export function unknownCount(name = 'b') {
  return `resource "terraform_data" "${name}_source" {}
resource "terraform_data" "${name}" {
  count = length(terraform_data.${name}_source.id)
}
`;
}

export async function checkIn(cwd, options = {}) {
  return (await check(parseOptions({ cwd, env: toolEnv(), ...options }))).report;
}

/** The command line, on the pinned Node. It runs from source, unless `TEST_CLI` names a bundle. */
export const CLI = [join(TOOLS_BIN, 'node'), join(PROJECT, process.env.TEST_CLI ?? 'src/cli/main.ts')];

export function cli(cwd, args, { env = toolEnv(), ...options } = {}) {
  const [node, main] = CLI;
  return execa(node, [main, ...args], { cwd, env, extendEnv: false, reject: false, ...options });
}

export function git(cwd, ...args) {
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false'];
  return execFileSync('git', [...identity, ...args], { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();
}

export function commit(cwd, files = {}) {
  writeFiles(cwd, files);
  git(cwd, 'add', '--all');
  git(cwd, 'commit', '--allow-empty', '--message', 'change');
  return git(cwd, 'rev-parse', 'HEAD');
}

/** A repository with these files on `main`, and the branch `change` checked out. */
export function repository(files) {
  const cwd = workspace();
  git(cwd, 'init', '--initial-branch', 'main');
  commit(cwd, files);
  git(cwd, 'switch', '--create', 'change');
  return cwd;
}

/** A directory of shell scripts, by name. */
export function scripts(bodies) {
  const directory = workspace(
    Object.fromEntries(Object.entries(bodies).map(([name, body]) => [name, `#!/bin/sh\n${body}\n`])),
  );
  for (const name of Object.keys(bodies)) chmodSync(join(directory, name), 0o755);
  return directory;
}

/** The real tofu, after a line of shell that may record the call or answer in its place. */
export function tofuAfter(shell) {
  return join(scripts({ tofu: `${shell}\nexec "${TOOLS_BIN}/tofu" "$@"` }), 'tofu');
}

export function contentsOf(directory) {
  const entries = readdirSync(directory, { recursive: true, withFileTypes: true });
  return Object.fromEntries(
    entries.map((entry) => {
      const path = join(entry.parentPath, entry.name);
      return [relative(directory, path), entry.isFile() ? readFileSync(path, 'base64') : ''];
    }),
  );
}
