import { posix, resolve } from 'node:path';
import type { Neighbours } from '../../rules/destroy-recreate/keepers.ts';
import type { Root } from '../../eval/root.ts';
import { type Deployment, titleOf } from '../../model/deployment.ts';
import { isConfigurationOrValues } from '../../repository/affected/root-files.ts';
import { deploymentsOf } from '../../repository/deployments/index.ts';
import { stagesIn } from '../../repository/deployments/names.ts';
import { isInside } from '../../repository/paths.ts';
import type { LoadOptions } from '../../repository/repository.ts';
import type { Run } from '../load.ts';
import { loadQuietly } from '../select/affected.ts';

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

/** Whether configuration or values have changed outside the directories of the checked roots. */
export function changesMore({ changedFiles = [], deployments }: Run): boolean {
  const own = new Set(deployments.map(({ root }) => root));
  return changedFiles.some((path) => isConfigurationOrValues(posix.basename(path)) && !own.has(posix.dirname(path)));
}

/** Every deployment that has a state, whether the change affects it or not. */
export function neighboursIn(
  { repository, options, allDeployments }: Run,
  elsewhere: readonly Deployment[],
): Neighbours {
  const load = (deployment: Deployment, values: LoadOptions): Root[] => {
    const isApplied = deployment.origin.kind !== 'library' && !deployment.onlyIfPlanned;
    const root = isApplied ? loadQuietly(deployment, repository, values) : undefined;
    return root?.hasState ? [root] : [];
  };
  return {
    roots: [
      ...allDeployments.flatMap((one) => load(one, options)),
      ...elsewhere.flatMap((one) => load(one, NO_VALUES)),
    ],
    mayShareAccount(...pair) {
      const [a = [], b = []] = pair.map(({ deployment }) => stagesIn(titleOf(deployment)));
      return a.length === 0 || b.length === 0 || a.some((stage) => b.includes(stage));
    },
  };
}
