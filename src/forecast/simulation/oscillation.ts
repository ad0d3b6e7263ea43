import type { BlockInstance } from '../../eval/block-instance.ts';
import type { Cell } from '../../eval/cell.ts';
import { inModule, isWithin, type InstanceKey } from '../../model/address.ts';
import type { RepeatableBlock } from '../../semantic/module.ts';
import { cellsBehind, inventoryOf } from './inventory.ts';
import type { Observation } from './observation.ts';
import type { Simulation } from './rounds.ts';

/** An object that a guard sees, and so a reason for the guard to change. */
export interface Cause extends Observation {
  /** The block that comes and goes with that object: its own, or a module call above it. */
  readonly switchedBy: string | undefined;
}

/** A block with an instance that one apply creates and a later one destroys. */
export interface Oscillation {
  /** Without instance keys. */
  readonly address: string;
  readonly block: RepeatableBlock;
  /** Its `count`, `for_each` or `enabled`, in the first round that has the block's module. */
  readonly guard: Cell;
  /** Whether that instance exists after each apply. */
  readonly presence: readonly boolean[];
  /** It is created and destroyed for ever. If not, the whole block goes once and stays gone. */
  readonly returns: boolean;
  /** Its own objects first. */
  readonly causes: readonly [Cause, ...Cause[]];
  readonly seesItself: boolean;
}

type History = Omit<Oscillation, 'causes' | 'seesItself'> & { readonly instance: string };

/** Whether it is there, then gone, then there again. */
function returnsIn(history: readonly ReadonlySet<InstanceKey>[], key: InstanceKey): boolean {
  return /10+1/.test(history.map((keys) => Number(keys.has(key))).join(''));
}

/** A module that only reads has nothing to destroy. */
function managesSomething({ scope }: Cell, block: RepeatableBlock): boolean {
  const child = block.mode === 'module' ? scope.tree.children.get(block.name) : undefined;
  return !child || inventoryOf(child).managedTypes.size > 0;
}

function historyOf({ rounds, steady, reachedBound }: Simulation, instance: string): History | undefined {
  // Rounds without the block's module say nothing about the block: its call is reported instead.
  const keySets = steady.flatMap(({ guards }) => guards.get(instance) ?? []).map(({ keys }) => keys && new Set(keys));
  const first = rounds.find(({ guards }) => guards.has(instance))?.guards.get(instance);
  const block = first?.cell.block;
  if (!block || !keySets.every((keys) => !!keys) || !managesSomething(first.cell, block)) return undefined;
  const history = reachedBound ? keySets : [...keySets, ...keySets];
  const lasting = [...new Set(keySets.flatMap((keys) => [...keys]))];
  const keys = lasting.length > 0 ? lasting.filter((key) => returnsIn(history, key)) : (first.keys ?? []);
  if (keys.length === 0) return undefined;
  const guard = first.cell;
  return {
    instance,
    address: inModule(guard.scope.configAddress, guard.address),
    block,
    guard,
    presence: rounds.map(({ guards }) => guards.get(instance)?.keys?.includes(keys[0]) === true),
    returns: lasting.length > 0,
  };
}

function switchOf(object: BlockInstance | undefined, unstable: ReadonlyMap<string, History>): string | undefined {
  return !object || unstable.has(object.configAddress)
    ? object?.configAddress
    : switchOf(object.scope.caller, unstable);
}

function withCauses({ rounds }: Simulation, history: History, unstable: ReadonlyMap<string, History>): Oscillation[] {
  const { instance, address, returns } = history;
  const seen = new Map<string, Cause>();
  for (const { guards, world } of rounds) {
    const cell = guards.get(instance)?.cell;
    for (const observation of cell ? world.observations.madeBy(cellsBehind(cell)) : []) {
      const switchedBy = switchOf(observation.object, unstable);
      // Objects that are always there play no part in a cycle.
      if (returns && switchedBy === undefined) continue;
      if (!seen.has(observation.id)) seen.set(observation.id, { ...observation, switchedBy });
    }
  }
  const isOwn = ({ object }: Cause): boolean => isWithin(object.configAddress, address);
  const [first, ...rest] = [...seen.values()].sort((a, b) => Number(isOwn(b)) - Number(isOwn(a)));
  return first ? [{ ...history, causes: [first, ...rest], seesItself: isOwn(first) }] : [];
}

/** By address. The instances of a module share one. */
export function oscillationsOf(simulation: Simulation): Map<string, Oscillation> {
  const unstable = new Map<string, History>();
  for (const [instance, { cell }] of new Map(simulation.steady.flatMap(({ guards }) => [...guards]))) {
    const isKnown = unstable.has(inModule(cell.scope.configAddress, cell.address));
    const history = isKnown ? undefined : historyOf(simulation, instance);
    if (history) unstable.set(history.address, history);
  }
  const oscillations = [...unstable.values()].flatMap((history) => withCauses(simulation, history, unstable));
  return new Map(oscillations.map((oscillation) => [oscillation.address, oscillation]));
}
