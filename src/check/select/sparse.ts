import { basename, resolve } from 'node:path';
import { isConfigurationOrValues } from '../../repository/affected/root-files.ts';
import { relativePath } from '../../repository/paths.ts';
import type { CheckOptions } from '../options.ts';
import { Git } from './git.ts';

/** The files of configuration or values that a sparse checkout has left out. On disk they look deleted. */
export async function sparseFiles(top: string, options: CheckOptions): Promise<string[]> {
  const entries = (await new Git(top, options).list(['ls-files', '-z', '-t'])) ?? [];
  return entries
    .filter((entry) => entry.startsWith('S ') && isConfigurationOrValues(basename(entry)))
    .map((entry) => relativePath(options.cwd, resolve(top, entry.slice(2))));
}
