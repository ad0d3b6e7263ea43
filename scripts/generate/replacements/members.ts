// A type's schema as a tree, and the objects that tofu would build from it for the provider.
import { ExtData } from '@msgpack/msgpack';
import type { EncodedType } from '../../../src/providers/schema-format.ts';
import type { Fields } from './protobuf.ts';

export const UNKNOWN = new ExtData(0, Uint8Array.of(0));
const BLOCK_NESTINGS = ['single', 'single', 'list', 'set', 'map', 'single'] as const;

export type Values = Record<string, unknown>;

/** An attribute, or a block. An attribute that holds objects counts as a block, since its parts may differ. */
export interface Member {
  readonly name: string;
  readonly path: readonly string[];
  readonly parent: Member | undefined;
  readonly type: EncodedType;
  readonly required: boolean;
  readonly settable: boolean;
  readonly computed: boolean;
  /** What stands for it where it is left out. */
  readonly absent: unknown;
  nesting?: (typeof BLOCK_NESTINGS)[number];
  members: readonly Member[];
}

/** The members that a configuration sets. A block's value is only a mark that it is there. */
export type Settings = ReadonlyMap<Member, unknown>;

function named(name: string, parent: Member | undefined): Pick<Member, 'name' | 'path' | 'parent' | 'members'> {
  return { name, path: [...(parent?.path ?? []), name], parent, members: [] };
}

function withParts(member: Member): Member {
  const { type, settable } = member;
  if (typeof type === 'string' || type[0] === 'tuple') return member;
  const object = type[0] === 'object' ? type : type[1];
  if (typeof object === 'string' || object[0] !== 'object') return member;
  member.nesting = type[0] === 'object' ? 'single' : type[0];
  member.members = Object.entries(object[1]).map(([name, inner]) =>
    withParts({ ...named(name, member), type: inner, required: false, settable, computed: false, absent: null }),
  );
  return member;
}

function attributeOf(fields: Fields, protocol: number, parent: Member | undefined): Member {
  const isWriteOnly = fields.number(protocol === 5 ? 10 : 11) === 1;
  const member: Member = {
    ...named(fields.text(1), parent),
    type: JSON.parse(fields.text(2) || '"dynamic"'),
    required: fields.number(4) === 1 && !isWriteOnly,
    settable: fields.number(4) + fields.number(5) > 0 && !isWriteOnly,
    computed: fields.number(6) === 1,
    absent: null,
  };
  const [nested] = fields.all(10);
  if (!nested) return withParts(member);
  member.nesting = BLOCK_NESTINGS[nested.number(3)];
  member.members = nested.all(1).map((inner) => attributeOf(inner, protocol, member));
  return member;
}

/** Reads the protocol's `Schema.Block`. */
export function membersOf(block: Fields, protocol: number, parent?: Member): Member[] {
  const blocks = block.all(3).map((fields) => {
    const nesting = BLOCK_NESTINGS[fields.number(3)];
    const absent = nesting === 'single' ? null : nesting === 'map' ? {} : [];
    const flags = { required: fields.number(4) > 0, settable: true, computed: false };
    const member: Member = { ...named(fields.text(1), parent), type: 'dynamic', ...flags, absent, nesting };
    member.members = membersOf(fields.one(2), protocol, member);
    return member;
  });
  return [...block.all(2).map((fields) => attributeOf(fields, protocol, parent)), ...blocks];
}

function holding({ nesting }: Member, element: Values): unknown {
  return nesting === 'single' ? element : nesting === 'map' ? { key: element } : [element];
}

/** The one element that we give a block. */
function elementOf({ nesting }: Member, value: unknown): Values | undefined {
  if (value === null || value === undefined || value instanceof ExtData) return undefined;
  return (nesting === 'single' ? value : Object.values(value)[0]) as Values | undefined;
}

export function valueAt(member: Member, object: Values): unknown {
  const { parent, name } = member;
  return (parent ? elementOf(parent, valueAt(parent, object)) : object)?.[name] ?? null;
}

function objectOf(members: readonly Member[], valueOf: (member: Member) => unknown): Values {
  return Object.fromEntries(members.map((member) => [member.name, valueOf(member)]));
}

/** The configuration, or with a prior state the proposed one, in which computed attributes keep their values. */
export function configured(members: readonly Member[], settings: Settings, prior?: Values): Values {
  return objectOf(members, (member) => {
    if (!settings.has(member)) return member.computed ? (prior?.[member.name] ?? null) : member.absent;
    if (!member.nesting) return settings.get(member);
    return holding(member, configured(member.members, settings, elementOf(member, prior?.[member.name])));
  });
}

/** A planned object as an apply would leave it, with `answer` for each unknown. */
export function applied(members: readonly Member[], planned: Values, answer: (member: Member) => unknown): Values {
  return objectOf(members, (member) => {
    const value = planned[member.name];
    if (value instanceof ExtData) return answer(member);
    const element = member.nesting && elementOf(member, value);
    return element ? holding(member, applied(member.members, element, answer)) : value;
  });
}
