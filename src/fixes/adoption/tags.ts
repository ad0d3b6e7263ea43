import type { ModuleScope } from '../../eval/module-scope.ts';
import { isMapping, isNull, isOpaque, type Value } from '../../eval/value.ts';
import type { Attribute, Expression } from '../../hcl/ast.ts';
import { allAttributes, walk } from '../../hcl/walk.ts';
import type { Resource } from '../../language/module.ts';
import { Refusal, unlessRefused } from '../advice.ts';
import { isLiteral } from '../syntax/nodes.ts';
import { printOperand } from '../syntax/print.ts';
import type { RootTerms } from './root-terms.ts';
import { providerInRoot, type Placed, type Site } from './site.ts';
import type { Frame } from './translate.ts';

function keysIn(value: Value | undefined): string[] {
  const entries = value !== undefined && (isMapping(value) || isOpaque(value)) ? value.entries : undefined;
  return [...(entries ?? [])].filter(([, part]) => !isNull(part)).map(([key]) => key);
}

/** The tags that an expression gives the block's first instance in this environment, and any that it spells out. */
function tagKeys(root: ModuleScope, site: Site, { value }: Attribute, block?: Resource): string[] {
  const scope = root.evaluation.scopes().find(({ configAddress }) => configAddress === site.address);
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

/** The tags that a guard's lookup asks for. */
export function tagsAskedBy(root: ModuleScope, { site, block }: Placed<Resource>): string[] {
  const keys = allAttributes(block.arguments).flatMap((attribute) => {
    const { name, value } = attribute;
    if (name.endsWith('tags')) return tagKeys(root, site, attribute, block);
    return name === 'key' && value.kind === 'literal' ? [String(value.value)] : [];
  });
  for (const { value } of allAttributes(block.arguments)) {
    walk(
      value,
      (node) =>
        node.kind === 'literal' && String(node.value).startsWith('tag:') && keys.push(String(node.value).slice(4)),
    );
  }
  return keys.filter(Boolean);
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
