import { dependenciesOf } from '../flow/dependencies.ts';
import { cached } from '../model/cache.ts';
import { addressOf, type BlockAt, type ModuleNode } from '../semantic/graph.ts';
import { isTrue } from '../semantic/constants.ts';

const chains = new WeakMap<ModuleNode, ReadonlyMap<string, readonly BlockAt[]>>();

/**
 * Why a block's replacement creates before it destroys: the blocks from one that sets `create_before_destroy` down to
 * this one, each of which depends on the next. Undefined where it destroys first.
 */
export function createFirstChain(at: BlockAt): readonly BlockAt[] | undefined {
  return cached(chains, at.node.root, chainsIn).get(addressOf(at));
}

function chainsIn(root: ModuleNode): Map<string, readonly BlockAt[]> {
  const asks = ({ block }: BlockAt): boolean =>
    block.mode === 'managed' && isTrue(block.lifecycle?.attributes.get('create_before_destroy'));
  const starts = root.allBlocks().filter(asks);
  const found = new Map(starts.map((at) => [addressOf(at), [at]]));
  for (const chain of found.values())
    for (const next of chain.slice(-1).flatMap(dependenciesOf))
      if (!found.has(addressOf(next))) found.set(addressOf(next), [...chain, next]);
  return found;
}
