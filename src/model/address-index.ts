import { ANY_KEY, printAddress, withLastKey, type Address } from './address.ts';
import { append } from './group.ts';

const keyOf = (address: Address): string => printAddress(address) + (address.at(-1)?.key === ANY_KEY ? '[*]' : '');

/** Finds the items at an address or in it, without a search. Its last key may be "any key". */
export function indexByAddress<Item>(
  items: readonly Item[],
  addressOf: (item: Item) => Address,
): (outer: Address) => readonly Item[] {
  const index = new Map<string, Item[]>();
  for (const item of items) {
    const outers = addressOf(item).map((_, at, steps) => steps.slice(0, at + 1));
    for (const key of new Set(outers.flatMap((one) => [keyOf(one), keyOf(withLastKey(one, ANY_KEY))])))
      append(index, key, item);
  }
  return (outer) => index.get(keyOf(outer)) ?? [];
}
