import type { Rule } from '../../engine/rule.ts';
import type { BlockAt } from '../../semantic/graph.ts';
import { acrossRoots } from './across-roots.ts';
import { candidatesIn } from './candidates.ts';
import { conflictsWithin } from './within-root.ts';

function watches({ node, block }: BlockAt): boolean {
  const { conflicts, namesakes } = candidatesIn(node.root.tree);
  if (block.mode !== 'managed') return false;
  return namesakes.has(block) || conflicts.some(({ owner, rival }) => [owner.type, rival.type].includes(block.type));
}

export const ownershipConflict: Rule = {
  name: 'ownership-conflict',
  summary: 'Two blocks manage the same thing and undo each other',
  watches,
  check: conflictsWithin,
  join: acrossRoots,
};
