// What the `moved`, `removed` and `import` blocks that are written already do to an object.
import type { Evaluation } from '../../eval/evaluation.ts';
import { elementsOf } from '../../eval/collections.ts';
import { BlockInstance } from '../../eval/block-instance.ts';
import type { Cell } from '../../eval/cell.ts';
import { isMapping, isSequence } from '../../eval/value.ts';
import type { Expression } from '../../hcl/ast.ts';
import { importsTo, type Import, type Removal } from '../../semantic/addresses.ts';
import { graphOf, type ModuleNode } from '../../semantic/graph.ts';
import type { ModuleTree } from '../../semantic/module.ts';
import { afterMove, blockAddress, parseSteps, UNDECIDED, type Move, type Steps } from './steps.ts';

/** The modules on the way to an object that the configuration still has, the root first. */
function nodesAlong(tree: ModuleTree, steps: Steps): ModuleNode[] {
  const nodes = [graphOf(tree)];
  for (const { name } of steps) {
    const child = name.startsWith('module.') ? nodes.at(-1)?.child(name.slice('module.'.length)) : undefined;
    if (!child) break;
    nodes.push(child);
  }
  return nodes;
}

const movesByNode = new WeakMap<ModuleNode, Move[]>();

export function writtenMoves(node: ModuleNode): Move[] {
  let moves = movesByNode.get(node);
  if (!moves) {
    moves = node.module.moves.flatMap(({ from, to }) =>
      from?.instance && to?.instance ? [{ from: parseSteps(from.instance), to: parseSteps(to.instance) }] : [],
    );
    movesByNode.set(node, moves);
  }
  return moves;
}

/** Where the `moved` blocks put an object, through any chain of them. */
export function destinationOf(tree: ModuleTree, start: Steps): Steps {
  const used = new Set<Move>();
  const follow = (steps: Steps): Steps => {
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
function assumingKeys(steps: Steps, from: Steps): Steps {
  return steps.map((step, at) => (step.key === UNDECIDED ? { ...step, key: from[at]?.key ?? step.key } : step));
}

export function removalOf(tree: ModuleTree, steps: Steps): Removal | undefined {
  return nodesAlong(tree, steps)
    .flatMap(({ module }, depth) => {
      const address = `${blockAddress(steps.slice(depth))}.`;
      return module.removals.filter(({ from }) => from && address.startsWith(`${from.address}.`));
    })
    .at(0);
}

interface WrittenImport {
  readonly block: Import;
  /** Undefined where the source does not tell which member of its `for_each` is for this object. */
  readonly id: Cell | undefined;
}

/** The import block that names an object, unless its `for_each` certainly leaves it out. */
export function importOf(steps: Steps, instance: BlockInstance): WrittenImport | undefined {
  const { evaluation } = instance.scope;
  for (const block of importsTo(evaluation.rootScope.module, instance.configAddress)) {
    const members = membersOf(block, evaluation, instance);
    if (!members) return { block, id: undefined };
    for (const evaluate of members) {
      const keys = block.to?.parts.map(({ key }) => key && evaluate(key).value) ?? [];
      const mayBeIt = keys.every((key, at) => typeof key === 'object' || [UNDECIDED, key].includes(steps[at]?.key));
      const id = block.attributes.get('id');
      if (mayBeIt) return { block, id: id && evaluate(id.value) };
    }
  }
  return undefined;
}

/** An evaluator for each member of an import's `for_each`. Undefined where they are not decided. */
function membersOf(
  block: Import,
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
