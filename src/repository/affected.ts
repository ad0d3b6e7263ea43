import { readFileSync } from 'node:fs';
import { basename, dirname, extname, join, resolve, sep } from 'node:path';
import { automaticVarFiles, isConfigurationFile, isVarFile, LOCK_FILE } from '../semantic/file-names.ts';
import { type MentionedPath, mentionedPaths, pathsIn } from '../semantic/mentioned-paths.ts';
import type { Module } from '../semantic/module.ts';
import { survey } from './discovery.ts';
import { type LoadedModule, localPath, type ModuleCache } from './modules.ts';
import { attempt, entriesOf, fileNamesIn, isInside, realPath, statOf } from './paths.ts';
import { loadFile } from './source-files.ts';

const DOCUMENT =
  /^(?:licen[cs]e|notice|readme|changelog|codeowners|authors)(?:\.txt)?$|\.(?:mdx?|rst|adoc|png|jpe?g|gif|svg)$/i;

const mentionsByModule = new WeakMap<Module, MentionedPath[]>();

/** Documents and the settings of other tools matter only to a configuration that names them. */
function isInert(path: string): boolean {
  const name = basename(path);
  return DOCUMENT.test(name) || (name.startsWith('.') && name !== LOCK_FILE && !isVarFile(name));
}

/** All paths are absolute. `changed` may name deleted files. */
export function isAffected(
  modules: ModuleCache,
  root: string,
  changed: readonly string[],
  varFiles: readonly string[],
): boolean {
  const reached = [...modules.reachedFrom([root]).values()];
  const directories = new Set(reached.flatMap(directoriesOf));
  const files = [...varFiles, ...reached.flatMap(linksIn)].flatMap((path) => [path, realPath(path) ?? path]);
  const isOwn = (path: string): boolean =>
    // A changed link or submodule has the path of the directory that it stands for.
    files.includes(path) || directories.has(path) || (directories.has(dirname(path)) && !isInert(path));
  if (changed.some(isOwn)) return true;
  // Another module's configuration is not data, even if it lies in a directory that this one reads.
  const data = changed.filter((path) => !isConfigurationFile(basename(path)));
  const isMentioned = (mentions: readonly MentionedPath[], module: string): boolean =>
    mentions.some((mention) => matchesAny(mention, mention.base === 'root' ? root : module, data));
  return (
    data.length > 0 &&
    (reached.some(({ module, real }) => isMentioned(mentionsOf(module), real)) ||
      isMentioned(pathsInVarFiles(modules, root, varFiles), root))
  );
}

/** A module's own directory, and those that it calls as written, which may since have been deleted. */
function directoriesOf({ module, real }: LoadedModule): string[] {
  return [real, ...[...module.calls.values()].flatMap((call) => localPath(real, call) ?? [])];
}

function linksIn({ real }: LoadedModule): string[] {
  return (entriesOf(real) ?? []).flatMap((entry) =>
    entry.isSymbolicLink() && !isInert(entry.name) ? [join(real, entry.name)] : [],
  );
}

function mentionsOf(module: Module): MentionedPath[] {
  let mentions = mentionsByModule.get(module);
  if (!mentions) mentionsByModule.set(module, (mentions = mentionedPaths(module)));
  return mentions;
}

function pathsInVarFiles({ checkout }: ModuleCache, root: string, varFiles: readonly string[]): MentionedPath[] {
  const paths = [...automaticVarFiles(fileNamesIn(root)).map((name) => join(root, name)), ...varFiles];
  const attributes = paths.flatMap((path) => [
    ...(loadFile(path, checkout.inside(path)).body?.attributes.values() ?? []),
  ]);
  return pathsIn(
    attributes.map(({ value }) => value),
    new Map(),
  );
}

function matchesAny({ prefix, suffix }: MentionedPath, base: string, changed: readonly string[]): boolean {
  // An absolute path, or a value such as "/", is not a file of the repository.
  if (prefix.startsWith('/')) return false;
  if (suffix === undefined) {
    const path = resolve(base, prefix);
    const real = (statOf(path) && realPath(path)) ?? path;
    const isBelow = (file: string): boolean => file.startsWith(path + sep) || file.startsWith(real + sep);
    return changed.some((file) => file === path || file === real || (isBelow(file) && !isInert(file)));
  }
  // The letter keeps `resolve` from dropping a trailing slash.
  const start = resolve(base, `${prefix}x`).slice(0, -1);
  const end = suffix.split('/').join(sep);
  const fits = (file: string): boolean =>
    (end !== '' && file.endsWith(end)) || (!isInert(file) && (end === '' || file.includes(end + sep)));
  return changed.some((file) => file.startsWith(start) && fits(file));
}

/**
 * False only if no root can be affected. It searches the text of the configuration instead of parsing it, so that
 * a change to documents or to application code costs almost nothing.
 */
export function mayAffectRoots(cache: ModuleCache, changed: readonly string[], varFiles: readonly string[]): boolean {
  const { checkout } = cache;
  const isInput = (name: string): boolean => isConfigurationFile(name) || isVarFile(name) || name === LOCK_FILE;
  if (changed.some((path) => isInput(basename(path)) || varFiles.includes(path))) return true;
  if (changed.length === 0) return false;
  const { modules, linkTargets } = survey(checkout, [checkout.top, checkout.cwd], 'tofu');
  const data = changed.filter((path) => !isInert(path));
  const nearby = [...modules.keys(), ...linkTargets];
  if (data.some((path) => nearby.some((directory) => isInside(directory, path) || isInside(path, directory))))
    return true;
  // From elsewhere, a file is reached only by a path that climbs out of a module, and a document only by its ending.
  const clues = new Set([
    ...changed.filter(isInert).map((path) => `${extname(path) || basename(path)}"`),
    ...data.flatMap((path) =>
      path
        .slice(checkout.top.length + 1)
        .split(sep)
        .map((name) => `../${name}`),
    ),
    ...(data.length > 0 ? ['../${', '../*', '../%', '.."', '../"'] : []),
  ]);
  const files = [...modules].flatMap(([directory, names]) =>
    [...names, ...automaticVarFiles(fileNamesIn(directory))].map((name) => join(directory, name)),
  );
  return [...files, ...varFiles].some((path) => {
    const real = checkout.inside(path);
    const text = real && statOf(real)?.isFile() ? attempt(() => readFileSync(real)) : undefined;
    if (text === undefined || ![...clues].some((clue) => text.includes(clue))) return false;
    const directory = data.length === 0 && isConfigurationFile(basename(path)) && checkout.inside(dirname(path));
    return !directory || mayReadDocuments(cache.load(directory), changed);
  });
}

/** A path that is relative to the root could be any document with that ending, as the root is not known here. */
function mayReadDocuments({ module, real }: LoadedModule, documents: readonly string[]): boolean {
  return mentionsOf(module).some((mention) =>
    mention.base === 'module'
      ? matchesAny(mention, real, documents)
      : documents.some((path) => (mention.suffix ?? mention.prefix).endsWith(extname(path) || basename(path))),
  );
}

/** Whether a file of this name makes its directory a root or a module. */
export function isRootFile(name: string): boolean {
  return isConfigurationFile(name) || name === 'terragrunt.hcl';
}
