import { basename, dirname, extname, resolve } from 'node:path';
import { cached, oncePer } from '../../model/cache.ts';
import { not } from '../../model/truth.ts';
import type { GitAnswers } from '../../repository/checkout.ts';
import { fileNamesIn, relativePath, statOf } from '../../repository/paths.ts';
import type { CheckOptions } from '../options.ts';
import { findGitTop, Git } from './git.ts';

/** Scripts, and the files of pipelines and build tools, as git's pathspecs. */
const SCRIPTS = [
  ...['sh', 'bash', 'ps1', 'py', 'js', 'ts', 'rb', 'mk', 'yml', 'yaml', 'hcl', 'groovy'].map((ending) => `*.${ending}`),
  ...['akefile', 'Jenkinsfile*', 'ustfile', 'Dockerfile*', 'package.json', 'bin/*'].map((name) => `*${name}`),
];
/** Pipelines write settings in these forms under names that they compute, so the ending alone counts as a mention. */
const OFTEN_COMPUTED = new Set(['', '.json', '.yaml', '.yml']);

/** git is asked only when a question comes up, and each question once. */
export function gitAnswers(options: CheckOptions): GitAnswers {
  const answers = new Map<string, ReturnType<Git['runNow']>>();
  const ask = (top: string, ...args: string[]): ReturnType<Git['runNow']> =>
    cached(answers, JSON.stringify([top, args]), () => new Git(top, options).runNow(args));
  const tracked = oncePer(({ status, stdout }: ReturnType<Git['runNow']>) =>
    status === 0 ? new Set(stdout.toString().split('\0')) : undefined,
  );
  const tracks = (top: string, file: string): boolean | undefined =>
    tracked(ask(top, 'ls-files', '-z'))?.has(relativePath(top, file));

  return {
    isUntracked(path) {
      const file = resolve(options.cwd, path);
      const top = statOf(file)?.isFile() ? findGitTop(dirname(file)) : undefined;
      return top === undefined ? undefined : not(tracks(top, file));
    },
    mayBeSupplied(path) {
      const file = resolve(options.cwd, path);
      const top = findGitTop(dirname(file));
      if (top === undefined) return undefined;
      const name = basename(file);
      // It may be made from a template, or decrypted.
      if (fileNamesIn(dirname(file)).some((other) => other.startsWith(`${name}.`))) return true;
      // Both exit with 1 only where they certainly find nothing.
      const isIgnored = ask(top, 'check-ignore', '--quiet', '--', relativePath(top, file)).status !== 1;
      const words = [OFTEN_COMPUTED.has(extname(name)) ? extname(name) : name, ...missingFolders(dirname(file))];
      const patterns = words.flatMap((word) => ['-e', word]);
      return isIgnored || ask(top, 'grep', '--quiet', '--fixed-strings', ...patterns, '--', ...SCRIPTS).status !== 1;
    },
  };
}

function missingFolders(directory: string): string[] {
  return statOf(directory) ? [] : [basename(directory), ...missingFolders(dirname(directory))];
}
