import type { LoadedRoot } from '../repository/repository.ts';
import type { Settings } from '../repository/settings.ts';
import type { Root } from '../eval/root.ts';
import { localModulesOf } from '../semantic/local-modules.ts';
import type { Module } from '../semantic/module.ts';
import { type Deployment } from '../model/deployment.ts';
import { backendTypeOf } from '../semantic/module.ts';
import type { CheckOptions } from './options.ts';
import type { Selection } from './select/select.ts';

export type Run = Selection & { readonly settings: Settings };

export interface LoadedDeployment extends LoadedRoot {
  readonly deployment: Deployment;
  readonly modules: readonly Module[];
  readonly whyNotPlanned: string | undefined;
}

export interface UnreadableDeployment {
  readonly deployment: Deployment;
  readonly error: unknown;
}

export function loadDeployment(
  deployment: Deployment,
  { repository, options }: Run,
): LoadedDeployment | UnreadableDeployment {
  try {
    const loaded = repository.load(deployment, options);
    const modules = localModulesOf(loaded.root.tree);
    return { ...loaded, deployment, modules, whyNotPlanned: whyNotPlanned(deployment, loaded.root, options) };
  } catch (error) {
    return { deployment, error };
  }
}

function whyNotPlanned(deployment: Deployment, root: Root, options: CheckOptions): string | undefined {
  if (options.planJson) return undefined;
  if (options.plan === 'off') return 'planning is off';
  if (options.cannotPlan) return options.cannotPlan;
  // Such a plan would upload the code and queue a run, and it gives no JSON.
  const backend = backendTypeOf(root.tree.module);
  if ((backend === 'cloud' || backend === 'remote') && !options.env['TF_FORCE_LOCAL_BACKEND']) {
    return 'its plans may run remotely (set `TF_FORCE_LOCAL_BACKEND=1` to plan it here)';
  }
  const isLive = root.hasState || deployment.named;
  return isLive || options.plan === 'required' ? undefined : 'it has no backend or state, like an example or a module';
}
