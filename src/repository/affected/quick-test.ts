import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, extname, join, sep } from 'node:path';
import { automaticVarFiles, isConfigurationFile, isVarFile } from '../../semantic/file-names.ts';
import { mentionedPaths } from '../../semantic/mentioned-paths.ts';
import { Checkout } from '../checkout.ts';
import { survey } from '../discovery.ts';
import { type LoadedModule, ModuleCache } from '../modules.ts';
import { attempt, fileNamesIn, isInside, statOf } from '../paths.ts';
import { filesMatching, isInert, leadsAnywhere } from './mentions.ts';

/** What deployments are found from, besides configuration and var files. */
const OTHER_INPUT = /\.(?:hcl|tfbackend)$|^atlantis\.ya?ml$|tofu.?converge/i;
const CLIMBING = ['../${', '../*', '../%', '.."', '../"', 'dirname('];

/**
 * False only if no deployment can be affected. It searches the text of the configuration instead of parsing it, so that
 * a change to documents or to application code costs almost nothing. Paths are relative to `cwd`.
 */
export function mayAffectDeployments(cwd: string, changedFiles: readonly string[], inputs: readonly string[]): boolean {
  const checkout = new Checkout(cwd);
  const changed = changedFiles.map((path) => checkout.absolute(path));
  const varFiles = inputs.map((path) => checkout.absolute(path));
  const isInput = (name: string): boolean => isConfigurationFile(name) || isVarFile(name) || OTHER_INPUT.test(name);
  if (changed.some((path) => isInput(basename(path)) || varFiles.includes(path))) return true;
  if (changed.length === 0) return false;
  // A changed directory is a link or a submodule.
  if (changed.some((path) => statOf(path)?.isDirectory())) return true;

  const { modules, linkTargets } = survey(checkout, [checkout.top, checkout.cwd], 'tofu');
  const data = changed.filter((path) => !isInert(path));
  const nearby = [...modules.keys(), ...linkTargets];
  const isNearby = (path: string): boolean => nearby.some((other) => isInside(other, path) || isInside(path, other));
  if (data.some((path) => isNearby(path) || isInProgram(dirname(path), checkout.top))) return true;
  // Terragrunt looks for files in every folder above a unit.
  if (data.length > 0 && [...modules.keys()].some((folder) => existsSync(join(folder, 'terragrunt.hcl')))) return true;

  // From elsewhere, a file is reached only by a path that climbs out of a module, or by one that ends like it.
  const folders = data.flatMap((path) => path.slice(checkout.top.length + 1).split(sep));
  const climbs = data.length > 0 ? [...CLIMBING, ...new Set(folders.map((name) => `../${name}`))] : [];
  const endings = [...new Set(changed.map((path) => `${endingOf(path)}"`))];
  const files = [...modules].flatMap(([directory, names]) =>
    [...names, ...automaticVarFiles(fileNamesIn(directory))].map((name) => join(directory, name)),
  );
  const cache = new ModuleCache(checkout, 'tofu');
  return [...files, ...varFiles].some((path) => {
    const real = checkout.inside(path);
    const text = real && statOf(real)?.isFile() ? attempt(() => readFileSync(real)) : undefined;
    if (climbs.some((clue) => text?.includes(clue))) return true;
    if (!endings.some((clue) => text?.includes(clue))) return false;
    const directory = isConfigurationFile(basename(path)) && checkout.inside(dirname(path));
    return !directory || mayRead(cache.load(directory), changed);
  });
}

function endingOf(path: string): string {
  return extname(path) || basename(path);
}

/** Whether a CDKTF program lies in this directory or above it. */
function isInProgram(directory: string, top: string): boolean {
  if (existsSync(join(directory, 'cdktf.json'))) return true;
  return directory !== top && isInside(top, directory) && isInProgram(dirname(directory), top);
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
