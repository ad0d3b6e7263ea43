import type { PlanFacts } from '../../model/plan.ts';
import type { Planner } from '../../model/planner.ts';
import { messageOf } from '../../model/user-error.ts';
import { backendTypeOf } from '../../semantic/module.ts';
import type { LoadedDeployment, Run } from '../load.ts';
import type { CheckOptions } from '../options.ts';
import type { Redact } from '../secrets/redact.ts';
import type { Planning } from './planning.ts';

/** What tofu had to say of a deployment. Nothing, in a check from source; no planner, with a plan that we were given. */
export interface PlanOutcome {
  /** Read again where `init` has installed modules. */
  readonly loaded: LoadedDeployment;
  /** A plan ran, even if it failed. */
  readonly planned: boolean;
  readonly plan?: PlanFacts;
  readonly planner?: Planner;
  readonly installedModules?: string;
  /** Why no plan was tried. */
  readonly skipped?: string;
  /** Why tofu gave no answer. */
  readonly error?: string;
  readonly notes: readonly string[];
}

export interface PlanStage {
  /** The planner lasts as long as `use`. */
  withPlan<T>(loaded: LoadedDeployment, redact: Redact, use: (outcome: PlanOutcome) => Promise<T>): Promise<T>;
  close(): Promise<void>;
}

function whyNotPlanned({ deployment, root }: LoadedDeployment, options: CheckOptions): string | undefined {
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

/** Decides which deployments are planned, and plans them. */
export async function openPlanStage(all: readonly LoadedDeployment[], run: Run): Promise<PlanStage> {
  const { options, repository } = run;
  const plans = all.filter((loaded) => whyNotPlanned(loaded, options) === undefined).length;
  const tofu = plans > 0 ? await import('./planning.ts') : undefined;
  const planning: Planning | undefined = options.planJson ? undefined : tofu?.startPlanning(options, plans);
  const givenPlan = options.planJson ? tofu?.readPlanFile(options.cwd, options.planJson) : undefined;
  const missing = options.binary
    ? `\`${options.binary}\` was not found`
    : 'neither `tofu` nor `terraform` is on `PATH`';

  return {
    close: async () => planning?.close(),
    async withPlan(loaded, redact, use) {
      const { deployment, problems } = loaded;
      if (givenPlan) return use({ loaded, planned: true, plan: givenPlan, notes: [] });
      const skipped = problems.length > 0 ? 'a file does not parse' : whyNotPlanned(loaded, options);
      if (skipped || !planning) return use({ loaded, planned: false, skipped: skipped ?? missing, notes: [] });

      let planned = false;
      try {
        return await planning.withPlan(
          { ...loaded, top: repository.topOf(deployment.root), redact },
          () => (planned = true),
          ({ facts: plan, planner, installedModules, workspace, notes }) => {
            // A plan in the default workspace does not show that there is no other.
            const asPlanned = workspace === 'default' ? deployment : { ...deployment, workspace };
            const { root, notes: unread } = repository.load(asPlanned, { ...options, installedModules });
            return use({ loaded: { ...loaded, root, notes: unread }, planned, plan, planner, installedModules, notes });
          },
        );
      } catch (error) {
        options.signal?.throwIfAborted();
        return use({ loaded, planned, error: messageOf(error), notes: [] });
      }
    },
  };
}
