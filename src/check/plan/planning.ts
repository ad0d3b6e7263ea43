import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import pLimit from 'p-limit';
import type { Root } from '../../eval/root.ts';
import type { Module } from '../../semantic/module.ts';
import type { PlanFacts } from '../../model/plan.ts';
import { UserError } from '../../model/user-error.ts';
import { findBinary } from '../../tofu/binary.ts';
import { hiddenFlagVariables } from '../../tofu/environment.ts';
import { TofuError } from '../../tofu/error.ts';
import { Host } from '../../tofu/host.ts';
import { readPlanDocument } from '../../tofu/plan-document.ts';
import { type Plan, Session, type SessionOptions } from '../../tofu/session.ts';
import { type Deployment, titleOf } from '../../model/deployment.ts';
import { backendTypeOf } from '../../semantic/module.ts';
import type { CheckOptions } from '../options.ts';
import type { Planner } from '../../model/planner.ts';
import type { Redact } from '../secrets/redact.ts';

// The pipeline's only way into tofu/. It is loaded on demand, so that a check from source starts fast.

const MOST_EXTRA_PLANS = 8;

export interface PlanRequest {
  readonly deployment: Deployment;
  readonly root: Root;
  readonly modules: readonly Module[];
  readonly top: string;
  readonly redact: Redact;
}

export interface PlannedRoot {
  readonly facts: PlanFacts;
  readonly planner: Planner;
  readonly workspace: string;
  readonly installedModules: string;
  readonly notes: readonly string[];
}

export interface Planning {
  /** The scratch copy lasts as long as `use`. `onPlan` is called once `init` has passed. */
  withPlan<T>(request: PlanRequest, onPlan: () => void, use: (planned: PlannedRoot) => Promise<T>): Promise<T>;
  close(): Promise<void>;
}

/** Undefined where there is no binary. `plans` is how many roots may be planned. */
export function startPlanning(options: CheckOptions, plans: number): Planning | undefined {
  const binary = findBinary(options.binary, options.env, options.cwd);
  if (!binary) return undefined;
  const host = new Host(binary, plans);
  const limit = pLimit(options.concurrency);
  return {
    close: () => host.close(),
    withPlan: (request, onPlan, use) =>
      limit(async () => {
        options.signal?.throwIfAborted();
        const progress = (step: string): void =>
          options.onProgress?.(`${titleOf(request.deployment)}: ${binary.name} ${step}`);
        const session = new Session(host, await host.newDirectory(), sessionOptions(request, options));
        try {
          progress('init');
          await session.init();
          progress('plan');
          onPlan();
          const plan = await session.firstPlan();
          return await use({
            facts: plan.facts,
            planner: plannerOf(session, plan, request.deployment, progress),
            workspace: session.workspace,
            installedModules: session.installedModules,
            notes: [
              ...hiddenFlagVariables(options.env).map((name) => `\`${name}\` was not passed to ${binary.name}`),
              ...(plan.product === 'terraform' ? tofuFilesOf(request) : []).map(
                (path) => `terraform did not read \`${path}\``,
              ),
              ...session.outsideLinks.map((path) => `the plan ran without \`${path}\`, a link out of the repository`),
            ],
          });
        } finally {
          await session.close();
        }
      }),
  };
}

export function readPlanFile(cwd: string, file: string): PlanFacts {
  try {
    const bytes = readFileSync(resolve(cwd, file));
    // PowerShell's `>` writes UTF-16.
    return readPlanDocument(bytes.toString(bytes[0] === 0xff ? 'utf16le' : 'utf8'), `\`${file}\``);
  } catch (error) {
    if (error instanceof TofuError) throw new UserError(`${error.message}: pass the output of \`show -json PLANFILE\``);
    throw new UserError(`cannot read \`${file}\` (${(error as NodeJS.ErrnoException).code})`);
  }
}

function tofuFilesOf({ modules }: PlanRequest): string[] {
  return modules.flatMap(({ files }) => files.map(({ path }) => path)).filter((path) => /\.tofu(\.json)?$/.test(path));
}

function sessionOptions(
  { deployment, root, modules, top, redact }: PlanRequest,
  options: CheckOptions,
): SessionOptions {
  const { cwd, env, timeoutMs, signal } = options;
  // One `--var` serves many roots, and tofu fails on one that a root does not declare.
  const vars = options.vars.filter((setting) => root.tree.module.variables.has(setting.slice(0, setting.indexOf('='))));
  const asPath = (setting: string): string =>
    setting.includes('=') && !existsSync(resolve(cwd, setting)) ? setting : resolve(cwd, setting);
  return {
    top,
    cwd,
    env,
    timeoutMs,
    signal,
    redact,
    modules,
    directory: resolve(cwd, deployment.root),
    workspace: deployment.workspace,
    remoteState: (backendTypeOf(root.tree.module) ?? 'local') !== 'local',
    backendConfig: deployment.backendConfig.map(asPath),
    variableFlags: [
      ...deployment.varFiles.map((file) => `-var-file=${resolve(cwd, file)}`),
      ...vars.map((setting) => `-var=${setting}`),
    ],
    inputs: [
      ...root.assignments.map(({ value }) => value),
      ...deployment.backendConfig.map((setting) => setting.slice(setting.indexOf('=') + 1)),
    ],
  };
}

function plannerOf(session: Session, first: Plan, deployment: Deployment, progress: (step: string) => void): Planner {
  const inTurn = pLimit(1);
  const workspace = session.workspace === 'default' ? 'the default workspace' : `workspace ${session.workspace}`;
  let plans = 0;
  return {
    environment: deployment.environment === undefined ? workspace : `environment ${deployment.environment}`,
    product: first.product,
    version: first.version,
    values: () => inTurn(first.values),
    async replan({ files, targets = [], refresh = true }) {
      if (plans === MOST_EXTRA_PLANS) throw new TofuError(`the limit of ${MOST_EXTRA_PLANS} extra plans was reached`);
      progress(`plan (extra ${++plans})`);
      const flags = [...targets.map((address) => `-target=${address}`), ...(refresh ? [] : ['-refresh=false'])];
      const { facts, values } = await inTurn(() => session.planWith(files, flags));
      // A targeted or unrefreshed plan does not see the whole state.
      return { facts: { ...facts, emptyState: first.facts.emptyState }, values: () => inTurn(values) };
    },
  };
}
