import { basename, dirname, join, sep } from 'node:path';
import { automaticVarFiles, isConfigurationFile } from '../../semantic/file-names.ts';
import { mentionedPaths } from '../../semantic/mentioned-paths.ts';
import type { DeploymentLoader } from '../deployment-loader.ts';
import type { Finder } from '../deployments/finder.ts';
import { FINDERS, isLayoutFile } from '../deployments/finders.ts';
import type { LoadedModule } from '../modules.ts';
import { fileNamesIn, isInside, statOf } from '../paths.ts';
import { survey } from '../survey.ts';
import { endingOf, filesMatching, isInert, leadsAnywhere } from './mentions.ts';
import { isConfigurationOrValues } from './root-files.ts';

const CLIMBING = ['../${', '../*', '../%', '.."', '../"', 'dirname('];

/**
 * False only if no deployment can be affected. It searches the text of the configuration instead of parsing it, so that
 * a change to documents or to application code costs almost nothing. Paths are relative to the working directory.
 */
export function mayAffectDeployments(
  loader: DeploymentLoader,
  changedFiles: readonly string[],
  inputs: readonly string[],
): boolean {
  const { checkout } = loader;
  const changed = changedFiles.map((path) => checkout.absolute(path));
  const varFiles = inputs.map((path) => checkout.absolute(path));
  if (changed.some((path) => isConfigurationOrValues(basename(path)) || varFiles.includes(path))) return true;
  if (changed.length === 0) return false;
  // A changed directory is a link or a submodule.
  if (changed.some((path) => statOf(path)?.isDirectory())) return true;

  const { modules, linkTargets, layoutFiles } = survey(
    checkout,
    [checkout.searchTopOf(checkout.cwd), checkout.cwd],
    'tofu',
    isLayoutFile,
  );
  const data = changed.filter((path) => !isInert(path));
  const nearby = [...modules.keys(), ...linkTargets];
  if (data.some((path) => nearby.some((other) => isInside(other, path) || isInside(path, other)))) return true;
  const isConcerned = (finder: Finder): boolean => {
    const isOwn = (path: string): boolean => finder.files?.test(basename(path)) === true;
    const own = layoutFiles.filter(isOwn);
    return changed.some((path) => finder.mayRead?.(path, own, loader) ?? (own.length > 0 || isOwn(path)));
  };
  if (FINDERS.some(isConcerned)) return true;

  // From elsewhere, a file is reached only by a path that climbs out of a module, or by one that ends like it.
  const folders = data.flatMap((path) => path.slice(checkout.top.length + 1).split(sep));
  const climbs = data.length > 0 ? [...CLIMBING, ...new Set(folders.map((name) => `../${name}`))] : [];
  const endings = [...new Set(changed.map((path) => `${endingOf(path)}"`))];
  const files = [...modules].flatMap(([directory, names]) =>
    [...names, ...automaticVarFiles(fileNamesIn(directory))].map((name) => join(directory, name)),
  );
  return [...files, ...varFiles].some((path) => {
    const text = checkout.bytes(path);
    if (climbs.some((clue) => text?.includes(clue))) return true;
    if (!endings.some((clue) => text?.includes(clue))) return false;
    const directory = isConfigurationFile(basename(path)) && checkout.inside(dirname(path));
    return !directory || mayRead(loader.modules.load(directory), changed);
  });
}

/** A path that is relative to the root could be any document with that ending, as the root is not known here. */
function mayRead({ module, real }: LoadedModule, changed: readonly string[]): boolean {
  return mentionedPaths(module).some(
    (mention) =>
      ((mention.base === 'module' || leadsAnywhere(mention)) && filesMatching(mention, real, changed).length > 0) ||
      (mention.base === 'root' &&
        changed.some((path) => isInert(path) && (mention.suffix ?? mention.prefix).endsWith(endingOf(path)))),
  );
}
