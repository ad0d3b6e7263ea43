import { accessSync, constants, statSync } from 'node:fs';
import { basename, delimiter, dirname, join, resolve } from 'node:path';
import type { Program } from './process.ts';

export interface Binary extends Program {
  readonly name: 'tofu' | 'terraform';
}

const WINDOWS = process.platform === 'win32';
const EXTENSIONS = WINDOWS ? ['.exe', '.cmd', '.bat', ''] : [''];
const WRAPPER_HOMES = { tofu: 'TOFU_CLI_PATH', terraform: 'TERRAFORM_CLI_PATH' };

/** `requested` is a name on `PATH` or a file. Without one, tofu is preferred to terraform. */
export function findBinary(requested: string | undefined, env: NodeJS.ProcessEnv, cwd: string): Binary | undefined {
  for (const wanted of requested ? [requested] : ['tofu', 'terraform']) {
    const isPath = basename(wanted) !== wanted;
    const found = isPath ? firstExecutable([resolve(cwd, wanted)]) : findOnPath(wanted, env, cwd);
    if (!found) continue;
    const name = /terraform/i.test(basename(found)) ? 'terraform' : 'tofu';
    // The wrappers of setup-opentofu and setup-terraform copy all output, secrets included, into the step's outputs.
    const homes = basename(wanted, '.exe') === name ? [dirname(found), isPath ? '' : env[WRAPPER_HOMES[name]]] : [];
    const real = firstExecutable(homes.flatMap((home) => (home ? [join(home, `${name}-bin`)] : [])));
    return { path: real ?? found, name };
  }
  return undefined;
}

export function findOnPath(name: string, env: NodeJS.ProcessEnv, cwd: string): string | undefined {
  return firstExecutable(searchPath(env).map((home) => resolve(cwd, home, name)));
}

function searchPath(env: NodeJS.ProcessEnv): string[] {
  const key = WINDOWS ? Object.keys(env).find((name) => name.toUpperCase() === 'PATH') : undefined;
  return (env[key ?? 'PATH'] ?? '')
    .split(delimiter)
    .map((entry) => entry.replace(/^"(.*)"$/, '$1'))
    .filter(Boolean);
}

function firstExecutable(paths: readonly string[]): string | undefined {
  return paths.flatMap((path) => EXTENSIONS.map((extension) => path + extension)).find(isExecutable);
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
