import { join } from 'node:path';
import { moduleFiles, type Product } from '../semantic/file-names.ts';
import type { Module } from '../semantic/module.ts';
import type { Checkout } from './checkout.ts';
import { entriesOf, isInside, relativePath, statOf } from './paths.ts';

/** Takes a path relative to the working directory. */
export type Exclusion = (path: string) => boolean;

export interface Survey {
  /** The real directories that hold configuration, with the names of its files. */
  readonly modules: Map<string, string[]>;
  /** What the links that were met point to. */
  readonly linkTargets: string[];
  /** The files that a finder wants. Absolute. */
  readonly layoutFiles: string[];
}

const EXAMPLES = /(?:^|\/)_?(?:examples?|samples?|fixtures)(?:\/|$)|(?:^|\/)tests(?:\/|$)/;

export function isExample(checkout: Checkout, real: string): boolean {
  return EXAMPLES.test(relativePath(checkout.topOf(real) ?? checkout.top, real));
}

/** Such as a `variables.tf` that roots link to, or that Terragrunt copies into its units. */
export function onlyDeclares({ resources, calls, outputs, locals, backend }: Module): boolean {
  return resources.size + calls.size + outputs.size + locals.size === 0 && backend === undefined;
}

/** Lists directories without reading any file. Each real directory is entered once, so links cannot loop. */
export function survey(
  checkout: Checkout,
  starts: readonly string[],
  product: Product,
  isLayoutFile: (name: string) => boolean,
  isExcluded?: Exclusion,
): Survey {
  const result: Survey = { modules: new Map(), linkTargets: [], layoutFiles: [] };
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
    for (const name of names) if (isLayoutFile(name)) result.layoutFiles.push(join(directory, name));
  }
  return result;
}
