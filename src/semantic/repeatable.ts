import type { Attribute, Block, Body, Expression } from '../hcl/ast.ts';
import { JSON_COMMENT, unquoted } from '../hcl/embedded.ts';
import { ungroup } from '../hcl/walk.ts';
import { constantString, leadingNames } from './constants.ts';
import type { ModuleCall, Repetition, Resource } from './module.ts';

const SHARED_META = ['count', 'for_each', 'depends_on', JSON_COMMENT];
const RESOURCE_META = new Set([...SHARED_META, 'provider']);
const CALL_META = new Set([...SHARED_META, 'source', 'version', 'providers']);
const META_BLOCKS = new Set(['lifecycle', '_']);
const MANAGED_META_BLOCKS = new Set([...META_BLOCKS, 'provisioner', 'connection']);

export function decodeResource(block: Block): Resource {
  const [type = '', name = ''] = block.labels;
  const mode = block.type === 'data' || block.type === 'ephemeral' ? block.type : 'managed';
  const written = block.attributes.get('provider')?.value;
  const provider = written && ungroup(unquoted(written));
  const lifecycle = lifecycleOf(block);
  return {
    mode,
    address: mode === 'managed' ? `${type}.${name}` : `${mode}.${type}.${name}`,
    type,
    name,
    block,
    arguments: argumentsOf(block, RESOURCE_META, mode === 'managed' ? MANAGED_META_BLOCKS : META_BLOCKS),
    repetition: repetitionOf(block, lifecycle),
    dependsOn: dependsOnOf(block),
    provider: (provider && providerName(provider)) || type.replace(/_.*/, ''),
    providerKey: provider && providerKey(provider),
    lifecycle: lifecycle && withUnquoted(lifecycle, 'ignore_changes'),
    destroy: mode === 'managed' ? lifecycle?.attributes.get('destroy')?.value : undefined,
  };
}

export function decodeCall(block: Block, locals: ReadonlyMap<string, Attribute>): ModuleCall {
  const [name = ''] = block.labels;
  const written = block.attributes.get('providers')?.value;
  const providers = written && unquoted(written);
  const passed = providers?.kind === 'object' ? providers.items : undefined;
  return {
    mode: 'module',
    address: `module.${name}`,
    name,
    block,
    arguments: argumentsOf(block, CALL_META, META_BLOCKS),
    repetition: repetitionOf(block, lifecycleOf(block)),
    dependsOn: dependsOnOf(block),
    source: constantString(block.attributes.get('source'), locals),
    providers: passed && new Map(passed.map(({ key, value }) => [providerName(key), providerName(value)])),
    providerKeys: new Map(passed?.map(({ key, value }) => [providerName(key), providerKey(value)])),
  };
}

/** The block with one argument's Terraform 0.11 quotes taken off. */
export function withUnquoted(block: Block, name: string): Block {
  const attribute = block.attributes.get(name);
  if (!attribute) return block;
  const value = unquoted(attribute.value);
  if (value === attribute.value) return block;
  return { ...block, attributes: new Map(block.attributes).set(name, { ...attribute, value }) };
}

function providerName(expression: Expression): string {
  return expression.kind === 'literal' ? String(expression.value) : leadingNames(expression).join('.');
}

function providerKey(expression: Expression): Expression | undefined {
  const last = expression.kind === 'traversal' ? expression.steps.at(-1) : undefined;
  return last?.kind === 'index' ? last.key : undefined;
}

function lifecycleOf(block: Block): Block | undefined {
  return block.blocks.find(({ type }) => type === 'lifecycle');
}

function repetitionOf(block: Block, lifecycle: Block | undefined): Repetition | undefined {
  for (const kind of ['count', 'for_each', 'enabled'] as const) {
    const attribute = (kind === 'enabled' ? lifecycle : block)?.attributes.get(kind);
    if (attribute) return { kind, attribute };
  }
  return undefined;
}

function dependsOnOf(block: Block): readonly Expression[] {
  const written = block.attributes.get('depends_on')?.value;
  const list = written && unquoted(written);
  return list?.kind === 'tuple' ? list.items : [];
}

function argumentsOf(block: Block, meta: ReadonlySet<string>, metaBlocks: ReadonlySet<string>): Body {
  const blocks = block.blocks.filter(({ type }) => !metaBlocks.has(type));
  const hasMeta = blocks.length < block.blocks.length || [...meta].some((name) => block.attributes.has(name));
  if (!hasMeta) return { attributes: block.attributes, blocks: block.blocks };
  const attributes = new Map<string, Attribute>();
  for (const [name, attribute] of block.attributes) if (!meta.has(name)) attributes.set(name, attribute);
  const escape = block.blocks.find(({ type }) => type === '_');
  if (!escape) return { attributes, blocks };
  for (const [name, attribute] of escape.attributes) if (name !== JSON_COMMENT) attributes.set(name, attribute);
  return { attributes, blocks: [...blocks, ...escape.blocks] };
}
