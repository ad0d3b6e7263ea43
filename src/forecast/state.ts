import type { BlockInstance } from '../eval/block-instance.ts';
import type { Evaluation } from '../eval/evaluation.ts';
import { LIMITS } from '../eval/limits.ts';
import type { ModuleScope } from '../eval/module-scope.ts';
import { ANY_KEY, printBlockName, type Address, type AddressKey } from '../model/address.ts';
import type { Truth } from '../model/truth.ts';
import { isPlain } from '../objects/text-match.ts';
import type { ModuleNode } from '../semantic/graph.ts';
import { blockAt, repeatableBlocks, type ModuleCall, type RepeatableBlock } from '../semantic/module.ts';

/** What applies have left. Its objects are the instances of the configuration that was applied last. */
export interface State {
  /** That configuration, in a world where its objects exist. Undefined before the first apply. */
  readonly evaluation: Evaluation | undefined;
  /** How many applies made it. An object that a later one creates has other symbols. */
  readonly serial: number;
}

export const EMPTY_STATE: State = { evaluation: undefined, serial: 0 };

/** Whether an address names one instance that we could print: it has no "any key", and no key that is opaque. */
export function isDecided(address: Address): boolean {
  return address.every(({ key }) => key !== ANY_KEY && (typeof key !== 'string' || isPlain(key)));
}

/** Of a block in one module instance. Where they are not decided, one stands for them all. */
export function instancesOf(scope: ModuleScope, block: RepeatableBlock): readonly BlockInstance[] {
  return scope.instances(block) ?? [scope.standIn(block)];
}

/** Whether `lifecycle { destroy }` lets it be destroyed. Where it does not, the object is only forgotten. */
export function allowsDestroy({ block, scope }: BlockInstance): boolean | undefined {
  const value = block.mode === 'managed' && block.destroy ? scope.evaluate(block.destroy).value : true;
  return typeof value === 'boolean' ? value : undefined;
}

interface ReachedBlocks {
  lists(node: ModuleNode, block: RepeatableBlock): boolean;
  opens(node: ModuleNode, block: ModuleCall): boolean;
}

/**
 * The managed instances of the blocks that a change reaches. A module whose content cannot be compared is listed as
 * its call.
 */
export function instancesIn({ rootScope }: Evaluation, reach: ReachedBlocks): BlockInstance[] {
  const found: BlockInstance[] = [];
  const scopes = [rootScope];
  for (const scope of scopes) {
    for (const block of repeatableBlocks(scope.module)) {
      if ((block.mode !== 'managed' && block.mode !== 'module') || !reach.lists(scope.node, block)) continue;
      const opens = block.mode === 'module' && reach.opens(scope.node, block);
      for (const instance of instancesOf(scope, block)) {
        const child = opens && scopes.length < LIMITS.moduleInstances ? instance.child : undefined;
        if (child) scopes.push(child);
        else found.push(instance);
      }
    }
  }
  return found;
}

/** Whether the configuration has an instance at an address. "Any key" in the last step asks only for the block. */
export function isDeclared(scope: ModuleScope | undefined, [step, ...rest]: Address): Truth {
  if (!step) return true;
  const block = scope && blockAt(scope.module, printBlockName(step));
  if (!scope || !block) return scope?.module.incomplete === false ? false : undefined;
  if (step.key === ANY_KEY && rest.length === 0) return true;
  const instance = step.key === ANY_KEY ? undefined : scope.instance(block, step.key);
  if (instance) return isDeclared(instance.child, rest);
  const expansion = scope.expansion(block);
  const isOpen = expansion.kind === 'decided' ? expansion.symbolic || !isDecided([step]) : fitsKey(block, step.key);
  const mayHold = ({ child }: BlockInstance): boolean => isDeclared(child, rest) !== false;
  return isOpen && instancesOf(scope, block).some(mayHold) ? undefined : false;
}

function fitsKey({ repetition }: RepeatableBlock, key: AddressKey): boolean {
  const wanted = { count: 'number', for_each: 'string', enabled: 'undefined' }[repetition?.kind ?? 'enabled'];
  return key === ANY_KEY || typeof key === wanted;
}
