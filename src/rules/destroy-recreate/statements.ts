// The fewest `moved` blocks that take each object to its new address, each in the module for which it is true.
import type { BlockInstance } from '../../eval/block-instance.ts';
import { chainOf } from '../../eval/instance-at.ts';
import { isDecided, isDeclared } from '../../forecast/state.ts';
import { indexByAddress } from '../../model/address-index.ts';
import {
  afterMove,
  callsOf,
  endsOf,
  isSameBlock,
  isSameStep,
  parseAddress,
  printAddress,
  printBlockName,
  withLastKey,
  type Address,
  type Move,
} from '../../model/address.ts';
import { cached } from '../../model/cache.ts';
import { blocksAlong } from '../../semantic/graph.ts';
import { blockAt } from '../../semantic/module.ts';
import type { Comparison } from './pairing.ts';
import { movesFor } from './surroundings.ts';
import type { Pair } from './turnover.ts';

/** A `moved` block. Its addresses are relative to the module that `beside` is in. */
export interface Statement extends Move {
  /** The resource or module call that `to` starts with. */
  readonly beside: BlockInstance;
  readonly pairs: Pair[];
  /** The blocks of a module that take its objects on from where this one leaves them. */
  readonly inner: Set<Statement>;
}

const wholly = ({ from, to }: Move): Move => ({ from: withLastKey(from, undefined), to: withLastKey(to, undefined) });
const keepsKey = ({ from, to }: Move): boolean => from.at(-1)?.key === to.at(-1)?.key;

/** Where a module renames a block while its call moves too, each says its own part, as the module has other callers. */
function ownRenameIn({ from, to }: Pair): Move | undefined {
  const [{ scope, block }, old] = [to.instance, from.steps.at(-1)];
  const isSameModule = scope.caller && from.instance?.scope.module.directory === scope.module.directory;
  const move = { from: from.steps.slice(-1), to: to.steps.slice(-1) };
  if (!old || !isSameModule || isSameBlock(block, old) || !keepsKey(move) || blockAt(scope.module, printBlockName(old)))
    return undefined;
  const hasMoved = printAddress(callsOf(from.steps)) !== printAddress(callsOf(to.steps));
  const isSaid = scope.module.moves.length > 0 || !scope.tree.installed;
  return hasMoved && isSaid && block.mode === 'managed' ? wholly(move) : undefined;
}

/** Tells whether tofu takes a move, and it puts no object where another belongs. */
function fitTest(
  { planning, values, deleted, added }: Comparison,
  targets: ReadonlyMap<string, Address>,
): (move: Move) => boolean {
  const inState = [...(values?.changes ?? [])].flatMap(([address, { before }]) =>
    before ? [parseAddress(address)] : [],
  );
  const held = [
    ...(values ? inState : planning.stored.all.map(({ address }) => address)),
    ...deleted.map(({ steps }) => steps),
  ];
  const [heldIn, addedIn] = [indexByAddress(held, (steps) => steps), indexByAddress(added, ({ steps }) => steps)];
  const lost = new Set(deleted.map(({ address }) => address));
  const taken = new Set([...targets.values()].map(printAddress));
  const verdicts = new Map<string, boolean>();
  return (move) =>
    cached(verdicts, JSON.stringify(move), () => {
      const { from, to } = endsOf(move);
      if (isDeclared(planning.evaluation.rootScope, from) || addedIn(from).length + heldIn(to).length > 0) return false;
      return heldIn(from).every((steps) => {
        const [target, moved] = [targets.get(printAddress(steps)), printAddress(afterMove(steps, move) ?? [])];
        return target
          ? printAddress(target) === moved
          : !taken.has(moved) && (!values || lost.has(printAddress(steps)));
      });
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
  if (!isDecided(from.slice(0, depth))) return depth;
  // A module that still declares the old block has it for another caller, whose plan a `moved` block there would stop.
  const isGone = blocksAlong(pair.to.instance.scope.evaluation.rootScope.node, from).length < from.length;
  const hasKeys = [...from.slice(depth), ...to.slice(depth)].some(({ key }) => key !== undefined && key !== 0);
  return isGone && !hasKeys && !isSameStep(from[depth], to[depth]) ? depth : 0;
}

/** `unwritten` are the pairs that no block can be written for, and why. */
export function statementsFor(comparison: Comparison): { statements: Statement[]; unwritten: Map<Pair, string> } {
  const [outer, inner, unwritten] = [
    new Map<string, Statement>(),
    new Map<string, Statement>(),
    new Map<Pair, string>(),
  ];
  const targetOf = (pair: Pair): Address =>
    ownRenameIn(pair) ? [...callsOf(pair.to.steps), ...pair.from.steps.slice(-1)] : pair.to.steps;
  const fits = fitTest(comparison, new Map(comparison.pairs.map((pair) => [pair.from.address, targetOf(pair)])));
  const statementOf = (known: typeof outer, move: Move, beside: BlockInstance): Statement =>
    cached(known, JSON.stringify([beside.scope.configAddress, move]), () => ({
      ...move,
      beside,
      pairs: [],
      inner: new Set(),
    }));

  for (const pair of comparison.pairs) {
    // The move of all a block's instances comes before that of one.
    const moves = movesFor({ from: pair.from, to: { steps: targetOf(pair) } });
    const move = moves.flatMap((one) => (keepsKey(one) ? [wholly(one), one] : [one])).find(fits);
    const depth = move ? depthOf(move, pair) : 0;
    const [from, to, beside] = [move?.from.slice(depth), move?.to.slice(depth), chainOf(pair.to.instance)[depth]];
    if (!from || !to || !beside) {
      unwritten.set(pair, 'its old address is still in use, or its new one is taken');
    } else if (!isDecided([...from, ...to])) {
      unwritten.set(pair, 'its instance keys depend on values that the check was not given');
    } else {
      const [statement, rename, { instance }] = [statementOf(outer, { from, to }, beside), ownRenameIn(pair), pair.to];
      statement.pairs.push(pair);
      const isWritten = instance.scope.module.moves.some(
        (one) => rename && isSameStep(one.move?.from[0], rename.from[0]),
      );
      if (rename && !isWritten) statement.inner.add(statementOf(inner, rename, instance));
    }
  }
  return { statements: [...outer.values()], unwritten };
}
