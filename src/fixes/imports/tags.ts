import type { ModuleScope } from '../../eval/module-scope.ts';
import { isMapping, isNull, isOpaque, isSequence, type Value } from '../../eval/value.ts';
import type { Attribute, Expression } from '../../hcl/ast.ts';
import { allAttributes } from '../../hcl/walk.ts';
import { providerOf } from '../../providers/index.ts';
import type { BlockAt, ModuleNode } from '../../semantic/graph.ts';
import type { Resource } from '../../semantic/module.ts';
import { throughLocals } from '../../flow/follow.ts';
import type { Frame } from '../adoption/translate.ts';
import { Refusal, refuse, unlessRefused } from '../advice.ts';
import { isEmptyCollection, isLiteral } from '../syntax/nodes.ts';
import { printOperand } from '../syntax/print.ts';
import { providerInRoot } from './place.ts';
import type { RootTerms } from './root-terms.ts';

function keysIn(value: Value | undefined): string[] {
  const entries = value !== undefined && (isMapping(value) || isOpaque(value)) ? value.entries : undefined;
  return [...(entries ?? [])].filter(([, part]) => !isNull(part)).map(([key]) => key);
}

/** The tags that an expression gives the block's first instance in this environment, and any that it spells out. */
function tagKeys(root: ModuleScope, node: ModuleNode, { value }: Attribute, block?: Resource): string[] {
  const scope = root.evaluation.anyScopeAt(node);
  const evaluated = keysIn(scope.evaluate(value, block && scope.instances(block)?.[0]).value);
  return evaluated.length > 0 ? evaluated : spelledOut(node, value);
}

function spelledOut(node: ModuleNode, expression: Expression): string[] {
  const term = throughLocals(node.module, expression);
  if (term.kind === 'call' && ['merge', 'tomap'].includes(term.name))
    return term.args.flatMap((part) => spelledOut(node, part));
  return term.kind === 'object'
    ? term.items.flatMap(({ key }) => (key.kind === 'literal' ? String(key.value) : []))
    : [];
}

/** The tags that a guard's lookup asks for: in a map, as `tag:KEY` in a filter, or as the `key` of a tag filter. */
export function tagsAskedBy(root: ModuleScope, { node, block }: BlockAt<Resource>): string[] {
  const inFilter = (filter: Value): string[] => {
    const [name, key] = ['name', 'key'].map((part) => (isMapping(filter) ? filter.entries.get(part) : undefined));
    if (typeof key === 'string') return [key];
    return typeof name === 'string' && name.startsWith('tag:') ? [name.slice(4)] : [];
  };
  const filters = root.evaluation.anyScopeAt(node).instances(block)?.[0]?.arguments() ?? [];
  return [
    ...[...block.arguments.attributes.values()].flatMap((one) =>
      one.name.endsWith('tags') ? tagKeys(root, node, one, block) : [],
    ),
    ...filters.flatMap(([, { value }]) => (isSequence(value) ? value.items.flatMap(inFilter) : [])),
    ...allAttributes(block.arguments).flatMap(
      ({ value }) => (value.kind === 'literal' && /^tag:(.+)/.exec(String(value.value))?.[1]) || [],
    ),
  ];
}

function defaultTags(resource: BlockAt<Resource>, argument: string): Attribute | undefined {
  const [outer = '', inner = ''] = providerOf(resource.block.type)?.defaults[argument] ?? [];
  const provider = resource.node.root.module.providers.get(providerInRoot(resource));
  const written = provider?.blocks.find(({ type }) => type === outer)?.attributes.get(inner);
  if (written) return written;
  // In JSON, a provider's nested block reads as an object.
  const json = provider?.attributes.get(outer);
  const object = json?.value.kind === 'tuple' ? json.value.items[0] : json?.value;
  const value = object?.kind === 'object' ? object.items.find(({ key }) => isLiteral(key, inner))?.value : undefined;
  return json && value && { ...json, value };
}

/**
 * The tags by which to find a resource's object: its `Name`, or without one all of its own, and those that the old
 * guard asked for. An object made by hand may well lack the others.
 */
export function identifyingTags(
  resource: BlockAt<Resource>,
  frame: Frame,
  asked: readonly string[],
  terms: RootTerms,
  root: ModuleScope,
): Map<string, string> {
  const { node, block } = resource;
  const { argument = '', name = '' } = providerOf(block.type)?.tags ?? {};
  const [own, defaults] = [block.arguments.attributes.get(argument), defaultTags(resource, argument)];
  const ownKeys = own ? tagKeys(root, node, own, block) : [];
  const defaultKeys = defaults ? tagKeys(root, node.root, defaults) : [];
  if (own && ownKeys.length + asked.length === 0 && !isEmptyCollection(own.value))
    refuse('its tags are not known from the source');
  const wanted = new Set([...(ownKeys.includes(name) ? [name] : ownKeys), ...asked]);
  const tags = new Map<string, string>();
  for (const key of wanted) {
    const [attribute, where] = ownKeys.includes(key)
      ? [own, frame]
      : [defaultKeys.includes(key) ? defaults : undefined, { node: node.root }];
    const value = attribute && unlessRefused(() => terms.rewrite(attribute.value, where, key));
    if (value instanceof Refusal) {
      if (key === name || asked.includes(key)) throw value;
    } else if (value) {
      tags.set(key, printOperand(value));
    }
  }
  return tags;
}
