import { isDeepStrictEqual } from 'node:util';
import type { ReplanRequest } from '../../model/planner.ts';
import type { PlanRun, Session } from '../../tofu/session.ts';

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
