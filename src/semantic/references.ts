import type { Expression, Name, Step } from '../hcl/ast.ts';
import { childrenOf } from '../hcl/walk.ts';
import { between, type Range } from '../model/range.ts';

export interface Reference {
  /** `var.x`, `local.y`, `module.m`, `data.t.n`, `t.n`, `each.key`, `count.index`, `path.module`, `self`. */
  readonly address: string;
  /** The whole traversal, with the steps. */
  readonly range: Range;
  /** The steps after the address. */
  readonly steps: readonly Step[];
}

/** How many steps after the first name belong to the address, where that is not one. */
const ADDRESS_STEPS: ReadonlyMap<string, number> = new Map([
  ['data', 2],
  ['ephemeral', 2],
  ['resource', 2],
  ['self', 0],
]);

/** In source order, without the names that a `for` binds. The iterator of a `dynamic` block looks like `t.n`. */
export function referencesIn(expression: Expression): Reference[] {
  const found: Reference[] = [];
  collect(expression, [], found);
  return found;
}

function collect(node: Expression, bound: readonly string[], found: Reference[]): void {
  if (node.kind === 'traversal' && node.target.kind === 'name' && !bound.includes(node.target.name)) {
    const reference = toReference(node.target, node.steps);
    if (reference) found.push(reference);
  }
  if (node.kind !== 'for') {
    for (const child of childrenOf(node)) collect(child, bound, found);
    return;
  }
  const inLoop = [...bound, node.valueName, node.keyName ?? node.valueName];
  for (const child of childrenOf(node)) collect(child, child === node.collection ? bound : inLoop, found);
}

function toReference(target: Name, steps: readonly Step[]): Reference | undefined {
  const length = ADDRESS_STEPS.get(target.name) ?? 1;
  // `resource.t.n` is a longer spelling of `t.n`.
  const names = target.name === 'resource' ? [] : [target.name];
  for (let index = 0; index < length; index++) {
    const name = nameOfStep(steps[index]);
    if (name === undefined) return undefined;
    names.push(name);
  }
  return { address: names.join('.'), range: between(target, steps.at(-1) ?? target), steps: steps.slice(length) };
}

function nameOfStep(step: Step | undefined): string | undefined {
  if (step?.kind === 'attribute') return step.name;
  const key = step?.kind === 'index' ? step.key : undefined;
  return key?.kind === 'literal' && typeof key.value === 'string' ? key.value : undefined;
}
