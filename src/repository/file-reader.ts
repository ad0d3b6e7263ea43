import { readFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { MAX_FILE_BYTES } from '../hcl/limits.ts';
import { cached } from '../model/cache.ts';
import type { FileReader } from '../semantic/module.ts';
import type { Checkout } from './checkout.ts';
import { INSTALLED_MODULES } from './module-tree.ts';
import { attempt, entriesOf, isInside, realPath, relativePath, statOf } from './paths.ts';

const MAX_LISTED_ENTRIES = 50_000;

/** Git's own directory holds the credentials of the checkout. */
const GIT_DIRECTORY = /[\\/]\.git(?:[\\/]|$)/i;

export class CheckoutReader implements FileReader {
  private readonly checkout: Checkout;
  private readonly root: string;
  private readonly downloads: string | undefined;
  private readonly kinds = new Map<string, ReturnType<FileReader['kind']>>();
  private readonly contents = new Map<string, Uint8Array | undefined>();
  private readonly listings = new Map<string, readonly string[] | undefined>();

  /** `downloads` is the real directory that stands for the root's `.terraform/modules`. */
  constructor(checkout: Checkout, root: string, downloads: string | undefined) {
    this.checkout = checkout;
    this.root = root;
    this.downloads = downloads;
  }

  kind(path: string): ReturnType<FileReader['kind']> {
    return cached(this.kinds, path, () => this.kindOnDisk(path));
  }

  isPrivate(path: string): boolean {
    const absolute = this.locate(path);
    return (
      absolute === undefined ||
      (!isInside(this.downloads ?? join(this.root, INSTALLED_MODULES), absolute) && this.checkout.isPrivate(absolute))
    );
  }

  mayBeSupplied(path: string): boolean {
    const absolute = this.locate(path);
    return absolute === undefined || this.checkout.mayBeSupplied(absolute);
  }

  private kindOnDisk(path: string): ReturnType<FileReader['kind']> {
    const absolute = this.locate(path);
    const real = absolute && realPath(absolute);
    if (!real) return absolute !== undefined && this.allows(nearestExisting(absolute)) ? 'missing' : 'outside';
    const stats = this.allows(real) ? statOf(real) : undefined;
    if (stats?.isFile()) return 'file';
    return stats?.isDirectory() ? 'directory' : 'outside';
  }

  read(path: string): Uint8Array | undefined {
    return cached(this.contents, path, () => this.readFromDisk(path));
  }

  private readFromDisk(path: string): Uint8Array | undefined {
    const real = this.allowedReal(path);
    const stats = real === undefined ? undefined : statOf(real);
    return real && stats?.isFile() && stats.size <= MAX_FILE_BYTES ? attempt(() => readFileSync(real)) : undefined;
  }

  list(directory: string): readonly string[] | undefined {
    return cached(this.listings, directory, () => this.listFromDisk(directory));
  }

  private listFromDisk(directory: string): readonly string[] | undefined {
    const real = this.allowedReal(directory);
    if (real === undefined) return this.kind(directory) === 'missing' ? [] : undefined;
    return this.filesBelow(real);
  }

  /** Undefined unless the list is certain to be whole. */
  private filesBelow(top: string): string[] | undefined {
    const files: string[] = [];
    const directories = [top];
    for (const directory of directories) {
      const entries = entriesOf(directory);
      if (!entries || files.length + directories.length + entries.length > MAX_LISTED_ENTRIES) return undefined;
      for (const entry of entries) {
        if (entry.name === '.git') continue;
        const path = join(directory, entry.name);
        const kind = entry.isSymbolicLink() ? this.kindOfLink(path) : entry;
        if (!kind) return undefined;
        if (kind.isDirectory()) directories.push(path);
        else if (kind.isFile()) files.push(relativePath(top, path));
      }
    }
    return files.sort();
  }

  /** Undefined for a link that is broken, leads outside, or loops back to a directory above it. */
  private kindOfLink(path: string): ReturnType<typeof statOf> {
    const real = realPath(path);
    return real !== undefined && this.allows(real) && !isInside(real, path) ? statOf(real) : undefined;
  }

  private allowedReal(path: string): string | undefined {
    const absolute = this.locate(path);
    const real = absolute && realPath(absolute);
    return real && this.allows(real) ? real : undefined;
  }

  private locate(path: string): string | undefined {
    // tofu reads `~` as the home directory.
    if (path.startsWith('~')) return undefined;
    const absolute = this.checkout.fromOriginal(resolve(this.root, path));
    const installed = join(this.root, INSTALLED_MODULES);
    return this.downloads && isInside(installed, absolute)
      ? join(this.downloads, relative(installed, absolute))
      : absolute;
  }

  private allows(real: string): boolean {
    const top = this.downloads && isInside(this.downloads, real) ? this.downloads : this.checkout.topOf(real);
    return top !== undefined && !GIT_DIRECTORY.test(real.slice(top.length));
  }
}

function nearestExisting(path: string): string {
  for (let at = path; ; at = dirname(at)) {
    const real = realPath(at);
    if (real !== undefined || dirname(at) === at) return real ?? at;
  }
}
