import type { Block, Expression } from '../hcl/ast.ts';
import { unquoted } from '../hcl/embedded.ts';
import { ungroup } from '../hcl/walk.ts';
import { ANY_KEY, isExact, printBlockAddress, stepOf, withAnyKeys } from '../model/address.ts';
import type { Address, AddressKey, BlockName, Move } from '../model/address.ts';

// In these, an address that tofu would refuse is undefined. Addresses are relative to the block's module.

export interface ImportBlock extends Block {
  /** It has "any key" for a key that is not a constant. */
  readonly to: Address | undefined;
  /** The key that is written after each step of `to`. */
  readonly keys: readonly (Expression | undefined)[];
  /** `to`, printed without keys. */
  readonly configAddress: string | undefined;
}

export interface MovedBlock extends Block {
  readonly move: Move | undefined;
}

export interface RemovedBlock extends Block {
  /** It has "any key" at each step, as it concerns every instance. */
  readonly from: Address | undefined;
  /** `lifecycle.destroy`. Where it is not given, Terraform destroys the object and OpenTofu forgets it. */
  readonly destroy: boolean | undefined;
}

export function decodeImport(block: Block): ImportBlock {
  const { address: to, keys = [] } = addressIn(block, 'to') ?? {};
  return { ...block, to, keys, configAddress: to && printBlockAddress(to) };
}

export function decodeMove(block: Block): MovedBlock {
  const [from, to] = [addressIn(block, 'from')?.address, addressIn(block, 'to')?.address];
  return { ...block, move: from && to && isExact([...from, ...to]) ? { from, to } : undefined };
}

export function decodeRemoval(block: Block): RemovedBlock {
  const written = block.blocks.find(({ type }) => type === 'lifecycle')?.attributes.get('destroy')?.value;
  const destroy = written?.kind === 'literal' ? String(written.value) === 'true' : undefined;
  const from = addressIn(block, 'from')?.address;
  return { ...block, from: from && withAnyKeys(from), destroy };
}

/** The import blocks that name a resource, whose address has no instance keys. */
export function importsTo({ imports }: { readonly imports: readonly ImportBlock[] }, address: string): ImportBlock[] {
  return imports.filter(({ configAddress }) => configAddress === address);
}

function addressIn({ attributes }: Block, name: string): { address: Address; keys: ImportBlock['keys'] } | undefined {
  const written = attributes.get(name)?.value;
  const node = written && ungroup(unquoted(written));
  if (node?.kind !== 'traversal' || node.target.kind !== 'name') return undefined;
  const parts: { block: BlockName; key?: Expression }[] = [];
  let names = [node.target.name];
  for (const step of node.steps) {
    const last = parts.at(-1);
    if (step.kind === 'attribute') names.push(step.name);
    else if (step.kind === 'index' && last && names.length === 0) last.key = ungroup(step.key);
    else return undefined;
    const block = blockNamed(names);
    if (!block) continue;
    parts.push({ block });
    names = [];
  }
  if (names.length > 0) return undefined;
  const address = parts.map(({ block, key }) => stepOf(block, key && constantKey(key)));
  return { address, keys: parts.map(({ key }) => key) };
}

/** Undefined where more names must follow. */
function blockNamed([first, second, third]: readonly string[]): BlockName | undefined {
  if (first === undefined || second === undefined) return undefined;
  if (first === 'module') return { mode: 'module', name: second };
  if (first !== 'data' && first !== 'resource') return { mode: 'managed', type: first, name: second };
  return third === undefined ? undefined : { mode: first === 'data' ? 'data' : 'managed', type: second, name: third };
}

function constantKey(key: Expression): AddressKey {
  const value = key.kind === 'literal' ? key.value : undefined;
  return typeof value === 'string' || typeof value === 'number' ? value : ANY_KEY;
}
