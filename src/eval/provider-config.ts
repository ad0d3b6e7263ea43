import type { Block } from '../hcl/ast.ts';
import { withoutAlias } from '../semantic/module.ts';
import { argumentSource, evaluateArgument } from './arguments.ts';
import type { BlockInstance } from './block-instance.ts';
import type { Cell } from './cell.ts';
import type { ModuleScope } from './module-scope.ts';
import { Resolver } from './resolver.ts';

/** The provider configuration that a resource uses. */
export interface ProviderConfig {
  /** Where it is declared: the root, where it is only implied. */
  readonly scope: ModuleScope;
  /** `aws` or `aws.europe`, as named there. */
  readonly name: string;
  readonly block: Block | undefined;
}

/** A block with nothing but an alias stands in for a configuration that the caller passes. */
function isProxy(block: Block): boolean {
  return (
    block.blocks.length === 0 && [...block.attributes.keys()].every((name) => name === 'alias' || name === 'version')
  );
}

export function providerConfigOf(instance: BlockInstance): ProviderConfig {
  let { scope } = instance;
  let name = instance.block.mode === 'module' ? '' : instance.block.provider;
  for (;;) {
    const block = scope.module.providers.get(name);
    const { caller } = scope;
    if (!caller || (block && !isProxy(block))) return { scope, name, block };
    name = (caller.block.mode === 'module' ? caller.block.providers?.get(name) : undefined) ?? name;
    scope = caller.scope;
  }
}

/** An argument or nested block of a provider configuration. Undefined where it is not written. */
export function providerArgument({ scope, name, block }: ProviderConfig, argument: string): Cell | undefined {
  const range = block && argumentSource(block, argument);
  if (!range) return undefined;
  const [address, attribute] = [`provider.${withoutAlias(name)}`, block.attributes.get(argument)];
  return scope.cells.get(
    range,
    () => ({ kind: 'argument', scope, address, range, attribute }),
    () => evaluateArgument(block, argument, { context: new Resolver(scope, undefined) }, scope.evaluation.recorder),
  );
}
