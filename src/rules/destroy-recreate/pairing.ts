// Pairs the objects that a plan deletes with those that it adds.
import type { DeploymentContext } from '../../engine/context.ts';
import { Evaluation } from '../../eval/evaluation.ts';
import { instanceAt } from '../../eval/instance-at.ts';
import { keepsObject } from '../../forecast/decision.ts';
import { applied } from '../../forecast/index.ts';
import type { Planning } from '../../forecast/planning.ts';
import { callsOf, printAddress, printBlockAddress } from '../../model/address.ts';
import { cached, oncePer } from '../../model/cache.ts';
import { distinctBy, groupsOf } from '../../model/group.ts';
import { inSource, inState, type Likeness } from './likeness.ts';
import { chanceMatchTest, endsIn, keptUsersIn, movesFor } from './surroundings.ts';
import { turnoverOf, type Arriving, type End, type Leaving, type Pair, type Turnover } from './turnover.ts';

interface Pairing {
  readonly pairs: readonly Pair[];
  /** Matches that are not unique both ways. */
  readonly ambiguous: readonly Pair[];
}

/** What a change does to one deployment, and which of the objects that it destroys come back in it. */
export type Comparison = Turnover & Pairing;

interface Candidates {
  readonly from: readonly Leaving[];
  readonly to: readonly Arriving[];
}

/** More objects than this allows are told apart by their keys alone. */
const MOST_COMPARED = 10_000;

const isSmall = ({ from, to }: Candidates): boolean => from.length * to.length <= MOST_COMPARED;
const eachWithEach = ({ from, to }: Candidates): Pair[] =>
  from.flatMap((old) => to.map((now) => ({ from: old, to: now })));
const without = ({ from, to }: Candidates, ends: ReadonlySet<End>): Candidates => ({
  from: from.filter((one) => !ends.has(one)),
  to: to.filter((one) => !ends.has(one)),
});

function split({ from, to }: Candidates, keyOf: Likeness['keyOf']): Candidates[] {
  if (from.length === 0 || to.length === 0) return [];
  const arriving = groupsOf(to, (end) => keyOf(end, 'after'));
  return [...groupsOf(from, (end) => keyOf(end, 'before'))].flatMap(([key, leaving]) => {
    const others = key === undefined ? undefined : arriving.get(key);
    return others ? { from: leaving, to: others } : [];
  });
}

const nameOf = ({ steps }: End): string => printBlockAddress(steps.slice(-1));
const keysOf = ({ steps }: End): string => JSON.stringify(steps.flatMap(({ key }) => key ?? []));
const slotOf = ({ steps }: End): string => JSON.stringify([printAddress(callsOf(steps)), steps.at(-1)?.key]);
const routesOf = (pair: Pair): string[] =>
  movesFor(pair)
    .slice(0, -1)
    .map((move) => JSON.stringify(move));

const ALONE: Likeness = { keyOf: () => '' };

/** Among objects that are alike, the closest come first. Some follow the objects that are paired already. */
function tieBreaks(pairs: readonly Pair[], keepsUser: (pair: Pair) => boolean): Likeness[] {
  const routes = new Set(pairs.flatMap(routesOf));
  const slots = new Map<string, string | undefined>();
  for (const { from, to } of pairs.filter((pair) => slotOf(pair.from) !== slotOf(pair.to)))
    if (cached(slots, slotOf(from), () => slotOf(to)) !== slotOf(to)) slots.set(slotOf(from), undefined);
  return [
    { keyOf: (end) => nameOf(end) + keysOf(end) },
    { keyOf: nameOf },
    { keyOf: (end) => (keysOf(end) === '[]' ? undefined : keysOf(end)) },
    ALONE,
    { keyOf: () => '', holds: keepsUser },
    { keyOf: () => '', holds: (pair) => routesOf(pair).some((route) => routes.has(route)) },
    { keyOf: (end, side) => (side === 'before' ? slots.get(slotOf(end)) : slotOf(end)) },
    { keyOf: (end, side) => nameOf(end) + (side === 'before' ? slots.get(slotOf(end)) : slotOf(end)) },
    // A block that is renamed in a module with several calls stays in each of them.
    { keyOf: (end) => (end.steps.length > 1 ? slotOf(end) : undefined) },
  ];
}

/** Takes the matches that are unique both ways. */
function pairAlike(alike: Candidates, { holds = () => true }: Likeness, closest: readonly Likeness[]): Pairing {
  const pairs: Pair[] = [];
  let open = alike;
  for (const { keyOf, holds: isClose = () => true } of closest) {
    const close = split(open, keyOf).filter(isSmall).flatMap(eachWithEach);
    const matches = close.filter((pair) => holds(pair) && isClose(pair));
    const [byFrom, byTo] = [groupsOf(matches, ({ from }) => from), groupsOf(matches, ({ to }) => to)];
    const unique = matches.filter(({ from, to }) => byFrom.get(from)?.length === 1 && byTo.get(to)?.length === 1);
    pairs.push(...unique);
    open = without(open, endsIn(unique));
  }
  const { from, to } = open;
  // One match for each object says as much as all of them.
  const some = (): Pair[] => [
    ...eachWithEach({ from, to: to.slice(0, 1) }),
    ...eachWithEach({ from: from.slice(0, 1), to }),
  ];
  return { pairs, ambiguous: (isSmall(open) ? eachWithEach(open) : some()).filter(holds) };
}

