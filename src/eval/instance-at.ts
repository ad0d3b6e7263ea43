import { ANY_KEY, isSameStep, printBlockName, type Address } from '../model/address.ts';
import type { BlockAt } from '../semantic/graph.ts';
import { blockAt } from '../semantic/module.ts';
import type { BlockInstance } from './block-instance.ts';
import type { Evaluation } from './evaluation.ts';
import type { ModuleScope } from './module-scope.ts';

/**
 * The instance at an address, or a stand-in where the source does not have that key. For an address in a module that
 * was not read, the call of that module.
 */
export function instanceAt({ rootScope }: Evaluation, steps: Address): BlockInstance | undefined {
  let scope: ModuleScope | undefined = rootScope;
  let instance: BlockInstance | undefined;
  for (const step of steps) {
    if (!scope) break;
    const block = blockAt(scope.module, printBlockName(step));
    if (!block) return undefined;
    instance = (step.key === ANY_KEY ? undefined : scope.instance(block, step.key)) ?? scope.standIn(block);
    scope = instance.child;
  }
  return instance;
}

/** Undefined unless the configuration has that very instance. */
export function exactInstanceAt(evaluation: Evaluation, address: Address): BlockInstance | undefined {
  const instance = instanceAt(evaluation, address);
  const found = instance?.parsedAddress;
  return address.every((step, at) => isSameStep(step, found?.[at])) ? instance : undefined;
}

/** The instances that a block certainly has, in all the instances of its module. */
export function decidedInstances(evaluation: Evaluation, { node, block }: BlockAt): BlockInstance[] {
  return evaluation.scopesAt(node).flatMap((scope) => scope.instances(block) ?? []);
}

/** The module calls that lead to an instance, from the root's down, and then the instance. */
export function chainOf(instance: BlockInstance): BlockInstance[] {
  return [...(instance.scope.caller ? chainOf(instance.scope.caller) : []), instance];
}
