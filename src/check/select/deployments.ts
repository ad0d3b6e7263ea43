import { existsSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import type { Deployment } from '../../model/deployment.ts';
import { UserError } from '../../model/user-error.ts';
import { deploymentsOf } from '../../repository/deployments/index.ts';
import type { RootDirectory } from '../../repository/discovery.ts';
import { relativePath } from '../../repository/paths.ts';
import type { Repository } from '../../repository/repository.ts';
import type { Settings } from '../../repository/settings.ts';
import { isRootFile } from '../../repository/affected/root-files.ts';
import type { CheckOptions } from '../options.ts';
import type { ReadSettings } from './read-settings.ts';

export interface Listed {
  readonly deployment: Deployment;
  /** Only the change's own settings have it. */
  readonly isAdded?: boolean;
  /** The change's own settings put another in its place, so it is not planned. */
  readonly isReplaced?: boolean;
}

export function rootsUnder(
  repository: Repository,
  settings: Settings,
  { cwd, paths, planJson }: CheckOptions,
  changed: readonly string[] = [],
): RootDirectory[] {
  const found = repository.findRoots(paths, { exclude: (path) => settings.isExcluded(path) });
  // A change may delete the last root.
  if (found.length === 0 && !changed.some((path) => isRootFile(basename(path)) && !existsSync(resolve(cwd, path)))) {
    throw new UserError(`no configuration (.tf or .tofu files) under \`${paths.join('`, `')}\``);
  }
  const named = found.filter((root) => root.named);
  return planJson && named.length > 0 ? named : found;
}

/** Those that this run answers for: one leg of a matrix has only one. */
export function ownRoots(
  roots: readonly RootDirectory[],
  { cwd, paths, onlyRoot, planJson }: CheckOptions,
): Set<string> {
  const wanted = onlyRoot && relativePath(cwd, resolve(cwd, onlyRoot));
  const own = roots.map(({ directory }) => directory).filter((directory) => !wanted || directory === wanted);
  if (wanted && own.length === 0) throw new UserError(`\`${onlyRoot}\` is not a root under \`${paths.join('`, `')}\``);
  if (planJson && own.length > 1) {
    throw new UserError(`a plan's JSON belongs to one root, but there are ${own.length}: give that root as the path`);
  }
  return new Set(own);
}

/** A change may add environments to the settings, but it cannot take away one whose values are still there. */
export async function listDeployments(
  root: RootDirectory,
  repository: Repository,
  { settings, proposed }: ReadSettings,
  options: CheckOptions,
): Promise<Listed[]> {
  const before = await deploymentsOf(repository, root, settings, options);
  if (!proposed) return before.map((deployment) => ({ deployment }));
  const after = await deploymentsOf(repository, root, proposed, options);
  const isAmong = (others: readonly Deployment[], one: Deployment, keyOf: (of: Deployment) => unknown[]): boolean =>
    others.some((other) => JSON.stringify(keyOf(other)) === JSON.stringify(keyOf(one)));
  const values = ({ workspace, varFiles }: Deployment): unknown[] => [workspace, varFiles];
  const everything = (one: Deployment): unknown[] => [values(one), one.environment, one.backendConfig, one.origin.kind];

  const dropped = before.filter(
    (one) =>
      one.environment !== undefined &&
      !isAmong(after, one, values) &&
      one.varFiles.every((path) => existsSync(resolve(options.cwd, path))),
  );
  return [
    ...after.map((deployment) => ({ deployment, isAdded: !isAmong(before, deployment, everything) })),
    ...dropped.map((deployment) =>
      after.some(({ environment }) => environment === deployment.environment)
        ? { deployment: { ...deployment, environment: `${deployment.environment} at the base` }, isReplaced: true }
        : { deployment },
    ),
  ];
}
