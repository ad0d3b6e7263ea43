import { groupsOf } from '../model/group.ts';

/** In the order in which the keys first appear. */
export function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): [T, ...T[]][] {
  return [...groupsOf(items, keyOf).values()];
}

export function distinct<T>(items: readonly T[]): T[] {
  return [...new Set(items)];
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
