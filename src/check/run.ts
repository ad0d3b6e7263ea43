import { setImmediate as nextTurn } from 'node:timers/promises';
import { checkDeployment, type DeploymentResult } from './check-deployment.ts';
import { combineImports } from './confirm/combine-imports.ts';
import { checkAcrossDeployments } from './examine/across-deployments.ts';
import { withHandovers } from './examine/handovers.ts';
import { throughGate } from './gate/gate.ts';
import { loadDeployment, type Run } from './load.ts';
import { openPlanStage } from './plan/evidence.ts';
import { type Assembled, assemble } from './report/assemble.ts';

/** The stages after selection: load, plan, examine, gate, report. */
export async function runChecks(run: Run): Promise<Assembled> {
  const { options, deployments } = run;
  const loaded = deployments.map((deployment) => loadDeployment(deployment, run));
  const plans = await openPlanStage(
    loaded.filter((one) => 'root' in one),
    run,
  );
  const pending: Promise<DeploymentResult>[] = [];
  try {
    const across = await checkAcrossDeployments(run);
    for (const one of loaded) {
      if (options.signal?.aborted) break;
      pending.push(checkDeployment(one, run, { plans, across }));
      // Analysis is synchronous. This lets signals and tofu's output in between deployments.
      await nextTurn();
    }
    const results = (await Promise.all(pending)).filter(
      ({ deployment, report }) => !deployment.onlyIfPlanned || report.planned || report.error !== undefined,
    );
    options.signal?.throwIfAborted();
    const proposed = await withHandovers(combineImports(results, run), run, across);
    return assemble(await throughGate(proposed, run), across.notes);
  } finally {
    await Promise.allSettled(pending);
    await Promise.all([plans.close(), run.base?.close()]);
  }
}
