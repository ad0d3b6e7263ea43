import { constants, existsSync } from 'node:fs';
import { copyFile, mkdir, mkdtemp, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, dirname, join, posix, relative, resolve } from 'node:path';
import { isLayoutFile } from '../../repository/deployments/finders.ts';
import { entriesOf, isInside, relativePath } from '../../repository/paths.ts';
import { Git } from './git.ts';
import type { CheckOptions } from '../options.ts';

/** Configuration, and what `file()` usually reads. Other files are exported only where the modules may read them. */
const WORTH_EXPORTING = /\.(tf|tofu|tfvars|hcl|json|ya?ml|tf?tpl|tpl|tmpl|txt|csv)$/;
const SYMBOLIC_LINK = '120000';
const OWN_INDEX = ['-c', 'core.sparseCheckout=false'];

/** The commit that the work tree is compared with. Paths in and out are relative to the working directory. */
export class Base {
  /** Added, changed and deleted files. A renamed file is here under both names. */
  readonly changedFiles: readonly string[];
  private readonly git: Git;
  private readonly commit: string;
  private readonly cwd: string;
  private readonly top: string;
  private temporary: string | undefined;
  /** The entries of the commit's tree that are not in the temporary directory. */
  private unwritten: readonly string[] | undefined;

  private constructor(git: Git, commit: string, cwd: string, top: string, changedFiles: readonly string[]) {
    this.git = git;
    this.commit = commit;
    this.cwd = cwd;
    this.top = top;
    this.changedFiles = changedFiles;
  }

  /** Undefined where the commit cannot be had. */
  static async open(ref: string, top: string, options: CheckOptions): Promise<Base | undefined> {
    const git = new Git(top, options);
    const commit = await git.mergeBase(ref);
    if (!commit) return undefined;
    const changed =
      options.changedFiles ??
      (await git.changedSince(commit))?.map((path) => relativePath(options.cwd, join(top, path)));
    return changed && new Base(git, commit, options.cwd, top, changed);
  }

  read(path: string): Promise<string | undefined> {
    return this.git.run(['cat-file', 'blob', `${this.commit}:${relativePath(this.top, resolve(this.cwd, path))}`]);
  }

  /** From a directory to where its files were before they were moved to it. */
  async formerPlaces(): Promise<Map<string, string>> {
    // In a fresh checkout, git reads every file to answer.
    if (this.changedFiles.every((path) => existsSync(resolve(this.cwd, path)))) return new Map();
    const diff = ['diff-index', '-z', '--name-status', '--find-renames', '--diff-filter=R', this.commit, '--'];
    const fields = (await this.git.list(diff)) ?? [];
    const placeOf = (index: number): string => relativePath(this.cwd, join(this.top, dirname(fields[index] ?? '')));
    const places = new Map<string, string>();
    for (let at = fields.length - 3; at >= 0; at -= 3) places.set(placeOf(at + 2), placeOf(at + 1));
    return places;
  }

  /**
   * Writes the base to a temporary directory, and returns what stands for the working directory there.
   * The modules are those that will be read, and `mentioned` the files and directories that they name. A second call adds what the first left out.
   */
  async export(moduleDirectories: readonly string[], mentioned: readonly string[] = []): Promise<string | undefined> {
    const directories = moduleDirectories.map((directory) => resolve(this.cwd, directory));
    this.temporary ??= await realpath(await mkdtemp(join(tmpdir(), 'tofu-converge-')));
    const copy = join(this.temporary, 'base', basename(this.top));
    const inCopy = (path: string): string => join(copy, relative(this.top, path));
    // It marks the top of the repository.
    await mkdir(join(copy, '.git'), { recursive: true });
    await mkdir(inCopy(this.cwd), { recursive: true });

    const fromTop = (paths: readonly string[]): Set<string> =>
      new Set(paths.map((path) => relativePath(this.top, resolve(this.cwd, path))));
    const changed = fromTop(this.changedFiles);
    const places = new Set([...fromTop([...directories, ...mentioned]), ...changed]);
    const isWanted = (entry: string): boolean => {
      const path = pathOf(entry);
      const isRead = WORTH_EXPORTING.test(path) || isLayoutFile(posix.basename(path)) || isAtOrBelow(places, path);
      // What a sparse checkout lacks must not look as if the change deleted it.
      const isAtHand = (): boolean => existsSync(join(this.top, path)) || isAtOrBelow(changed, path);
      return entry.startsWith(SYMBOLIC_LINK) || (isRead && isAtHand());
    };
    // With an index of its own, git leaves the user's alone.
    const env = { GIT_INDEX_FILE: join(this.temporary, 'index') };
    const entries = this.unwritten ?? (await this.readTree(env));
    if (!entries) return undefined;
    const wanted = new Set(entries.filter(isWanted));
    const checkout = [...OWN_INDEX, `--work-tree=${copy}`, 'checkout-index', '--force', '-z', '--stdin'];
    const input = [...wanted].map((entry) => `${pathOf(entry)}\0`).join('');
    if (input && (await this.git.run(checkout, { env, input })) === undefined) return undefined;
    this.unwritten = entries.filter((entry) => !wanted.has(entry));

    // Generated files, local state and submodules are in no commit, and are no part of the change either.
    for (const directory of directories.filter((path) => isInside(this.top, path))) {
      for (const entry of entriesOf(directory) ?? []) {
        const path = join(directory, entry.name);
        if (!entry.isFile() || existsSync(inCopy(path)) || isAtOrBelow(changed, relativePath(this.top, path))) continue;
        await mkdir(inCopy(directory), { recursive: true });
        await copyFile(path, inCopy(path), constants.COPYFILE_EXCL).catch(() => undefined);
      }
    }
    return inCopy(this.cwd);
  }

  async close(): Promise<void> {
    if (this.temporary) await rm(this.temporary, { recursive: true, force: true });
    this.temporary = this.unwritten = undefined;
  }

  private async readTree(env: NodeJS.ProcessEnv): Promise<string[] | undefined> {
    const [entries, indexed] = await Promise.all([
      this.git.list(['ls-tree', '-r', '-z', this.commit]),
      this.git.run([...OWN_INDEX, 'read-tree', this.commit], { env }),
    ]);
    return indexed === undefined ? undefined : entries;
  }
}

function isAtOrBelow(places: ReadonlySet<string>, path: string): boolean {
  return places.has(path) || (path !== '.' && isAtOrBelow(places, posix.dirname(path)));
}

function pathOf(entry: string): string {
  return entry.slice(entry.indexOf('\t') + 1);
}
