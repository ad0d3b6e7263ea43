import { resolve } from 'node:path';
import { asksRunnerForToken } from '../providers/index.ts';
import { literalString } from '../semantic/constants.ts';
import { backendTypeOf, type Module, withoutAlias } from '../semantic/module.ts';

/** These can add `-target`, `-destroy` or `-force-copy` unseen. */
const HIDDEN_FLAGS = /^TF_CLI_ARGS/i;

const WITHHELD = [
  HIDDEN_FLAGS,
  // The action's inputs, and the files and tokens through which a child could steer the job.
  /^(INPUT_|ACTIONS_(RUNTIME|CACHE|RESULTS)_)/i,
  /^GITHUB_(OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)$/i,
  // git sets these for a hook. With them, cloning a module would rewrite the index of the user's repository.
  /^GIT_(DIR|COMMON_DIR|WORK_TREE|INDEX_FILE|OBJECT_DIRECTORY|PREFIX)$/i,
  // These would write outside the scratch copy, or create the workspace.
  /^TF_(DATA_DIR|WORKSPACE|LOG.*|TEMP_LOG_PATH|REGISTRY_LOG.*)$/i,
];

const OIDC_REQUEST = /^ACTIONS_ID_TOKEN_REQUEST_/i;
const PATH_VARIABLES = ['TF_CLI_CONFIG_FILE', 'TF_PLUGIN_CACHE_DIR'];

export function childEnvironment(env: NodeJS.ProcessEnv, cwd: string, modules: readonly Module[]): NodeJS.ProcessEnv {
  // Some providers and backends ask the runner for an OIDC token themselves.
  const withheld = asksRunnerForToken(modules.flatMap(pluginsOf)) ? WITHHELD : [...WITHHELD, OIDC_REQUEST];
  const child = Object.fromEntries(Object.entries(env).filter(([name]) => !withheld.some((rule) => rule.test(name))));
  for (const name of PATH_VARIABLES) {
    const path = child[name];
    if (path) child[name] = resolve(cwd, path);
  }
  return { ...child, TF_IN_AUTOMATION: '1', TF_INPUT: '0', CHECKPOINT_DISABLE: '1', GIT_TERMINAL_PROMPT: '0' };
}

function pluginsOf(module: Module): string[] {
  const used = [...module.providers.keys(), ...[...module.resources.values()].map(({ provider }) => provider)];
  const states = [...module.resources.values()].map(({ block }) =>
    literalString(block.attributes.get('backend')?.value),
  );
  return [
    ...used.map(withoutAlias),
    ...module.providerSources.values(),
    ...[backendTypeOf(module), ...states].filter((type) => type !== undefined),
  ];
}

export function hiddenFlagVariables(env: NodeJS.ProcessEnv): string[] {
  return Object.keys(env).filter((name) => HIDDEN_FLAGS.test(name) && env[name]?.replace('-no-color', '').trim());
}
