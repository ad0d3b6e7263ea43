import type { Type } from '../model/type.ts';
import type { AttributeSchema, BlockSchema, NestedBlockSchema } from './schema.ts';

/** A type as tofu's JSON spells it. */
export type EncodedType =
  | 'string'
  | 'number'
  | 'bool'
  | 'dynamic'
  | ['list' | 'set' | 'map', EncodedType]
  | ['tuple', EncodedType[]]
  | ['object', Record<string, EncodedType>, ...unknown[]];

/** The initials of those that hold: required, optional, computed, sensitive. */
type Flags = string;

/** A bare `Flags` is a string attribute. A nested block's `body` is left out where it is cut off. */
export type EncodedMember =
  Flags | [Flags, EncodedType] | { nesting: NestedBlockSchema['nesting']; body?: EncodedBlock };

export type EncodedBlock = Record<string, EncodedMember>;

/** How a type's line starts in its provider's file. The rest of the line is its `EncodedBlock` as JSON. */
export function linePrefix(mode: 'managed' | 'data', type: string): string {
  return `${mode} ${type} `;
}

/** Decodes one line only, so that a provider with thousands of types costs no more than those in use. */
export function findSchema(file: string, mode: 'managed' | 'data', type: string): BlockSchema | undefined {
  const prefix = `\n${linePrefix(mode, type)}`;
  const start = file.indexOf(prefix);
  if (start === -1) return undefined;
  return decodeBlock(JSON.parse(file.slice(start + prefix.length, file.indexOf('\n', start + 1))) as EncodedBlock);
}

function decodeBlock(body: EncodedBlock | undefined): BlockSchema {
  const attributes = new Map<string, AttributeSchema>();
  const blocks = new Map<string, NestedBlockSchema>();
  for (const [name, member] of Object.entries(body ?? {})) {
    if (typeof member === 'string') attributes.set(name, decodeAttribute(member, 'string'));
    else if (Array.isArray(member)) attributes.set(name, decodeAttribute(...member));
    else blocks.set(name, { nesting: member.nesting, schema: decodeBlock(member.body) });
  }
  return { truncated: body === undefined, attributes, blocks };
}

function decodeAttribute(flags: Flags, type: EncodedType): AttributeSchema {
  return {
    type: decodeType(type),
    required: flags.includes('r'),
    optional: flags.includes('o'),
    computed: flags.includes('c'),
    sensitive: flags.includes('s'),
  };
}

function decodeType(type: EncodedType): Type {
  if (typeof type === 'string') return { kind: type };
  if (type[0] === 'tuple') return { kind: 'tuple', elements: type[1].map(decodeType) };
  if (type[0] !== 'object') return { kind: type[0], element: decodeType(type[1]) };
  const attributes = Object.entries(type[1]).map(([name, inner]) => [name, decodeType(inner)] as const);
  return { kind: 'object', attributes: new Map(attributes) };
}
