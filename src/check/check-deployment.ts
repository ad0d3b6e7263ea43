import type { Deployment } from '../model/deployment.ts';
import type { RootReport } from '../model/report.ts';
import { messageOf } from '../model/user-error.ts';
import { reviewSyntax } from '../repository/hcl2json.ts';
import { expectedTrial } from './confirm/confirm.ts';
import { contextOf } from './examine/context.ts';
import { examine, type ExaminedFinding } from './examine/examine.ts';
import { contributionOf, type Contribution } from './examine/contribution.ts';
import { fromSource } from './examine/others.ts';
import type { LoadedDeployment, Run, UnreadableDeployment } from './load.ts';
import type { Foresee, PlanOutcome, PlanStage } from './plan/evidence.ts';
import { rootReportOf } from './report/root-report.ts';
import { notingSecrets } from './secrets/planned.ts';
import type { Redact } from './secrets/redact.ts';
import { rootRedactor, runRedactor } from './secrets/secrets.ts';
import type { Root } from '../eval/root.ts';
import { type Finding, type Fix } from '../model/finding.ts';
import type { Planner } from '../model/planner.ts';

export interface DeploymentResult {
  readonly deployment: Deployment;
  /** Like the findings, it may still hold secrets. */
  readonly report: RootReport;
  readonly findings: readonly ExaminedFinding[];
  readonly ignored: readonly Finding[];
  /** As it was examined, with any downloaded modules. Undefined where it could not be. */
  readonly root?: Root;
  /** The same at the base. */
  readonly former?: Root;
  readonly binary?: Pick<Planner, 'product' | 'version'>;
  readonly redact: Redact;
  readonly members?: Contribution['members'];
}

/** Never throws: whatever goes wrong in one deployment is that deployment's result. */
export async function checkDeployment(
  loaded: LoadedDeployment | UnreadableDeployment,
  run: Run,
  plans: PlanStage,
): Promise<DeploymentResult> {
  const { deployment } = loaded;
  const redact = 'root' in loaded ? rootRedactor(run, loaded) : runRedactor(run.options);
  try {
    if ('error' in loaded) throw loaded.error;
    const syntax = await reviewSyntax(loaded.problems);
    const reviewed = { ...loaded, problems: syntax.findings, notes: [...loaded.notes, ...syntax.notes] };
    const conclude = async (outcome: PlanOutcome): Promise<DeploymentResult> => {
      // Downloaded modules may declare more secrets, and show which keys come from one.
      const hide = outcome.loaded.root === loaded.root ? redact : rootRedactor(run, outcome.loaded);
      if (run.options.onlyForecast) {
        const unexamined = { findings: [], ignored: [], notes: outcome.loaded.notes, context: contextOf(outcome, run) };
        return {
          deployment,
          report: rootReportOf(outcome, unexamined, run, hide),
          findings: [],
          ignored: [],
          redact: hide,
        };
      }
      const examination = await examine(outcome, run);
      const { findings, ignored, context } = examination;
      const written = { ...fromSource(deployment, run), load: () => loaded.root };
      const { members, report, notes } = contributionOf(context, written, run, hide);
      const noted = { ...examination, notes: [...examination.notes, ...notes] };
      const binary = outcome.planner && { product: outcome.planner.product, version: outcome.planner.version };
      return {
        deployment,
        report: { ...rootReportOf(outcome, noted, run, hide), ...report },
        findings,
        ignored,
        redact: hide,
        root: outcome.loaded.root,
        former: context.former,
        binary,
        members,
      };
    };
    const foresee: Foresee = async () => {
      if (run.options.onlyForecast) return undefined;
      const { findings } = await examine({ loaded: reviewed, planned: false, notes: [] }, run);
      return expectedTrial(findings.flatMap(({ finding, old }) => (old ? [] : finding)));
    };
    if (!run.replaced.includes(deployment))
      return await plans.withPlan(reviewed, redact, (outcome) => conclude(notingSecrets(outcome)), foresee);
    return await conclude({ loaded: reviewed, planned: false, notes: ['not planned: the new settings replace it'] });
  } catch (error) {
    const { root: path, environment, origin } = deployment;
    const report = { path, environment, origin, planned: false, error: messageOf(error), notes: [] };
    return { deployment, report, findings: [], ignored: [], redact };
  }
}

/** The results with each fix replaced by what `change` makes of it. */
export function withFixes(
  results: readonly DeploymentResult[],
  change: (fix: Fix, of: ExaminedFinding, result: DeploymentResult) => Fix,
): DeploymentResult[] {
  return results.map((result) => ({
    ...result,
    findings: result.findings.map((one) => {
      const fix = one.finding.fix && change(one.finding.fix, one, result);
      return fix === one.finding.fix ? one : { ...one, finding: { ...one.finding, fix } };
    }),
  }));
}
