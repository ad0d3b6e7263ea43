import { posix } from 'node:path';
import { DeploymentContext, type ContextSource } from '../../engine/context.ts';
import type { JoinScope } from '../../engine/join.ts';
import { cached } from '../../model/cache.ts';
import { type Deployment, titleOf } from '../../model/deployment.ts';
import { isConfigurationOrValues } from '../../repository/affected/root-files.ts';
import type { LoadOptions } from '../../repository/repository.ts';
import type { Run } from '../load.ts';
import { effectOf } from '../select/affected.ts';
import { NO_VALUES, planOptionsOf, rootsElsewhere } from '../select/links.ts';

export { NO_VALUES };

/** The deployments that a run does not check, from source. One that cannot be loaded says so in its own check. */
export async function uncheckedIn(
  scope: JoinScope,
  run: Run,
): Promise<{ drafts: ContextSource[]; ofRoots: (roots: ReadonlySet<string>) => ContextSource[] }> {
  const { deployments, options } = run;
  const checked = new Set(deployments);
  const checkedRoots = new Set(deployments.map(({ root }) => root));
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
      const root = repository.tryLoad(deployment, values);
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
  // Under its paths, a run checks all that is affected, unless it is told to leave some to other jobs.
  const leavesSome = options.onlyRoot !== undefined;
  const roots = scope === 'affected' && !leavesSome ? [] : run.roots;
  const elsewhere = sourcesOf(looksFurther ? await deploymentsElsewhere(run) : [], NO_VALUES, true);
  const withThose = (inPaths: readonly Deployment[]): ContextSource[] => [
    ...sourcesOf(
      inPaths.filter((one) => !checked.has(one)),
      options,
      leavesSome,
    ),
    ...elsewhere,
  ];
  return {
    drafts: withThose(roots.flatMap((one) => (checkedRoots.has(one.root.directory) ? one.deployments() : one.drafts))),
    ofRoots: (needed) => withThose(roots.flatMap((one) => (needed.has(one.root.directory) ? one.deployments() : []))),
  };
}

/** The deployments that lie outside the paths that the run was given. */
export async function deploymentsElsewhere(run: Run): Promise<Deployment[]> {
  return (await rootsElsewhere(run)).flatMap((root) => root.deployments());
}

/** Whether configuration or values have changed outside the directories of the checked roots. */
function changesMore({ changedFiles = [], deployments }: Run): boolean {
  const own = new Set(deployments.map(({ root }) => root));
  return changedFiles.some((path) => isConfigurationOrValues(posix.basename(path)) && !own.has(posix.dirname(path)));
}

/** One of the run's deployments as the repository has it, with no plan and no downloads. */
export function fromSource(deployment: Deployment, run: Run): ContextSource {
  const { repository, options, former } = run;
  return {
    links: run.links,
    planOptions: planOptionsOf(run),
    deployment,
    load: () => repository.load(deployment, options).root,
    loadFormer: () => former?.applied(deployment),
    isNew: () => former?.isNew(deployment) === true,
  };
}

const contexts = new WeakMap<Deployment, DeploymentContext>();

/** The other deployments of the same module. They are shared, so that each is evaluated once. */
export function siblingsOf(own: Deployment, run: Run): DeploymentContext[] {
  const moduleOf = (root: string): string => run.repository.rootModule(root).loaded.real;
  return run.roots
    .filter(({ root }) => moduleOf(root.directory) === moduleOf(own.root))
    .flatMap((root) => root.deployments().filter((one) => titleOf(one) !== titleOf(own)))
    .map((one) => cached(contexts, one, () => new DeploymentContext(fromSource(one, run))));
}
