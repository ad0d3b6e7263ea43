import type { BlockInstance } from '../../eval/block-instance.ts';
import { reachableFrom, type Cell } from '../../eval/cell.ts';
import type { Evaluation } from '../../eval/evaluation.ts';
import { LIMITS } from '../../eval/limits.ts';
import type { ModuleScope } from '../../eval/module-scope.ts';
import { ANY_KEY, printAddress, stepOf, type Address, type AddressKey } from '../../model/address.ts';
import { blocksAlong, graphOf } from '../../semantic/graph.ts';
import { repeatableBlocks } from '../../semantic/module.ts';
import type { ModuleCall, ModuleTree, RepeatableBlock } from '../../semantic/module.ts';

/** An instance of a resource or data source, or of a module whose content is not compared. */
export interface Tracked {
  readonly steps: Address;
  readonly address: string;
  /** Only objects of one kind can be the same: a resource's type, `data.TYPE`, or `module SOURCE`. */
  readonly kind: string;
  /** Undefined for one that only the state has. */
  readonly instance: BlockInstance | undefined;
}

export interface Declared extends Tracked {
  /** For an object that only the plan knows, the call of the module that was not read. */
  readonly instance: BlockInstance;
}

export function isLookup({ steps }: Tracked): boolean {
  return steps.at(-1)?.mode === 'data';
}

function kindOf(block: RepeatableBlock): string {
  if (block.mode === 'module') return `module ${block.source?.replace(/\?.*/, '') ?? ''}`;
  return block.mode === 'data' ? `data.${block.type}` : block.type;
}

/** Undefined where the source does not decide them. A library's callers can switch on what its defaults do not. */
function decidedInstances(scope: ModuleScope, block: RepeatableBlock): readonly BlockInstance[] | undefined {
  const expansion = scope.expansion(block);
  if (expansion.kind !== 'decided' || expansion.symbolic) return undefined;
  const isLibrary = scope.evaluation.root.deployment.standing === 'library';
  return isLibrary && expansion.members.length === 0 ? undefined : scope.instances(block);
}

/**
 * What a deployment declares. A block whose instances are undecided has one object, which stands for them all.
 * `opens` says whether to list what a module holds, and not its call.
 */
export function declaredObjects(evaluation: Evaluation, opens: (call: ModuleCall) => boolean = () => true): Declared[] {
  const objects: Declared[] = [];
  const scopes: [ModuleScope, Address][] = [[evaluation.rootScope, []]];
  for (const [scope, outer] of scopes) {
    if (scopes.length > LIMITS.moduleInstances) return [];
    for (const block of repeatableBlocks(scope.module)) {
      if (block.mode === 'ephemeral') continue;
      const decided = decidedInstances(scope, block);
      for (const instance of decided ?? [scope.standIn(block)]) {
        const steps = [...outer, stepOf(block, decided ? instance.key : undecidedKey(block))];
        const child = block.mode === 'module' && opens(block) ? instance.child : undefined;
        if (child) scopes.push([child, steps]);
        else objects.push({ steps, address: printAddress(steps), kind: kindOf(block), instance });
      }
    }
  }
  return objects;
}

/** `enabled` gives no key. */
function undecidedKey({ repetition }: RepeatableBlock): AddressKey {
  return repetition?.kind === 'enabled' ? undefined : ANY_KEY;
}

/** Whether the configuration has the block at an address, whatever instances it gives it. */
export function isDeclared(tree: ModuleTree, steps: Address): boolean {
  return blocksAlong(graphOf(tree), steps).length === steps.length;
}

/** The module calls that lead to an instance, from the root's down, and then the instance. */
export function chainOf(instance: BlockInstance): BlockInstance[] {
  return [...(instance.scope.caller ? chainOf(instance.scope.caller) : []), instance];
}

/** The managed blocks that some cells refer to, through locals, inputs and outputs. They have no key of their own. */
export function blocksReadBy(cells: readonly Cell[]): Cell[] {
  return reachableFrom(cells, ({ kind, block }) => kind !== 'argument' || block?.mode !== 'managed').filter(
    ({ kind, block }) => kind === 'attribute' && block?.mode === 'managed',
  );
}
