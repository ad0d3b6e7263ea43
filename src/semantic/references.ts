import { type Expression, type Step, type Traversal } from '../hcl/ast.ts';
import { childrenOf, ungroup } from '../hcl/walk.ts';
import { oncePer } from '../model/cache.ts';
import { between, type Range } from '../model/range.ts';
import { literalString } from './constants.ts';

export interface Reference {
  /** `var.x`, `local.y`, `module.m`, `data.t.n`, `t.n`, `each.key`, `count.index`, `path.module`, `self`. */
  readonly address: string;
  /** The address's first name: `var`, `local`, `module`, `data`, `each`, or a resource's type. */
  readonly scope: string;
  /** Its last name. */
  readonly name: string;
  /** The whole traversal, with the steps. */
  readonly range: Range;
  /** The steps after the address. */
  readonly steps: readonly Step[];
}

/** The first names that a type and a name follow. */
const WITH_TYPE = new Set(['data', 'ephemeral', 'resource']);

/** In source order, without the names that a `for` binds. The iterator of a `dynamic` block looks like `t.n`. */
export const referencesIn = oncePer((expression: Expression): readonly Reference[] => {
  const found: Reference[] = [];
  collect(expression, [], found);
  return found;
});

function collect(node: Expression, bound: readonly string[], found: Reference[]): void {
  if (node.kind === 'traversal' && node.target.kind === 'name' && !bound.includes(node.target.name)) {
    const reference = referenceAt(node);
    if (reference) found.push(reference);
  }
  if (node.kind !== 'for') {
    for (const child of childrenOf(node)) collect(child, bound, found);
    return;
  }
  const inLoop = [...bound, node.valueName, node.keyName ?? node.valueName];
  for (const child of childrenOf(node)) collect(child, child === node.collection ? bound : inLoop, found);
}

/** The reference that a node is, as opposed to those that it holds. */
export function referenceAt(node: Expression): Reference | undefined {
  return node.kind === 'traversal' ? referenceOf(node) : undefined;
}

/** Every evaluation and every walk asks again. */
const referenceOf = oncePer((node: Traversal): Reference | undefined => {
  const found = node.target.kind === 'name' ? addressAt(node.target.name, node.steps) : undefined;
  if (!found) return undefined;
  const { address, scope, name, used } = found;
  return {
    address,
    scope,
    name,
    range: between(node.target, node.steps.at(-1) ?? node),
    steps: node.steps.slice(used),
  };
});

/** The address that a traversal starts with, and how many of its steps that takes. */
export function addressAt(
  head: string,
  steps: readonly Step[],
): (Pick<Reference, 'address' | 'scope' | 'name'> & { readonly used: number }) | undefined {
  if (head === 'self') return { address: head, scope: head, name: '', used: 0 };
  const first = selectedName(steps[0]);
  if (first === undefined) return undefined;
  if (!WITH_TYPE.has(head)) return { address: `${head}.${first}`, scope: head, name: first, used: 1 };
  const name = selectedName(steps[1]);
  if (name === undefined) return undefined;
  // `resource.t.n` is a longer spelling of `t.n`.
  if (head === 'resource') return { address: `${first}.${name}`, scope: first, name, used: 2 };
  return { address: `${head}.${first}.${name}`, scope: head, name, used: 2 };
}

/** The name that a step selects, as `.name` or as `["name"]`. */
export function selectedName(step: Step | undefined): string | undefined {
  if (step?.kind === 'attribute') return step.name;
  return step?.kind === 'index' ? literalString(ungroup(step.key)) : undefined;
}
