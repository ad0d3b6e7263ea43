import type { RootDirectory } from '../repository/repository.ts';
import type { Settings } from '../repository/settings.ts';
import type { Module } from '../semantic/module.ts';
import type { CheckOptions } from './options.ts';

/** One root in one environment. Paths are relative to the working directory. */
export interface Job extends RootDirectory {
  readonly environment: string | undefined;
  readonly workspace: string | undefined;
  readonly varFiles: readonly string[];
  readonly backendConfig: readonly string[];
}

/** A workspace in the options picks the environments that use it. Other options are added to each environment's own. */
export function jobsOf(root: RootDirectory, settings: Settings, options: CheckOptions): Job[] {
  const workspace = options.workspace ?? (options.env['TF_WORKSPACE'] || undefined);
  const { varFiles, backendConfig } = options;
  const environments = (options.planJson ? [] : settings.environmentsOf(root.directory)).filter(
    (environment) => options.workspace === undefined || (environment.workspace ?? workspace) === workspace,
  );
  if (environments.length === 0) return [{ ...root, environment: undefined, workspace, varFiles, backendConfig }];
  return environments.map((environment) => ({
    ...root,
    environment: environment.name,
    workspace: environment.workspace ?? workspace,
    varFiles: [...environment.varFiles, ...varFiles],
    backendConfig: [...environment.backendConfig, ...backendConfig],
  }));
}

export function titleOf({ directory, environment }: Job): string {
  return environment === undefined ? directory : `${directory} (${environment})`;
}

export function backendTypeOf({ backend }: Module): string | undefined {
  return backend && (backend.labels[0] ?? backend.type);
}
