import { reachableFrom, type Cell } from '../eval/cell.ts';
import type { InstanceKey } from '../model/address.ts';
import type { Sighting } from './model-world.ts';
import type { Round, Simulation } from './rounds.ts';

/** A block with an instance that is created and destroyed for ever. */
export interface Oscillation {
  /** Its `count`, `for_each` or `enabled`, in the first round that has the block's module. */
  readonly guard: Cell;
  /** Whether that instance exists after each apply. */
  readonly presence: readonly boolean[];
  /** What the lookups behind the guard saw of our objects. */
  readonly sightings: readonly Sighting[];
}

export function oscillationsOf({ rounds, steady, reachedBound }: Simulation): Oscillation[] {
  const addresses = new Set(steady.flatMap(({ guards }) => [...guards.keys()]));
  return [...addresses].flatMap((address) => {
    // Rounds without the block's module say nothing about the block: its call is reported instead.
    const keySets = steady.flatMap(({ guards }) => guards.get(address) ?? []).map(({ keys }) => keys && new Set(keys));
    if (!keySets.every((keys) => !!keys)) return [];
    const history = reachedBound ? keySets : [...keySets, ...keySets];
    const keys = [...new Set(keySets.flatMap((set) => [...set]))];
    const at = keys.findIndex((key) => returns(history, key));
    const guard = rounds.find(({ guards }) => guards.has(address))?.guards.get(address)?.cell;
    if (at < 0 || !guard) return [];
    const presence = rounds.map(({ guards }) => guards.get(address)?.keys?.includes(keys[at]) === true);
    return [{ guard, presence, sightings: rounds.flatMap((round) => sightingsBehind(round, address)) }];
  });
}

/** Whether it is there, then gone, then there again. */
function returns(history: readonly ReadonlySet<InstanceKey>[], key: InstanceKey): boolean {
  return /10+1/.test(history.map((keys) => Number(keys.has(key))).join(''));
}

function sightingsBehind({ guards, world }: Round, address: string): Sighting[] {
  const guard = guards.get(address);
  return guard ? sightingsOf(reachableFrom(guard.cell), world.sightings) : [];
}

/** Those of the sightings that these cells made. */
export function sightingsOf(cells: readonly Cell[], sightings: readonly Sighting[]): Sighting[] {
  return sightings.filter(({ by }) =>
    cells.some(({ block, scope, fileReads }) =>
      'block' in by ? block === by.block && scope.address === by.scope.address : fileReads.includes(by),
    ),
  );
}
