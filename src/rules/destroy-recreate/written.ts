// What the `moved`, `removed` and `import` blocks that are written already do to an object.
import type { Evaluation } from '../../eval/evaluation.ts';
import { elementsOf } from '../../eval/collections.ts';
import { BlockInstance } from '../../eval/block-instance.ts';
import type { Cell } from '../../eval/cell.ts';
import { isMapping, isSequence } from '../../eval/value.ts';
import type { Expression } from '../../hcl/ast.ts';
import { afterMove, ANY_KEY, callsOf, contains, type Address, type Move } from '../../model/address.ts';
import { importsTo, type ImportBlock, type RemovedBlock } from '../../semantic/addresses.ts';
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

interface WrittenImport {
  readonly block: ImportBlock;
  /** Undefined where the source does not tell which member of its `for_each` is for this object. */
  readonly id: Cell | undefined;
}

/** The import block that names an object, unless its `for_each` certainly leaves it out. */
export function importOf(steps: Address, instance: BlockInstance): WrittenImport | undefined {
  const { evaluation } = instance.scope;
  for (const block of importsTo(evaluation.rootScope.module, instance.configAddress)) {
    const members = membersOf(block, evaluation, instance);
    if (!members) return { block, id: undefined };
    for (const evaluate of members) {
      const keys = block.keys.map((key) => key && evaluate(key).value);
      const mayBeIt = keys.every((key, at) => typeof key === 'object' || [ANY_KEY, key].includes(steps[at]?.key));
      const id = block.attributes.get('id');
      if (mayBeIt) return { block, id: id && evaluate(id.value) };
    }
  }
  return undefined;
}

/** An evaluator for each member of an import's `for_each`. Undefined where they are not decided. */
function membersOf(
  block: ImportBlock,
  { rootScope }: Evaluation,
  target: BlockInstance,
): ((expression: Expression) => Cell)[] | undefined {
  const forEach = block.attributes.get('for_each');
  if (!forEach) return [(expression) => rootScope.evaluate(expression)];
  const { value } = rootScope.evaluate(forEach.value);
  if (!isSequence(value) && !isMapping(value)) return undefined;
  return elementsOf(value).map(([eachKey, eachValue]) => {
    const member = new BlockInstance(rootScope, target.block, { key: undefined, eachKey, eachValue }, undefined);
    return (expression) => rootScope.evaluate(expression, member);
  });
}
