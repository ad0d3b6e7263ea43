import { isSameStep, type Move } from '../../model/address.ts';
import { groupsOf } from '../../model/group.ts';
import type { Destroyed } from './changes.ts';
import type { Declared, Tracked } from './objects.ts';

/** An object that is destroyed, and the one that is the same at a new address. */
export interface Pair {
  readonly from: Destroyed;
  readonly to: Declared;
}

export interface Pairing {
  readonly pairs: readonly Pair[];
  /** Matches that are not unique both ways. */
  readonly ambiguous: readonly Pair[];
}

const keysOf = ({ steps }: Tracked): string => JSON.stringify(steps.flatMap(({ key }) => key ?? []));
const isSameBlock = ({ from, to }: Pair): boolean => isSameStep(from.steps.at(-1), to.steps.at(-1));

/** Among objects with equal arguments, one that keeps its name or its keys is the same. The closest come first. */
const TIE_BREAKS: readonly ((pair: Pair) => boolean)[] = [
  (pair) => isSameBlock(pair) && keysOf(pair.from) === keysOf(pair.to),
  isSameBlock,
  ({ from, to }) => keysOf(from) === keysOf(to) && keysOf(from) !== '[]',
  () => true,
];

export function matchesOf(
  destroyed: readonly Destroyed[],
  added: readonly Declared[],
  isSame: (pair: Pair) => boolean,
): Pair[] {
  const byKind = groupsOf(added, ({ kind }) => kind);
  return destroyed.flatMap((from) => (byKind.get(from.kind) ?? []).map((to) => ({ from, to })).filter(isSame));
}

/** Takes the matches that are unique both ways. */
export function uniqueAmong(matches: readonly Pair[]): Pairing {
  const pairs: Pair[] = [];
  let open = matches;
  for (const isClose of TIE_BREAKS) {
    const close = open.filter(isClose);
    const byFrom = groupsOf(close, ({ from }) => from.address);
    const byTo = groupsOf(close, ({ to }) => to.address);
    pairs.push(
      ...close.filter(({ from, to }) => byFrom.get(from.address)?.length === 1 && byTo.get(to.address)?.length === 1),
    );
    const taken = objectsIn(pairs);
    open = open.filter(({ from, to }) => !taken.has(from) && !taken.has(to));
  }
  return { pairs, ambiguous: open };
}

export function objectsIn(pairs: readonly Pair[]): Set<Tracked> {
  return new Set(pairs.flatMap(({ from, to }) => [from, to]));
}

/** A pair as a move of the outermost block or instance that differs, and then of each one further in. */
export function movesFor({ from, to }: Pair): Move[] {
  const moves: Move[] = [{ from: from.steps, to: to.steps }];
  for (let cut = 1; cut < Math.min(from.steps.length, to.steps.length); cut++) {
    if (!isSameStep(from.steps.at(-cut), to.steps.at(-cut))) break;
    moves.unshift({ from: from.steps.slice(0, -cut), to: to.steps.slice(0, -cut) });
  }
  return moves;
}

/** What a pair has in common with those that go along with it: the move of a module, or a change of keys. */
function routesOf(pair: Pair): string[] {
  const [from, to] = [pair.from, pair.to].map(({ steps }) => JSON.stringify([steps.slice(0, -1), steps.at(-1)?.key]));
  const ofModules = movesFor(pair)
    .slice(0, -1)
    .map((move) => JSON.stringify(move));
  return from === to ? ofModules : [...ofModules, `${from}${to}`];
}

/** Those of the ambiguous matches that go the same way as an object that is paired already. */
export function goingAlong(ambiguous: readonly Pair[], pairs: readonly Pair[]): readonly Pair[] {
  const routes = new Set(pairs.flatMap(routesOf));
  return uniqueAmong(ambiguous.filter((pair) => routesOf(pair).some((route) => routes.has(route)))).pairs;
}
