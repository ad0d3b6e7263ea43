import type { Root } from '../../eval/root.ts';
import { parseAddress } from '../../model/address.ts';
import { overwritesOf } from '../../providers/index.ts';
import { addressOf, blocksAlong, graphOf, type BlockAt } from '../../semantic/graph.ts';
import type { Resource } from '../../semantic/module.ts';
import { referredToBy } from '../adoption/group.ts';
import { everyBlock } from '../modules.ts';

export type Related = readonly [BlockAt<Resource>, ...BlockAt<Resource>[]];

/**
 * Sorts resources into groups that refer to each other. A group is imported whole or not at all: alone, a record would
 * be replaced to move it to a new zone, and the create of a policy would overwrite that of an imported bucket.
 */
export function relatedGroups(root: Root, addresses: Iterable<string>): Related[] {
  const resources = [...new Set(addresses)].sort().flatMap((address) => {
    const at = blocksAlong(graphOf(root.tree), parseAddress(address)).at(-1);
    return at && at.block.mode !== 'module' ? [{ node: at.node, block: at.block }] : [];
  });
  const neighbours = new Map(resources.map((one) => [one, new Set<BlockAt<Resource>>()]));
  const byAddress = new Map(resources.map((one) => [addressOf(one), one]));
  for (const one of resources) {
    for (const other of [...referredToBy(one)].flatMap((address) => byAddress.get(address) ?? [])) {
      neighbours.get(one)?.add(other);
      neighbours.get(other)?.add(one);
    }
  }
  const grouped = new Set<BlockAt<Resource>>();
  return resources.flatMap((first): Related[] => {
    if (grouped.has(first)) return [];
    const group = new Set([first]);
    for (const member of group) {
      grouped.add(member);
      for (const next of neighbours.get(member) ?? []) group.add(next);
    }
    return [[first, ...[...group].slice(1)]];
  });
}

/** A resource that writes into a member of a group, such as a bucket's policy or a secret's value. */
export interface Overwriter {
  readonly address: string;
  /** What its create would replace. */
  readonly content: string;
}

/** Those outside the group. Today their create is never reached, as that of the object fails or makes another one. */
export function overwritersOf(group: Related): Overwriter[] {
  const members = group.map(addressOf);
  return everyBlock(group[0].node.root).flatMap((other) => {
    const address = addressOf(other);
    const content = other.block.mode === 'managed' && !members.includes(address) && overwritesOf(other.block.type);
    return content && [...referredToBy(other)].some((one) => members.includes(one)) ? { address, content } : [];
  });
}
