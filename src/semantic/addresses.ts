import type { Block, Expression } from '../hcl/ast.ts';
import { unquoted } from '../hcl/embedded.ts';
import { ungroup } from '../hcl/walk.ts';
import { withKey } from '../model/address.ts';
import type { Module } from './module.ts';

/** The `to` or `from` of an `import`, `moved` or `removed` block. */
export interface WrittenAddress {
  /** Without instance keys: `module.a.aws_vpc.b`. */
  readonly address: string;
  /** With them: `module.a["x"].aws_vpc.b[0]`. Undefined where some key is not a constant. */
  readonly instance: string | undefined;
  /** The module calls, and then any resource, each with the key written after it. */
  readonly parts: readonly { readonly address: string; readonly key: Expression | undefined }[];
}

// In these, an address that tofu would refuse is undefined.

export interface Import extends Block {
  readonly to: WrittenAddress | undefined;
}

export interface Move extends Import {
  readonly from: WrittenAddress | undefined;
}

export interface Removal extends Block {
  readonly from: WrittenAddress | undefined;
  /** `lifecycle.destroy`. Where it is not given, Terraform destroys the object and OpenTofu forgets it. */
  readonly destroy: boolean | undefined;
}

export function decodeImport(block: Block): Import {
  return { ...block, to: addressIn(block, 'to') };
}

export function decodeMove(block: Block): Move {
  return { ...block, from: addressIn(block, 'from'), to: addressIn(block, 'to') };
}

export function decodeRemoval(block: Block): Removal {
  const written = block.blocks.find(({ type }) => type === 'lifecycle')?.attributes.get('destroy')?.value;
  const destroy = written?.kind === 'literal' ? String(written.value) === 'true' : undefined;
  return { ...block, from: addressIn(block, 'from'), destroy };
}

/** The import blocks that name a resource, whose address has no instance keys. */
export function importsTo({ imports }: Module, address: string): Import[] {
  return imports.filter(({ to }) => to?.address === address);
}

function addressIn({ attributes }: Block, name: string): WrittenAddress | undefined {
  const written = attributes.get(name)?.value;
  const node = written && ungroup(unquoted(written));
  if (node?.kind !== 'traversal' || node.target.kind !== 'name') return undefined;
  const parts: { address: string; key: Expression | undefined }[] = [];
  let names = [node.target.name];
  for (const step of node.steps) {
    const last = parts.at(-1);
    if (step.kind === 'attribute') names.push(step.name);
    else if (step.kind === 'index' && last && names.length === 0) last.key = ungroup(step.key);
    else return undefined;
    if (names.length < (names[0] === 'data' || names[0] === 'resource' ? 3 : 2)) continue;
    parts.push({ address: names.slice(names[0] === 'resource' ? 1 : 0).join('.'), key: undefined });
    names = [];
  }
  if (names.length > 0) return undefined;
  const instances = parts.map(({ address, key }) => (key ? withConstantKey(address, key) : address));
  return {
    address: parts.map(({ address }) => address).join('.'),
    instance: instances.includes(undefined) ? undefined : instances.join('.'),
    parts,
  };
}

function withConstantKey(address: string, key: Expression): string | undefined {
  const value = key.kind === 'literal' ? key.value : undefined;
  return typeof value === 'string' || typeof value === 'number' ? withKey(address, value) : undefined;
}
