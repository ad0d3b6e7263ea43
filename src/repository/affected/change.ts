import { readlinkSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { Evaluation } from '../../eval/evaluation.ts';
import type { Root } from '../../eval/root.ts';
import type { Expression } from '../../hcl/ast.ts';
import { cached, oncePer } from '../../model/cache.ts';
import { automaticVarFiles, isConfigurationFile } from '../../semantic/file-names.ts';
import { localModulesOf } from '../../semantic/graph.ts';
import { type MentionedPath, mentionedPaths, pathsIn, pathsInText } from '../../semantic/mentioned-paths.ts';
import type { Module } from '../../semantic/module.ts';
import { localPath } from '../modules.ts';
import { attempt, entriesOf, isInside, realPath } from '../paths.ts';
import { filesMatching, isInert } from './mentions.ts';

/** How the changed files bear on one deployment. Paths are absolute. */
export interface Bearing {
  /** It reads these, or did until they were deleted. */
  readonly reads: ReadonlySet<string>;
  /** They lie where it looks, and count unless another environment of its root reads them. */
  readonly near: ReadonlySet<string>;
}

interface Match {
  readonly mention: MentionedPath;
  readonly files: readonly string[];
}

/** The system's own limit is about the same. */
const MOST_LINKS = 40;

/** Many deployments share a var file. */
const pathsInValue = oncePer((value: Expression) => pathsIn([value], new Map()));

/** Added, changed and deleted files. A changed link or submodule has the path of the directory that it stands for. */
export class ChangedFiles {
  private readonly cwd: string;
  private readonly files: readonly string[];
  /** Another module's configuration is not data, even if it lies in a directory that this one reads. */
  private readonly data: readonly string[];
  private readonly byDirectory = new Map<string, Bearing>();
  private readonly ownByModule = new Map<Module, Bearing>();
  private readonly matchesByRoot = new Map<string, Map<Module, Match[]>>();
  private readonly stops = new Map<string, readonly string[]>();

  /** `files` are relative to `cwd`. */
  constructor(cwd: string, files: readonly string[]) {
    this.cwd = cwd;
    this.files = files.map((path) => resolve(cwd, path));
    this.data = this.files.filter((path) => !isConfigurationFile(basename(path)));
  }

  bearsOn(root: Root): boolean {
    if (this.files.length === 0) return false;
    const { reads, near } = this.bearingOn(root);
    return reads.size + near.size > 0;
  }

  bearingOn(root: Root): Bearing {
    const { deployment, tree, assignments } = root;
    const home = resolve(this.cwd, tree.module.directory);
    const absolute = (paths: readonly string[]): string[] => paths.map((path) => resolve(this.cwd, path));
    // Terragrunt lays a unit's files over those of its module.
    const homes = [...new Set(absolute([home, deployment.root]))];
    const [reads, near] = [new Set<string>(), new Set<string>()];
    const add = (to: Set<string>, files: Iterable<string>): void => [...files].forEach((file) => to.add(file));

    for (const path of absolute([...deployment.varFiles, ...deployment.backendConfig, ...deployment.madeFrom])) {
      // A directory stands for the data below it, and for its own configuration.
      const below = this.data.filter((file) => isInside(path, file) && !isInert(file));
      add(reads, [...this.onTheWayTo(path), ...below]);
      add(near, this.configurationIn(path));
    }
    for (const directory of homes) {
      const listed = this.listingOf(directory);
      add(reads, [...listed.reads, ...[...listed.near].filter((file) => automaticVarFiles([basename(file)])[0])]);
      add(near, listed.near);
    }
    for (const module of localModulesOf(tree)) {
      const own = this.ownFilesOf(module);
      add(reads, own.reads);
      add(near, own.near);
      for (const from of homes) {
        for (const match of this.matchesIn(module, from)) {
          add(reads, module === tree.module ? this.narrowed(match, root, from) : match.files);
          add(near, match.files);
        }
      }
    }
    const values =
      this.data.length > 0 ? assignments.flatMap(({ value }) => (typeof value === 'string' ? [] : [value])) : [];
    for (const mention of values.flatMap(pathsInValue)) {
      for (const from of homes) add(reads, filesMatching(mention, from, this.data));
    }
    return { reads, near };
  }

  private ownFilesOf(module: Module): Bearing {
    const known = this.ownByModule.get(module);
    if (known) return known;
    const directory = resolve(this.cwd, module.directory);
    const { reads, near } = this.listingOf(directory);
    // Terraform leaves out `.tofu` files, and tofu the `.tf` files that those replace.
    const parsed = new Set(module.files.map(({ path }) => resolve(this.cwd, path)));
    // As they are written, since they may have been deleted.
    const called = [...module.calls.values()].flatMap((call) => localPath(directory, call) ?? []);
    const bearing = {
      reads: new Set([
        ...reads,
        ...this.files.filter((file) => parsed.has(file)),
        ...called.flatMap((path) => this.onTheWayTo(path)),
      ]),
      near: new Set([...near, ...called.flatMap((path) => this.configurationIn(path))]),
    };
    this.ownByModule.set(module, bearing);
    return bearing;
  }

  /** What bears on a directory that is listed: the way to it, its links, and whatever lies in it. */
  private listingOf(directory: string): Bearing {
    const known = this.byDirectory.get(directory);
    if (known) return known;
    const links = (entriesOf(directory) ?? []).filter((entry) => entry.isSymbolicLink() && !isInert(entry.name));
    const paths = [directory, ...links.map(({ name }) => join(directory, name))];
    const bearing = {
      reads: new Set(paths.flatMap((path) => this.onTheWayTo(path))),
      near: new Set(this.files.filter((file) => dirname(file) === directory && !isInert(file))),
    };
    this.byDirectory.set(directory, bearing);
    return bearing;
  }

  private configurationIn(directory: string): string[] {
    return this.files.filter((file) => dirname(file) === directory && isConfigurationFile(basename(file)));
  }

  private matchesIn(module: Module, home: string): Match[] {
    if (this.data.length === 0) return [];
    const byModule = cached(this.matchesByRoot, home, () => new Map<Module, Match[]>());
    const matchOf = (mention: MentionedPath): Match => {
      const base = mention.base === 'root' ? home : resolve(this.cwd, module.directory);
      return { mention, files: filesMatching(mention, base, this.data) };
    };
    return cached(byModule, module, () =>
      mentionedPaths(module)
        .map(matchOf)
        .filter(({ files }) => files.length > 0),
    );
  }

  /** With this environment's values, `config/${terraform.workspace}.json` is one file. */
  private narrowed({ mention, files }: Match, root: Root, home: string): readonly string[] {
    const { expression, suffix } = mention;
    if (!expression || suffix === undefined || root.deployment.environment === undefined) return files;
    const { value } = Evaluation.of(root).rootScope.evaluate(expression);
    return typeof value === 'string' ? pathsInText(value).flatMap((path) => filesMatching(path, home, files)) : files;
  }

  /** The changed files that decide where a path leads: itself, what stands above it, and every link that it follows. */
  private onTheWayTo(path: string): string[] {
    const stops = this.stopsOn(path, MOST_LINKS);
    return this.files.filter((file) => stops.includes(file));
  }

  private stopsOn(path: string, linksLeft: number): readonly string[] {
    const parent = dirname(path);
    if (parent === path) return [];
    return cached(this.stops, path, () => {
      const stop = join(realPath(parent) ?? parent, basename(path));
      const isLink = linksLeft > 0 && (realPath(stop) ?? stop) !== stop;
      const target = isLink ? attempt(() => readlinkSync(stop)) : undefined;
      const beyond = target === undefined ? [] : this.stopsOn(resolve(dirname(stop), target), linksLeft - 1);
      return [...this.stopsOn(parent, linksLeft), stop, ...beyond];
    });
  }
}
