// A repository that applies from nothing, and has then settled.
import { newCall, newLocal, newLookup, newOutput, newResource } from './blocks.ts';
import { text } from './expressions.ts';
import { moved } from './hcl.ts';
import { INPUTS } from './inputs.ts';
import { addressOf, append, blocksOf, callsOf, newBlock, REMOTE } from './model.ts';
import type { Block, Module, Repository, Stack } from './model.ts';
import type { Random } from './random.ts';

const VALIDATIONS = {
  size: 'contains(["small", "medium", "large"], var.size)',
  replicas: 'var.replicas >= 1 && var.replicas <= 5',
  cidr: 'can(cidrnetmask(var.cidr))',
  names: 'length(var.names) > 0',
};

export function variablesOf(random: Random): Module['variables'] {
  return Object.fromEntries(
    Object.entries(INPUTS).map(([name, { type, value }]) => [
      name,
      {
        type,
        default: name === 'name' ? undefined : value(random),
        validation: random.chance(0.2) ? VALIDATIONS[name] : undefined,
        nullable: random.chance(0.1) ? false : undefined,
      },
    ]),
  );
}

function newModule(repository: Repository, random: Random, directory: string, callees: Module[], first: Block[] = []) {
  const module: Module = { directory, variables: variablesOf(random), blocks: first, statements: [] };
  const scope = { random, earlier: module.blocks };
  const resource = () => newResource(repository, scope);
  const makers = [
    ...Array(random.between(callees.length > 0 ? 0 : 1, 2)).fill(resource),
    ...callees.map((callee) => () => newCall(repository, scope, callee)),
    ...(random.chance(0.4) ? [() => newLocal(repository, scope)] : []),
    ...(random.chance(0.2) ? [() => newLookup(repository, scope)] : []),
  ];
  for (const make of [...random.shuffled(makers), resource]) module.blocks.push(make());

  const [main, last] = [random.pick(blocksOf(module, 'resource')), module.blocks.at(-1)];
  // What is looked up is used, as nobody writes a lookup for nothing.
  for (const { id } of blocksOf(module, 'data')) {
    const user = { input: `@one(${id},value)`, ...(random.chance(0.6) && { triggers_replace: `@one(${id},id)` }) };
    append(
      module,
      newBlock(repository, {
        kind: 'resource',
        type: 'terraform_data',
        recipe: 'text',
        name: `user_${id}`,
        args: user,
      }),
    );
  }
  if (random.chance(0.2)) module.statements.push(moved(`${main.type}.former`, addressOf(main)));
  append(module, newOutput(repository, 'id', `@one(${main.id},id)`));
  append(module, newOutput(repository, 'endpoint', random.chance(0.6) ? `@one(${last.id},value)` : text(scope)));
  append(module, newOutput(repository, 'names', '@in(names)'));
  repository.modules.push(module);
  return module;
}

export function valuesOf(random: Random, layout: Stack['layout'], stage: string, inputs: string[]) {
  const given = layout === 'workspaces' ? Object.keys(INPUTS) : ['name', ...inputs];
  return { stage, ...Object.fromEntries(given.map((name) => [name, INPUTS[name].value(random)])) };
}

function remoteState(repository: Repository, producer: Stack, reader: Stack): Block {
  const stage = reader.layout === 'plain' ? 'prod' : '${@in(stage)}';
  const folder = `${reader.style % 2 ? '${path.module}/' : ''}../${producer.name}`;
  const where = {
    plain: { config: `{ path = "${folder}/terraform.tfstate" }` },
    workspaces: { workspace: `"${stage}"`, config: `{ workspace_dir = "${folder}/terraform.tfstate.d" }` },
  }[producer.layout] ?? { config: `{ path = "${folder}/state/${stage}.tfstate" }` };
  return newBlock(repository, {
    kind: 'data',
    type: 'terraform_remote_state',
    name: producer.name,
    target: producer.directory,
    args: { backend: '"local"', ...where },
    exports: { id: 'outputs.id', value: 'outputs.endpoint' },
  });
}

