import type { BlockInstance } from '../eval/block-instance.ts';
import { dependsOnWorld, type Cell } from '../eval/cell.ts';
import type { Evaluation } from '../eval/evaluation.ts';
import { fingerprint } from '../eval/symbol.ts';
import { isWhollyKnown } from '../eval/value.ts';
import { repeatableBlocks } from '../semantic/module.ts';
import { inModule, type InstanceKey } from '../model/address.ts';
import type { PlanValues } from '../model/plan.ts';
import { declarationsOf, managedInstances } from './inventory.ts';
import { ModelWorld, type Premises } from './model-world.ts';

/** Twice the period of a cycle through four resources. */
const MOST_ROUNDS = 16;
/** The clock is no part of the world's state, so it takes a few more rounds to see what follows it. */
const LEAST_ROUNDS_WITH_CLOCK = 4;

/** A block whose instances depend on the world. `keys` is undefined where they are not decided. */
export interface Guard {
  readonly cell: Cell;
  readonly keys: readonly InstanceKey[] | undefined;
}

/** One simulated plan and apply. */
export interface Round {
  readonly evaluation: Evaluation;
  /** What the plan found. */
  readonly world: ModelWorld;
  /** By the block's address, with the instance keys of its modules. */
  readonly guards: ReadonlyMap<string, Guard>;
}

export interface Simulation {
  readonly rounds: readonly Round[];
  /** The rounds that go on for ever: one where it settles. At the bound, the later half. */
  readonly steady: readonly Round[];
  readonly reachedBound: boolean;
}

export function guardsOf(evaluation: Evaluation): Map<string, Guard> {
  const guards = new Map<string, Guard>();
  for (const scope of evaluation.scopes()) {
    for (const block of repeatableBlocks(scope.module)) {
      const cell = block.mode === 'managed' || block.mode === 'module' ? scope.repetition(block) : undefined;
      if (!cell || !dependsOnWorld(cell)) continue;
      guards.set(inModule(scope.address, block.address), { cell, keys: scope.instances(block)?.map(({ key }) => key) });
    }
  }
  return guards;
}

export function worldlyArguments(instances: Iterable<readonly BlockInstance[]>): Cell[] {
  const cells = [...instances].flat().flatMap((instance) => instance.arguments().map(([, cell]) => cell));
  return cells.filter(dependsOnWorld);
}

/** Destroying it only takes it out of the state. */
function survivesDestroy(instance: BlockInstance): boolean {
  return instance.argument('skip_destroy')?.value === true || instance.argument('deletion_policy')?.value === 'ABANDON';
}

function withSurvivors(
  planned: Map<string, BlockInstance[]>,
  before: ReadonlyMap<string, readonly BlockInstance[]>,
): Map<string, BlockInstance[]> {
  const objects = new Map(planned);
  for (const [type, earlier] of before) {
    const now = planned.get(type) ?? [];
    const addresses = new Set(now.map(({ address }) => address));
    const survivors = earlier.filter((one) => !addresses.has(one.address) && survivesDestroy(one));
    if (survivors.length > 0) objects.set(type, [...now, ...survivors]);
  }
  return objects;
}

/** Applies to an empty world again and again, until the world is as it was before. */
export function simulate(start: Evaluation, premises: Premises, planValues?: PlanValues): Simulation {
  const { observedTypes, modules } = declarationsOf(start.root.tree);
  const leastRounds = modules.some(({ files }) => files.some(({ text }) => text.includes('plantimestamp')))
    ? LEAST_ROUNDS_WITH_CLOCK
    : 0;
  const rounds: Round[] = [];
  const states: string[] = [];
  let objects = new Map<string, BlockInstance[]>();
  while (rounds.length < MOST_ROUNDS) {
    const world = new ModelWorld(start.root, premises, objects, rounds.length);
    const evaluation: Evaluation = (rounds[0]?.evaluation ?? start).inWorld(world, planValues);
    const guards = guardsOf(evaluation);
    objects = withSurvivors(managedInstances(evaluation), objects);
    const observed = worldlyArguments([...observedTypes].map((type) => objects.get(type) ?? []));
    const state = JSON.stringify([
      [...guards].map(([address, { keys }]) => [address, keys]),
      observed.map(({ value }) => (isWhollyKnown(value) ? fingerprint(value) : '')),
    ]);
    rounds.push({ evaluation, world, guards });
    const earlier = states.indexOf(state);
    if (earlier >= 0 && rounds.length >= leastRounds)
      return { rounds, steady: rounds.slice(earlier + 1), reachedBound: false };
    states.push(state);
  }
  return { rounds, steady: rounds.slice(MOST_ROUNDS / 2), reachedBound: true };
}
