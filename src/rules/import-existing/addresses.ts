import type { Evaluation } from '../../eval/evaluation.ts';
import { instanceAt } from '../../eval/instance-at.ts';
import type { ModuleScope } from '../../eval/module-scope.ts';
import { ANY_KEY, parseAddress, printAddress, withLastKey } from '../../model/address.ts';
import type { Resource } from '../../semantic/module.ts';

export interface DeclaredInstance {
  readonly scope: ModuleScope;
  readonly block: Resource;
  /** With instance keys. */
  readonly instance: string;
}

/** The resource block at an address from a plan, in its module. Undefined in a module that could not be read. */
export function declarationOf(evaluation: Evaluation, instance: string): DeclaredInstance | undefined {
  const found = instanceAt(evaluation, parseAddress(instance));
  return found && found.block.mode !== 'module' ? { scope: found.scope, block: found.block, instance } : undefined;
}

/** `module.a["x"].aws_vpc.b[0]` becomes `module.a["x"].aws_vpc.b`. */
export function withoutLastKey(instance: string): string {
  return printAddress(withLastKey(parseAddress(instance), ANY_KEY));
}
