import { createHash } from 'node:crypto';

export type Random = ReturnType<typeof randomFrom>;

/** Draws that depend on the seed alone, on any version of Node. */
export function randomFrom(seed: string) {
  let draws = 0;
  const fraction = () => createHash('md5').update(`${seed} ${draws++}`).digest().readUInt32BE() / 2 ** 32;
  const between = (least: number, most: number) => least + Math.floor(fraction() * (most - least + 1));
  /** Gives `undefined` for no choices. */
  const pick = <T>(choices: readonly T[]): T => choices[between(0, choices.length - 1)];
  const shuffled = <T>(items: readonly T[]): T[] =>
    items
      .map((item) => ({ item, rank: fraction() }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ item }) => item);
  return {
    between,
    pick,
    shuffled,
    chance: (probability: number) => fraction() < probability,
    some: <T>(items: readonly T[], least: number, most: number) => shuffled(items).slice(0, between(least, most)),
    weighted: (weights: Record<string, number>) =>
      pick(Object.entries(weights).flatMap(([choice, weight]) => Array<string>(weight).fill(choice))),
  };
}
