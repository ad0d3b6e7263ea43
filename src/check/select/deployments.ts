import { existsSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { SecretTexts } from '../../eval/secret-texts.ts';
import { oncePer } from '../../model/cache.ts';
import { isDeepStrictEqual } from 'node:util';
import type { Deployment } from '../../model/deployment.ts';
import { UserError } from '../../model/user-error.ts';
import { findDeployments, type FoundRoot } from '../../repository/deployments/index.ts';
import type { RootDirectory } from '../../repository/discovery.ts';
import { relativePath } from '../../repository/paths.ts';
import { Repository } from '../../repository/repository.ts';
import type { Settings } from '../../repository/settings.ts';
import { isRootFile } from '../../repository/affected/root-files.ts';
import type { CheckOptions } from '../options.ts';
import { gitAnswers } from './git-answers.ts';
import type { ReadSettings } from './read-settings.ts';

export interface ListedRoot extends FoundRoot {
  /** Only the change's own settings have these. */
  readonly added?: readonly Deployment[];
  /** The change's own settings put others in their place, so these are not planned. */
  readonly replaced?: readonly Deployment[];
}

/** The head and the base share these, so a secret of either is known to both. A path means the same file in each. */
const secrecyOf = oncePer((options: CheckOptions) => ({ secrets: new SecretTexts(), git: gitAnswers(options) }));

/** Terraform does not read `.tofu` files. */
export function repositoryAt(cwd: string, options: CheckOptions, head?: Repository): Repository {
  const product = /terraform/i.test(basename(options.binary ?? '')) ? 'terraform' : 'tofu';
  return new Repository(cwd, { head, env: options.env, product, ...secrecyOf(options) });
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
): Promise<ListedRoot> {
  const found = await findDeployments(repository, root, settings, options);
  const named = [settings, proposed ?? settings].map((one) => one.environmentsOf(root.directory));
  if (!proposed || isDeepStrictEqual(named[0], named[1])) return found;
  const [before, after] = [
    found.deployments(),
    (await findDeployments(repository, root, proposed, options)).deployments(),
  ];
  const isAmong = (others: readonly Deployment[], one: Deployment, keyOf: (of: Deployment) => unknown[]): boolean =>
    others.some((other) => JSON.stringify(keyOf(other)) === JSON.stringify(keyOf(one)));
  const values = ({ workspace, varFiles }: Deployment): unknown[] => [workspace, varFiles];
  const everything = (one: Deployment): unknown[] => [values(one), one.environment, one.backendConfig, one.standing];

  const dropped = before.filter(
    (one) =>
      one.environment !== undefined &&
      !isAmong(after, one, values) &&
      one.varFiles.every((path) => existsSync(resolve(options.cwd, path))),
  );
  const isTaken = (one: Deployment): boolean => after.some(({ environment }) => environment === one.environment);
  const replaced = dropped.filter(isTaken).map((one) => ({ ...one, environment: `${one.environment} at the base` }));
  const all = [...after, ...replaced, ...dropped.filter((one) => !isTaken(one))];
  const added = after.filter((one) => !isAmong(before, one, everything));
  return { ...found, drafts: all, deployments: () => all, added, replaced };
}
