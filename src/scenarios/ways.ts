import { fingerprint } from '../eval/symbol.ts';
import type { Change } from '../eval/variation.ts';

export interface Setting extends Change {
  /** As a user would write it: `create = false`. */
  readonly text: string;
  /** The value is an example, which nothing in the configuration names. */
  readonly isMadeUp: boolean;
  /** The variable has no default, so there was no value to change. */
  readonly wasUnset: boolean;
}

/** Settings that are made together. */
export type Way = readonly Setting[];

/** Alternatives, shortest first. */
export type Ways = readonly Way[];

export const NO_WAY: Ways = [];
export const AS_IT_IS: Ways = [[]];

/** A team is unlikely to make more changes than this at once. */
const MOST_SETTINGS = 4;
const MOST_WAYS = 8;

function isWithin(inner: Change, outer: Change): boolean {
  return inner.variable === outer.variable && outer.path.every((step, at) => inner.path[at] === step);
}

/** Undefined where they contradict each other. An example gives way to a value that is asked for by name. */
export function merged(first: Way, second: Way): Way | undefined {
  let settings = first;
  for (const added of second) {
    const rivals = settings.filter((other) => isWithin(other, added) || isWithin(added, other));
    const isSame = (other: Setting): boolean =>
      other.path.length === added.path.length && fingerprint(other.value) === fingerprint(added.value);
    if (rivals.some((other) => isSame(other) || (added.isMadeUp && isWithin(other, added)))) continue;
    if (!rivals.every((other) => other.isMadeUp && isWithin(added, other))) return undefined;
    settings = [...settings.filter((other) => !rivals.includes(other)), added];
  }
  return settings;
}

export function identityOf(way: Way): string {
  return way
    .map(({ text }) => text)
    .sort()
    .join();
}

/** All the different ways among these. */
export function everyWay(...lists: readonly Ways[]): Ways {
  const ways = lists.flat();
  if (ways.length <= 1) return ways;
  const distinct = new Map(ways.map((way) => [identityOf(way), way]));
  return [...distinct.values()].sort((a, b) => a.length - b.length).slice(0, MOST_WAYS);
}

/** Any of these will do, so where one needs no change, none is made. */
export function either(...lists: readonly Ways[]): Ways {
  const ways = everyWay(...lists);
  return ways[0]?.length === 0 ? AS_IT_IS : ways;
}

/** `others` is not worked out where `ways` is empty. */
export function both(ways: Ways, others: () => Ways): Ways {
  const more = ways.length > 0 ? others() : NO_WAY;
  if (ways === AS_IT_IS || more === AS_IT_IS) return ways === AS_IT_IS ? more : ways;
  const joined = ways.flatMap((way) => more.map((other) => merged(way, other)));
  return everyWay(joined.filter((way): way is Way => way !== undefined && way.length <= MOST_SETTINGS));
}

export function allOf<T>(items: readonly T[], waysOf: (item: T) => Ways): Ways {
  return items.reduce((ways, item) => both(ways, () => waysOf(item)), AS_IT_IS);
}
