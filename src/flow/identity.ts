import type { Expression } from '../hcl/ast.ts';
import { childrenOf, ungroup } from '../hcl/walk.ts';
import { follow, follower } from './follow.ts';
import type { Term } from './resolve.ts';

/** Equal for expressions that differ only in layout, brackets and comments. */
export function shapeOf(written: Expression): string {
  const node = ungroup(written);
  if (node.kind === 'literal') return JSON.stringify(node.value);
  const own =
    node.kind === 'traversal'
      ? node.steps.map((step) => (step.kind === 'attribute' ? step.name : step.kind)).join('.')
      : 'name' in node
        ? node.name
        : 'operator' in node
          ? node.operator
          : node.kind;
  return `${own}(${childrenOf(node).map(shapeOf).join()})`;
}

const followThroughSets = follower({
  partsOf: (expression) => (expression.kind === 'call' && expression.name === 'toset' ? expression.args : []),
  definitionOf: ({ kind, definition }) => (kind === 'member' ? undefined : definition),
});

/** The same for all the names that stand for one value. */
export function identityOfValue({ node, expression }: Term): string {
  const [end = follow(node, expression)] = followThroughSets({ node, expression });
  const steps = (end.reference?.steps ?? end.steps).map((step) => (step.kind === 'attribute' ? step.name : step.kind));
  return `${end.node.address} ${shapeOf(end.expression)} ${steps.join()}`;
}
