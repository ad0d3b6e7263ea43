import { posix } from 'node:path';
import type { Rule } from '../engine/rule.ts';
import type { DeploymentContext } from '../engine/context.ts';
import { convergenceOf } from '../simulate/convergence.ts';
import { generatedType } from '../eval/arguments.ts';
import type { BlockInstance } from '../eval/block-instance.ts';
import { dependsOnWorld, reachableFrom, type Cell } from '../eval/cell.ts';
import { providerArgument, providerConfigOf } from '../eval/provider-config.ts';
import type { Root } from '../eval/root.ts';
import { fingerprint } from '../eval/symbol.ts';
import { isMapping, isOpaque, isSequence, isUnknown, isWhollyKnown, NULL, type Value } from '../eval/value.ts';
import type { Body } from '../hcl/ast.ts';
import { allAttributes } from '../hcl/walk.ts';
import type { Module, Resource } from '../semantic/module.ts';
import { referencesIn } from '../semantic/references.ts';
import { textOf, type Range } from '../model/range.ts';
import { mayIgnoreTag } from '../simulate/ignored-tags.ts';
import { declarationsOf, managedInstances } from '../simulate/inventory.ts';
import type { Sighting } from '../simulate/model-world.ts';
import { sightingsOf } from '../simulate/oscillation.ts';
import type { Round, Simulation } from '../simulate/rounds.ts';
import { isIgnored, type ValuePath } from '../semantic/ignored-changes.ts';
import { addressOf, suspectAt, type Description, type Suspect } from '../engine/suspect.ts';
import { trailOf } from '../engine/trail.ts';

const CHANGING_CALL = /\b(timestamp|plantimestamp|uuid|bcrypt)\s*\(/;
const TEMPLATE_PATH = /templatefile\(\s*"(\$\{path\.module\}\/)?(?:\$\{path\.root\}\/)?([^"$]+)"/g;
/** Their purpose is to force a change, or they are never compared. */
const DELIBERATE_ARGUMENT = /^triggers(_replace)?$|_wo$/;
const ACTIONS = ['aws_lambda_invocation', 'null_resource'];
const CHANGE_EVERY_TIME = ['+ create', '~ change', '~ change'];

/** The rounds that go on for ever. */
interface History {
  readonly last: Round;
  readonly sightings: readonly Sighting[];
  /** Each one's instances, by address. */
  readonly rounds: readonly ReadonlyMap<string, BlockInstance>[];
  readonly unstable: (instance: BlockInstance) => boolean;
}

const scansByModule = new WeakMap<Module, { readonly calls: boolean; readonly templates: RegExpExecArray[] }>();

/** In the module's own files, or in a template that they name. */
function callsChangingFunction(module: Module, { files, tree }: Root): boolean {
  const scan = scansByModule.get(module) ?? {
    calls: module.files.some(({ text }) => CHANGING_CALL.test(text)),
    templates: module.files.flatMap(({ text }) => [...text.matchAll(TEMPLATE_PATH)]),
  };
  scansByModule.set(module, scan);
  const inTemplate = ([, inModule, path = '']: RegExpExecArray): boolean => {
    const folder = inModule ? posix.relative(tree.module.directory, module.directory) : '';
    return CHANGING_CALL.test(new TextDecoder().decode(files.read(posix.join(folder, path))));
  };
  return scan.calls || scan.templates.some(inTemplate);
}

/** A resource that stands for an action, and is meant to run at every apply. */
function runsEveryTime({ type, block, address }: Resource, module: Module): boolean {
  if (type !== 'terraform_data') return ACTIONS.includes(type);
  const triggers = [...module.resources.values()].flatMap(
    ({ lifecycle }) => lifecycle?.attributes.get('replace_triggered_by') ?? [],
  );
  const isTrigger = triggers.some(({ value }) =>
    referencesIn(value).some((reference) => reference.address === address),
  );
  return isTrigger || block.blocks.some((nested) => nested.type === 'provisioner');
}

/** Every part of a value that has no parts of its own, with its path. */
function leavesOf(value: Value, path: ValuePath): [ValuePath, Value][] {
  const entries = isSequence(value)
    ? [...value.items.entries()]
    : isMapping(value) || isOpaque(value)
      ? [...(value.entries ?? [])]
      : [];
  return entries.length > 0
    ? entries.flatMap(([key, part]) => leavesOf(part, [...path, String(key)]))
    : [[path, value]];
}

/** The argument that a path leads to, through nested blocks. */
function argumentAt(body: Body, [name = '', position, ...rest]: ValuePath): Range | undefined {
  const blocks = body.blocks.filter((block) => generatedType(block) === name);
  const block = blocks[Math.min(Number(position) || 0, blocks.length - 1)];
  const content = block?.type === 'dynamic' ? block.blocks[0] : block;
  return body.attributes.get(name) ?? (content && argumentAt(content, rest)) ?? block?.header;
}

function describe(cell: Cell, range: Range, cause: string, details: Pick<Description, 'related' | 'help'>): Suspect {
  return suspectAt(cell, {
    rule: perpetualDiff.name,
    severity: 'warning',
    message: `\`${addressOf(cell)}\` changes at every apply, because of ${cause}`,
    at: { range, text: 'differs at every plan' },
    applies: CHANGE_EVERY_TIME,
    cause,
    ...details,
  });
}

function fromChangingCall(cell: Cell, range: Range, value: Value): Suspect[] {
  if (!isUnknown(value)) return [];
  const { origin } = value;
  const keeper = /uuid/.test(origin.name)
    ? 'random_uuid'
    : /bcrypt/.test(origin.name)
      ? 'random_password'
      : 'time_static';
  const help = `take the value from a \`${keeper}\` resource, which keeps it in state, or name this argument in \`ignore_changes\``;
  return [describe(cell, range, `\`${origin.name}\``, { related: trailOf(cell, origin), help })];
}

