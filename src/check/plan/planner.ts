import { isDeepStrictEqual } from 'node:util';
import pLimit from 'p-limit';
import type { PlanDiagnostic, Plan } from '../../model/plan.ts';
import { type Planner, type ReplanRequest } from '../../model/planner.ts';
import { CommandFailure, TofuError } from '../../tofu/error.ts';
import type { PlanRun, Session } from '../../tofu/session.ts';
import { explain } from './notes.ts';

const MOST_EXTRA_PLANS = 12;

interface Surroundings {
  /** For messages. */
  readonly environment: string;
  readonly early: EarlyPlan;
  readonly progress: (step: string) => void;
  /** Takes the secrets out of the errors of a plan in which these files were rewritten. */
  readonly screen: (errors: readonly PlanDiagnostic[], rewritten: readonly string[]) => PlanDiagnostic[];
}

export function plannerOf(
  session: Session,
  first: PlanRun,
  { environment, early, progress, screen }: Surroundings,
): Planner {
  const inTurn = pLimit(1);
  let plans = 0;
  return {
    environment,
    product: first.product,
    version: first.version,
    values: () => inTurn(first.values),
    async replan(request) {
      const { files, targets = [], refresh = true } = request;
      const ready = await early.answerTo(request);
      if (ready) return { facts: ready.facts, values: ready.values };
      if (plans === MOST_EXTRA_PLANS) throw new TofuError(`the limit of ${MOST_EXTRA_PLANS} extra plans was reached`);
      progress(`plan (extra ${++plans})`);
      const flags = [...targets.map((address) => `-target=${address}`), ...(refresh ? [] : ['-refresh=false'])];
      const screened = (found: readonly PlanDiagnostic[]): PlanDiagnostic[] => screen(found, [...files.keys()]);
      const plan = await inTurn(() => session.planWith(files, flags)).catch((error: unknown) => {
        throw error instanceof CommandFailure ? new TofuError(explain(error, screened)) : error;
      });
      const errors = screened(plan.facts.errors);
      // A targeted or unrefreshed plan does not see the whole state.
      const facts: Plan = { ...plan.facts, errors, emptyState: first.facts.emptyState };
      return { facts, values: () => inTurn(plan.values) };
    },
  };
}

/** The plan that the source alone says will be asked for. It runs in a second copy, beside the root's own plan. */
export class EarlyPlan {
  readonly #stop = new AbortController();
  #request: Promise<ReplanRequest | undefined> = Promise.resolve(undefined);
  #plan: Promise<PlanRun | undefined> = Promise.resolve(undefined);

  /** Whatever goes wrong here is met again, and reported, when the plan is made in its turn. */
  start(session: Session, foresee: () => Promise<ReplanRequest | undefined>, onPlan: () => void): void {
    this.#request = foresee().catch(() => undefined);
    this.#plan = this.#request
      .then(async (request) => {
        if (!request) return undefined;
        const twin = await session.twin(this.#stop.signal);
        onPlan();
        return twin.planWith(request.files, []);
      })
      .catch(() => undefined);
  }

  /** Undefined where another plan was foreseen, or where it failed: the second copy may lack a file that the first got. */
  async answerTo(request: ReplanRequest): Promise<PlanRun | undefined> {
    const plan = isDeepStrictEqual(request, await this.#request) ? await this.#plan : undefined;
    return plan?.facts.failed ? undefined : plan;
  }

  async close(): Promise<void> {
    this.#stop.abort();
    await this.#plan;
  }
}
