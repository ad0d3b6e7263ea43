// What the `moved`, `removed` and `import` blocks that are written already do to an object.
import type { BlockInstance } from '../../eval/block-instance.ts';
import { importsIn, type ImportInstance } from '../../eval/imports.ts';
import { afterMove, ANY_KEY, callsOf, contains, mayContain, type Address, type Move } from '../../model/address.ts';
import type { RemovedBlock } from '../../semantic/addresses.ts';
import { blocksAlong, graphOf, type ModuleNode } from '../../semantic/graph.ts';
import type { ModuleTree } from '../../semantic/module.ts';

/** The modules on the way to an object that the configuration still has, the root first. */
function nodesAlong(tree: ModuleTree, steps: Address): ModuleNode[] {
  const root = graphOf(tree);
  return [root, ...blocksAlong(root, callsOf(steps)).flatMap(({ node, block }) => node.child(block.name) ?? [])];
}

export function writtenMoves({ module }: ModuleNode): Move[] {
  return module.moves.flatMap(({ move }) => move ?? []);
}

/** Where the `moved` blocks put an object, through any chain of them. */
export function destinationOf(tree: ModuleTree, start: Address): Address {
  const used = new Set<Move>();
  const follow = (steps: Address): Address => {
    for (const [depth, node] of nodesAlong(tree, steps).entries()) {
      // A move of one instance comes before that of its whole module.
      for (const move of writtenMoves(node).toSorted((a, b) => b.from.length - a.from.length)) {
        const moved = used.has(move) ? undefined : afterMove(assumingKeys(steps.slice(depth), move.from), move);
        if (!moved) continue;
        used.add(move);
        return follow([...steps.slice(0, depth), ...moved]);
      }
    }
    return steps;
  };
  return follow(start);
}

/** Where the instances are undecided, a block that moves one of them is taken to know which there are. */
function assumingKeys(steps: Address, from: Address): Address {
  return steps.map((step, at) => (step.key === ANY_KEY ? { ...step, key: from[at]?.key ?? step.key } : step));
}

export function removalOf(tree: ModuleTree, steps: Address): RemovedBlock | undefined {
  return nodesAlong(tree, steps)
    .flatMap(({ module }, depth) => module.removals.filter(({ from }) => from && contains(from, steps.slice(depth))))
    .at(0);
}

/** The import that names an object, unless its `for_each` certainly leaves it out. */
export function importOf(steps: Address, { scope, configAddress }: BlockInstance): ImportInstance | undefined {
  return importsIn(scope.evaluation.rootScope, configAddress).find(({ to }) => mayContain(to, steps));
}
