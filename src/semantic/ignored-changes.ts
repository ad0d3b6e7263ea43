import type { Expression } from '../hcl/ast.ts';
import { ungroup } from '../hcl/walk.ts';
import type { RepeatableBlock } from './module.ts';

export type ValuePath = readonly string[];

function pathOf(expression: Expression): ValuePath {
  const node = ungroup(expression);
  if (node.kind === 'name') return [node.name];
  if (node.kind !== 'traversal') return [];
  const steps = node.steps.map((step) => {
    if (step.kind === 'attribute') return step.name;
    return step.kind === 'index' && step.key.kind === 'literal' ? String(step.key.value) : '';
  });
  return [...pathOf(node.target), ...steps];
}

/** Whether `ignore_changes` names this path, something around it, or something inside it. */
export function isIgnored(block: RepeatableBlock, path: ValuePath): boolean {
  const written = block.mode === 'module' ? undefined : block.lifecycle?.attributes.get('ignore_changes')?.value;
  if (!written) return false;
  const list = ungroup(written);
  const ignored = list.kind === 'tuple' ? list.items.map(pathOf) : [[]];
  return ignored.some((entry) => entry.slice(0, path.length).every((name, at) => name === path[at]));
}
