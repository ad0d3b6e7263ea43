import { setImmediate as nextTurn } from 'node:timers/promises';
import { messageOf } from '../model/user-error.ts';
import { LinkFaults } from '../repository/states/link-faults.ts';
import { checkDeployment, type DeploymentResult } from './check-deployment.ts';
import { combineImports } from './confirm/combine-imports.ts';
import { Former } from './examine/former.ts';
import { withJoined } from './examine/joined.ts';
import { throughGate } from './gate/gate.ts';
import { loadDeployment, type Run } from './load.ts';
import type { PlanStage } from './plan/evidence.ts';
import { openPlanStage } from './plan/stage.ts';
import { type Assembled, assemble } from './report/assemble.ts';
import { planOptionsOf } from './select/links.ts';

/** The stages after selection: load, plan, examine, join, gate, report. */
export async function runChecks(selected: Run): Promise<Assembled & Pick<Run, 'lostBase'>> {
  const { options } = selected;
  let plans: PlanStage | undefined;
  const pending: Promise<DeploymentResult>[] = [];
  try {
    const notes: string[] = [];
    let { lostBase } = selected;
    const lost = (error: unknown): undefined => {
      options.signal?.throwIfAborted();
      lostBase = `the base \`${options.base}\` could not be read (${messageOf(error)})`;
    };
    const former = await Former.of(selected).catch(lost);
    const { graph, edited = [] } = selected.states ?? {};
    const links = selected.links ?? (graph && new LinkFaults(graph, former, edited, planOptionsOf(selected)));
    const run = { ...selected, former, links, deployments: former?.deployments() ?? selected.deployments };
    const loaded = run.deployments.map((deployment) => loadDeployment(deployment, run));
    plans = await openPlanStage(
      loaded.filter((one) => 'root' in one),
      run,
    );
    for (const one of loaded) {
      if (options.signal?.aborted) break;
      pending.push(checkDeployment(one, run, plans));
      // Analysis is synchronous. This lets signals and tofu's output in between deployments.
      await nextTurn();
    }
    const results = (await Promise.all(pending)).filter(
      ({ deployment, report }) => !deployment.onlyIfPlanned || report.planned || report.error !== undefined,
    );
    options.signal?.throwIfAborted();
    const proposed = await withJoined(combineImports(results, run), run, notes);
    return { ...assemble(await throughGate(proposed, run), notes), lostBase };
  } finally {
    await Promise.allSettled(pending);
    await plans?.close();
  }
}
