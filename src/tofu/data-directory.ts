import { existsSync } from 'node:fs';
import { cp, mkdir, readdir, readFile, realpath } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { link, replaceFile } from './scratch.ts';

/** host/namespace/type/version/platform */
const PROVIDER_DEPTH = 5;

/** Links the providers that an earlier `init` in the checkout installed. Returns whether there were any. */
export async function linkProviders(original: string, copy: string, depth = PROVIDER_DEPTH): Promise<boolean> {
  const names = await readdir(original).catch(() => []);
  if (names.length === 0) return false;
  if (depth === 0) {
    const target = await realpath(original);
    await link(target, target, copy);
    return true;
  }
  const linked = await Promise.all(
    names.map((name) => linkProviders(join(original, name), join(copy, name), depth - 1)),
  );
  return linked.includes(true);
}

export async function copyIfPresent(original: string, copy: string): Promise<void> {
  if (!existsSync(original)) return;
  await cp(original, copy, { recursive: true, verbatimSymlinks: true, filter: (path) => basename(path) !== '.git' });
}

export async function selectedWorkspace(dataDirectory: string): Promise<string> {
  return (await readFile(join(dataDirectory, 'environment'), 'utf8').catch(() => '')).trim() || 'default';
}

/** Unlike `TF_WORKSPACE`, this does not make `init` create a missing workspace, by locking and writing its state. */
export async function selectWorkspace(dataDirectory: string, name: string): Promise<void> {
  await mkdir(dataDirectory, { recursive: true });
  await replaceFile(join(dataDirectory, 'environment'), name);
}
