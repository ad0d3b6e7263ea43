// New blocks, which are sound at the base.
import { flag, list, plainText, reference, repetition, text, type Scope } from './expressions.ts';
import { condition, literal } from './hcl.ts';
import { INPUTS } from './inputs.ts';
import { newBlock, type Block, type Module, type Repository } from './model.ts';
import type { Random } from './random.ts';

type Argument = (scope: Scope) => string;
interface Recipe {
  type: string;
  required: Record<string, Argument>;
  optional?: Record<string, Argument>;
  /** The attributes to export as `value`, and as `id` where that is not `id`. */
  value: string[];
  id?: string;
}

const oneOf =
  (...choices: string[]): Argument =>
  ({ random }) =>
    random.pick(choices);
const textMap: Argument = (scope) => `{ value = ${text(scope)} }`;
const trigger: Argument = (scope) => scope.random.pick([text(scope), `[${text(scope)}]`, textMap(scope)]);
const record: Argument = (scope) => {
  const more = [
    'tags = @in(tags)',
    'replicas = @in(replicas)',
    'names = toset(@in(names))',
    'settings = @in(settings)',
  ];
  return `{ name = ${text(scope)}, ${scope.random.pick(more)} }`;
};
const fileName: Argument = ({ random }) => `"out/\${@in(name)}-${random.between(1000, 9999)}-\${@item}.txt"`;
const small = oneOf('2', '3', '4', '@in(replicas) + 1');

export const RESOURCES: Record<string, Recipe> = {
  text: {
    type: 'terraform_data',
    required: { input: text },
    optional: { triggers_replace: trigger },
    value: ['output', 'output', 'input'],
  },
  record: {
    type: 'terraform_data',
    required: { input: record },
    optional: { triggers_replace: trigger },
    value: ['output.name', 'input.name'],
  },
  trigger: { type: 'terraform_data', required: { triggers_replace: trigger }, value: ['id'] },
  pet: { type: 'random_pet', required: { prefix: text }, optional: { length: small }, value: ['prefix'] },
  id: {
    type: 'random_id',
    required: { byte_length: small },
    optional: { keepers: textMap },
    value: ['dec'],
    id: 'hex',
  },
  string: {
    type: 'random_string',
    required: { length: oneOf('8', '12', '16') },
    optional: { special: oneOf('true', 'false'), keepers: textMap },
    value: ['result'],
  },
  null: { type: 'null_resource', required: { triggers: textMap }, value: ['triggers.value', 'triggers["value"]'] },
  file: {
    type: 'local_file',
    required: { filename: fileName, content: text },
    optional: { file_permission: oneOf('"0644"', '"0600"', '"0777"') },
    value: ['filename', 'content'],
  },
  moment: { type: 'time_static', required: { triggers: textMap }, value: ['triggers.value'], id: 'rfc3339' },
  offset: {
    type: 'time_offset',
    required: { offset_days: small },
    optional: { triggers: textMap },
    value: ['rfc3339'],
    id: 'base_rfc3339',
  },
};

const NOUNS = 'queue cache bucket table topic role gateway volume zone alarm cluster proxy index vault job'.split(' ');

/** A name that no other block of the repository has had. */
export const freshName = (repository: Repository, { pick }: Random) => `${pick(NOUNS)}_${++repository.lastId}`;

/** Resources that have an instance in every environment of the base. */
export const alwaysThere = (blocks: Block[]) =>
  blocks.filter(({ kind, repeat }) => kind === 'resource' && !['toggle', 'enabled'].includes(repeat.kind));

export function dependsOn({ random, earlier }: Scope): Record<string, string> {
  const target = random.pick(earlier.filter(({ kind }) => kind === 'resource' || kind === 'module'));
  return target ? { depends_on: `[@at(${target.id})]` } : {};
}

export function ignoredChanges({ pick }: Random, { args, recipe }: Block): string {
  const names = Object.keys(args).filter((name) => name !== 'depends_on');
  const parts = { record: ['[input.name]', '[input["tags"]]'], null: ['[triggers["value"]]'] }[recipe] ?? [];
  return pick([`[${pick(names)}]`, `[${pick(names)}]`, 'all', ...parts]);
}

