import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Finding } from '../model/finding.ts';
import type { ReportedFinding, RootReport } from '../model/report.ts';
import { checkDeployment, type DeploymentResult } from './check-deployment.ts';
import { loadDeployment, type Run } from './load.ts';
import { sparingOtherCallers } from './gate/other-callers.ts';
import type { Planning } from './plan/planning.ts';
import { mergeEnvironments } from './report/reported.ts';

export interface RunResult {
  readonly roots: RootReport[];
  readonly reported: ReportedFinding[];
  readonly findings: Finding[];
}

export async function runChecks(run: Run): Promise<RunResult> {
  const { options, deployments, base } = run;
  const loaded = deployments.map((deployment) => loadDeployment(deployment, run));
  const plans = loaded.filter((deployment) => 'root' in deployment && deployment.whyNotPlanned === undefined).length;
  const tofu = plans > 0 ? await import('./plan/planning.ts') : undefined;
  const planning: Planning | undefined = options.planJson ? undefined : tofu?.startPlanning(options, plans);
  const readyPlan = options.planJson ? tofu?.readPlanFile(options.cwd, options.planJson) : undefined;

  const pending: Promise<DeploymentResult>[] = [];
  try {
    for (const deployment of loaded) {
      if (options.signal?.aborted) break;
      pending.push(checkDeployment(deployment, run, { planning, readyPlan }));
      // Analysis is synchronous. This lets signals and tofu's output in between roots.
      await nextTurn();
    }
    const results = await Promise.all(pending);
    options.signal?.throwIfAborted();
    const spare = sparingOtherCallers(
      run.repository,
      results.map(({ root, findings }) => ({ directory: root.path, findings })),
    );
    return {
      roots: results.map(({ root }) => root),
      reported: mergeEnvironments(results.flatMap(({ report }) => report(spare))),
      findings: results.flatMap(({ findings }) => findings.map(spare)),
    };
  } finally {
    await Promise.allSettled(pending);
    await Promise.all([planning?.close(), base?.close()]);
  }
}
