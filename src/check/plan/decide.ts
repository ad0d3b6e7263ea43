import { fitsSettings, isFound } from '../../model/deployment.ts';
import { listed } from '../../model/listed.ts';
import { UNPLANNED_BY_CHOICE } from '../../model/notes.ts';
import type { Unit } from '../../repository/deployments/terragrunt/index.ts';
import type { UnreadModule } from '../../repository/module-tree.ts';
import { backendTypeOf } from '../../semantic/module.ts';
import { Former } from '../examine/former.ts';
import type { LoadedDeployment, Run } from '../load.ts';

/** How far tofu is taken with a deployment. */
export interface PlanDecision {
  readonly kind: 'plan' | 'init' | 'source';
  /** Why it is not planned. */
  readonly reason?: string;
  /** Even `--plan required` does without its plan, as its root is planned as it stands. */
  readonly isOptional?: boolean;
}

const MOST_NAMED = 5;

export async function stepFor(loaded: LoadedDeployment, run: Run): Promise<PlanDecision> {
  const { options, roots } = run;
  const { deployment } = loaded;
  if (options.plan === 'off') return { kind: 'source', reason: UNPLANNED_BY_CHOICE.off };
  if (options.cannotPlan) return { kind: 'source', reason: options.cannotPlan };
  if (options.plan === 'init') return { kind: 'init', reason: UNPLANNED_BY_CHOICE.init };
  // What cannot be planned must not be read less well than with `plan: init`.
  const kind = isLive(loaded) && !deployment.onlyIfPlanned && lacksDownloads(loaded, run) ? 'init' : 'source';
  if (isFound(deployment)) {
    const ofRoot = roots.find(({ root }) => root.directory === deployment.root)?.deployments() ?? [];
    const names = listed(
      ofRoot.filter(isFound).flatMap(({ environment }) => environment ?? []),
      MOST_NAMED,
    );
    const until = ofRoot.every(fitsSettings)
      ? ' until the settings name their values and their state: `tofu-converge init` writes those settings'
      : ', as another tool or a pipeline gives them their values';
    const reason = `the environments that were found (${names}) are checked from source${until}`;
    return { kind, reason, isOptional: !ofRoot.every(isFound) };
  }
  const reason =
    (await whyUnplannable(loaded, run)) ??
    (options.plan === 'required' ? undefined : await whyNotWorthPlanning(loaded, run));
  return reason === undefined ? { kind: 'plan' } : { kind, reason };
}

export function isLive({ root, deployment }: LoadedDeployment): boolean {
  return root.hasState || deployment.named;
}

function lacksDownloads({ deployment, unreadModules }: LoadedDeployment, { repository }: Run): boolean {
  const isRemote = ({ cause }: UnreadModule): boolean => ['remote', 'outdated', 'not-installed'].includes(cause);
  return unreadModules.some(isRemote) || repository.unitAt(deployment.root, deployment)?.source?.kind === 'remote';
}

async function whyUnplannable(
  { deployment, root, lockedFiles }: LoadedDeployment,
  run: Run,
): Promise<string | undefined> {
  const unit = run.repository.unitAt(deployment.root);
  // Such a plan would upload the code and queue a run, and it gives no JSON.
  const backend = unit?.backendType ?? backendTypeOf(root.tree.module);
  if ((backend === 'cloud' || backend === 'remote') && !run.options.env['TF_FORCE_LOCAL_BACKEND']) {
    return 'its plans may run remotely (set `TF_FORCE_LOCAL_BACKEND=1` to plan it here)';
  }
  if (lockedFiles.length > 0) return `tofu cannot read ${listed(lockedFiles, MOST_NAMED)} until it is decrypted`;
  return unit && whyUnitIsUnplannable(unit, run.options);
}

async function whyUnitIsUnplannable(unit: Unit, { env, cwd }: Run['options']): Promise<string | undefined> {
  const { unsetEnvironment, guess, source, hooks } = unit;
  if (unit.isTemplate) return 'it reads `values`, which only a stack gives it';
  if (unsetEnvironment.length > 0) return `Terragrunt needs ${listed(unsetEnvironment, MOST_NAMED)} in the environment`;
  if (source?.kind === 'undecided') return 'the repository does not show which module the unit deploys';
  const hook = hooks.find(({ choosesWorkspace }) => choosesWorkspace);
  if (hook) return `its hook \`${hook.name}\` chooses the workspace, and hooks are not run`;
  const { findOnPath } = await import('../../tofu/binary.ts');
  const canRun = isPlainRoot(unit) || findOnPath('terragrunt', env, cwd) !== undefined;
  return guess ?? (canRun ? undefined : 'it is a Terragrunt unit, and `terragrunt` is not on `PATH`');
}

/** Terragrunt adds nothing to what its directory holds. */
function isPlainRoot({ source, included, generated, inputs, hasExtraArguments, loaded, hasState }: Unit): boolean {
  const hasOwnBackend = !hasState || (loaded.module.backend?.attributes.size ?? 0) > 0;
  return !source && !hasExtraArguments && hasOwnBackend && included.length + generated.length + inputs.length === 0;
}

async function whyNotWorthPlanning(loaded: LoadedDeployment, run: Run): Promise<string | undefined> {
  const { deployment, root, unsetVariables } = loaded;
  if (!isLive(loaded))
    return 'it has no backend or state, like an example or a module: name its path to have it planned';
  // Where somebody has listed its values, one that is missing is a fault.
  const hasListedValues = deployment.varFiles.length > 0 || deployment.standing === 'declared';
  if (unsetVariables.length === 0 || hasListedValues) return undefined;
  const lack = `no value for ${listed(unsetVariables, MOST_NAMED)}`;
  if (!root.hasState) return `it has no backend or state and ${lack}, like a module`;
  if (await hadAllValues(loaded, run)) return undefined;
  return `a plan would fail, as it has ${lack}. Pass the values with \`var\`, or name its var files in the settings, which \`tofu-converge init\` writes`;
}

/** A change that adds a required variable must not get out of the plan that the base had. */
async function hadAllValues({ deployment }: LoadedDeployment, run: Run): Promise<boolean> {
  try {
    return (await Former.of(run))?.load(deployment)?.unsetVariables.length === 0;
  } catch {
    // Looking for old findings reports a base that cannot be read.
    return false;
  }
}
