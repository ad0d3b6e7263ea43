// From pairs of objects to the fewest `moved` blocks that make them.
import type { BlockInstance } from '../../eval/block-instance.ts';
import {
  afterMove,
  contains,
  endsOf,
  isExact,
  isSameStep,
  movesAllInstances,
  printAddress,
  withLastKey,
} from '../../model/address.ts';
import type { Move } from '../../model/address.ts';
import { cached } from '../../model/cache.ts';
import type { ModuleTree } from '../../semantic/module.ts';
import { chainOf, isDeclared, isLookup } from './objects.ts';
import { movesFor, type Pair } from './pairing.ts';
import type { Comparison } from './within-root.ts';
import { writtenMoves } from './written.ts';

/** A `moved` block. Its addresses are relative to the module that `beside` is in. */
export interface Statement extends Move {
  /** The resource or module call that `to` starts with. */
  readonly beside: BlockInstance;
  readonly pairs: Pair[];
}

/** Each move of one instance, after the move of all the block's instances where that is the same for this one. */
function candidatesFor(pair: Pair): Move[] {
  return movesFor(pair).flatMap((move) => {
    const key = move.from.at(-1)?.key;
    const isKeptKey = key !== undefined && key === move.to.at(-1)?.key;
    return isKeptKey
      ? [{ from: withLastKey(move.from, undefined), to: withLastKey(move.to, undefined) }, move]
      : [move];
  });
}

/** Whether tofu takes the move, and it puts no object where another belongs. */
export function fits(move: Move, { changes, pairs }: Comparison, tree: ModuleTree): boolean {
  const ends = endsOf(move);
  const hasKeyedParent = move.from.slice(0, -1).some(({ key }) => key !== undefined);
  if (movesAllInstances(move) && !hasKeyedParent && isDeclared(tree, move.from)) return false;
  if ([...changes.kept, ...changes.added].some(({ steps }) => contains(ends.from, steps))) return false;
  if (changes.kept.some((object) => !isLookup(object) && contains(ends.to, object.steps))) return false;
  const destinations = new Map(pairs.map(({ from, to }) => [from, to.address]));
  const taken = new Set(destinations.values());
  return changes.destroyed.every((object) => {
    const moved = isLookup(object) ? undefined : afterMove(object.steps, move);
    if (!moved) return true;
    const address = printAddress(moved);
    return destinations.has(object) ? destinations.get(object) === address : !taken.has(address);
  });
}

/** A module that renames its own block says so itself, for all its callers. Keys from a caller are the root's affair. */
function depthOf({ from, to }: Move, pair: Pair): number {
  const [chain, formerChain] = [chainOf(pair.to.instance), pair.from.instance && chainOf(pair.from.instance)];
  const isSameModule = (at: number): boolean => {
    const scope = chain[at]?.scope;
    const wasThere = !formerChain || formerChain[at]?.scope.module.directory === scope?.module.directory;
    return scope !== undefined && !scope.tree.installed && wasThere;
  };
  let depth = 0;
  while (depth < Math.min(from.length, to.length) - 1 && isSameStep(from[depth], to[depth]) && isSameModule(depth + 1))
    depth++;
  const hasKeys = [...from.slice(depth), ...to.slice(depth)].some(({ key }) => key !== undefined && key !== 0);
  const isOwnRename = !hasKeys && !isSameStep(from[depth], to[depth]);
  return isOwnRename || !isExact(from.slice(0, depth)) ? depth : 0;
}

/** tofu refuses two moves from one address or to one, and moves that form a circle. */
export function contradict(a: Move, b: Move): boolean {
  const [aFrom, aTo, bFrom, bTo] = [a.from, a.to, b.from, b.to].map(printAddress);
  return (aFrom === bFrom) !== (aTo === bTo) || (aFrom === bTo && aTo === bFrom);
}

export interface Statements {
  readonly statements: readonly Statement[];
  /** The pairs that no block can be written for, and why. */
  readonly unwritten: ReadonlyMap<Pair, string>;
}

export function statementsFor(comparison: Comparison, tree: ModuleTree): Statements {
  const statements = new Map<string, Statement>();
  const unwritten = new Map<Pair, string>();
  const verdicts = new Map<string, boolean>();
  const isUsable = (move: Move): boolean => cached(verdicts, JSON.stringify(move), () => fits(move, comparison, tree));

  for (const pair of comparison.pairs) {
    const move = candidatesFor(pair).find(isUsable);
    // A module that still declares the old block has it for another caller, whose plan a `moved` block there would stop.
    const depth = move && !isDeclared(tree, move.from) ? depthOf(move, pair) : 0;
    const [from, to, beside] = [move?.from.slice(depth), move?.to.slice(depth), chainOf(pair.to.instance)[depth]];
    if (!from || !to || !beside) {
      unwritten.set(pair, 'its old address is still in use, or its new one is taken');
    } else if (!isExact([...from, ...to])) {
      unwritten.set(pair, 'its instance keys depend on values that the check was not given');
    } else if (writtenMoves(beside.scope.node).some((written) => contradict(written, { from, to }))) {
      unwritten.set(pair, 'another `moved` block names one of the two addresses, so correct that one');
    } else {
      const key = JSON.stringify([beside.scope.configAddress, from, to]);
      cached(statements, key, () => ({ from, to, beside, pairs: [] })).pairs.push(pair);
    }
  }
  return { statements: [...statements.values()], unwritten };
}
