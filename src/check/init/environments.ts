import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { DEFAULT_WORKSPACE, type Deployment, isFound } from '../../model/deployment.ts';
import type { Repository } from '../../repository/repository.ts';
import { backendTypeOf } from '../../semantic/module.ts';

/** The backend settings that only say where a state is. Any other may be a credential, as may a part of a URL. */
const PUBLIC_SETTING =
  /^(?:bucket|key|prefix|path|region|profile|organization|namespace|encrypt|role_arn|dynamodb_table|secret_suffix|workspace_key_prefix|(?:container|schema|resource_group|storage_account)_name|(?:subscription|tenant|kms_key)_id|use_\w+|(?:(?:un)?lock_)?(?:address|method)|endpoint|hostname)=(?!.*:\/\/.*[@?])/;

/**
 * The environments that the settings can name for one root, in a fresh checkout. Settings take the place of the root as
 * it stands, so that is one of them wherever it may be applied.
 */
export function environmentsToName(
  deployments: readonly Deployment[],
  ignoredFiles: readonly string[],
  repository: Repository,
): Deployment[] {
  const isShared = (path: string): boolean => !ignoredFiles.includes(path);
  const found = deployments
    .filter((one) => isFound(one) && !isOnlyIn(one, ignoredFiles))
    .map((one) => ({
      ...one,
      varFiles: one.varFiles.filter(isShared),
      backendConfig: one.backendConfig.filter((text) =>
        text.includes('=') ? PUBLIC_SETTING.test(text) : isShared(text),
      ),
    }));
  if (!found[0]) return [];
  const { real, module } = repository.rootModule(found[0].root).loaded;
  const isBesideRoot = (backendTypeOf(module) ?? 'local') === 'local' && !module.backend?.attributes.has('path');
  const mayHaveState = isBesideRoot
    ? existsSync(join(real, 'terraform.tfstate'))
    : !!module.backend?.attributes.size && found.filter(({ backendConfig }) => backendConfig.length > 0).length < 2;
  const plain = deployments.find(({ onlyIfPlanned }) => onlyIfPlanned);
  const keepsPlain =
    (mayHaveState || found.every(({ origin }) => origin.guessed)) &&
    !found.some(({ environment }) => environment === DEFAULT_WORKSPACE);
  const all = plain && keepsPlain ? [{ ...plain, environment: DEFAULT_WORKSPACE }, ...found] : found;

  // A workspace gives each a local state of its own, unless the state that is there may be that one's.
  return all.map((one) => {
    if (!isBesideRoot || !isFound(one) || !sharesState(one, all)) return one;
    const workspace = (one.environment ?? '').replace(/[^\w.-]/g, '-');
    return !mayHaveState || existsSync(join(real, 'terraform.tfstate.d', workspace)) ? { ...one, workspace } : one;
  });
}

export function sharesState(one: Deployment, all: readonly Deployment[]): boolean {
  const stateOf = ({ workspace = DEFAULT_WORKSPACE, backendConfig }: Deployment): string =>
    [workspace, ...backendConfig].join('\n');
  return all.some((other) => other !== one && stateOf(other) === stateOf(one));
}

/** Nothing but these files tells of it, as of a developer's own `local.tfvars`. */
function isOnlyIn({ origin, environment, varFiles }: Deployment, files: readonly string[]): boolean {
  const isNamedBy = (path: string): boolean => path.includes(environment ?? '');
  const own = varFiles.some(isNamedBy) ? varFiles.filter(isNamedBy) : varFiles;
  return files.includes(origin.file ?? '') && own.every((path) => files.includes(path));
}