/** The plan as it would be with a `moved` block for each pair. */
function withMoves({ planning }: Turnover, pairs: readonly Pair[]): Planning {
  return planning.supposing(
    new Map(pairs.flatMap(({ from, to }) => (from.stored ? [[to.instance.address, from.stored]] : []))),
  );
}

function likenessesAfter(
  turnover: Turnover,
  pairs: readonly Pair[],
  keepsResource: (pair: Pair) => boolean,
): Likeness[] {
  const { evaluation } = withMoves(turnover, pairs);
  const sourceOf = (end: End) => {
    const instance = 'stored' in end ? end.instance : instanceAt(evaluation, end.steps);
    // The call of a module that was not read says nothing of the resources in it.
    return instance?.parsedAddress.length === end.steps.length ? instance : undefined;
  };
  const { values } = turnover;
  if (!values) return inSource(sourceOf, keepsResource);
  const changes = new Map(values.changes);
  for (const { from, to } of pairs)
    if (from.values) changes.set(to.address, { ...from.values, after: null, afterUnknown: null });
  const { root } = evaluation;
  const afterMoves = Evaluation.under(root, {
    ...applied(root).evaluation?.conditions,
    planValues: { ...values, changes },
  });
  const all = [...inSource(sourceOf, keepsResource), ...inState(afterMoves)];
  return all.toSorted((a, b) => Number(a.isTentative ?? false) - Number(b.isTentative ?? false));
}

/** Each round can pair the objects that refer to the last one's. A looser likeness waits until no stricter one pairs any. */
function inRounds(turnover: Turnover, candidates: Candidates, tentative: Set<Pair>): Pairing {
  let pairs: Pair[] = [];
  for (;;) {
    let kinds = split(without(candidates, endsIn(pairs)), ({ kind }) => kind);
    if (kinds.length === 0) return { pairs, ambiguous: [] };
    const keptUsers = keptUsersIn(turnover, pairs);
    const closest = tieBreaks(pairs, (pair) => keptUsers(pair).length > 0);
    let [found, ambiguous]: [Pair[], Pair[]] = [[], []];
    for (const likeness of likenessesAfter(turnover, pairs, (pair) => keptUsers(pair).some((one) => one.argument))) {
      const results = kinds
        .flatMap((one) => split(one, likeness.keyOf))
        .map((one) => pairAlike(one, likeness, closest));
      found = results.flatMap((result) => result.pairs);
      if (likeness.isTentative) for (const pair of found) tentative.add(pair);
      else ambiguous = ambiguous.concat(results.flatMap((result) => result.ambiguous));
      if (found.length > 0) break;
      const undecided = endsIn(ambiguous);
      kinds = kinds.map((one) => without(one, undecided));
    }
    if (found.length === 0) return { pairs, ambiguous };
    pairs = pairs.concat(found);
  }
}

/** Whether the object would stay, given all the moves. One that is replaced anyway gains nothing from its own. */
function isKept({ from: { stored }, to }: Pair, planning: Planning, isTentative: boolean): boolean {
  const instance = instanceAt(planning.evaluation, to.steps);
  if (!stored || !instance) return true;
  const decision = planning.decisionWith(stored, instance);
  return isTentative ? keepsObject(decision) && decision.differences.length <= 1 : decision.action !== 'replace';
}

function pairingOf(turnover: Turnover): Pairing {
  let candidates: Candidates = { from: turnover.deleted.filter((one) => !one.isDeliberate), to: turnover.added };
  // What refers to an object was paired on the strength of that object's pair, so each rejection starts again.
  for (;;) {
    const tentative = new Set<Pair>();
    const { pairs, ambiguous } = inRounds(turnover, candidates, tentative);
    if (pairs.length + ambiguous.length === 0) return { pairs, ambiguous };
    const [isByChance, planning] = [chanceMatchTest(turnover, pairs, ambiguous), withMoves(turnover, pairs)];
    const wrong = pairs.filter((pair) => isByChance(pair) || !isKept(pair, planning, tentative.has(pair)));
    if (wrong.length === 0) return { pairs, ambiguous: ambiguous.filter((pair) => !isByChance(pair)) };
    candidates = without(candidates, endsIn(wrong));
  }
}

export const comparisonOf = oncePer((context: DeploymentContext): Comparison => {
  const turnover = turnoverOf(context);
  return { ...turnover, ...pairingOf(turnover) };
});

/** The objects that come back at another address where one of the two stays in use, as when a list loses a member. */
export function shiftsIn(comparison: Comparison): Pair[] {
  const { deleted, added, changed, pairs, ambiguous } = comparison;
  const all = {
    from: [...deleted, ...changed.map(({ from }) => from)],
    to: [...added, ...changed.map(({ to }) => to)],
  };
  const kinds = split(without(all, endsIn([...pairs, ...ambiguous])), ({ kind }) => kind).filter(
    ({ from, to }) => from.length + to.length > 2,
  );
  if (changed.length === 0 || kinds.length === 0) return [];
  const staying = endsIn(changed);
  const shifts = likenessesAfter(comparison, pairs, () => false)
    .filter(({ isUnique }) => isUnique)
    .flatMap((likeness) =>
      kinds.flatMap((one) => split(one, likeness.keyOf)).flatMap((one) => pairAlike(one, likeness, [ALONE]).pairs),
    )
    .filter(({ from, to }) => from.address !== to.address && (staying.has(from) || staying.has(to)));
  return distinctBy(shifts, (pair) => pair.from);
}
