import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { Evaluation } from '../../eval/evaluation.ts';
import type { Root } from '../../eval/root.ts';
import type { Deployment } from '../../model/deployment.ts';
import { backendTypeOf } from '../../semantic/module.ts';
import { findOnPath } from '../../tofu/binary.ts';
import { throughTerragrunt } from '../../tofu/terragrunt/through-terragrunt.ts';
import { withoutTerragrunt } from '../../tofu/terragrunt/without-terragrunt.ts';
import { copyOfRoot, type Prepare, type SessionOptions } from '../../tofu/working-directory.ts';
import type { LoadedDeployment, Run } from '../load.ts';
import type { Redact } from '../secrets/redact.ts';

export function sessionOptions(loaded: LoadedDeployment, { options, repository }: Run, redact: Redact): SessionOptions {
  const { deployment, root, modules, lockedFiles } = loaded;
  const { cwd, env, timeoutMs, signal } = options;
  // One `--var` serves many roots, and tofu fails on one that a root does not declare.
  const vars = options.vars.filter((setting) => root.tree.module.variables.has(setting.slice(0, setting.indexOf('='))));
  const asPath = (setting: string): string =>
    setting.includes('=') && !existsSync(resolve(cwd, setting)) ? setting : resolve(cwd, setting);
  const unit = repository.unitAt(deployment.root);
  // A module that has yet to be downloaded may have any backend.
  const backend =
    unit?.backendType ?? backendTypeOf(root.tree.module) ?? (unit?.source?.kind === 'remote' ? '' : 'local');
  return {
    top: repository.topOf(deployment.root),
    cwd,
    env,
    timeoutMs,
    signal,
    redact,
    modules,
    directory: resolve(cwd, deployment.root),
    workspace: deployment.workspace,
    cloud: backend === 'cloud' ? { workspace: cloudWorkspaceOf(root) } : undefined,
    remoteState: backend !== 'local',
    backendFlags: deployment.backendConfig.map((setting) => `-backend-config=${asPath(setting)}`),
    variableFlags: [
      ...deployment.varFiles
        .filter((file) => !lockedFiles.includes(file))
        .map((file) => `-var-file=${resolve(cwd, file)}`),
      ...vars.map((setting) => `-var=${setting}`),
    ],
    inputs: [
      ...root.assignments.map(({ value }) => value),
      ...deployment.backendConfig.map((setting) => setting.slice(setting.indexOf('=') + 1)),
    ],
  };
}

function cloudWorkspaceOf(root: Root): string | undefined {
  const name = root.tree.module.backend?.blocks.find(({ type }) => type === 'workspaces')?.attributes.get('name');
  const value = name && Evaluation.of(root).rootScope.evaluate(name.value).value;
  return typeof value === 'string' ? value : undefined;
}

export function preparationForInit(deployment: Deployment, { repository }: Run): Prepare {
  const unit = repository.unitAt(deployment.root, deployment);
  return unit ? (setup) => withoutTerragrunt(setup, unit) : copyOfRoot;
}

/** Without Terragrunt, only a unit to which it adds nothing is planned. */
export function preparationForPlan({ root }: Deployment, { repository, options }: Run): Prepare {
  const unit = repository.unitAt(root);
  if (!unit) return copyOfRoot;
  const path = findOnPath('terragrunt', options.env, options.cwd);
  return path === undefined ? copyOfRoot : (setup) => throughTerragrunt(setup, unit, { path, name: 'terragrunt' });
}
