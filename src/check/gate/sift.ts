export interface Objection<Item> {
  readonly reason: string;
  /** Those that are known to be at fault. Without any, they are searched for by halves. */
  readonly against?: readonly Item[];
}

/**
 * Finds the items that cannot be kept, with the reasons. The rest were tried all together, except that items which
 * `clash` are never applied together. One trial usually clears them all.
 */
export async function sift<Item>(
  items: readonly Item[],
  clash: (a: Item, b: Item) => boolean,
  trial: (batch: readonly Item[]) => Promise<readonly Objection<Item>[]> | readonly Objection<Item>[],
): Promise<Map<Item, string>> {
  const refusals = new Map<Item, string>();

  /** Returns `kept` with those of `batch` that can join it. */
  async function admit(kept: readonly Item[], batch: readonly Item[]): Promise<readonly Item[]> {
    const objections = batch.length > 0 ? await trial([...kept, ...batch]) : [];
    if (objections.length === 0) return [...kept, ...batch];
    for (const item of batch) {
      const objection = objections.find(({ against }) => against?.includes(item) ?? batch.length === 1);
      if (objection) refusals.set(item, objection.reason);
    }
    const rest = batch.filter((item) => !refusals.has(item));
    if (rest.length < batch.length) return admit(kept, rest);
    const half = batch.length >> 1;
    return admit(await admit(kept, batch.slice(0, half)), batch.slice(half));
  }

  for (const batch of batchesOf(items, clash)) await admit([], batch);
  return refusals;
}

export function batchesOf<Item>(items: readonly Item[], clash: (a: Item, b: Item) => boolean): Item[][] {
  const batches: Item[][] = [];
  for (const item of items) {
    const batch = batches.find((one) => !one.some((other) => clash(item, other)));
    if (batch) batch.push(item);
    else batches.push([item]);
  }
  return batches;
}
