import type { ModuleScope } from '../../eval/module-scope.ts';
import type { Attribute, Block, Expression } from '../../hcl/ast.ts';
import { allAttributes, ungroup } from '../../hcl/walk.ts';
import {
  withoutAlias,
  type Module,
  type ModuleCall,
  type ModuleTree,
  type RepeatableBlock,
  type Resource,
} from '../../semantic/module.ts';
import { referencesIn, type Reference } from '../../semantic/references.ts';
import { inModule } from '../../model/address.ts';
import { refuse } from '../advice.ts';
import { isCall } from '../syntax/nodes.ts';
import type { KindOf } from '../syntax/simplify.ts';

const MOST_SITES = 2000;

/** A module as one call reaches it. A fix must hold for all instances and all values, so these have neither. */
export class Site {
  readonly tree: ModuleTree;
  readonly module: Module;
  readonly caller: { readonly site: Site; readonly call: ModuleCall } | undefined;
  /** Without instance keys. */
  readonly address: string;
  private readonly children = new Map<string, Site>();

  constructor(tree: ModuleTree, caller?: Site['caller']) {
    this.tree = tree;
    this.module = tree.module;
    this.caller = caller;
    this.address = caller ? inModule(caller.site.address, caller.call.address) : '';
  }

  get root(): Site {
    return this.caller?.site.root ?? this;
  }

  /** Undefined for a module that could not be read. */
  child(name: string): Site | undefined {
    const [tree, call] = [this.tree.children.get(name), this.module.calls.get(name)];
    if (tree && call && !this.children.has(name)) this.children.set(name, new Site(tree, { site: this, call }));
    return this.children.get(name);
  }

  /** Itself and every module below it. */
  all(): Site[] {
    const sites: Site[] = [this];
    for (const site of sites) {
      for (const name of site.module.calls.keys()) sites.push(...[site.child(name) ?? []].flat());
      if (sites.length > MOST_SITES) refuse('the root calls too many modules to follow');
    }
    return sites;
  }

  blocks(): RepeatableBlock[] {
    return [...this.module.resources.values(), ...this.module.calls.values()];
  }

  /** Its own blocks, and those of every module below it. */
  everyBlock(): Placed[] {
    return this.all().flatMap((site) => site.blocks().map((block) => ({ site, block })));
  }

  block(address: string): RepeatableBlock | undefined {
    return address.startsWith('module.') ? this.module.calls.get(address.slice(7)) : this.module.resources.get(address);
  }

  /** Every attribute of the module that may refer to something. */
  attributes(): Attribute[] {
    const { locals, outputs, providers, imports } = this.module;
    const bodies: Block[] = [
      ...this.blocks().map(({ block }) => block),
      ...outputs.values(),
      ...providers.values(),
      ...imports,
    ];
    return [...locals.values(), ...bodies.flatMap(allAttributes)];
  }

  /** The definition of a local value, and any other expression itself. */
  definitionOf(expression: Expression): Expression {
    let node = ungroup(expression);
    // The limit ends a cycle of locals.
    for (let depth = 0; depth < 50; depth++) {
      const reference = referenceAt(node);
      const local =
        reference?.steps.length === 0 && reference.address.startsWith('local.')
          ? this.module.locals.get(reference.address.slice(6))
          : undefined;
      if (!local) break;
      node = ungroup(local.value);
    }
    return node;
  }

  kindOf: KindOf = (expression) => {
    const node = this.definitionOf(expression);
    if (isCall(node, 'toset', 'setunion', 'setsubtract', 'setintersection')) return 'set';
    if (
      node.kind === 'tuple' ||
      (node.kind === 'for' && !node.key) ||
      isCall(node, 'tolist', 'keys', 'sort', 'concat', 'range')
    )
      return 'list';
    if (node.kind === 'object' || node.kind === 'for' || isCall(node, 'tomap', 'merge', 'zipmap')) return 'map';
    const reference = referenceAt(node);
    return reference?.steps.length === 0 && reference.address.startsWith('var.')
      ? this.declaredKind(reference.address.slice(4))
      : undefined;
  };

  declaredKind(variable: string): ReturnType<KindOf> {
    const type = this.module.variables.get(variable)?.attributes.get('type')?.value;
    return type?.kind === 'call' && (type.name === 'set' || type.name === 'list' || type.name === 'map')
      ? type.name
      : undefined;
  }
}

/** A block at one site. */
export interface Placed<Kind extends RepeatableBlock = RepeatableBlock> {
  readonly site: Site;
  readonly block: Kind;
}

export function addressOf({ site, block }: Placed): string {
  return inModule(site.address, block.address);
}

export function siteOf(scope: ModuleScope): Site {
  const { caller } = scope;
  return (caller && siteOf(caller.scope).child(caller.block.name)) ?? new Site(scope.tree);
}

/** The module calls that lead to a block, from the root's down, and then the block. */
export function pathTo({ site, block }: Placed): Placed[] {
  return [...(site.caller ? pathTo({ site: site.caller.site, block: site.caller.call }) : []), { site, block }];
}

/** The managed resources that a block is, or that it holds at any depth. */
export function resourcesOf({ site, block }: Placed): Placed<Resource>[] {
  if (block.mode !== 'module') return block.mode === 'managed' ? [{ site, block }] : [];
  const child = site.child(block.name) ?? refuse(`the source of \`${addressOf({ site, block })}\` could not be read`);
  return child.blocks().flatMap((inner) => resourcesOf({ site: child, block: inner }));
}

/** The reference that a node is, as opposed to those that it holds. */
export function referenceAt(node: Expression): Reference | undefined {
  if (node.kind !== 'traversal' || node.target.kind !== 'name') return undefined;
  const [first] = referencesIn(node);
  return first?.range.start === node.target.start ? first : undefined;
}

/** The name by which the root knows a resource's provider configuration. */
export function providerInRoot({ site, block }: Placed<Resource>): string {
  let name = block.provider;
  for (let at = site; at.caller; at = at.caller.site) {
    const own = at.module.providers.get(name);
    if (
      own &&
      (own.blocks.length > 0 || [...own.attributes.keys()].some((key) => key !== 'alias' && key !== 'version'))
    ) {
      refuse(`\`${at.address}\` configures its own provider, which a lookup in the root cannot use`);
    }
    const passed = at.caller.call.block.attributes.get('providers')?.value;
    const isKeyed = passed && referencesIn(passed).some(({ steps }) => steps.length > 0);
    if (isKeyed || block.providerKey) refuse(`\`${at.address}\` takes its provider by an instance key`);
    name = at.caller.call.providers?.get(name) ?? name;
  }
  const [local = ''] = name.split('.');
  const sourceIn = ({ module }: Site, provider: string): string =>
    module.providerSources.get(provider) ?? `hashicorp/${provider}`;
  if (sourceIn(site.root, local) !== sourceIn(site, withoutAlias(block.provider))) {
    refuse(`the root does not declare the provider of \`${addressOf({ site, block })}\``);
  }
  return name;
}
