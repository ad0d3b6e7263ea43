import { basename, extname, resolve, sep } from 'node:path';
import { isVarFile, LOCK_FILE } from '../../semantic/file-names.ts';
import type { MentionedPath } from '../../semantic/mentioned-paths.ts';
import { realPath, statOf } from '../paths.ts';

const DOCUMENT =
  /^(?:licen[cs]e|notice|readme|changelog|codeowners|authors)(?:\.txt)?$|\.(?:mdx?|rst|adoc|png|jpe?g|gif|svg)$/i;

/** Documents and the settings of other tools matter only to a configuration that names them. */
export function isInert(path: string): boolean {
  const name = basename(path);
  return DOCUMENT.test(name) || (name.startsWith('.') && name !== LOCK_FILE && !isVarFile(name));
}

/** What any path that names the file ends in, even one that is put together. */
export function endingOf(path: string): string {
  return extname(path) || basename(path);
}

/** A path whose start is not constant could lead anywhere, so only its end tells. */
export function leadsAnywhere({ prefix, suffix }: MentionedPath): boolean {
  return prefix === '' && !!suffix;
}

/** The files that a path in the source may stand for. `base` and the files are absolute. */
export function filesMatching(mention: MentionedPath, base: string, files: readonly string[]): string[] {
  const { prefix, suffix } = mention;
  // An absolute path, or a value such as "/", is not a file of the repository.
  if (prefix.startsWith('/')) return [];
  if (suffix === undefined) {
    const path = resolve(base, prefix);
    const real = (statOf(path) && realPath(path)) ?? path;
    const isBelow = (file: string): boolean => file.startsWith(path + sep) || file.startsWith(real + sep);
    // What stands above the path is a link or a submodule.
    const isOnTheWay = (file: string): boolean => file === real || (path + sep).startsWith(file + sep);
    return files.filter((file) => isOnTheWay(file) || (isBelow(file) && !isInert(file)));
  }
  // The letter keeps `resolve` from dropping a trailing slash.
  const start = resolve(base, `${prefix}x`).slice(0, -1);
  const end = suffix.replace(/^.*\.\.(?=\/)/, '');
  const ending = end.split('/').join(sep);
  const fits = (file: string): boolean =>
    (end !== '' && file.endsWith(ending)) || (!isInert(file) && (end === '' || file.includes(ending + sep)));
  const isAnywhere = leadsAnywhere(mention) || end !== suffix;
  return files.filter((file) => (file.startsWith(start) || (isAnywhere && !isInert(file))) && fits(file));
}
