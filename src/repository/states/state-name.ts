// Where a state is kept, as its writer's backend and as its readers say it.
import { isAbsolute, join, posix, relative, resolve } from 'node:path';
import type { BlockInstance } from '../../eval/block-instance.ts';
import { Evaluation } from '../../eval/evaluation.ts';
import type { Root } from '../../eval/root.ts';
import { named, symbolicText, WORKING_DIRECTORY } from '../../eval/symbol.ts';
import { entriesIn, isNull, isSequence, object, type Value } from '../../eval/value.ts';
import type { Body } from '../../hcl/ast.ts';
import { cached } from '../../model/cache.ts';
import { ANY_TEXT, DEFAULT_WORKSPACE } from '../../model/deployment.ts';
import { backendTypeOf } from '../../semantic/module.ts';
import type { DeploymentLoader } from '../deployment-loader.ts';
import { remoteStateOf } from '../deployments/terragrunt/generated.ts';
import { isOpen } from '../deployments/terragrunt/merge.ts';
import { isInside } from '../paths.ts';

/** Its texts have symbols for what the repository does not show. */
export interface StateName {
  readonly backend: string;
  /** The bucket, container or organisation. */
  readonly store: string;
  readonly path: string;
}

/** A backend with its settings, which is one state for each workspace. */
export type Backend = (workspace: string) => StateName;

type Setting = (name: string, fallback?: string) => string;
type Layout = (setting: Setting, workspace: string, isDefault: boolean) => [store: string, path: string];

/** Stands for a setting that a pipeline supplies. */
export const SUPPLIED = named('supplied')();

const inFolders: Layout = (setting, workspace, isDefault) => [
  setting('bucket'),
  posix.join(setting('prefix', 'env:'), isDefault ? '' : workspace, setting('key', 'terraform.tfstate')),
];

const hosted: Layout = (setting, workspace) => [
  setting('organization'),
  setting('workspaces.name', setting('workspaces.prefix', '') + workspace),
];

const LAYOUTS: Readonly<Record<string, Layout>> = {
  local: (setting, workspace, isDefault) => [
    '',
    isDefault
      ? setting('path', 'terraform.tfstate')
      : `${setting('workspace_dir', 'terraform.tfstate.d')}/${workspace}/terraform.tfstate`,
  ],
  s3: (setting, workspace, isDefault) => [
    setting('bucket'),
    isDefault ? setting('key') : `${setting('workspace_key_prefix', 'env:')}/${workspace}/${setting('key')}`,
  ],
  // Few roots leave the prefix empty, and many leave it to the pipeline.
  gcs: (setting, workspace) => [setting('bucket'), posix.join(setting('prefix'), `${workspace}.tfstate`)],
  azurerm: (setting, workspace, isDefault) => [
    `${setting('storage_account_name')}/${setting('container_name')}`,
    setting('key') + (isDefault ? '' : `env:${workspace}`),
  ],
  consul: (setting, workspace, isDefault) => ['', setting('path') + (isDefault ? '' : `-env:${workspace}`)],
  http: (setting) => ['', setting('address')],
  kubernetes: (setting, workspace) => [setting('namespace', 'default'), `${workspace}-${setting('secret_suffix')}`],
  pg: (setting, workspace) => [SUPPLIED, `${setting('schema_name', 'terraform_remote_state')}/${workspace}`],
  oss: inFolders,
  cos: inFolders,
  remote: hosted,
};

/** `directory` is absolute. A local path starts there. */
function backendOf(type: string, settings: Value, directory: string): Backend | undefined {
  const backend = type === 'cloud' ? 'remote' : type;
  const layout = Object.hasOwn(LAYOUTS, backend) ? LAYOUTS[backend] : undefined;
  const setting: Setting = (name, fallback = SUPPLIED) => {
    let value = settings;
    for (const step of name.split('.')) {
      const holder = isSequence(value) ? (value.items[0] ?? value) : value;
      const part = entriesIn(holder).get(step);
      if (part === undefined || isNull(part)) return isOpen(holder) ? SUPPLIED : fallback;
      value = part;
    }
    return symbolicText(value) ?? SUPPLIED;
  };
  const names = new Map<string, StateName>();
  return (
    layout &&
    ((given) =>
      cached(names, given, (workspace) => {
        const [store, path] = layout(
          setting,
          workspace.replaceAll(ANY_TEXT, SUPPLIED),
          workspace === DEFAULT_WORKSPACE,
        );
        const local = (): string => resolve(directory, path.replace(WORKING_DIRECTORY(), directory));
        return { backend, store, path: backend === 'local' ? local() : path };
      }))
  );
}

/** The state that a `terraform_remote_state` or `tfe_outputs` reads. */
export function stateReadBy(lookup: BlockInstance, directory: string): StateName | undefined {
  const { block } = lookup;
  const valueOf = (name: string): Value | undefined => lookup.argument(name)?.value;
  const textOf = (name: string, fallback: string): string => {
    const value = valueOf(name);
    return value === undefined || isNull(value) ? fallback : (symbolicText(value) ?? SUPPLIED);
  };
  if (block.mode === 'data' && block.type === 'tfe_outputs')
    return { backend: 'remote', store: textOf('organization', SUPPLIED), path: textOf('workspace', SUPPLIED) };
  const backend = backendOf(textOf('backend', ''), valueOf('config') ?? object(new Map()), directory);
  return backend?.(textOf('workspace', DEFAULT_WORKSPACE));
}

/**
 * From the block, Terragrunt and `-backend-config`, in that order. `loader` is the one that loaded the root. Local
 * paths are given as if the root lay in `directory`, and its repository at `top`.
 */
export function backendIn(root: Root, loader: DeploymentLoader, directory: string, top: string): Backend | undefined {
  const { deployment, tree } = root;
  const { checkout, varFiles } = loader;
  const { rootScope } = Evaluation.under(root, {});
  const settingsIn = (body: Body | undefined): [string, Value][] => [
    ...[...(body?.attributes ?? [])].map(([name, one]): [string, Value] => [name, rootScope.evaluate(one.value).value]),
    ...(body?.blocks ?? []).map((block): [string, Value] => [block.type, object(new Map(settingsIn(block)))]),
  ];
  const { config } = loader.unitAt(deployment.root, deployment) ?? {};
  const ofUnit = config && remoteStateOf(config);
  const given = deployment.backendConfig.flatMap((setting): [string, Value][] => {
    const [name = '', ...value] = setting.split('=');
    return value.length > 0 ? [[name, value.join('=')]] : settingsIn(varFiles.at(checkout.absolute(setting)).body);
  });
  const settings = new Map([...settingsIn(tree.module.backend), ...entriesIn(ofUnit?.get('config')), ...given]);
  const path = settings.get('path');
  if (typeof path === 'string' && isAbsolute(path)) {
    const own = checkout.absolute(deployment.root);
    const [from, to] = isInside(own, path) ? [own, directory] : [loader.top, top];
    if (isInside(from, path)) settings.set('path', join(to, relative(from, path)));
  }
  const type = ofUnit?.get('backend') ?? backendTypeOf(tree.module) ?? 'local';
  return typeof type === 'string' ? backendOf(type, object(settings), directory) : undefined;
}
