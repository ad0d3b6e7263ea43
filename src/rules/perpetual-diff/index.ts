import type { DeploymentContext } from '../../engine/context.ts';
import type { Rule } from '../../engine/rule.ts';
import { addressOf, suspectAt, type FindingDraft, type Suspect } from '../../engine/suspect.ts';
import { argumentNames } from '../../eval/arguments.ts';
import { reachableFrom, type Cell } from '../../eval/cell.ts';
import { providerArgument } from '../../eval/provider-config.ts';
import type { Origin } from '../../eval/value.ts';
import type { Use } from '../../flow/uses.ts';
import { convergenceOf, type Convergence } from '../../forecast/simulation/convergence.ts';
import { mayIgnoreTag } from '../../forecast/simulation/ignored-tags.ts';
import { inventoryOf } from '../../forecast/simulation/inventory.ts';
import type { Observation } from '../../forecast/simulation/observation.ts';
import { generatedType, writtenAlong } from '../../hcl/walk.ts';
import { distinct, groupBy } from '../../model/group.ts';
import { encloses, type Range } from '../../model/range.ts';
import { KEEPERS, providerOf } from '../../providers/index.ts';
import { callsIn } from '../../semantic/declarations.ts';
import { isIgnored } from '../../semantic/ignored-changes.ts';
import { withoutAlias, type Resource } from '../../semantic/module.ts';
import { trailOf } from '../shared/trail.ts';
import {
  changesIn,
  changesOf,
  forcesChange,
  growingGuardsOf,
  hidesToken,
  instancesIn,
  runsEveryTime,
} from './changes.ts';
import { changingBlocksOf, changingTemplateUsesOf, changingUsesOf } from './changing-sources.ts';
import { afterAlwaysRunSteps, inOtherForms } from './replacements.ts';

function describe(cell: Cell, range: Range, cause: string, details: Pick<FindingDraft, 'related' | 'help'>): Suspect {
  return suspectAt(cell, {
    rule: perpetualDiff.name,
    severity: 'warning',
    message: `\`${addressOf(cell)}\` changes at every apply, because it is built from ${cause}`,
    at: { range, text: 'this has a new value in every plan' },
    applies: ['+ create', '~ change', '~ change'],
    cause,
    ...details,
  });
}

function fromOrigin(cell: Cell, range: Range, origin: Origin): Suspect {
  const [, keeper] = Object.entries(KEEPERS).find(([name]) => origin.name.endsWith(`${name}()`)) ?? [];
  const cure = keeper
    ? `take the value from a \`${keeper}\` resource, which keeps it in state`
    : 'use a value that stays the same';
  const help = `${cure}, or name this argument in \`ignore_changes\``;
  return describe(cell, range, `\`${origin.name}\``, { related: trailOf(cell, origin), help });
}

/** Silent for a value that only follows another resource, or an object that comes and goes: those have the finding. */
function fromWorld(cell: Cell, range: Range, { steadyPlans, inEmptyCloud }: Convergence): Suspect[] {
  const [plans, sources] = [steadyPlans(), reachableFrom(cell, ({ block }) => block?.mode !== 'managed')];
  const stays = ({ object: { scope, block, address } }: Observation): boolean =>
    inEmptyCloud().reachedBound ||
    plans.every((plan) => instancesIn(plan, { node: scope.node, block }).some((one) => one.address === address));
  const asks = plans
    .flatMap(({ world }) => world.observations.madeBy(sources))
    .filter(stays)
    .map((one) => one.asks);
  if (asks.length > 0) {
    const related = distinct(asks.flat()).map((range) => ({
      range,
      text: 'this reads back what the last apply wrote',
    }));
    const help = 'pass the value in as a variable, and do not read it back';
    return [describe(cell, range, 'what the last apply wrote', { related, help })];
  }
  const readsClock = (source: Cell): boolean =>
    source.kind !== 'attribute' &&
    !!callsIn(source.scope.module)
      .get('plantimestamp')
      ?.some(({ call }) => encloses(source.range, call));
  const help = `take the time from a \`${KEEPERS.timestamp}\` resource, which keeps it in state`;
  return sources.some(readsClock) ? [describe(cell, range, '`plantimestamp()`', { help })] : [];
}

