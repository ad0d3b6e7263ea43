import { cp, mkdir, rename } from 'node:fs/promises';
import { basename, dirname, join, relative, resolve } from 'node:path';
import type { Unit } from '../../repository/deployments/terragrunt/index.ts';
import { downloadName } from '../../repository/deployments/terragrunt/source.ts';
import { fileNamesIn } from '../../repository/paths.ts';
import { isVarFile } from '../../semantic/file-names.ts';
import { dataPath, type SessionSetup, type WorkingDirectory } from '../working-directory.ts';

/** A unit's working directory mixes its module's files, its own and generated ones. This tells them apart again. */
export function layoutOf(unit: Unit, path: string): Pick<WorkingDirectory, 'path' | 'pathOf' | 'originalOf'> {
  const { real, source, sourceDirectory, generated } = unit;
  const home = sourceDirectory ?? real;
  const module =
    source?.kind === 'remote' ? dataPath(real, 'modules', downloadName(source.address), source.folder) : home;
  const isGenerated = (name: string): boolean => generated.some((file) => file.name === name && file.overwrites);
  const own = ownNames(unit);
  return {
    path,
    pathOf(original) {
      if (dirname(original) !== real) return resolve(path, relative(module, original));
      // Ours is only an estimate of what Terragrunt generated.
      return isGenerated(basename(original)) ? undefined : join(path, basename(original));
    },
    originalOf: (name) => resolve(own.has(name) ? real : /^\.terraform[\\/]/.test(name) ? home : module, name),
  };
}

/** Puts a copy of a remote source among the installed modules, where the analysis looks for it. */
export async function keepDownload({ home }: SessionSetup, unit: Unit, path: string): Promise<void> {
  if (unit.source?.kind !== 'remote') return;
  const { address, folder } = unit.source;
  const own = ownNames(unit);
  const isWanted = (name: string): boolean => name !== '.git' && !(isVarFile(name) && own.has(name));
  // The working directory lies within the download, so the copy is made beside it.
  const copy = join(home, 'download');
  const download = resolve(path, relative(join(path, folder), path));
  await cp(download, copy, { recursive: true, verbatimSymlinks: true, filter: (file) => isWanted(basename(file)) });
  await mkdir(dataPath(path, 'modules'), { recursive: true });
  await rename(copy, dataPath(path, 'modules', downloadName(address)));
}

function ownNames({ real, generated }: Unit): Set<string> {
  return new Set([...fileNamesIn(real), ...generated.map(({ name }) => name)]);
}
