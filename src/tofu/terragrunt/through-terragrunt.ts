import { join } from 'node:path';
import type { PlanDiagnostic } from '../../model/plan.ts';
import type { Unit } from '../../repository/deployments/terragrunt/index.ts';
import { flagsIn } from '../../repository/deployments/terragrunt/inputs.ts';
import { relativePath } from '../../repository/paths.ts';
import { childEnvironment } from '../environment.ts';
import { CannotPlan, CommandFailure, lackOfCredentials } from '../error.ts';
import { withProviderCache } from '../init.ts';
import { copyAll, copyNeededFiles } from '../needed-files.ts';
import type { Output, Program } from '../process.ts';
import { oneLine } from '../text.ts';
import type { SessionSetup, WorkingDirectory } from '../working-directory.ts';
import { disarm } from './disarm.ts';
import { keepDownload, layoutOf } from './layout.ts';
import { recorded, writeStandIn } from './stand-in.ts';

/** These would create the backend, write outside the scratch copy, or run something other than this unit. */
const WITHHELD =
  /^(TG|TERRAGRUNT)_(BACKEND_BOOTSTRAP|DOWNLOAD(_DIR)?|WORKING_DIR|CONFIG|ALL|GRAPH|FILTER.*|SOURCE(_MAP)?|TF_?PATH|(JSON_)?OUT_DIR|REPORT_.*|PROVIDER_CACHE.*|EXPERIMENT.*|NO_AUTO_INIT|AUTO_INIT|LOG_.*)$/i;
/** Terragrunt would hard-link a remote source to a store that the user's own runs share. */
const NO_SHARED_STORES = { TG_NO_CAS: 'true', TG_NO_AUTO_PROVIDER_CACHE_DIR: 'true' };
const QUIET = ['--non-interactive', '--no-color', '--log-level=error', '--log-format=bare'];
/** A version that lacks these flags would create the state's bucket unasked, and now refuses to run. */
const READ_ONLY = ['--backend-require-bootstrap', '--disable-bucket-update'];
const UNAPPLIED_DEPENDENCY =
  /detected no outputs|selected workspace .* does not exist|Unsupported attribute\n.*\n.*\bdependency\./;
const CONFIGURATION_ERROR = /^\* (.+?):(\d+),[\d,-]+: ([^;\n]+);/m;

/**
 * Lets Terragrunt prepare a unit as it would for a plan: it downloads the source, generates files, reads its dependencies'
 * outputs and assumes its role. What it would then have run is taken down, so that the session runs tofu as for any root.
 */
export async function throughTerragrunt(
  setup: SessionSetup,
  unit: Unit,
  terragrunt: Program,
): Promise<WorkingDirectory> {
  const { host, home, options, scratch, runner } = setup;
  // Its files may read any other, and so may those of its dependencies.
  await copyAll(scratch, options);
  await copyNeededFiles(scratch, options);
  const directory = scratch.pathOf(unit.real);
  const env = await terragruntEnvironment(setup);
  await disarm(scratch.files, directory, scratch.pathOf(options.top), env);

  const records = join(home, 'terragrunt');
  const standIn = await writeStandIn(records, { binary: host.binary.path, unit: directory });
  const args = ['run', ...QUIET, ...READ_ONLY, `--tf-path=${standIn}`, '--', 'plan'];
  const output = await host.oneAtATime(() => runner.run(terragrunt, args, directory, env));
  if (output.exitCode !== 0) throw failureOf(output, setup);

  const [init, plan] = await Promise.all([recorded(records, 'init'), recorded(records, 'plan')]);
  if (!plan) throw new CannotPlan('Terragrunt leaves this unit out of a plan');
  await keepDownload(setup, unit, plan.cwd);
  const asFlags = (given: readonly string[], names: string[]): string[] =>
    flagsIn(given, names).map(([flag, setting]) => `-${flag}=${setting}`);
  return {
    ...layoutOf(unit, plan.cwd),
    env: childEnvironment({ ...init?.env, ...plan.env }, plan.cwd, options.modules),
    backendFlags: [...asFlags(init?.args ?? [], ['backend-config']), ...options.backendFlags],
    variableFlags: [...asFlags(plan.args, ['var', 'var-file']), ...options.variableFlags],
    workspace: plan.env['TF_WORKSPACE'] || 'default',
  };
}

function terragruntEnvironment({ host, options }: SessionSetup): Promise<NodeJS.ProcessEnv> {
  const inherited = Object.entries(childEnvironment(options.env, options.cwd, options.modules));
  const env = Object.fromEntries(inherited.filter(([name]) => !WITHHELD.test(name)));
  return withProviderCache({ ...env, TF_WORKSPACE: options.workspace, ...NO_SHARED_STORES }, host);
}

/** Terragrunt prints the values of what fails, decrypted ones too, so only the heading and the place are shown. */
function failureOf({ stderr, exitCode }: Output, { scratch, options }: SessionSetup): Error {
  const verbatim = scratch.asInCheckout(stderr);
  const [, file, line, heading] = CONFIGURATION_ERROR.exec(verbatim) ?? [];
  const first = /^\* (.*)/m.exec(verbatim)?.[1] ?? /^ERRO\S* (.*)/m.exec(verbatim)?.[1] ?? '';
  const cause =
    file === undefined
      ? oneLine(first.split(/: |"/)[0] ?? '')
      : `${heading}, at \`${relativePath(options.cwd, file)}:${line}\``;
  const error: PlanDiagnostic = {
    summary: options.redact(cause) || `exit code ${exitCode}`,
    detail: "run `terragrunt plan` in the unit's directory to read the whole error",
    verbatim,
  };
  return UNAPPLIED_DEPENDENCY.test(verbatim) && !lackOfCredentials(error)
    ? new CannotPlan('it needs an output that a dependency does not have yet, and a mock is not the real value')
    : new CommandFailure('terragrunt', [error]);
}
