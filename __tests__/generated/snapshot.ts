// A repository's files, and how each of its deployments is really run.
import { posix } from 'node:path';
import { assignments, block, literal } from './hcl.ts';
import { blocksOf, moduleAt, type Module, type Repository, type Stack } from './model.ts';
import { moduleFiles, sourceOf, type Files } from './module-files.ts';

export interface Deployment {
  /** As the report names it. */
  path: string;
  environment?: string;
  /** Where tofu runs. */
  directory: string;
  state: string;
  workspace?: string;
  varFiles?: string[];
  /** A unit's `inputs`, and the outputs of its producer that give more of them. */
  inputs?: Record<string, unknown>;
  dependencyInputs?: Record<string, string>;
  /** The `state` of the deployment whose outputs it reads. */
  producer?: string;
  /** As `tofu init` would record them. */
  modules: { Key: string; Source: string; Dir: string }[];
  /** Its own files of values. It also reads the files in the directories of its modules. */
  reads: string[];
}

export interface Snapshot {
  files: Files;
  /** Each comes after its producer. */
  deployments: Deployment[];
  providers: string[];
  env: Record<string, string>;
}

export const BACKEND = 'terraform {\n  backend "local" {}\n}\n';
const TERRAGRUNT_ROOT = block(
  'remote_state',
  'backend  = "local"',
  'generate = { path = "backend.tf", if_exists = "overwrite" }',
  'config   = { path = "${get_terragrunt_dir()}/terraform.tfstate" }',
);

export const nameOf = ({ path, environment }: { path: string; environment?: string }) =>
  environment ? `${path} (${environment})` : path;

const varFile = (values: object) => `${assignments(values).join('\n')}\n`;
const yaml = (values: object) =>
  Object.entries(values)
    .map(([name, value]) => `${name}: ${JSON.stringify(value)}\n`)
    .join('');

/** The file that holds an environment's values. */
export function valuesPath({ layout, directory, style, name }: Stack, stage: string): string {
  if (layout === 'plain') return `${directory}/${style % 2 ? 'terraform' : 'main.auto'}.tfvars`;
  if (layout === 'workspaces') return style % 2 ? `${directory}/config/${stage}.yaml` : `${directory}/stages.tf`;
  if (layout === 'terragrunt') return `live/${stage}/${name}/terragrunt.hcl`;
  return `${directory}/${[`env/${stage}.tfvars`, `${stage}.tfvars`, `env/${stage}.tfvars.json`][style % 3]}`;
}

type Layout = (stack: Stack, stage: string, path: string) => { files: Files } & Partial<Deployment>;

const withVarFile: Layout = ({ directory, environments, layout }, stage, path) => ({
  environment: stage,
  state: `${directory}/state/${stage}.tfstate`,
  varFiles: [posix.relative(directory, path)],
  files: {
    [path]: path.endsWith('.json') ? JSON.stringify(environments[stage], null, 2) : varFile(environments[stage]),
    ...(layout === 'var-files' && {
      [`${posix.dirname(path)}/${stage}.local.tfbackend`]: varFile({ path: `state/${stage}.tfstate` }),
    }),
  },
});

const LAYOUTS: Record<Stack['layout'], Layout> = {
  plain: ({ directory, environments }, stage, path) => ({
    state: `${directory}/terraform.tfstate`,
    files: { [path]: varFile(environments[stage]) },
  }),
  'var-files': withVarFile,
  settings: withVarFile,
  workspaces: ({ directory, environments }, stage, path) => {
    const locals = path.endsWith('.yaml')
      ? ['config = yamldecode(file("${path.module}/config/${terraform.workspace}.yaml"))']
      : [block('stages =', ...assignments(environments)), 'config = local.stages[terraform.workspace]'];
    return {
      environment: stage,
      workspace: stage,
      state: `${directory}/terraform.tfstate.d/${stage}/terraform.tfstate`,
      files: { [path]: yaml(environments[stage]), [`${directory}/stages.tf`]: `${block('locals', ...locals)}\n` },
    };
  },
  terragrunt: ({ directory, environments, producer, dependencyInputs = {}, style }, stage, path) => {
    const inputs = Object.fromEntries(Object.entries(environments[stage]).filter(([name]) => !dependencyInputs[name]));
    const linked = Object.entries(dependencyInputs).map(
      ([name, output]) => `${name} = dependency.${producer}.outputs.${output}`,
    );
    const readsYaml = style % 3 === 0;
    const values = `${posix.dirname(path)}/values.yaml`;
    const parts = [
      block('include "root"', 'path = find_in_parent_folders("root.hcl")'),
      block('terraform', `source = "../../..//${directory}"`),
      ...(producer ? [block(`dependency "${producer}"`, `config_path = "../${producer}"`)] : []),
      readsYaml
        ? `inputs = merge(yamldecode(file("values.yaml")), { ${linked.join(', ')} })`
        : block('inputs =', ...assignments(inputs), ...linked),
    ];
    return {
      path: posix.dirname(path),
      state: `${posix.dirname(path)}/terraform.tfstate`,
      inputs,
      dependencyInputs,
      files: {
        'live/root.hcl': `${TERRAGRUNT_ROOT}\n`,
        [path]: `${parts.join('\n\n')}\n`,
        ...(readsYaml && { [values]: yaml(inputs) }),
      },
    };
  },
};

function settingsOf(stacks: Stack[]): Files {
  const roots = stacks.flatMap((stack) => [
    `  ${stack.directory}:\n    environments:`,
    ...Object.keys(stack.environments).flatMap((stage) => [
      `      - name: ${stage}`,
      `        var-files: ${literal([posix.relative(stack.directory, valuesPath(stack, stage))])}`,
      `        backend-config: ["path=state/${stage}.tfstate"]`,
    ]),
  ]);
  return stacks.length > 0 ? { '.tofu-converge.yml': `roots:\n${roots.join('\n')}\n` } : {};
}

function installed(repository: Repository, root: string, caller: Module, prefix = ''): Deployment['modules'] {
  return blocksOf(caller, 'module').flatMap((call) => [
    {
      Key: prefix + call.name,
      Source: sourceOf(repository, caller, call),
      Dir: posix.relative(`/repo/${root}`, `/repo/${call.target}`),
    },
    ...installed(repository, root, moduleAt(repository, call.target), `${prefix}${call.name}.`),
  ]);
}

export function snapshotOf(repository: Repository): Snapshot {
  const { modules, stacks, texts, providers, env } = repository;
  const files: Files = Object.assign(
    settingsOf(stacks.filter(({ layout }) => layout === 'settings')),
    ...modules.map((module) => moduleFiles(repository, module)),
  );
  const deployments = new Map<string, Deployment>();
  for (const stack of stacks) {
    const { directory, layout, producer } = stack;
    if (layout !== 'terragrunt') files[`${directory}/backend.tf`] = BACKEND;
    for (const stage of Object.keys(stack.environments)) {
      const { files: own, ...how } = LAYOUTS[layout](stack, stage, valuesPath(stack, stage));
      Object.assign(files, own);
      deployments.set(`${stack.name} ${stage}`, {
        path: directory,
        directory,
        producer: (deployments.get(`${producer} ${stage}`) ?? deployments.get(`${producer} prod`))?.state,
        modules: installed(repository, directory, moduleAt(repository, directory)),
        reads: Object.keys(own),
        ...how,
      } as Deployment);
    }
  }
  for (const [path, text] of Object.entries(texts)) files[path] = (files[path] ?? '') + text;
  return { files, deployments: [...deployments.values()], providers, env };
}
