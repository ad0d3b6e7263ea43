import type { ModuleScope } from '../../eval/module-scope.ts';
import { isMapping, isNull, isOpaque, isSequence, type Value } from '../../eval/value.ts';
import type { Attribute, Expression } from '../../hcl/ast.ts';
import { allAttributes } from '../../hcl/walk.ts';
import type { Resource } from '../../semantic/module.ts';
import { refuse, Refusal, unlessRefused } from '../advice.ts';
import { isEmptyCollection, isLiteral } from '../syntax/nodes.ts';
import { printOperand } from '../syntax/print.ts';
import type { RootTerms } from './root-terms.ts';
import { providerInRoot, type Placed, type Site } from './site.ts';
import type { Frame } from './translate.ts';

function keysIn(value: Value | undefined): string[] {
  const entries = value !== undefined && (isMapping(value) || isOpaque(value)) ? value.entries : undefined;
  return [...(entries ?? [])].filter(([, part]) => !isNull(part)).map(([key]) => key);
}

/** The first instance of a module. */
function scopeAt(root: ModuleScope, { caller }: Site): ModuleScope | undefined {
  return caller ? scopeAt(root, caller.site)?.instances(caller.call)?.[0]?.child : root;
}

/** The tags that an expression gives the block's first instance in this environment, and any that it spells out. */
function tagKeys(root: ModuleScope, site: Site, { value }: Attribute, block?: Resource): string[] {
  const scope = scopeAt(root, site);
  const evaluated = keysIn(scope?.evaluate(value, block && scope.instances(block)?.[0]).value);
  return evaluated.length > 0 ? evaluated : spelledOut(site, value);
}

function spelledOut(site: Site, expression: Expression): string[] {
  const node = site.definitionOf(expression);
  if (node.kind === 'call' && ['merge', 'tomap'].includes(node.name))
    return node.args.flatMap((part) => spelledOut(site, part));
  return node.kind === 'object'
    ? node.items.flatMap(({ key }) => (key.kind === 'literal' ? String(key.value) : []))
    : [];
}

/** The tags that a guard's lookup asks for: in a map, as `tag:KEY` in a filter, or as the `key` of a tag filter. */
export function tagsAskedBy(root: ModuleScope, { site, block }: Placed<Resource>): string[] {
  const inFilter = (filter: Value): string[] => {
    const [name, key] = ['name', 'key'].map((part) => (isMapping(filter) ? filter.entries.get(part) : undefined));
    if (typeof key === 'string') return [key];
    return typeof name === 'string' && name.startsWith('tag:') ? [name.slice(4)] : [];
  };
  const filters = scopeAt(root, site)?.instances(block)?.[0]?.arguments() ?? [];
  return [
    ...[...block.arguments.attributes.values()].flatMap((one) =>
      one.name.endsWith('tags') ? tagKeys(root, site, one, block) : [],
    ),
    ...filters.flatMap(([, { value }]) => (isSequence(value) ? value.items.flatMap(inFilter) : [])),
    ...allAttributes(block.arguments).flatMap(
      ({ value }) => (value.kind === 'literal' && /^tag:(.+)/.exec(String(value.value))?.[1]) || [],
    ),
  ];
}

function defaultTags(placed: Placed<Resource>): Attribute | undefined {
  const provider = placed.site.root.module.providers.get(providerInRoot(placed));
  const written = provider?.blocks.find(({ type }) => type === 'default_tags')?.attributes.get('tags');
  if (written) return written;
  // In JSON, a provider's nested block reads as an object.
  const json = provider?.attributes.get('default_tags');
  const object = json?.value.kind === 'tuple' ? json.value.items[0] : json?.value;
  const value = object?.kind === 'object' ? object.items.find(({ key }) => isLiteral(key, 'tags'))?.value : undefined;
  return json && value && { ...json, value };
}

/**
 * The tags by which to find a resource's object: its `Name`, or without one all of its own, and those that the old
 * guard asked for. An object made by hand may well lack the others.
 */
export function identifyingTags(
  placed: Placed<Resource>,
  frame: Frame,
  asked: readonly string[],
  terms: RootTerms,
  root: ModuleScope,
): Map<string, string> {
  const { site, block } = placed;
  const [own, defaults] = [block.arguments.attributes.get('tags'), defaultTags(placed)];
  const ownKeys = own ? tagKeys(root, site, own, block) : [];
  const defaultKeys = defaults ? tagKeys(root, site.root, defaults) : [];
  if (own && ownKeys.length + asked.length === 0 && !isEmptyCollection(own.value))
    refuse('its tags are not known from the source');
  const wanted = new Set([...(ownKeys.includes('Name') ? ['Name'] : ownKeys), ...asked]);
  const tags = new Map<string, string>();
  for (const key of wanted) {
    const [attribute, where] = ownKeys.includes(key)
      ? [own, frame]
      : [defaultKeys.includes(key) ? defaults : undefined, { site: site.root }];
    const value = attribute && unlessRefused(() => terms.rewrite(attribute.value, where, key));
    if (value instanceof Refusal) {
      if (key === 'Name' || asked.includes(key)) throw value;
    } else if (value) {
      tags.set(key, printOperand(value));
    }
  }
  return tags;
}
