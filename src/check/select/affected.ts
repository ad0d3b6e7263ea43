import { existsSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import type { Root } from '../../eval/root.ts';
import type { Deployment } from '../../model/deployment.ts';
import { listed } from '../../model/listed.ts';
import { type Bearing, Change } from '../../repository/affected/change.ts';
import { isConfigurationOrValues } from '../../repository/affected/root-files.ts';
import { localPath } from '../../repository/modules.ts';
import { fileNamesIn, isInside, realPath, relativePath } from '../../repository/paths.ts';
import type { LoadOptions, Repository } from '../../repository/repository.ts';
import { isConfigurationFile } from '../../semantic/file-names.ts';
import { localModulesOf } from '../../semantic/graph.ts';
import type { CheckOptions } from '../options.ts';

export interface Effect {
  readonly affected: ReadonlySet<Deployment>;
  /** Changed files of configuration or values that no deployment reads. */
  readonly unread: readonly string[];
  /** By root: the local modules that it calls and that the change has taken away. */
  readonly lostModules: ReadonlyMap<string, string>;
}

export function effectOf(
  changed: readonly string[],
  deployments: readonly Deployment[],
  repository: Repository,
  options: CheckOptions,
): Effect {
  const { cwd } = options;
  const change = new Change(cwd, changed);
  const affected = new Set<Deployment>();
  const read = new Set<string>();
  const lostModules = new Map<string, string>();
  const bearings = new Map<string, [Deployment, Bearing][]>();

  for (const deployment of deployments) {
    const root = loadQuietly(deployment, repository, options);
    // Its check will say what is wrong with it.
    if (!root) {
      affected.add(deployment);
      continue;
    }
    const bearing = change.bearingOn(root);
    bearings.set(deployment.root, [...(bearings.get(deployment.root) ?? []), [deployment, bearing]]);
    if (bearing.reads.size === 0) continue;
    affected.add(deployment);
    const parsed = new Set(
      localModulesOf(root.tree).flatMap(({ files }) => files.map(({ path }) => resolve(cwd, path))),
    );
    for (const file of bearing.reads) {
      // Terraform leaves out `.tofu` files, and tofu the `.tf` files that those replace.
      const isLeftOut =
        isConfigurationFile(basename(file)) && ![...parsed].some((path) => path === file || realPath(path) === file);
      if (!isLeftOut) read.add(file);
    }
    const lost = lostModulesOf(root, bearing, cwd);
    if (lost.length > 0) lostModules.set(deployment.root, listed(lost, MOST_NAMED));
  }

  for (const environments of bearings.values()) {
    const claimed = new Set(environments.flatMap(([, { reads }]) => [...reads]));
    for (const [deployment, { near }] of environments) {
      if ([...near].some((file) => !claimed.has(file))) affected.add(deployment);
    }
  }
  const isUnread = (path: string): boolean =>
    isConfigurationOrValues(basename(path)) && !read.has(resolve(cwd, path)) && existsSync(resolve(cwd, path));
  return { affected, unread: changed.filter(isUnread).sort(), lostModules };
}

const MOST_NAMED = 3;

export function loadQuietly(deployment: Deployment, repository: Repository, options: LoadOptions): Root | undefined {
  try {
    return repository.load(deployment, options).root;
  } catch {
    return undefined;
  }
}

/** A directory that was missing before the change too may be one that the team downloads, so it gets only a note. */
function lostModulesOf({ tree }: Root, { reads }: Bearing, cwd: string): string[] {
  const called = localModulesOf(tree).flatMap(({ directory, calls }) =>
    [...calls.values()].flatMap((call) => localPath(resolve(cwd, directory), call) ?? []),
  );
  const isTouched = (directory: string): boolean =>
    [...reads].some((file) => isInside(directory, file) || isInside(file, directory));
  return [...new Set(called)]
    .filter((directory) => isTouched(directory) && !fileNamesIn(directory).some(isConfigurationFile))
    .map((directory) => relativePath(cwd, directory));
}
