import { existsSync } from 'node:fs';
import { basename, extname, resolve } from 'node:path';
import { realPath, relativePath, statOf } from '../../repository/paths.ts';
import { Repository } from '../../repository/repository.ts';
import type { Settings } from '../../repository/settings.ts';
import { isConfigurationFile } from '../../semantic/file-names.ts';
import { UserError } from '../../model/user-error.ts';
import { Base } from './base.ts';
import { type Deployment } from '../../model/deployment.ts';
import { deploymentsOf } from '../../repository/deployments/index.ts';
import type { CheckOptions } from '../options.ts';
import { findSettings, settingsFrom } from './read-settings.ts';

/** What there is to check. */
export interface Selection {
  /** With a working directory that holds no link. */
  readonly options: CheckOptions;
  readonly repository: Repository;
  readonly base: Base | undefined;
  readonly changedFiles: readonly string[] | undefined;
  /** Those to check. */
  readonly deployments: readonly Deployment[];
  /** Those under the paths that the change does not affect too. */
  readonly allDeployments: readonly Deployment[];
  /** Undefined only where there is no deployment. */
  readonly settings?: Settings;
  readonly notes: readonly string[];
}

export async function affectedRoots(options: CheckOptions): Promise<string[]> {
  const { deployments, notes } = await select(options);
  for (const note of notes) options.onProgress?.(`note: ${note}`);
  return [...new Set(deployments.map(({ root }) => root))];
}

/** Terraform does not read `.tofu` files. */
export function repositoryAt(cwd: string, { binary }: CheckOptions): Repository {
  return new Repository(cwd, { product: /terraform/i.test(basename(binary ?? '')) ? 'terraform' : 'tofu' });
}

export async function select(given: CheckOptions): Promise<Selection> {
  const options = { ...given, cwd: realPath(given.cwd) ?? given.cwd };
  const { cwd } = options;
  requireFiles(options);
  const repository = repositoryAt(cwd, options);
  const base = options.base === undefined ? undefined : await Base.open(options.base, repository.top, options);
  const lostBase = options.base !== undefined && !base;
  const notes = lostBase ? [`the base \`${options.base}\` could not be read, so every finding counts as new`] : [];
  const changedFiles = options.changedFiles ?? base?.changedFiles;
  // A ready-made plan may differ through inputs that are not ours to see.
  const filter = options.planJson ? undefined : changedFiles;

  const current = await findSettings(cwd, repository.top);
  const trusted = base
    ? await findSettings(cwd, repository.top, base)
    : lostBase
      ? { ...current, text: undefined }
      : current;
  const selection = { options, repository, base, changedFiles };
  if (filter && trusted.text === current.text) {
    const maybeInSettings = filter.filter((path) => trusted.text?.includes(extname(path) || basename(path)));
    const inputs = [...inputFilesOf(options, cwd), ...maybeInSettings];
    if (!repository.mayAffectRoots(filter, inputs)) return { ...selection, deployments: [], allDeployments: [], notes };
  }

  const { settings, notes: settingsNotes } = await settingsFrom(trusted, current, cwd);
  const allDeployments = findDeployments(repository, settings, options, changedFiles);
  const deployments = allDeployments.filter(
    (deployment) => !filter || repository.isAffected(deployment.root, filter, inputFilesOf(deployment, cwd)),
  );
  // The base's settings still list an environment that this change removes.
  const isRemoved = ({ varFiles }: Deployment): boolean =>
    varFiles.some((path) => changedFiles?.includes(path) && !existsSync(resolve(cwd, path)));
  const removed = settingsNotes.length > 0 ? deployments.filter(isRemoved) : [];
  return {
    ...selection,
    settings,
    allDeployments,
    deployments: deployments.filter((deployment) => !removed.includes(deployment)),
    notes: [
      ...notes,
      ...settingsNotes,
      ...removed.map(
        (deployment) =>
          `\`${deployment.root}\` was not checked in \`${deployment.environment}\`, whose var file is gone`,
      ),
    ],
  };
}

function findDeployments(
  repository: Repository,
  settings: Settings,
  options: CheckOptions,
  changed: readonly string[] = [],
): Deployment[] {
  const { cwd, paths, onlyRoot, planJson } = options;
  const found = repository.findRoots(paths, { exclude: (path) => settings.isExcluded(path) });
  // A change may delete the last root.
  if (
    found.length === 0 &&
    !changed.some((path) => isConfigurationFile(basename(path)) && !existsSync(resolve(cwd, path)))
  ) {
    throw new UserError(`no configuration (.tf or .tofu files) under \`${paths.join('`, `')}\``);
  }
  const wanted = onlyRoot && relativePath(cwd, resolve(cwd, onlyRoot));
  const named = found.filter((root) => root.named);
  const roots = wanted
    ? found.filter((root) => root.directory === wanted)
    : planJson && named.length > 0
      ? named
      : found;
  if (wanted && roots.length === 0)
    throw new UserError(`\`${onlyRoot}\` is not a root under \`${paths.join('`, `')}\``);
  if (planJson && roots.length > 1) {
    throw new UserError(
      `a ready-made plan belongs to one root, but there are ${roots.length}: give that root as the path`,
    );
  }
  return roots.flatMap((root) => deploymentsOf(repository, root, settings, options));
}

function requireFiles({ cwd, paths, varFiles, backendConfig }: CheckOptions): void {
  const missing = paths.find((path) => !existsSync(resolve(cwd, path)));
  if (missing !== undefined) throw new UserError(`\`${missing}\` does not exist`);
  const isMissing = (path: string): boolean => !statOf(resolve(cwd, path))?.isFile();
  const file = [...varFiles, ...backendConfig.filter((setting) => !setting.includes('='))].find(isMissing);
  if (file !== undefined) throw new UserError(`the file \`${file}\` does not exist`);
}

function inputFilesOf(
  { varFiles, backendConfig }: Pick<Deployment, 'varFiles' | 'backendConfig'>,
  cwd: string,
): string[] {
  return [...varFiles, ...backendConfig.filter((setting) => existsSync(resolve(cwd, setting)))];
}
