import type { Expression } from '../hcl/ast.ts';
import { ungroup } from '../hcl/walk.ts';
import { literalString } from './constants.ts';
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

/** One entry of `ignore_changes`. `all` has the empty path. */
export interface IgnoredPath {
  readonly path: ValuePath;
  /** Its last step is `["key"]`, and not `.key`. */
  readonly endsInKey: boolean;
}

export function ignoredPaths(block: RepeatableBlock): IgnoredPath[] {
  const written = block.mode === 'module' ? undefined : block.lifecycle?.attributes.get('ignore_changes')?.value;
  const list = written && ungroup(written);
  if (list?.kind !== 'tuple') return list ? [{ path: [], endsInKey: false }] : [];
  return list.items.map((entry) => {
    const last = entry.kind === 'traversal' ? entry.steps.at(-1) : undefined;
    return { path: pathOf(entry), endsInKey: last?.kind === 'index' && literalString(last.key) !== undefined };
  });
}

/** Whether `ignore_changes` names this path, something around it, or something inside it. */
export function isIgnored(block: RepeatableBlock, path: ValuePath): boolean {
  return ignoredPaths(block).some((entry) => entry.path.slice(0, path.length).every((name, at) => name === path[at]));
}