/** Silent for a value that only follows another resource, or an object that comes and goes: those have the finding. */
function fromWorld(cell: Cell, range: Range, history: History): Suspect[] {
  const sources = reachableFrom(cell, ({ block }) => block?.mode !== 'managed');
  const sightings = sightingsOf(sources, history.sightings).filter(({ object }) => !history.unstable(object));
  if (sightings.length > 0) {
    const asks = [...new Set(sightings.flatMap((sighting) => sighting.asks))];
    const related = asks.map((ask) => ({ range: ask, text: 'reads back what the last apply wrote' }));
    const help = 'pass the value in as a variable, in place of reading it back';
    return [describe(cell, range, 'what the last apply wrote', { related, help })];
  }
  const help = 'take the time from a `time_static` resource';
  const hasClock = sources.some(({ kind, range }) => kind !== 'attribute' && textOf(range).includes('plantimestamp'));
  return hasClock ? [describe(cell, range, '`plantimestamp()`', { help })] : [];
}

/** What stands for a part that a value lacks. Undefined where it may only be hidden from us. */
function absentFrom(whole: Value | undefined): Value | undefined {
  return whole !== undefined && isWhollyKnown(whole) ? NULL : undefined;
}

function keepsChanging(values: readonly (Value | undefined)[]): boolean {
  const texts = values.map((value) => (value !== undefined && isWhollyKnown(value) ? fingerprint(value) : undefined));
  return texts.every((text, at) => text !== undefined && text !== texts[at - 1]);
}

function ofInstance(instance: BlockInstance, history: History): Suspect[] {
  const { block, scope } = instance;
  if (block.mode !== 'managed' || runsEveryTime(block, scope.module)) return [];
  return instance.arguments().flatMap(([name, cell]) => {
    if (DELIBERATE_ARGUMENT.test(name)) return [];
    const earlier =
      dependsOnWorld(cell) && history.rounds.length > 1
        ? history.rounds.map((all) => all.get(instance.address)?.argument(name)?.value)
        : [];
    const byPath = earlier.map(
      (value) => new Map(value === undefined ? [] : leavesOf(value, [name]).map(([path, leaf]) => [path.join(), leaf])),
    );
    return leavesOf(cell.value, [name]).flatMap(([path, leaf]) => {
      const changes =
        byPath.length > 0 &&
        keepsChanging(byPath.map((leaves, at) => leaves.get(path.join()) ?? absentFrom(earlier[at])));
      if ((!changes && !isUnknown(leaf)) || isIgnored(block, path)) return [];
      if (name === 'tags' && mayIgnoreTag(instance, path[1])) return [];
      const range = argumentAt(block.arguments, path) ?? cell.range;
      return changes ? fromWorld(cell, range, history) : fromChangingCall(cell, range, leaf);
    });
  });
}

/** Tags that a provider adds to every resource. */
function ofProviders(instances: readonly BlockInstance[]): Suspect[] {
  const configs = new Map(instances.map(providerConfigOf).map((config) => [config.block, config]));
  return [...configs.values()].flatMap((config) => {
    const cell = providerArgument(config, 'default_tags') ?? providerArgument(config, 'default_labels');
    if (!cell || !config.block || providerArgument(config, 'ignore_tags')) return [];
    const range = allAttributes(config.block).find(
      ({ start, end }) => start >= cell.range.start && end <= cell.range.end,
    );
    return leavesOf(cell.value, []).flatMap(([, leaf]) => fromChangingCall(cell, range ?? cell.range, leaf));
  });
}

/** A `count` or `for_each` that gains instances at every apply. */
function ofGrowth({ steady }: Simulation, history: History): Suspect[] {
  return [...history.last.guards].flatMap(([address, { cell }]) => {
    const sizes = steady.map(({ guards }) => guards.get(address)?.keys?.length ?? NaN);
    return sizes.length > 2 && sizes.every((size, at) => at === 0 || size > (sizes[at - 1] ?? NaN))
      ? fromWorld(cell, cell.range, history)
      : [];
  });
}

function changesIn(simulation: Simulation): Suspect[] {
  const instancesByRound = simulation.steady.map(({ evaluation }) => [...managedInstances(evaluation).values()].flat());
  const [last, instances = []] = [simulation.steady.at(-1), instancesByRound.at(-1)];
  if (!last) return [];
  const rounds = instancesByRound.map((all) => new Map(all.map((instance) => [instance.address, instance])));
  const unstable = ({ address }: BlockInstance): boolean =>
    !simulation.reachedBound && rounds.some((all) => !all.has(address));
  const history = { last, rounds, unstable, sightings: simulation.steady.flatMap(({ world }) => world.sightings) };
  return [
    ...instances.flatMap((instance) => ofInstance(instance, history)),
    ...ofProviders(instances),
    ...ofGrowth(simulation, history),
  ];
}

function check({ evaluation, plan, root, scenario }: DeploymentContext): Suspect[] {
  if (scenario) return [];
  const { feedsBack, inEmptyCloud } = convergenceOf(evaluation, plan);
  const hasClock = declarationsOf(root.tree).modules.some((module) => callsChangingFunction(module, root));
  return feedsBack || hasClock ? changesIn(inEmptyCloud()) : [];
}

export const perpetualDiff: Rule = {
  name: 'perpetual-diff',
  summary: 'An argument changes on every apply',
  check,
};
