/** Adds an item to the list that a map has for a key. */
export function append<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  if (!lists.get(key)?.push(item)) lists.set(key, [item]);
}

/** In the order in which their keys first appear. */
export function groupsOf<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, [Item, ...Item[]]> {
  const groups = new Map<Key, [Item, ...Item[]]>();
  for (const item of items) append(groups, keyOf(item), item);
  return groups;
}

/** The same without their keys. */
export function groupBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => unknown): [Item, ...Item[]][] {
  return [...groupsOf(items, keyOf).values()];
}

export function distinct<Item>(items: readonly Item[]): Item[] {
  return [...new Set(items)];
}

export function unlessEmpty<Item>(items: readonly Item[]): readonly Item[] | undefined {
  return items.length > 0 ? items : undefined;
}

/** One item for each key: the last, in the place of the first. */
export function distinctBy<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[] {
  return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}

/** Items that share a key, directly or through others, are in one group. Both keep their order. */
export function linkedGroups<Item>(
  items: readonly Item[],
  keysOf: (item: Item) => Iterable<unknown>,
): [Item, ...Item[]][] {
  const keys = new Map(items.map((item) => [item, [...keysOf(item)]]));
  const holders = new Map<unknown, Item[]>();
  for (const [item, own] of keys) for (const key of own) append(holders, key, item);
  const firsts = new Map<Item, Item>();
  for (const first of items) {
    if (firsts.has(first)) continue;
    const group = new Set([first]);
    for (const member of group) {
      firsts.set(member, first);
      for (const key of keys.get(member) ?? []) {
        for (const other of holders.get(key) ?? []) group.add(other);
        holders.delete(key);
      }
    }
  }
  return groupBy(items, (item) => firsts.get(item));
}

/** Unlike `localeCompare`, the same on every machine. */
export function compareTexts(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}