export function replaceTrigger({ random, earlier }: Scope): Record<string, string> {
  const target = random.pick(alwaysThere(earlier));
  if (!target) return {};
  const attribute = target.recipe === 'text' ? random.pick(['id', 'input', 'output']) : 'id';
  const part = target.repeat.kind === 'single' && random.chance(0.5) ? `.${attribute}` : '';
  return { replace_triggered_by: `[@at(${target.id})${part}]` };
}

export function newResource(repository: Repository, scope: Scope): Block {
  const { random } = scope;
  const { chance, pick } = random;
  const ofProviders = Object.keys(RESOURCES).filter((name) =>
    repository.providers.some((provider) => RESOURCES[name].type.startsWith(provider)),
  );
  const recipe = (chance(0.5) && pick(ofProviders)) || random.weighted({ text: 5, record: 3, trigger: 2 });
  const { type, required, optional = {}, value, id = 'id' } = RESOURCES[recipe];
  const written = [...Object.entries(required), ...Object.entries(optional).filter(() => chance(0.4))];
  const block = newBlock(repository, {
    kind: 'resource',
    name: freshName(repository, random),
    type,
    recipe,
    repeat: repetition(random),
    args: Object.fromEntries(written.map(([name, argument]) => [name, argument(scope)])),
    exports: { id, value: pick(value) },
  });
  if (chance(0.08)) Object.assign(block.args, dependsOn(scope));
  if (chance(0.1)) block.lifecycle.ignore_changes = ignoredChanges(random, block);
  if (chance(0.1)) Object.assign(block.lifecycle, replaceTrigger(scope));
  if (chance(0.1)) block.lifecycle.create_before_destroy = 'true';
  if (chance(0.03)) block.lifecycle.prevent_destroy = 'true';
  if (chance(0.06)) block.conditions.push(condition('precondition', pick(['@in(replicas) <= 3', '@in(name) != ""'])));
  return block;
}

/** It reads a file beside the module. With `depends_on`, a change to another block puts it off until apply. */
export function newLookup(repository: Repository, scope: Scope): Block {
  const [type, args, value] = repository.providers.includes('local')
    ? ['local_file', { filename: '"${path.module}/banner.tftpl"' }, 'content']
    : [
        'terraform_remote_state',
        { backend: '"local"', config: '{ path = "${path.module}/legacy.json" }' },
        'outputs.zone',
      ];
  return newBlock(repository, {
    kind: 'data',
    name: freshName(repository, scope.random),
    type,
    args: { ...args, ...(scope.random.chance(0.7) && dependsOn(scope)) },
    exports: { id: value, value },
  });
}

export function newLocal(repository: Repository, scope: Scope): Block {
  const name = freshName(repository, scope.random);
  return newBlock(repository, { kind: 'local', name, args: { value: text(scope) }, exports: { id: '', value: '' } });
}

export function callArgument(scope: Scope, input: string): string {
  const { random } = scope;
  if (input === 'upstream') return reference(scope) ?? plainText(random);
  if (input === 'names' && random.chance(0.4)) return list(random);
  if (input === 'monitored' && random.chance(0.4)) return flag(random);
  return random.chance(0.7) ? `@in(${input})` : literal(INPUTS[input].value(random));
}

export function newCall(repository: Repository, scope: Scope, callee: Module): Block {
  const { random } = scope;
  const name = freshName(repository, random);
  const passed = Object.keys(INPUTS).filter((input) => input !== 'name' && random.chance(0.6));
  return newBlock(repository, {
    kind: 'module',
    name,
    target: callee.directory,
    repeat: random.chance(0.45) ? repetition(random) : { kind: 'single' },
    args: {
      name: `"\${@in(name)}-${name}-\${@item}"`,
      ...Object.fromEntries(passed.map((input) => [input, callArgument(scope, input)])),
      ...(random.chance(0.12) && dependsOn(scope)),
    },
    exports: { id: 'id', value: 'endpoint' },
  });
}

export function newOutput(repository: Repository, name: string, value: string): Block {
  return newBlock(repository, { kind: 'output', name, args: { value } });
}
