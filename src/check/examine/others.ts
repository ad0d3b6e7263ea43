import { posix, resolve } from 'node:path';
import { DeploymentContext, type ContextSource } from '../../engine/context.ts';
import type { JoinScope } from '../../engine/join.ts';
import { cached } from '../../model/cache.ts';
import { type Deployment, titleOf } from '../../model/deployment.ts';
import { isConfigurationOrValues } from '../../repository/affected/root-files.ts';
import { deploymentsOf } from '../../repository/deployments/index.ts';
import { isInside } from '../../repository/paths.ts';
import type { LoadOptions } from '../../repository/repository.ts';
import type { Run } from '../load.ts';
import { effectOf, loadQuietly } from '../select/affected.ts';

/** The values of a run are for its own roots, so the others are taken as the repository has them. */
export const NO_VALUES = { vars: [], varFiles: [], backendConfig: [], env: {}, plan: 'off' };

/** The deployments that a run does not check, from source. One that cannot be loaded says so in its own check. */
export async function uncheckedIn(scope: JoinScope, run: Run): Promise<ContextSource[]> {
  const { deployments, allDeployments, options } = run;
  const checked = new Set(deployments);
  const inPaths = allDeployments.filter((one) => !checked.has(one));
  // Reading the whole repository takes time.
  const looksFurther = scope === 'repository' || (scope === 'affected' && changesMore(run));
  const sourcesOf = (others: readonly Deployment[], values: LoadOptions, mayBeAffected: boolean): ContextSource[] => {
    const { repository, changedFiles = [], former } = run;
    let affected: ReadonlySet<Deployment> | undefined;
    const isAffected = (one: Deployment): boolean =>
      mayBeAffected &&
      !!former &&
      (affected ??= effectOf(changedFiles, others, repository, { ...options, ...values }).affected).has(one);
    return (scope === 'affected' ? others.filter(isAffected) : others).flatMap((deployment) => {
      const root = loadQuietly(deployment, repository, values);
      if (!root) return [];
      return {
        deployment,
        isChecked: false,
        load: () => root,
        loadFormer: () => (isAffected(deployment) ? former?.applied(deployment) : undefined),
        isNew: () => isAffected(deployment) && former?.isNew(deployment) === true,
      };
    });
  };
  return [
    // Under its paths, a run checks all that is affected, unless it is told to leave some to other jobs.
    ...sourcesOf(inPaths, options, options.onlyRoot !== undefined),
    ...sourcesOf(looksFurther ? await deploymentsElsewhere(run) : [], NO_VALUES, true),
  ];
}

/** The deployments that lie outside the paths that the run was given. */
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
function changesMore({ changedFiles = [], deployments }: Run): boolean {
  const own = new Set(deployments.map(({ root }) => root));
  return changedFiles.some((path) => isConfigurationOrValues(posix.basename(path)) && !own.has(posix.dirname(path)));
}

/** One of the run's deployments as the repository has it, with no plan and no downloads. */
export function fromSource(deployment: Deployment, { repository, options, former }: Run): ContextSource {
  return {
    deployment,
    load: () => repository.load(deployment, options).root,
    loadFormer: () => former?.applied(deployment),
    isNew: () => former?.isNew(deployment) === true,
  };
}

const contextsByRun = new WeakMap<Run, DeploymentContext[]>();

/** The other deployments of the same module. They are shared, so that each is evaluated once. */
export function siblingsOf(own: Deployment, run: Run): DeploymentContext[] {
  const all = cached(contextsByRun, run, () =>
    run.allDeployments.map((one) => new DeploymentContext(fromSource(one, run))),
  );
  const moduleOf = ({ root }: Deployment): string => run.repository.rootModule(root).loaded.real;
  return all.filter(({ deployment }) => titleOf(deployment) !== titleOf(own) && moduleOf(deployment) === moduleOf(own));
}
