import { fingerprint } from '../eval/symbol.ts';
import type { VariableOverride } from '../eval/variation.ts';

export interface Setting extends VariableOverride {
  /** As a user would write it: `create = false`. */
  readonly text: string;
  /** The value is an example, which nothing in the configuration names. */
  readonly isMadeUp: boolean;
  /** Nobody is about to choose it, so that a plan fails with it is no news. It may still switch a block on. */
  readonly isFarFetched?: boolean;
}

/** Settings that are made together. */
export type Solution = readonly Setting[];

/** Alternatives, shortest first. */
export type Solutions = readonly Solution[];

export const UNSOLVABLE: Solutions = [];
export const SATISFIED: Solutions = [[]];

/** A team is unlikely to make more changes than this at once. */
const MOST_SETTINGS = 4;
const MOST_SOLUTIONS = 8;

function isWithin(inner: VariableOverride, outer: VariableOverride): boolean {
  return inner.variable === outer.variable && outer.path.every((step, at) => inner.path[at] === step);
}

/** Undefined where they contradict each other. An example gives way to a value that is asked for by name. */
export function merged(first: Solution, second: Solution): Solution | undefined {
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

export function identityOf(solution: Solution): string {
  return solution
    .map(({ text }) => text)
    .sort()
    .join();
}

/** All the different solutions among these. */
export function anyOf(...lists: readonly Solutions[]): Solutions {
  const solutions = lists.flat();
  if (solutions.length <= 1) return solutions;
  const distinct = new Map(solutions.map((solution) => [identityOf(solution), solution]));
  return [...distinct.values()].sort((a, b) => a.length - b.length).slice(0, MOST_SOLUTIONS);
}

/** Any of these will do, so where one needs no change, none is made. */
export function either(...lists: readonly Solutions[]): Solutions {
  const solutions = anyOf(...lists);
  return solutions[0]?.length === 0 ? SATISFIED : solutions;
}

/** `others` is not worked out where `solutions` is empty. */
export function both(solutions: Solutions, others: () => Solutions): Solutions {
  const more = solutions.length > 0 ? others() : UNSOLVABLE;
  if (solutions === SATISFIED || more === SATISFIED) return solutions === SATISFIED ? more : solutions;
  const joined = solutions.flatMap((solution) => more.map((other) => merged(solution, other)));
  return anyOf(
    joined.filter((solution): solution is Solution => solution !== undefined && solution.length <= MOST_SETTINGS),
  );
}

export function allOf<T>(items: readonly T[], solve: (item: T) => Solutions): Solutions {
  return items.reduce((solutions, item) => both(solutions, () => solve(item)), SATISFIED);
}
