import type { CheckOptions } from '../options.ts';
import { Git } from './git.ts';

/**
 * What a run of pre-commit is about: the commits since `--from-ref`, or what is staged. Files beyond those, as under
 * `--all-files`, have nothing to be compared with, so all their findings count. Untracked files are no part of it.
 */
export async function hookChange(
  files: readonly string[],
  options: CheckOptions,
): Promise<Pick<CheckOptions, 'base' | 'changedFiles'>> {
  const { PRE_COMMIT_FROM_REF: from, PRE_COMMIT_TO_REF: to } = options.env;
  const compared = from ? `${from}...${to || 'HEAD'}` : '--cached';
  const diff = ['diff', '-z', '--name-only', '--no-renames', '--relative', compared, '--'];
  // pre-commit passes neither deleted files nor data files.
  const changed = new Set(await new Git(options.cwd, options).list(diff));
  const isComparable = files.every((file) => changed.has(file));
  return { base: isComparable ? from || 'HEAD' : undefined, changedFiles: [...new Set([...changed, ...files])] };
}
