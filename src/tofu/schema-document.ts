import * as z from 'zod/mini';
import { type EncodedBlock, type EncodedMember, type EncodedType, linePrefix } from '../providers/schema-format.ts';
import type { NestedBlockSchema } from '../providers/schema.ts';
import { parseJson, requireMajorVersion, validate } from './json.ts';

type Nesting = NestedBlockSchema['nesting'];

interface Attribute extends Partial<Record<(typeof FLAGS)[number], boolean>> {
  type?: EncodedType;
  nested_type?: { nesting_mode: Nesting; attributes: Record<string, Attribute> };
}

interface Block {
  attributes?: Record<string, Attribute>;
  block_types?: Record<string, { nesting_mode: Nesting | 'group'; block: Block }>;
}

/** tofu has checked each block as it came from the provider, and a large provider has a million members. */
const types = z.optional(z.record(z.string(), z.object({ block: z.custom<Block>() })));

const schemaDocument = z.object({
  format_version: z.string(),
  provider_schemas: z.optional(z.record(z.string(), z.object({ resource_schemas: types, data_source_schemas: types }))),
});

const WHAT = 'the output of `providers schema -json`';
const FLAGS = ['required', 'optional', 'computed', 'sensitive'] as const;
/** Below this, a few recursive types would outweigh all the others together. */
const DEEPEST_BLOCK = 4;

/** From the output of `providers schema -json` to each provider's lines, in the format of the schemas that we ship. */
export function readSchemaDocument(text: string): Map<string, string[]> {
  const document = validate(schemaDocument, parseJson(text.slice(Math.max(text.search(/^\{/m), 0)), WHAT), WHAT);
  requireMajorVersion(document.format_version, WHAT);
  const lines = (mode: 'managed' | 'data', schemas: z.infer<typeof types>): string[] =>
    sorted(schemas).map(([type, { block }]) => linePrefix(mode, type) + JSON.stringify(encodeBlock(block)));
  return new Map(
    sorted(document.provider_schemas).map(([address, provider]) => [
      address,
      [...lines('managed', provider.resource_schemas), ...lines('data', provider.data_source_schemas)],
    ]),
  );
}

function sorted<T>(record: Record<string, T> = {}): [string, T][] {
  return Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1));
}

function typeOf({ type = 'dynamic', nested_type: nested }: Attribute): EncodedType {
  if (!nested) return type;
  const members = sorted(nested.attributes).map(([name, attribute]) => [name, typeOf(attribute)]);
  const object: EncodedType = ['object', Object.fromEntries(members)];
  return nested.nesting_mode === 'single' ? object : [nested.nesting_mode, object];
}

function encodeAttribute(attribute: Attribute): EncodedMember {
  const flags = FLAGS.map((flag) => (attribute[flag] ? flag[0] : '')).join('');
  const type = typeOf(attribute);
  return type === 'string' ? flags : [flags, type];
}

function encodeBlock(block: Block, depth = 0): EncodedBlock {
  const members: EncodedBlock = {};
  for (const [name, attribute] of sorted(block.attributes)) members[name] = encodeAttribute(attribute);
  for (const [name, nested] of sorted(block.block_types)) {
    members[name] = {
      nesting: nested.nesting_mode === 'group' ? 'single' : nested.nesting_mode,
      body: depth < DEEPEST_BLOCK ? encodeBlock(nested.block, depth + 1) : undefined,
    };
  }
  return members;
}
