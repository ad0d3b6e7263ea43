import { join, posix, resolve } from 'node:path';
import { cached } from '../model/cache.ts';
import { decodeModule } from '../semantic/decode.ts';
import { moduleFiles, type Product } from '../semantic/file-names.ts';
import type { Module, ModuleCall } from '../semantic/module.ts';
import type { Finding } from '../model/finding.ts';
import type { Checkout } from './checkout.ts';
import { entriesOf, isInside, realPath, statOf } from './paths.ts';
import { loadFile } from './source-files.ts';

export interface LoadedModule {
  readonly module: Module;
  /** Absolute, without links. */
  readonly real: string;
  readonly problems: readonly Finding[];
  readonly notes: readonly string[];
}

/** Reads each directory once, however many roots and calls reach it. */
export class ModuleCache {
  readonly checkout: Checkout;
  readonly product: Product;
  private readonly loaded = new Map<string, LoadedModule>();

  constructor(checkout: Checkout, product: Product) {
    this.checkout = checkout;
    this.product = product;
  }

  /** `directory` is the name to report, which differs from the real place for a downloaded module. */
  load(real: string, directory = this.checkout.relative(real), linkBoundary = real): LoadedModule {
    const key = `${real}\0${directory}`;
    return cached(this.loaded, key, () => this.read(real, directory, linkBoundary));
  }

  private read(real: string, directory: string, linkBoundary: string): LoadedModule {
    const paths = new Map<string, string | undefined>();
    for (const entry of entriesOf(real) ?? []) {
      const path = join(real, entry.name);
      if (entry.isFile()) paths.set(entry.name, path);
      else if (entry.isSymbolicLink() && !statOf(path)?.isDirectory()) {
        const target = realPath(path);
        paths.set(entry.name, target && isInside(linkBoundary, target) ? target : this.checkout.inside(path));
      }
    }
    const names = moduleFiles([...paths.keys()], this.product);
    const files = names.map((name) => loadFile(posix.join(directory, name), paths.get(name)));
    const { module, notes } = decodeModule(directory, files);
    const problems = files.flatMap(({ problem }) => problem ?? []);
    return { module, real, problems, notes: [...files.flatMap(({ note }) => note ?? []), ...notes] };
  }
}

/** Where a call points if its source is a local path, without following links. */
export function localPath(callerDirectory: string, { source }: Pick<ModuleCall, 'source'>): string | undefined {
  if (source === undefined || !/^\.\.?(?:[/\\]|$)/.test(source)) return undefined;
  return resolve(callerDirectory, source.replaceAll('\\', '/'));
}

/** Whether values decide the `source` of one of its calls, as OpenTofu allows. */
export function hasComputedSource({ calls }: Module): boolean {
  return [...calls.values()].some(({ source }) => source === undefined);
}
