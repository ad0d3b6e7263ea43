import type { PlanFacts } from '../../model/plan.ts';
import type { Planner } from '../../model/planner.ts';
import type { LoadedDeployment, Run } from '../load.ts';
import type { Redact } from '../secrets/redact.ts';
import { stepFor } from './decide.ts';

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

export type Use<T> = (outcome: PlanOutcome) => Promise<T>;

export interface PlanStage {
  /** The planner lasts as long as `use`. */
  withPlan<T>(loaded: LoadedDeployment, redact: Redact, use: Use<T>): Promise<T>;
  close(): Promise<void>;
}

/** Decides which deployments are planned, and plans them. tofu/ is loaded on demand, so that a check from source starts fast. */
export async function openPlanStage(all: readonly LoadedDeployment[], run: Run): Promise<PlanStage> {
  const { options } = run;
  if (options.planJson) return (await import('./given-plan.ts')).givenPlan(run, options.planJson);

  const steps = new Map(await Promise.all(all.map(async (one) => [one.deployment, await stepFor(one, run)] as const)));
  const inits = [...steps.values()].filter(({ kind }) => kind !== 'source').length;
  const planning = inits > 0 ? (await import('./planning.ts')).Planning.start(run, inits) : undefined;
  const missing = options.binary
    ? `\`${options.binary}\` was not found`
    : 'neither `tofu` nor `terraform` is on `PATH`';

  return {
    close: async () => planning?.close(),
    async withPlan(loaded, redact, use) {
      const step = steps.get(loaded.deployment);
      const fromSource = { loaded, planned: false, notes: [] };
      if (loaded.problems.length > 0) return use({ ...fromSource, skipped: 'a file does not parse' });
      if (step?.kind === 'source') {
        const { reason, isOptional } = step;
        return use(
          isOptional ? { ...fromSource, notes: [`not planned: ${reason}`] } : { ...fromSource, skipped: reason },
        );
      }
      if (!planning) return use({ ...fromSource, skipped: missing });
      return step?.kind === 'init' ? use(await planning.init(loaded, redact)) : planning.plan(loaded, redact, use);
    },
  };
}
