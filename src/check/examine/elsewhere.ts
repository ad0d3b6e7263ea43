import { resolve } from 'node:path';
import type { Deployment } from '../../model/deployment.ts';
import { deploymentsOf } from '../../repository/deployments/index.ts';
import { isInside } from '../../repository/paths.ts';
import type { Run } from '../load.ts';

/** The values of a run are for its own roots, so the others are taken as the repository has them. */
export const NO_VALUES = { vars: [], varFiles: [], backendConfig: [], env: {}, plan: 'off' };

/** The repository's deployments that lie outside the paths that the run was given. */
export async function deploymentsElsewhere({
  repository,
  settings,
  options,
  allDeployments,
}: Run): Promise<Deployment[]> {
  const { cwd, paths, planJson } = options;
  if (!planJson && paths.some((path) => isInside(resolve(cwd, path), repository.top))) return [];
  const own = new Set(allDeployments.map(({ root }) => root));
  const roots = repository
    .findRoots([repository.top], { exclude: (path) => settings.isExcluded(path) })
    .filter(({ directory }) => !own.has(directory));
  const found = roots.map((root) => deploymentsOf(repository, { ...root, named: false }, settings, NO_VALUES));
  return (await Promise.all(found)).flat();
}
