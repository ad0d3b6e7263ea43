import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { fix } from '../../src/check/fix/fix.ts';
import { parseOptions } from '../../src/check/parse-options.ts';
import { repository } from './check.ts';
import { toolEnv } from './tools.ts';
import { writeFiles } from './workspace.ts';

export const BACKEND = 'terraform {\n  backend "local" {}\n}\n';

/** A block with one argument on each line. */
export const block = (header, ...lines) => `${header} {\n${lines.map((line) => `  ${line}\n`).join('')}}\n`;
export const resource = (address, ...lines) => block(`resource "${address.replace('.', '" "')}"`, ...lines);
export const call = (name, source, ...lines) => block(`module "${name}"`, `source = "${source}"`, ...lines);

/** A root's files: a text is its `main.tf`. */
const filesOf = (files) => (typeof files === 'string' ? { 'app/main.tf': BACKEND + files } : files);

/** Makes the change in the work tree. `false` deletes a file. */
export function change(cwd, head) {
  const entries = Object.entries(filesOf(head));
  for (const [path] of entries.filter(([, text]) => text === false)) rmSync(join(cwd, path));
  writeFiles(cwd, Object.fromEntries(entries.filter(([, text]) => text !== false)));
  return cwd;
}

export const based = (base) => repository(filesOf(base));
export const changed = (base, head) => change(based(base), head);

/** Runs `fix --unsafe --base main`, from source unless told otherwise. */
export function fixIn(cwd, options = {}) {
  return fix(parseOptions({ cwd, env: toolEnv(), base: 'main', plan: 'off', ...options }), {
    unsafe: true,
    dryRun: false,
  });
}

/** The blocks that a diff adds, each on one line: `app/main.tf: moved from = a.b to = a.c`. */
export function addedBlocks(diff) {
  return diff
    .split(/^\+\+\+ b\//m)
    .slice(1)
    .flatMap((part) => {
      const [file, ...lines] = part.split('\n');
      const added = lines.flatMap((line) => (/^\+(?!#)/.test(line) ? line.slice(1) : [])).join('\n');
      return added
        .split(/^}$/m)
        .map((text) =>
          text
            .replace(/ \{$|^\s*}$/gm, '')
            .replace(/\s+/g, ' ')
            .trim(),
        )
        .flatMap((text) => (text ? `${file}: ${text}` : []));
    });
}