function addStack(repository: Repository, random: Random, stack: Stack, stages: string[], shared: Module[]) {
  const { layout } = stack;
  const inputs = random.some(Object.keys(INPUTS).slice(1), 3, 6);
  for (const stage of layout === 'plain' ? ['prod'] : stages) {
    stack.environments[stage] = valuesOf(random, layout, stage, inputs);
  }
  const producer = random.chance(0.45) ? random.pick(repository.stacks) : undefined;
  stack.producer = producer?.name;
  if (producer && layout === 'terragrunt') {
    stack.dependencyInputs = {
      upstream: random.pick(['id', 'endpoint']),
      ...(random.chance(0.4) && { names: 'names' }),
    };
  }
  const links = producer && layout !== 'terragrunt' ? [remoteState(repository, producer, stack)] : [];
  const callees = Array.from({ length: random.between(1, 2) }, () => random.pick(shared));
  const module = newModule(repository, random, stack.directory, callees, links);
  module.byWorkspace = layout === 'workspaces';
  module.variables = module.byWorkspace ? {} : { stage: { type: 'string' }, ...module.variables };
  repository.stacks.push(stack);
  if (repository.secrets.length > 0) plantSecrets(repository, random, module);
}

/** `token` and `password` come from the pipeline, and `signing_key` is a default. Only `token` is not sensitive. */
function plantSecrets(repository: Repository, random: Random, module: Module) {
  module.variables.token = { type: 'string' };
  module.variables.password = { type: 'string', sensitive: true };
  module.variables.signing_key = { type: 'string', sensitive: true, default: repository.secrets[2] };
  const holder = (name: string, fields: Partial<Block>) =>
    append(module, newBlock(repository, { kind: 'resource', type: 'terraform_data', recipe: 'text', name, ...fields }));
  holder('login', { args: { input: random.pick(['var.password', '"${var.signing_key}:${var.token}"']) } });
  const over = random.pick(['[var.token]', '[upper(var.token)]', '[substr(var.token, 2, 12), "api"]']);
  if (random.chance(0.5)) holder('grant', { repeat: { kind: 'indexed', over }, args: { input: '@item' } });
}

export function newRepository(random: Random): Repository {
  const { chance, pick, between, some } = random;
  const secret = () => Array.from({ length: 24 }, () => pick([...'bcdfghjkmnpqrstvwxz23456789'])).join('');
  const secrets = chance(0.3) ? [secret(), secret(), secret()] : [];
  const repository: Repository = {
    modules: [],
    stacks: [],
    // A plan that starts a provider costs four times as much.
    providers: chance(0.2) ? [pick(['random', 'random', 'null', 'local', 'time'])] : [],
    release: 'v1',
    texts: { 'README.md': '# Infrastructure\n', '.gitignore': '.terraform\n.terragrunt-cache\n*.tfstate\n' },
    env: secrets.length > 0 ? { TF_VAR_token: secrets[0], TF_VAR_password: secrets[1] } : {},
    secrets,
    lastId: 0,
  };
  const shared: Module[] = chance(0.1) ? [newModule(repository, random, REMOTE, [])] : [];
  for (const name of some(['service', 'storage', 'network', 'monitoring'], 1, 3)) {
    const leaves = shared.filter((module) => blocksOf(module, 'module').length === 0);
    shared.push(newModule(repository, random, `modules/${name}`, chance(0.4) ? some(leaves, 1, 1) : []));
  }

  const usesTerragrunt = chance(0.2);
  const parent = usesTerragrunt ? 'units/' : pick(['', 'stacks/', 'infra/roots/']);
  const stages = chance(0.2) ? ['dev', 'staging', 'prod'] : ['dev', 'prod'];
  for (const name of ['core', 'app', 'edge'].slice(0, pick([1, 2, 2, 2, 3]))) {
    const layout = usesTerragrunt
      ? 'terragrunt'
      : random.weighted({ plain: 3, 'var-files': 3, settings: 1, workspaces: 2 });
    const stack = { name, directory: parent + name, layout, style: between(0, 5), environments: {} } as Stack;
    addStack(repository, random, stack, stages, shared);
  }
  for (const module of shared.toReversed()) {
    if (callsOf(repository, module).length === 0) repository.modules.splice(repository.modules.indexOf(module), 1);
  }
  return repository;
}
