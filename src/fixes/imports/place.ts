import { joinedText } from '../../hcl/text.ts';
import { dataSource, impliedSource, providerOf } from '../../providers/index.ts';
import { addressOf, type BlockAt, type ModuleNode } from '../../semantic/graph.ts';
import { withoutAlias, type Resource } from '../../semantic/module.ts';
import { referencesIn } from '../../semantic/references.ts';
import { refuse } from '../advice.ts';

/** Where a resource's object lies, as HCL texts in the root. */
export interface ProviderChoice {
  /** The provider configuration. */
  readonly provider: string;
  /** Set where the resource names a region of its own. */
  readonly region: string | undefined;
}

/** The arguments that make a data source of this type look in the place. */
export function argumentsFor(type: string, { provider, region }: ProviderChoice): Record<string, string> {
  const regionArgument = dataSource(type).isGlobal ? undefined : providerOf(type)?.regionArgument;
  return {
    ...(provider === type.split('_')[0] ? {} : { provider }),
    ...(region && regionArgument ? { [regionArgument]: region } : {}),
  };
}

/** A provider looks in its own region unless the ID names another. */
export function idIn(type: string, { region }: ProviderChoice, id: string): string {
  const separator = providerOf(type)?.regionSeparator;
  return region && separator ? joinedText(id, `"${separator}"`, region) : id;
}

/** The name by which the root knows a resource's provider configuration. */
export function providerInRoot(resource: BlockAt<Resource>): string {
  const { node, block } = resource;
  let name = block.provider;
  for (let at = node; at.caller; at = at.caller.node) {
    const own = at.module.providers.get(name);
    const settings = [...(own?.attributes.keys() ?? [])].filter((key) => key !== 'alias' && key !== 'version');
    if (own && own.blocks.length + settings.length > 0)
      refuse(`\`${at.address}\` configures its own provider, which a lookup in the root cannot use`);
    const passed = at.caller.block.block.attributes.get('providers')?.value;
    const isKeyed = passed && referencesIn(passed).some(({ steps }) => steps.length > 0);
    if (isKeyed || block.providerKey) refuse(`\`${at.address}\` takes its provider by an instance key`);
    name = at.caller.block.providers?.get(name) ?? name;
  }
  const sourceIn = ({ module }: ModuleNode, provider: string): string =>
    module.providerSources.get(withoutAlias(provider)) ?? impliedSource(withoutAlias(provider));
  if (sourceIn(node.root, name) !== sourceIn(node, block.provider))
    refuse(`the root does not declare the provider of \`${addressOf(resource)}\``);
  return name;
}
