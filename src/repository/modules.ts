import { join, posix, resolve } from 'node:path';
import { cached } from '../model/cache.ts';
import { decodeModule } from '../semantic/decode.ts';
import { moduleFiles, type Product } from '../semantic/file-names.ts';
import type { Module, ModuleCall } from '../semantic/module.ts';
import type { Finding } from '../model/finding.ts';
import { parseFile } from '../semantic/parse-file.ts';
import type { Checkout } from './checkout.ts';
import { entriesOf, isInside, realPath, statOf } from './paths.ts';
import { loadFile, type LoadedFile } from './source-files.ts';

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
  /** By the name to report. */
  private readonly files = new Map<string, LoadedFile>();
  private readonly head: ModuleCache | undefined;

  /** The base takes from the `head` what the change leaves alone, and with it all that was worked out from that. */
  constructor(checkout: Checkout, product: Product, head?: ModuleCache) {
    this.head = head;
    this.checkout = checkout;
    this.product = product;
  }

  /** `directory` is the name to report, which differs from the real place for a downloaded module. */
  load(real: string, directory = this.checkout.relative(real), linkBoundary = real): LoadedModule {
    return cached(this.loaded, keyOf(real, directory), () => this.read(real, directory, linkBoundary));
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
    const files = names.map((name) => {
      const path = posix.join(directory, name);
      return loadFile(path, paths.get(name), parseFile, this.head?.files.get(path));
    });
    for (const file of files) this.files.set(file.source.path, file);
    const twin = this.head?.loaded.get(keyOf(this.checkout.inOriginal(real), directory));
    if (twin?.module.files.length === files.length && files.every(({ source }) => twin.module.files.includes(source)))
      return { ...twin, real };
    const { module, notes } = decodeModule(directory, files);
    const problems = files.flatMap(({ problem }) => problem ?? []);
    return { module, real, problems, notes: [...files.flatMap(({ note }) => note ?? []), ...notes] };
  }
}

function keyOf(real: string, directory: string): string {
  return `${real}\0${directory}`;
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
