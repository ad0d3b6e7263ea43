import type { LoadedRoot, RootOptions } from '../repository/repository.ts';
import type { Settings } from '../repository/settings.ts';
import type { Root } from '../eval/root.ts';
import { localModulesOf } from '../semantic/local-modules.ts';
import type { Module } from '../semantic/module.ts';
import { backendTypeOf, type Job } from './jobs.ts';
import type { CheckOptions } from './options.ts';
import type { Selection } from './select/select.ts';

export type Run = Selection & { readonly settings: Settings };

export interface LoadedJob extends LoadedRoot {
  readonly job: Job;
  readonly modules: readonly Module[];
  readonly whyNotPlanned: string | undefined;
}

export interface UnreadableJob {
  readonly job: Job;
  readonly error: unknown;
}

export function loadJob(job: Job, { repository, options }: Run): LoadedJob | UnreadableJob {
  try {
    const loaded = repository.loadRoot(job.directory, rootOptionsOf(job, options));
    const modules = localModulesOf(loaded.root.tree);
    return { ...loaded, job, modules, whyNotPlanned: whyNotPlanned(job, loaded.root, options) };
  } catch (error) {
    return { job, error };
  }
}

export function rootOptionsOf({ varFiles, workspace }: Job, { vars, env }: CheckOptions): RootOptions {
  return { vars, env, varFiles, workspace };
}

function whyNotPlanned(job: Job, root: Root, options: CheckOptions): string | undefined {
  if (options.planJson) return undefined;
  if (options.plan === 'off') return 'planning is off';
  if (options.cannotPlan) return options.cannotPlan;
  // Such a plan would upload the code and queue a run, and it gives no JSON.
  const backend = backendTypeOf(root.tree.module);
  if ((backend === 'cloud' || backend === 'remote') && !options.env['TF_FORCE_LOCAL_BACKEND']) {
    return 'its plans may run remotely (set `TF_FORCE_LOCAL_BACKEND=1` to plan it here)';
  }
  const isLive = root.hasState || job.named;
  return isLive || options.plan === 'required' ? undefined : 'it has no backend or state, like an example or a module';
}
