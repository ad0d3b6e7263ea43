// A change as the product meets it: a git checkout with the base on `main`, and the head in the work tree.
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { commit, git } from '../support/check.ts';
import { toolEnv } from '../support/tools.ts';
import { writeFiles } from '../support/workspace.ts';
import { changedPaths, isRemote, type Change } from './change.ts';
import { REMOTE, REMOTE_PATH } from './model.ts';
import type { Files } from './module-files.ts';

/** `use` gets an empty directory, with room beside it for the remote module. */
export async function inScratch<Result>(use: (cwd: string) => Result | Promise<Result>): Promise<Result> {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'tofu-converge-generated-')));
  try {
    mkdirSync(join(scratch, 'repo'));
    return await use(join(scratch, 'repo'));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

export const hasRemoteModule = ({ base }: Pick<Change, 'base'>) => Object.keys(base.files).some(isRemote);

export function checkOut(cwd: string, change: Pick<Change, 'base' | 'head'>): void {
  const { base, head } = change;
  const remote = join(cwd, REMOTE);
  const write = (files: Files) =>
    writeFiles(
      cwd,
      Object.fromEntries(Object.entries(files).map(([path, text]) => [path, text.replaceAll(REMOTE_PATH, remote)])),
    );
  const release = (tag: string) => {
    if (!hasRemoteModule(change)) return;
    git(remote, 'init', '--initial-branch', 'main');
    git(remote, 'tag', tag, commit(remote));
  };
  write(base.files);
  release('v1');
  git(cwd, 'init', '--initial-branch', 'main', '--template', '');
  git(cwd, 'add', '--all');
  git(cwd, 'commit', '--message', 'base');
  git(cwd, 'switch', '--create', 'change');
  for (const path of changedPaths(base, head)) rmSync(join(cwd, path), { force: true });
  write(head.files);
  release('v2');
}

/** The files of a checkout as they are now, in the form that a snapshot has them. */
export function filesIn(cwd: string, { head }: Change): Files {
  const untracked = git(cwd, 'ls-files', '--others').split('\n').filter(Boolean);
  const read = (path: string) => readFileSync(join(cwd, path), 'utf8').replaceAll(join(cwd, REMOTE), REMOTE_PATH);
  return Object.fromEntries([...Object.keys(head.files), ...untracked].map((path) => [path, read(path)]));
}

/** The options of `check --base main`. Only `--plan init` reads a remote module. */
export function optionsFor(change: Pick<Change, 'base' | 'head'>) {
  return { base: 'main', plan: hasRemoteModule(change) ? 'init' : 'off', env: toolEnv(change.head.env) };
}
