// Two passwords of one length have equal arguments, and need not be one password. What surrounds them tells.
import { instanceAt } from '../../eval/instance-at.ts';
import { afterMove, ANY_KEY, printAddress, printBlockAddress, withLastKey } from '../../model/address.ts';
import type { Address, Move } from '../../model/address.ts';
import { cached } from '../../model/cache.ts';
import { canonical } from '../../objects/canonical.ts';
import { identityOfInstance, namesOfInstance } from '../../objects/sources.ts';
import { hasProvisioner } from '../../semantic/module.ts';
import type { Changes } from './changes.ts';
import { blocksReadBy, isLookup, type Tracked } from './objects.ts';
import { movesFor, objectsIn, type Pair, type Pairing } from './pairing.ts';
import { keptUsersIn, usersOf } from './users.ts';

/** The keys of a move from one name to another, such as `alice` to `bob`. */
function keyChangeOf({ from, to }: Move): [from: string, to: string] | undefined {
  const [old, now] = [from.at(-1)?.key, to.at(-1)?.key];
  return typeof old === 'string' && typeof now === 'string' && old !== now ? [old, now] : undefined;
}

/** Where another object would go if the move's module, or its key in every block, were renamed. */
function movedAlike(steps: Address, move: Move): Address | undefined {
  const [from, to] = keyChangeOf(move) ?? [];
  if (from === undefined) return afterMove(steps, move);
  const moved = steps.map((step) => (step.key === from ? { ...step, key: to } : step));
  return steps.some(({ key }) => key === from) ? moved : undefined;
}

function nameOfObject({ instance }: Tracked): string | undefined {
  if (!instance) return undefined;
  return identityOfInstance(instance).importId?.text ?? (Object.entries(namesOfInstance(instance)).join() || undefined);
}

/** Whether its arguments would be others under another key. */
function dependsOnKey({ to: { steps, instance } }: Pair): boolean {
  const anyKeys = steps.map((step) => (typeof step.key === 'string' ? { ...step, key: ANY_KEY } : step));
  const any = instanceAt(instance.scope.evaluation, anyKeys);
  return instance
    .arguments()
    .some(
      ([name, cell]) =>
        blocksReadBy([cell]).length === 0 && canonical(cell.value) !== canonical(any?.argument(name)?.value ?? ''),
    );
}

function hasNoArguments({ to: { instance } }: Pair): boolean {
  return instance.arguments().length === 0 && !hasProvisioner(instance.block);
}

/** Tells the pairs whose arguments are equal by chance. It judges only objects that have no name. */
export function chanceMatchTest(changes: Changes, { pairs, ambiguous }: Pairing): (pair: Pair) => boolean {
  const matched = objectsIn([...pairs, ...ambiguous]);
  const addedAt = new Map(changes.added.map((object) => [object.address, object]));
  const verdicts = new Map<string, boolean | undefined>();
  const keptUsers = keptUsersIn(changes, pairs);
  const unmatched = new Set(changes.added.flatMap((object) => (matched.has(object) ? [] : object.address)));

  /** True where what used the old one now uses the new one, and false where each has resources of its own. */
  function byUsers(pair: Pair): boolean | undefined {
    if (keptUsers(pair).length > 0) return true;
    const [old = [], now = []] = [pair.from, pair.to].map((one) => usersOf(one).filter(({ argument }) => argument));
    // Without the base, a resource that is in the state and refers to the new one must have referred to another.
    if (!pair.from.instance) return now.some(({ address }) => !addedAt.has(address)) || undefined;
    return old.length > 0 && now.some(({ address }) => unmatched.has(address)) ? false : undefined;
  }

  /** True where a named object moves the same way, and false where the module or key now holds other objects. */
  function byNeighbours(move: Move): boolean | undefined {
    const neighbours = changes.destroyed.flatMap((from): Pair[] => {
      const to = addedAt.get(printAddress(movedAlike(from.steps, move) ?? []));
      return to && !isLookup(to) ? [{ from, to }] : [];
    });
    const same = neighbours.filter(({ from }) => matched.has(from));
    const different = neighbours.filter(({ from }) => !matched.has(from));
    const isOwn = (pair: Pair): boolean =>
      keyChangeOf(move) ? dependsOnKey(pair) : nameOfObject(pair.to) !== undefined;
    if (same.some(isOwn)) return true;
    const isRenamed = ({ from, to }: Pair): boolean => !!from.instance && nameOfObject(from) !== nameOfObject(to);
    return different.length >= Math.max(1, same.length) || different.some(isRenamed) ? false : undefined;
  }

  function once(key: unknown, judge: () => boolean | undefined): boolean | undefined {
    return cached(verdicts, JSON.stringify(key), judge);
  }

  return (pair) => {
    const { from, to } = pair;
    const [move] = movesFor(pair);
    if (!move || isLookup(to) || nameOfObject(to) !== undefined) return false;
    const neighbours = once(move, () => byNeighbours(move));
    // The password of `alice` must not become that of `bob`.
    if (keyChangeOf(move)) return neighbours !== true;
    const isSameName = printBlockAddress(from.steps.slice(-1)) === printBlockAddress(to.steps.slice(-1));
    const blocks = [from, to].map(({ steps }) => printAddress(withLastKey(steps, ANY_KEY)));
    return !(neighbours ?? once(blocks, () => byUsers(pair)) ?? (isSameName || !hasNoArguments(pair)));
  };
}
