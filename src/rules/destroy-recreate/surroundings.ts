// Two passwords of one length have equal arguments, and need not be one password. What surrounds them tells.
import type { BlockInstance } from '../../eval/block-instance.ts';
import { reachableFrom, type Cell } from '../../eval/cell.ts';
import { instanceAt } from '../../eval/instance-at.ts';
import type { Planning } from '../../forecast/planning.ts';
import { instancesIn } from '../../forecast/state.ts';
import { indexByAddress } from '../../model/address-index.ts';
import { afterMove, ANY_KEY, endsOf, inModule, isSameStep, printAddress } from '../../model/address.ts';
import type { Address, Move } from '../../model/address.ts';
import { cached, oncePer } from '../../model/cache.ts';
import { append } from '../../model/group.ts';
import { canonical } from '../../objects/canonical.ts';
import { hasProvisioner } from '../../semantic/module.ts';
import { describe } from './description.ts';
import type { End, Leaving, Pair, Turnover } from './turnover.ts';

export const endsIn = (pairs: readonly Pair[]): Set<End> => new Set(pairs.flatMap(({ from, to }) => [from, to]));

/** A pair as a move of the outermost block or instance that differs, and then of each one further in. */
export function movesFor({ from, to }: Record<keyof Pair, Pick<End, 'steps'>>): Move[] {
  const moves: Move[] = [{ from: from.steps, to: to.steps }];
  for (let cut = 1; cut < Math.min(from.steps.length, to.steps.length); cut++) {
    if (!isSameStep(from.steps.at(-cut), to.steps.at(-cut))) break;
    moves.unshift({ from: from.steps.slice(0, -cut), to: to.steps.slice(0, -cut) });
  }
  return moves;
}

/** The managed blocks that some cells refer to, through locals, inputs and outputs. They have no key of their own. */
function blocksReadBy(cells: readonly Cell[]): Cell[] {
  return reachableFrom(cells, ({ kind, block }) => kind !== 'argument' || block?.mode !== 'managed').filter(
    ({ kind, block }) => kind === 'attribute' && block?.mode === 'managed',
  );
}

/** An argument of an object, or an output of the root. */
interface User {
  readonly address: string;
  readonly argument?: string;
}

const blockOf = ({ scope, block }: BlockInstance): string => inModule(scope.address, block.address);

/** Among all that the change reaches, before it and after, by the block that is used. */
const usersIn = oncePer(({ evaluation, state, stored, reach }: Planning) => {
  const current = instancesIn(evaluation, reach).map((instance) => ({ instance, address: instance.parsedAddress }));
  return [[state.evaluation, stored.all] as const, [evaluation, current] as const].map(([side, objects]) => {
    const users = new Map<string, User[]>();
    const note = (user: User, cell: Cell | undefined): void => {
      for (const { scope, address } of cell ? blocksReadBy([cell]) : [])
        append(users, inModule(scope.address, address), user);
    };
    for (const { instance, address } of objects)
      for (const [argument, cell] of instance.arguments()) note({ address: printAddress(address), argument }, cell);
    for (const name of side?.rootScope.module.outputs.keys() ?? [])
      note({ address: `output.${name}` }, side?.rootScope.output(name));
    return users;
  });
});

function usersOf({ from, to }: Pair, planning: Planning): (readonly User[])[] {
  return [from, to].map(({ instance }, side) => (instance && usersIn(planning)[side]?.get(blockOf(instance))) ?? []);
}

const blocksOf = ({ from, to }: Pair): string => `${from.instance && blockOf(from.instance)} ${blockOf(to.instance)}`;

/** Gives what used the old object and now uses the new one in the same place. `pairs` have moved too. */
export function keptUsersIn({ planning }: Turnover, pairs: readonly Pair[]): (pair: Pair) => User[] {
  const successors = new Map(pairs.map(({ from, to }) => [from.address, to.address]));
  const known = new Map<string, User[]>();
  return (pair) =>
    cached(known, blocksOf(pair), () => {
      const [old = [], now = []] = usersOf(pair, planning);
      const current = new Set(now.map(({ address, argument }) => `${address} ${argument}`));
      return old.filter(({ address, argument }) => current.has(`${successors.get(address) ?? address} ${argument}`));
    });
}

