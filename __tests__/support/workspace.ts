import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { PROJECT } from './tools.ts';

export const CASES = join(PROJECT, '__tests__', 'cases');

export function writeFiles(directory, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(directory, path)), { recursive: true });
    writeFileSync(join(directory, path), content);
  }
}

/** A directory with these files, removed when the current test ends. */
export function workspace(files = {}) {
  const directory = realpathSync(mkdtempSync(join(tmpdir(), 'tofu-converge-test-')));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }));
  writeFiles(directory, files);
  return directory;
}

/** A workspace with a case's root module, such as `flip-flop/vpc-count-on-own-tag`, and without its answers. */
export function caseWorkspace(name) {
  const directory = workspace();
  const source = join(CASES, name);
  const isRootFile = (path) => path === source || !['case.json', 'existing'].includes(basename(path));
  cpSync(source, directory, { recursive: true, filter: isRootFile });
  return directory;
}
