import type { BlockInstance } from '../../eval/block-instance.ts';
import { dependsOnWorld, type Cell } from '../../eval/cell.ts';
import type { Evaluation } from '../../eval/evaluation.ts';
import { fingerprint } from '../../eval/symbol.ts';
import { isWhollyKnown } from '../../eval/value.ts';
import { callsIn } from '../../semantic/declarations.ts';
import { repeatableBlocks } from '../../semantic/module.ts';
import { inModule, type InstanceKey } from '../../model/address.ts';
import type { PlanValues } from '../../model/plan.ts';
import { lifecycleOf } from '../../providers/index.ts';
import { providerFactsOf } from '../../objects/attributes.ts';
import { allowsDestroy } from '../state.ts';
import { guardOf, guardsAbove, inventoryOf, managedInstances } from './inventory.ts';
import { localCommandsOf } from './model-disk.ts';
import { ModelWorld, NOTHING, type Contents, type Premises } from './model-world.ts';

/** Twice the period of a cycle through four resources. */
const MOST_ROUNDS = 16;
/** The clock is no part of the world's state, so it takes a few more rounds to see what follows it. */
const LEAST_ROUNDS_WITH_CLOCK = 4;

/** A block whose instances depend on the world. `keys` is undefined where they are not decided. */
export interface Guard {
  readonly cell: Cell;
  readonly keys: readonly InstanceKey[] | undefined;
}

export interface SimulatedPlan {
  readonly evaluation: Evaluation;
  /** What the plan found. */
  readonly world: ModelWorld;
}

/** One simulated plan and apply. */
export interface Round extends SimulatedPlan {
  /** By the block's address, with the instance keys of its modules. */
  readonly guards: ReadonlyMap<string, Guard>;
}

export interface Simulation {
  readonly premises: Premises;
  readonly rounds: readonly Round[];
  /** The rounds that go on for ever: one where it settles. At the bound, the later half. */
  readonly steady: readonly Round[];
  readonly reachedBound: boolean;
}

export function guardsOf(evaluation: Evaluation): Map<string, Guard> {
  const guards = new Map<string, Guard>();
  for (const scope of evaluation.scopes()) {
    for (const block of repeatableBlocks(scope.module)) {
      const cell = guardOf(block) && scope.repetition(block);
      if (!cell || !dependsOnWorld(cell)) continue;
      guards.set(inModule(scope.address, block.address), { cell, keys: scope.instances(block)?.map(({ key }) => key) });
    }
  }
  return guards;
}

/** The arguments that an apply can change. */
export function argumentsFromWorld(instances: readonly BlockInstance[]): Cell[] {
  return instances.flatMap((instance) => instance.arguments().map(([, cell]) => cell)).filter(dependsOnWorld);
}

/** Destroying it only takes it out of the state. */
export function survivesDestroy(instance: BlockInstance): boolean {
  const { block } = instance;
  if (block.mode !== 'managed') return false;
  if (lifecycleOf(block.type).neverDeleted || allowsDestroy(instance) === false) return true;
  const settings = Object.entries(providerFactsOf(instance)?.keptOnDestroy ?? {});
  return settings.some(([name, value]) => instance.argument(name)?.value === value);
}

function unreadCalls(evaluation: Evaluation): BlockInstance[] {
  return evaluation
    .scopes()
    .flatMap((scope) =>
      [...scope.module.calls.values()].flatMap((call) =>
        scope.tree.children.has(call.name) ? [] : (scope.instances(call) ?? []),
      ),
    );
}

/** What an apply leaves, given what was there before it. */
function contentsAfter(evaluation: Evaluation, before: Contents): Contents {
  const { observedTypes, hasScript, hasProvisioner } = inventoryOf(evaluation.root.tree);
  const objects = managedInstances(evaluation, hasScript || hasProvisioner ? undefined : observedTypes);
  // A module that we cannot read stands for its objects, which only a script can be seen to ask about.
  if (hasScript) objects.set('module', unreadCalls(evaluation));
  const planned = new Map([...objects.values()].flat().map((object) => [object.address, object]));
  for (const [type, earlier] of before.objects) {
    const survivors = earlier.filter((one) => !planned.has(one.address) && survivesDestroy(one));
    if (survivors.length > 0) objects.set(type, [...(objects.get(type) ?? []), ...survivors]);
  }
  const runsCommand = (object: BlockInstance): boolean =>
    guardsAbove(object).length > 0 && localCommandsOf(object, 'create').length > 0;
  const running = hasProvisioner ? [...planned.values()].filter(runsCommand) : [];
  const provisioned = [
    ...running.map((object) => ({ object, isDestroyed: false })),
    ...before.provisioned
      .filter(({ object }) => !planned.has(object.address))
      .map(({ object }) => ({ object, isDestroyed: true })),
  ];
  return { objects, provisioned };
}

/** Makes one plan after another, a minute apart. Each takes over from the first what no world can change. */
export function plansOf(
  start: Evaluation,
  planValues?: PlanValues,
): (premises: Premises, contents?: Contents) => SimulatedPlan {
  let [first, round]: [Evaluation | undefined, number] = [undefined, 0];
  return (premises, contents = NOTHING) => {
    const world = new ModelWorld(start.root, premises, contents, round++);
    const evaluation = (first ?? start).inWorld(world, planValues);
    first ??= evaluation;
    return { world, evaluation };
  };
}

/** For a root whose applies change nothing that it reads. Only what is asked for is evaluated. */
export function plansOverTime(start: Evaluation, premises: Premises, planValues?: PlanValues): SimulatedPlan[] {
  const next = plansOf(start, planValues);
  return Array.from({ length: readsClock(start) ? LEAST_ROUNDS_WITH_CLOCK : 1 }, () => next(premises));
}

function readsClock({ root }: Evaluation): boolean {
  return inventoryOf(root.tree).modules.some((module) => callsIn(module).has('plantimestamp'));
}

/** Applies to an empty world again and again, until the world is as it was before. */
export function simulate(start: Evaluation, premises: Premises, planValues?: PlanValues): Simulation {
  const { observedTypes } = inventoryOf(start.root.tree);
  const leastRounds = readsClock(start) ? LEAST_ROUNDS_WITH_CLOCK : 0;
  const rounds: Round[] = [];
  const states: string[] = [];
  const next = plansOf(start, planValues);
  let contents = NOTHING;
  while (rounds.length < MOST_ROUNDS) {
    const { world, evaluation } = next(premises, contents);
    const guards = guardsOf(evaluation);
    contents = contentsAfter(evaluation, contents);
    const { objects } = contents;
    const observed = argumentsFromWorld([...observedTypes].flatMap((type) => objects.get(type) ?? []));
    const state = JSON.stringify([
      [...guards].map(([address, { keys }]) => [address, keys]),
      observed.map(({ value }) => (isWhollyKnown(value) ? fingerprint(value) : '')),
    ]);
    rounds.push({ evaluation, world, guards });
    const earlier = states.indexOf(state);
    if (earlier >= 0 && rounds.length >= leastRounds)
      return { premises, rounds, steady: rounds.slice(earlier + 1), reachedBound: false };
    states.push(state);
  }
  return { premises, rounds, steady: rounds.slice(MOST_ROUNDS / 2), reachedBound: true };
}