/** The keys of a move from one name to another, such as `alice` to `bob`. */
function keyChangeOf({ from, to }: Move): [from: string, to: string] | undefined {
  const [old, now] = [from.at(-1)?.key, to.at(-1)?.key];
  return typeof old === 'string' && typeof now === 'string' && old !== now ? [old, now] : undefined;
}

function nameOf({ instance }: End): string | undefined {
  const { identity, names = {} } = instance ? describe(instance) : {};
  return identity?.importId?.text ?? (Object.entries(names).join() || undefined);
}

/** Whether its arguments would be others under another key. */
function dependsOnKey({ to: { steps, instance } }: Pair): boolean {
  const anyKeys = steps.map((step) => (typeof step.key === 'string' ? { ...step, key: ANY_KEY } : step));
  const any = instanceAt(instance.scope.evaluation, anyKeys);
  const differs = ([name, cell]: [string, Cell]): boolean =>
    blocksReadBy([cell]).length === 0 && canonical(cell.value) !== canonical(any?.argument(name)?.value ?? '');
  return instance.arguments().some(differs);
}

/** Tells the pairs whose arguments are equal by chance. It judges only objects that have no name. */
export function chanceMatchTest(
  turnover: Turnover,
  pairs: readonly Pair[],
  ambiguous: readonly Pair[],
): (pair: Pair) => boolean {
  const { deleted, added, planning } = turnover;
  const matched = endsIn([...pairs, ...ambiguous]);
  const addedAt = new Map(added.map((object) => [object.address, object]));
  const deletedIn = indexByAddress(deleted, ({ steps }) => steps);
  const deletedWith = new Map<unknown, Leaving[]>();
  for (const one of deleted) for (const { key } of one.steps) append(deletedWith, key, one);
  const verdicts = new Map<string, boolean | undefined>();
  const keptUsers = keptUsersIn(turnover, pairs);

  /** True where what used the old one now uses the new one, and false where each has resources of its own. */
  function byUsers(pair: Pair): boolean | undefined {
    if (keptUsers(pair).length > 0) return true;
    const [old = [], now = []] = usersOf(pair, planning).map((users) => users.filter(({ argument }) => argument));
    const newUsers = now.flatMap(({ address }) => addedAt.get(address) ?? []);
    // Without the base, a resource that is in the state and refers to the new one must have referred to another.
    if (!pair.from.instance) return newUsers.length < now.length || undefined;
    return old.length > 0 && newUsers.some((user) => !matched.has(user)) ? false : undefined;
  }

  /** True where a named object moves the same way, and false where the module or key now holds other objects. */
  function byNeighbours(move: Move): boolean | undefined {
    const [old, now] = keyChangeOf(move) ?? [];
    const movedAlike = (steps: Address): Address | undefined =>
      old === undefined
        ? afterMove(steps, move)
        : steps.map((step) => (step.key === old ? { ...step, key: now } : step));
    const neighbours = (old === undefined ? deletedIn(endsOf(move).from) : (deletedWith.get(old) ?? [])).flatMap(
      (from) => {
        const to = addedAt.get(printAddress(movedAlike(from.steps) ?? []));
        return to ? { from, to } : [];
      },
    );
    const same = neighbours.filter(({ from }) => matched.has(from));
    const different = neighbours.filter(({ from }) => !matched.has(from));
    if (same.some((pair) => (old === undefined ? nameOf(pair.to) !== undefined : dependsOnKey(pair)))) return true;
    const isRenamed = ({ from, to }: Pair): boolean => !!from.instance && nameOf(from) !== nameOf(to);
    return different.length >= Math.max(1, same.length) || different.some(isRenamed) ? false : undefined;
  }

  return (pair) => {
    const [{ from, to }, [move]] = [pair, movesFor(pair)];
    if (!move || nameOf(to) !== undefined) return false;
    const neighbours = cached(verdicts, JSON.stringify(keyChangeOf(move) ?? move), () => byNeighbours(move));
    // The password of `alice` must not become that of `bob`.
    if (keyChangeOf(move)) return neighbours !== true;
    const isTelling = to.instance.arguments().length > 0 || hasProvisioner(to.instance.block);
    const isSameName = from.steps.at(-1)?.name === to.steps.at(-1)?.name;
    return !(neighbours ?? cached(verdicts, blocksOf(pair), () => byUsers(pair)) ?? (isSameName || isTelling));
  };
}
