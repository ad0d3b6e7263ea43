import { unplannedNote } from '../../model/notes.ts';
import type { LoadedDeployment, Run } from '../load.ts';
import { withoutAwaited } from './awaited.ts';
import { isLive, type PlanDecision, stepFor } from './decide.ts';
import type { PlanOutcome, PlanStage } from './evidence.ts';

const WITHOUT_DOWNLOADS =
  'If this job has no access to a private module or provider, give it access or set `plan: off`';

/** Decides which deployments are planned, and plans them. tofu/ is loaded on demand, so that a check from source starts fast. */
export async function openPlanStage(all: readonly LoadedDeployment[], run: Run): Promise<PlanStage> {
  const { options } = run;
  if (options.planJson) return (await import('./given-plan.ts')).givenPlan(run, options.planJson);

  const steps = new Map(await Promise.all(all.map(async (one) => [one.deployment, await stepFor(one, run)] as const)));
  const inits = [...steps.values()].filter(({ kind }) => kind !== 'source').length;
  const planning = inits > 0 ? (await import('./planning.ts')).PlanQueue.start(run, inits) : undefined;
  const missing = options.binary
    ? `\`${options.binary}\` was not found: install it before this step, or correct \`binary\``
    : 'neither `tofu` nor `terraform` is on `PATH`: install one before this step';

  return {
    close: async () => planning?.close(),
    async withPlan(loaded, redact, use, foresee) {
      const step = steps.get(loaded.deployment);
      const fromSource = { loaded, planned: false, notes: [] };
      if (loaded.problems.length > 0) return use({ ...fromSource, skipped: 'a file does not parse' });
      if (!step || step.kind === 'source') return use(unplanned(fromSource, step));
      const isAskedFor = step.kind === 'plan' || options.plan === 'init';
      if (!planning) return use(isAskedFor ? { ...fromSource, skipped: missing } : unplanned(fromSource, step));
      if (step.kind === 'plan')
        return planning.plan(loaded, redact, (outcome) => use(withoutAwaited(outcome, run.links)), foresee);

      const { error, ...read } = await planning.init(loaded, redact);
      if (error === undefined) return use(unplanned(read, step));
      // An example or a module may need what only its callers have.
      if (isAskedFor && isLive(loaded)) return use({ ...read, error: `${error}. ${WITHOUT_DOWNLOADS}` });
      return use(unplanned({ ...read, notes: [`nothing was downloaded: ${error}`] }, step));
    },
  };
}

function unplanned(outcome: PlanOutcome, { reason, isOptional }: Partial<PlanDecision> = {}): PlanOutcome {
  return isOptional && reason
    ? { ...outcome, notes: [unplannedNote(reason), ...outcome.notes] }
    : { ...outcome, skipped: reason };
}
