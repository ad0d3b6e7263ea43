import type { Block } from '../hcl/ast.ts';
import { modulesOf } from '../semantic/graph.ts';
import { withoutAlias } from '../semantic/module.ts';
import { argumentSource, evaluateArgument } from './arguments.ts';
import type { BlockInstance } from './block-instance.ts';
import type { Cell } from './cell.ts';
import type { ModuleScope } from './module-scope.ts';
import { Resolver } from './resolver.ts';
import { fingerprint, named, SYMBOL_OPEN, symbolicText } from './symbol.ts';

/** The provider configuration that a resource uses. */
export interface ProviderConfig {
  /** Where it is declared: the root, where it is only implied. */
  readonly scope: ModuleScope;
  /** `aws` or `aws.europe`, as named there. */
  readonly name: string;
  readonly block: Block | undefined;
  /** Which instance of a provider with `for_each`. Empty for any other. */
  key(): string;
}

/** A block with nothing but an alias stands in for a configuration that the caller passes. */
function isProxy(block: Block): boolean {
  return (
    block.blocks.length === 0 && [...block.attributes.keys()].every((name) => name === 'alias' || name === 'version')
  );
}

export function providerConfigOf(instance: BlockInstance): ProviderConfig {
  let [user, name] = [instance, instance.block.mode === 'module' ? '' : instance.block.provider];
  let [keyed, key] = [user, instance.block.mode === 'module' ? undefined : instance.block.providerKey];
  for (;;) {
    const { scope } = user;
    const block = scope.module.providers.get(name);
    const { caller } = scope;
    if (caller?.block.mode !== 'module' || (block && !isProxy(block)))
      return { scope, name, block, key: () => (key ? fingerprint(keyed.scope.evaluate(key, keyed).value) : '') };
    if (!key) [keyed, key] = [caller, caller.block.providerKeys.get(name)];
    [user, name] = [caller, caller.block.providers?.get(name) ?? name];
  }
}

/** tofu does not evaluate the configuration of a provider that nothing uses. */
export function isProviderUsed({ tree }: Pick<ModuleScope, 'tree'>, name: string): boolean {
  return modulesOf(tree).some(({ resources }) => [...resources.values()].some(({ provider }) => provider === name));
}

/** The account, region or project that a configuration gives, or else a symbol. */
export function providerSetting(config: ProviderConfig, name: string): string {
  const text = symbolicText(providerArgument(config, name)?.value) ?? named(`ambient ${name}`)();
  // The block is evaluated once for all its instances, so what is not known may be another value in each.
  const key = text.includes(SYMBOL_OPEN) && config.key();
  return key ? named(`${config.name}[${key}] ${text}`)() : text;
}

/** An argument or nested block of a provider configuration. Undefined where it is not written. */
export function providerArgument(
  { scope, name, block }: Omit<ProviderConfig, 'key'>,
  argument: string,
): Cell | undefined {
  const range = block && argumentSource(block, argument);
  if (!range) return undefined;
  const [address, attribute] = [`provider.${withoutAlias(name)}`, block.attributes.get(argument)];
  return scope.cells.get(
    range,
    () => ({ kind: 'argument', scope, address, range, attribute }),
    () => evaluateArgument(block, argument, { context: new Resolver(scope, undefined) }, scope.evaluation.recorder),
  );
}
