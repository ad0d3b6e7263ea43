import { dirname, join } from 'node:path';
import { moduleFiles, type Product } from '../semantic/file-names.ts';
import { UserError } from '../model/user-error.ts';
import type { Checkout } from './checkout.ts';
import type { ModuleCache } from './modules.ts';
import { entriesOf, isInside, realPath, statOf } from './paths.ts';

export interface RootDirectory {
  /** Relative to the working directory, with `/`. */
  readonly directory: string;
  /** It is itself one of the paths that were searched. */
  readonly named: boolean;
}

/** Takes a path relative to the working directory. */
export type Exclusion = (path: string) => boolean;

interface Survey {
  /** The real directories that hold configuration, with the names of its files. */
  readonly modules: Map<string, string[]>;
  /** What the links that were met point to. */
  readonly linkTargets: string[];
}

/** The directories of configuration under `paths` that no other one calls as a local module, in name order. */
export function findRoots(modules: ModuleCache, paths: readonly string[], isExcluded?: Exclusion): RootDirectory[] {
  const { checkout, product } = modules;
  const starts = paths.map((path) => startingDirectory(checkout, path));
  const found = [...survey(checkout, starts, product, isExcluded).modules.keys()];
  const callers = [...modules.reachedFrom(found).values()];
  const called = new Set(callers.flatMap((caller) => modules.calledBy(caller)));
  const named = new Set(starts);
  const roots = found.filter((real) => named.has(real) || !called.has(real));
  // Modules that call each other have no uncalled one above them, and would go unchecked.
  const covered = new Set(modules.reachedFrom(roots).keys());
  const reaches = (real: string): string[] => [...modules.reachedFrom([real]).keys()];
  const uncovered = found.filter((real) => !covered.has(real)).map((real) => ({ real, reached: reaches(real) }));
  for (const { real, reached } of uncovered.sort((a, b) => b.reached.length - a.reached.length)) {
    if (covered.has(real)) continue;
    roots.push(real);
    for (const directory of reached) covered.add(directory);
  }
  return roots
    .map((real) => ({ directory: checkout.relative(real), named: named.has(real) }))
    .sort((a, b) => (a.directory < b.directory ? -1 : 1));
}

function startingDirectory(checkout: Checkout, path: string): string {
  const absolute = checkout.absolute(path);
  if (realPath(absolute) === undefined) throw new UserError(`\`${path}\` does not exist`);
  const directory = statOf(absolute)?.isDirectory() ? absolute : dirname(absolute);
  checkout.admit(directory);
  const real = checkout.inside(directory);
  if (real === undefined) throw new UserError(`\`${path}\` is a link that leaves the repository`);
  return real;
}

/** Lists directories without reading any file. Each real directory is entered once, so links cannot loop. */
export function survey(
  checkout: Checkout,
  starts: readonly string[],
  product: Product,
  isExcluded?: Exclusion,
): Survey {
  const result: Survey = { modules: new Map(), linkTargets: [] };
  const directories = new Set(starts);
  for (const directory of directories) {
    if (isExcluded?.(checkout.relative(directory))) continue;
    const names: string[] = [];
    for (const entry of entriesOf(directory) ?? []) {
      if (entry.isFile()) {
        names.push(entry.name);
        continue;
      }
      // Hidden directories include `.git`, `.terraform` and `.terragrunt-cache`.
      if (entry.name.startsWith('.') || entry.name === 'node_modules') continue;
      const path = join(directory, entry.name);
      if (entry.isDirectory()) directories.add(path);
      if (!entry.isSymbolicLink()) continue;
      const target = checkout.inside(path);
      if (target !== undefined) result.linkTargets.push(target);
      if (!statOf(path)?.isDirectory()) names.push(entry.name);
      else if (target !== undefined && !isInside(target, directory)) directories.add(target);
    }
    const files = moduleFiles(names, product);
    if (files.length > 0) result.modules.set(directory, files);
  }
  return result;
}
