import { reviewSyntax } from '../repository/hcl2json.ts';
import type { Finding } from '../model/finding.ts';
import type { PlanFacts } from '../model/plan.ts';
import type { ReportedFinding, RootReport } from '../model/report.ts';
import { UserError } from '../model/user-error.ts';
import { examine, type Examination } from './examine/examine.ts';
import { fingerprintOf } from './report/fingerprint.ts';
import { type LoadedDeployment, type Run, type UnreadableDeployment } from './load.ts';
import type { Planning } from './plan/planning.ts';
import type { Redact } from './secrets/redact.ts';
import { redacted, summaryOf, toReported } from './report/reported.ts';
import { rootRedactor, runRedactor } from './secrets/secrets.ts';

export interface DeploymentResult {
  readonly root: RootReport;
  /** All the findings, each passed through `revise` first. */
  readonly report: (revise: (finding: Finding) => Finding) => ReportedFinding[];
  /** The new ones. */
  readonly findings: readonly Finding[];
}

export interface PlanSources {
  /** Undefined where there is no binary. */
  readonly planning: Planning | undefined;
  readonly readyPlan: PlanFacts | undefined;
}

interface Outcome extends Examination {
  readonly planned: boolean;
  readonly plan?: PlanFacts;
  readonly error?: string;
}

/** Never throws: whatever goes wrong in one root is that root's result. */
export async function checkDeployment(
  loaded: LoadedDeployment | UnreadableDeployment,
  run: Run,
  sources: PlanSources,
): Promise<DeploymentResult> {
  const { root: directory, environment } = loaded.deployment;
  const redact = 'root' in loaded ? rootRedactor(run.options, loaded) : runRedactor(run.options);
  try {
    if ('error' in loaded) throw loaded.error;
    return resultOf(await outcomeOf(loaded, run, sources, redact), loaded, redact);
  } catch (error) {
    const root = { path: directory, environment, planned: false, error: redact(messageOf(error)), notes: [] };
    return { root, report: () => [], findings: [] };
  }
}

async function outcomeOf(given: LoadedDeployment, run: Run, sources: PlanSources, redact: Redact): Promise<Outcome> {
  const { options, repository } = run;
  const loaded = await withSyntaxReviewed(given, run);
  const { deployment, problems } = loaded;
  const { planning, readyPlan } = sources;
  if (readyPlan) return withPlan(await examine(loaded, run, { plan: readyPlan }), readyPlan, []);

  const missing = options.binary
    ? `\`${options.binary}\` was not found`
    : 'neither `tofu` nor `terraform` is on `PATH`';
  const reason =
    problems.length > 0 ? 'a file does not parse' : (loaded.whyNotPlanned ?? (planning ? undefined : missing));
  if (reason !== undefined || !planning) {
    const examination = await examine(loaded, run, {});
    const failsOnSyntax = examination.findings.some(({ finding, old }) => finding.rule === 'syntax' && !old);
    return options.plan === 'required' && !failsOnSyntax
      ? { ...examination, planned: false, error: `a plan is required, but ${reason}` }
      : { ...examination, planned: false, notes: [`not planned: ${reason}`, ...examination.notes] };
  }

  let planned = false;
  try {
    const request = { ...loaded, top: repository.topOf(deployment.root), redact };
    return await planning.withPlan(
      request,
      () => (planned = true),
      async ({ facts, planner, installedModules, workspace, notes }) => {
        // A plan in the default workspace does not show that there is no other.
        const asPlanned = workspace === 'default' ? deployment : { ...deployment, workspace };
        const { root, notes: unread } = repository.load(asPlanned, { ...options, installedModules });
        const examination = await examine({ ...loaded, root, notes: unread }, run, {
          plan: facts,
          planner,
          installedModules,
        });
        return withPlan(examination, facts, notes);
      },
    );
  } catch (error) {
    options.signal?.throwIfAborted();
    return { ...(await examine(loaded, run, {})), planned, error: messageOf(error) };
  }
}

/** HashiCorp's parser words our syntax errors, and checks the changed files. */
async function withSyntaxReviewed(loaded: LoadedDeployment, { changedFiles }: Run): Promise<LoadedDeployment> {
  const changed = new Set(changedFiles);
  const files = loaded.modules.flatMap((module) => module.files).filter(({ path }) => changed.has(path));
  const { findings, notes } = await reviewSyntax(loaded.problems, files);
  return { ...loaded, problems: findings, notes: [...loaded.notes, ...notes] };
}

function withPlan(examination: Examination, plan: PlanFacts, notes: readonly string[]): Outcome {
  const outcome = { ...examination, planned: true, plan, notes: [...notes, ...examination.notes] };
  if (!plan.failed) return outcome;
  if (!examination.foundErrors)
    return { ...outcome, error: `the plan failed: ${plan.errors[0]?.summary ?? 'it does not say why'}` };
  return { ...outcome, notes: ['the plan failed, so it did not reach all of the configuration', ...outcome.notes] };
}

function resultOf(outcome: Outcome, { deployment }: LoadedDeployment, redact: Redact): DeploymentResult {
  const { root: directory, environment } = deployment;
  const { planned, error, plan, repetitions } = outcome;
  const findings = outcome.findings.map((one) => ({ ...one, finding: redacted(one.finding, redact) }));
  const environments = environment === undefined ? undefined : [environment];
  return {
    root: {
      path: directory,
      environment,
      planned,
      error: error && redact(error),
      notes: [...new Set(outcome.notes)].map(redact),
      plan: plan && summaryOf(plan, redact),
      repetitions,
    },
    report: (revise) =>
      findings.map(({ finding, old, identity }) =>
        toReported(
          revise(finding),
          { root: directory, environments, old, fingerprint: fingerprintOf(directory, identity) },
          redact,
        ),
      ),
    findings: findings.filter(({ old }) => !old).map(({ finding }) => finding),
  };
}

function messageOf(error: unknown): string {
  return error instanceof UserError ? error.message : `unexpected error: ${String(error)}`;
}
