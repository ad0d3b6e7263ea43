import type { ModuleScope } from '../../eval/module-scope.ts';
import { ANY_KEY, callsOf, parseAddress, printAddress, printBlockAddress, withLastKey } from '../../model/address.ts';
import type { ModuleCall, Resource } from '../../semantic/module.ts';

export interface DeclaredInstance {
  readonly scope: ModuleScope;
  readonly block: Resource;
  /** With instance keys. */
  readonly instance: string;
}

/**
 * The resource block at an address from a plan, in its module. Where the source does not decide a call's instances,
 * one without a key stands in. Undefined in a module that could not be read.
 */
export function declarationOf(root: ModuleScope, address: string): DeclaredInstance | undefined {
  const steps = parseAddress(address);
  let scope: ModuleScope | undefined = root;
  for (const { name, key } of callsOf(steps)) {
    const call: ModuleCall | undefined = scope?.module.calls.get(name);
    scope = call && scope && (scope.instances(call)?.find((one) => one.key === key) ?? scope.standIn(call)).child;
  }
  const block = scope?.module.resources.get(printBlockAddress(steps.slice(-1)));
  return scope && block && { scope, block, instance: address };
}

/** `module.a["x"].aws_vpc.b[0]` becomes `module.a["x"].aws_vpc.b`. */
export function withoutLastKey(instance: string): string {
  return printAddress(withLastKey(parseAddress(instance), ANY_KEY));
}
