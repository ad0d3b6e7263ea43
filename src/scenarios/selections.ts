import { allParts, type Condition } from '../flow/parts.ts';
import type { Attribute, Block, Expression, ForExpression, Traversal } from '../hcl/ast.ts';
import { someNode } from '../hcl/walk.ts';
import { cached } from '../model/cache.ts';
import { encloses } from '../model/range.ts';
import { blockAt, type Module } from '../semantic/module.ts';
import { referenceAt } from '../semantic/references.ts';
import { SELECTORS, type CheckedArgument } from './checked-arguments.ts';

/** An index, a splat, or a function that picks an element. */
export interface ElementAccess {
  /** What it picks from. Undefined where only its own shape can be wrong, whatever instances there are. */
  readonly subject?: Expression;
  /** Undefined where any element will do. */
  readonly key?: Expression;
  readonly loops: readonly ForExpression[];
  /** What must hold for it to be evaluated. */
  readonly conditions: readonly Condition[];
}

const known = new WeakMap<CheckedArgument, readonly ElementAccess[]>();

export function selectionsIn(argument: CheckedArgument, module: Module): readonly ElementAccess[] {
  return cached(known, argument, () =>
    argument.attributes
      .flatMap((attribute) => allParts(attribute.value, generatorsAround(argument.nested ?? [], attribute)))
      .flatMap(({ expression, loops, conditions, caughtBy }) =>
        picksOf(expression, module).flatMap((pick) => (caughtBy && pick.subject ? [] : { ...pick, loops, conditions })),
      ),
  );
}

/** The `for_each` of each `dynamic` block that an argument stands in. */
function generatorsAround(blocks: readonly Block[], attribute: Attribute): Condition[] {
  const block = blocks.find((one) => encloses(one, attribute));
  const forEach = block?.type === 'dynamic' ? block.attributes.get('for_each') : undefined;
  if (!block || forEach === attribute) return [];
  const own = forEach ? [{ expression: forEach.value, isOn: true, loops: [], isAmount: true }] : [];
  return [...own, ...generatorsAround(block.blocks, attribute)];
}

function picksOf(node: Expression, module: Module): Pick<ElementAccess, 'subject' | 'key'>[] {
  if (node.kind === 'call') {
    const isSplat = (part: Expression): boolean =>
      part.kind === 'traversal' && part.steps.some(({ kind }) => kind === 'splat');
    const isOfSplats = node.name === 'coalesce' && node.args.every((argument) => someNode(argument, isSplat));
    return SELECTORS.has(node.name) || isOfSplats ? [{ subject: node.args[0] }] : [];
  }
  if (node.kind !== 'traversal') return [];
  const { target, steps } = node;
  if (target.kind === 'call' && target.name === 'one') return [{ subject: target.args[0] }];
  const reference = referenceAt(node);
  const block = reference && blockAt(module, reference.address);
  const [first, ...inside] = reference?.steps ?? [];
  const isIndex = ({ kind }: Traversal['steps'][number]): boolean => kind === 'index';
  if (block?.repetition?.kind === 'enabled' && first) return [{ subject: upTo(node, steps.indexOf(first)) }];
  const at = steps.findIndex(isIndex);
  const index = steps[at];
  const isOverMap = first?.kind === 'splat' && block?.repetition?.kind === 'for_each';
  return [
    ...(index?.kind === 'index' ? [{ subject: upTo(node, at), key: index.key }] : []),
    ...(block && (isOverMap || inside.some(isIndex)) ? [{}] : []),
  ];
}

function upTo(traversal: Traversal, step: number): Expression {
  return step === 0 ? traversal.target : { ...traversal, steps: traversal.steps.slice(0, step) };
}
