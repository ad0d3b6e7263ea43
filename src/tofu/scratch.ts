import { constants, existsSync } from 'node:fs';
import { chmod, copyFile, lstat, mkdir, readdir, realpath, rm, stat, symlink, writeFile } from 'node:fs/promises';
import { basename, dirname, join, relative } from 'node:path';
import { isInside } from '../repository/paths.ts';

/** tofu's own working files are handled apart, and a copy of git's would be huge. */
const NEVER_COPIED = new Set(['.git', '.terraform', '.terragrunt-cache']);

/** Large, and of no use to a plan unless the configuration names a directory that holds them. */
export const DEPENDENCY_DIRECTORIES: ReadonlySet<string> = new Set(['node_modules', '.venv']);

/** A partial copy of a directory tree, with the same layout. Nothing in it leads back to the original. */
export class Scratch {
  /** Links that were left out because they lead out of the original. */
  readonly outsideLinks: string[] = [];
  private readonly top: string;
  private readonly directory: string;
  private readonly signal: AbortSignal | undefined;
  private readonly copiedFiles = new Set<string>();
  private readonly copiedLinks = new Set<string>();
  /** By directory, whether it was copied with nothing left out. */
  private readonly copiedTrees = new Map<string, boolean>();

  /** `top` is a real path: no part of it is a link. */
  constructor(top: string, directory: string, signal: AbortSignal | undefined) {
    this.signal = signal;
    this.top = top;
    this.directory = directory;
  }

  pathOf(original: string): string {
    return join(this.directory, relative(this.top, original));
  }

  /** The files that were copied, without the links, by their paths in the copy. */
  get files(): string[] {
    return [...this.copiedFiles].map((path) => this.pathOf(path));
  }

  /** Puts the original's paths in the place of the copy's. */
  asInCheckout(text: string): string {
    return text.replaceAll(this.directory, () => this.top);
  }

  /** Copies a file or a directory, but for entries named in `skip`. A path that is missing or outside is passed over. */
  async add(path: string, skip?: ReadonlySet<string>): Promise<void> {
    if (!isInside(this.top, path) || !existsSync(path)) return;
    const parent = await this.addParents(path);
    if (parent) await this.copy(join(parent, basename(path)), skip);
  }

  /** Recreates the links on the way to `path`, and returns the real directory that holds it. */
  private async addParents(path: string): Promise<string | undefined> {
    if (relative(this.top, path) === '') return dirname(path);
    const above = await this.addParents(dirname(path));
    if (!above) return undefined;
    const parent = join(above, basename(dirname(path)));
    const entry = await lstat(parent).catch(() => undefined);
    if (entry?.isSymbolicLink()) return this.copyLink(parent);
    if (!entry?.isDirectory()) return undefined;
    await mkdir(this.pathOf(parent), { recursive: true });
    return parent;
  }

  private async copy(path: string, skip: ReadonlySet<string> | undefined): Promise<void> {
    this.signal?.throwIfAborted();
    const entry = await lstat(path).catch(() => undefined);
    if (entry?.isSymbolicLink()) {
      const target = await this.copyLink(path);
      if (target) await this.add(target, skip);
    } else if (entry?.isDirectory()) await this.copyDirectory(path, skip);
    else if (entry?.isFile() && !this.copiedFiles.has(path)) {
      this.copiedFiles.add(path);
      await copyFile(path, this.pathOf(path), constants.COPYFILE_FICLONE).catch(skipUnreadable);
      // A checkout may be read-only, but `init` rewrites the lock file and a fix is tried on the copy.
      if (!(entry.mode & 0o200)) await chmod(this.pathOf(path), entry.mode | 0o200).catch(skipUnreadable);
    }
  }

  private async copyDirectory(path: string, skip: ReadonlySet<string> | undefined): Promise<void> {
    const wasWhole = this.copiedTrees.get(path);
    if (wasWhole || (wasWhole === false && skip)) return;
    this.copiedTrees.set(path, !skip);
    await mkdir(this.pathOf(path), { recursive: true });
    for (const name of (await readdir(path).catch(skipUnreadable)) ?? []) {
      const child = join(path, name);
      // The temporary directory may itself lie in the checkout.
      if (!NEVER_COPIED.has(name) && !skip?.has(name) && !isInside(child, this.directory)) await this.copy(child, skip);
    }
  }

  /** Returns what the link leads to, unless it is broken or leads outside. */
  private async copyLink(path: string): Promise<string | undefined> {
    const target = await realpath(path).catch(() => undefined);
    if (!target) return undefined;
    const inside = isInside(this.top, target);
    if (!this.copiedLinks.has(path)) {
      this.copiedLinks.add(path);
      if (inside) await link(target, this.pathOf(target), this.pathOf(path));
      else this.outsideLinks.push(path);
    }
    return inside ? target : undefined;
  }
}

/** What is there may be a link, symbolic or hard, to a file outside the copy, so it is not written into. */
export async function replaceFile(path: string, content: string | Buffer): Promise<void> {
  await rm(path, { force: true });
  await writeFile(path, content);
}

/** On Windows only junctions need no privilege, so a link to a file becomes a copy. */
export async function link(original: string, target: string, path: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  if (process.platform === 'win32' && (await stat(original)).isFile()) await copyFile(original, path);
  else await symlink(target, path, 'junction');
}

/** tofu could not read it either, and says so if it needs to. */
function skipUnreadable(error: NodeJS.ErrnoException): undefined {
  if (!['EACCES', 'EPERM', 'ENOENT'].includes(error.code ?? '')) throw error;
  return undefined;
}