/** The arguments that hold these uses. Any argument may take a part of the block's `for_each`. */
function argumentsWith({ arguments: body, repetition }: Resource, uses: readonly Use[]): string[] {
  const holds = (range: Range): boolean => uses.some(({ attribute }) => encloses(range, attribute));
  if (repetition && holds(repetition.attribute)) return argumentNames(body);
  const names = [...body.attributes].flatMap(([name, attribute]) => (holds(attribute) ? name : []));
  return [...new Set([...names, ...body.blocks.filter(holds).map(generatedType)])];
}

/** `uses` are those in one block. */
function inResource(uses: readonly [Use, ...Use[]], convergence: Convergence): Suspect[] {
  const [{ node, declaration }] = uses;
  const block = declaration.repeatable;
  if (block?.mode !== 'managed') return [];
  const isAction = runsEveryTime(node, block);
  const tags = providerOf(block.type)?.tags?.argument;
  return changesOf(convergence.steadyPlans(), { node, block }, argumentsWith(block, uses)).flatMap((change) => {
    const { cell, path, origin, instance } = change;
    const [name = '', key] = path;
    const isMeant = (isAction || forcesChange(instance, change)) && !hidesToken(change);
    if (isMeant || isIgnored(block, path) || (name === tags && mayIgnoreTag(instance, key))) return [];
    const range = writtenAlong(block.arguments, path) ?? cell.range;
    return origin ? [fromOrigin(cell, range, origin)] : fromWorld(cell, range, convergence);
  });
}

/** Tags that a provider adds to every resource. */
function inProvider({ node, declaration: { block }, attribute }: Use, convergence: Convergence): Suspect[] {
  const [name] = [...node.module.providers].find(([, one]) => one === block) ?? [''];
  const provider = providerOf(withoutAlias(name));
  const [scope] = convergence.steadyPlans().at(-1)?.evaluation.scopesAt(node) ?? [];
  if (!scope || !provider || ![...inventoryOf(node.tree).managedTypes].some((type) => providerOf(type) === provider))
    return [];
  const config = { scope, name, block };
  if (provider.ignoredTags && providerArgument(config, provider.ignoredTags.argument)) return [];
  return Object.values(provider.defaults).flatMap(([argument = '']) => {
    const cell = providerArgument(config, argument);
    const changes = cell && encloses(cell.range, attribute) ? changesIn(cell, argument) : [];
    return changes.flatMap((change) => (change.origin ? fromOrigin(change.cell, attribute, change.origin) : []));
  });
}

function fromNewValues(context: DeploymentContext): Suspect[] {
  const { evaluation, plan, root, scenario } = context;
  const inTemplates = scenario ? [] : changingTemplateUsesOf(evaluation);
  const convergence = convergenceOf(evaluation, plan);
  const changing = [
    ...changingUsesOf(root.tree, convergence.feedsBack ? 'lookups and files' : 'nothing'),
    ...inTemplates,
  ];
  if (changing.length === 0) return [];
  const plans = convergence.steadyPlans();
  // A large module has many parts that one environment leaves off.
  const isCalled = ({ node }: Use): boolean => plans.some((one) => one.evaluation.scopesAt(node).length > 0);
  const uses = changing.filter(isCalled);
  const blocks = groupBy(uses, ({ node, declaration }) => `${node.address} ${declaration.address}`);
  const growing = convergence.feedsBack ? growingGuardsOf(convergence.inEmptyCloud()) : [];
  return [
    ...blocks.flatMap((inBlock) => inResource(inBlock, convergence)),
    ...uses.filter(({ declaration }) => declaration.kind === 'provider').flatMap((use) => inProvider(use, convergence)),
    ...(scenario ? [] : afterAlwaysRunSteps(context, uses)),
    ...growing.flatMap((cell) => fromWorld(cell, cell.range, convergence)),
  ];
}

export const perpetualDiff: Rule = {
  name: 'perpetual-diff',
  summary: 'An argument changes on every apply',
  watches: ({ node, block }) => (changingBlocksOf(node.root.tree).has(block) ? ['changing values'] : []),
  check: (context) => [...fromNewValues(context), ...(context.scenario ? [] : inOtherForms(context))],
};
