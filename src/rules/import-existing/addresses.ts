import { BlockInstance } from '../../eval/block-instance.ts';
import type { ModuleScope } from '../../eval/module-scope.ts';
import { withoutKeys } from '../../model/address.ts';
import type { RepeatableBlock, Resource } from '../../semantic/module.ts';

export interface Declaration {
  readonly scope: ModuleScope;
  readonly block: Resource;
}

/**
 * The resource block at an address from a plan, in its module. Where the source does not decide a call's instances,
 * one without a key stands in. Undefined in a module that could not be read.
 */
export function declarationOf(root: ModuleScope, address: string): Declaration | undefined {
  const within = (scope: ModuleScope, block: RepeatableBlock): BlockInstance =>
    scope.instances(block)?.find((instance) => address.startsWith(`${instance.address}.`)) ?? scope.standIn(block);
  const names = withoutKeys(address).split('.');
  let scope: ModuleScope | undefined = root;
  for (let at = 1; scope && at < names.length - 2; at += 2) {
    const call = scope.module.calls.get(names[at] ?? '');
    scope = call && within(scope, call).child;
  }
  const block = scope?.module.resources.get(names.slice(-2).join('.'));
  return scope && block && { scope, block };
}

/** `module.a["x"].aws_vpc.b[0]` becomes `module.a["x"].aws_vpc.b`. */
export function withoutLastKey(instance: string): string {
  return instance.replace(/\[(?:\d+|"(?:[^"\\]|\\.)*")\]$/, '');
}

export function typeOf(instance: string): string {
  return withoutKeys(instance).split('.').at(-2) ?? '';
}
