import type { Deployment } from '../model/deployment.ts';
import type { LoadedRoot } from '../repository/repository.ts';
import type { Settings } from '../repository/settings.ts';
import { localModulesOf } from '../semantic/graph.ts';
import type { Module } from '../semantic/module.ts';
import type { Former } from './examine/former.ts';
import type { Selection } from './select/selection.ts';

export interface Run extends Selection {
  readonly settings: Settings;
  /** Undefined without a base, and where that could not be exported. */
  readonly former?: Former;
}

export interface LoadedDeployment extends LoadedRoot {
  readonly deployment: Deployment;
  readonly modules: readonly Module[];
}

export interface UnreadableDeployment {
  readonly deployment: Deployment;
  readonly error: unknown;
}

export function loadDeployment(
  deployment: Deployment,
  { repository, options, former }: Run,
): LoadedDeployment | UnreadableDeployment {
  try {
    const loaded = repository.load(deployment, options);
    const problems = [...loaded.problems, ...(former?.brokenVarFiles(deployment) ?? [])];
    return { ...loaded, problems, deployment, modules: localModulesOf(loaded.root.tree) };
  } catch (error) {
    return { deployment, error };
  }
}
