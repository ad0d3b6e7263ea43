import type { DraftBlock, DraftBody } from '../../hcl/draft.ts';
import { freeName } from '../../hcl/text.ts';
import { cached } from '../../model/cache.ts';
import type { SearchMatch, Search } from '../../providers/index.ts';
import { refuse } from '../advice.ts';
import { writeBlocks } from '../syntax/blocks.ts';
import { afterKeyword } from '../syntax/print.ts';
import { conjunction, filledIn, varies, type Instances, type Repeated } from './instances.ts';
import { argumentsFor, idIn, type ProviderChoice } from './place.ts';

/** What to import into: one instance for a probe, and all of a block's instances for a fix. */
export interface ImportTarget {
  readonly type: string;
  /** Without instance keys. */
  readonly address: string;
  readonly instances: Omit<Instances, 'frame'>;
  readonly repeated?: Repeated;
  readonly place: ProviderChoice;
}

/** The address of a lookup, with the instance key where it takes one. */
export type LookupAt = (key: string) => string;

/** Whether the lookup at `address` found the object, and its import ID if so. */
export function readMatch(match: SearchMatch, address: string): { found: string; id: string } {
  // `one` stops the plan at two matches, of which Terraform would silently import either.
  return match.kind === 'name'
    ? { found: `contains(${match.listed(address)}, ${match.name})`, id: match.id }
    : { found: `length(${match.ids(address)}) > 0`, id: `one(${match.ids(address)})` };
}

export function lookupBlock(
  { lookup, body }: Pick<Search, 'lookup' | 'body'>,
  name: string,
  place: ProviderChoice,
  repetition = {},
): DraftBlock {
  const attributes = { ...repetition, ...argumentsFor(lookup, place), ...body.attributes };
  return { type: 'data', labels: [lookup, name], attributes, blocks: body.blocks };
}

/** The one writer of lookups and the imports that they drive. It keeps the declarations that the imports need. */
export class ImportWriter {
  /** By address. Not all of them end up being used. */
  readonly declared = new Map<string, DraftBlock>();
  /** From a data source's text without its name to its address. */
  private readonly addresses = new Map<string, string>();

  /** Declares a further data source, unless the same one is there already. `name` is asked only for a new one. */
  helper(type: string, body: DraftBody, place: ProviderChoice, name: () => string): string {
    const block = lookupBlock({ lookup: type, body }, '', place);
    if (varies(writeBlocks([block]))) refuse(`it needs a \`${type}\` for each of its instances`);
    return this.once(block, name);
  }

  lookup(search: Search, { instances, repeated, place }: ImportTarget, name: string): LookupAt {
    const isShared = !varies(writeBlocks([lookupBlock(search, name, place)]));
    // With its feature off, a resource's arguments may be null, and its provider may have no rights.
    const flag = instances.flags.length > 0 ? { count: `${conjunction(instances.flags)} ? 1 : 0` } : undefined;
    const isRepeated = repeated && (!isShared || search.needsParent);
    const block = lookupBlock(search, name, place, isRepeated ? { [repeated.kind]: repeated.collection } : flag);
    const names = repeated?.names(repeated.kind === 'count' ? 'count.index' : 'each.key', 'each.value');
    const address = this.once(names ? filledInBlock(block, (text) => filledIn(text, names)) : block, () => name);
    return (key) => (isRepeated ? `${address}[${key}]` : flag ? `${address}[0]` : address);
  }

  /** `blocks`, each after the declarations that it is the first to need. */
  withDeclarations(blocks: readonly DraftBlock[]): DraftBlock[] {
    const ordered = new Set<DraftBlock>();
    const add = (block: DraftBlock): void => {
      const words = writeBlocks([block]).match(/\b(?:data\.[\w-]+|local)\.[\p{L}\p{N}_-]+/gu) ?? [];
      for (const needed of words.flatMap((word) => this.declared.get(word) ?? [])) {
        if (needed !== block && !ordered.has(needed)) add(needed);
      }
      ordered.add(block);
    };
    blocks.forEach(add);
    return [...ordered];
  }

  private once(block: DraftBlock, name: () => string): string {
    const [type = ''] = block.labels ?? [];
    const text = writeBlocks([{ ...block, labels: [type] }]);
    return cached(this.addresses, text, () => {
      const label = name();
      this.declared.set(`data.${type}.${label}`, { ...block, labels: [type, label] });
      return `data.${type}.${label}`;
    });
  }
}

/** Imports one instance by `id`: everywhere, or only where the target's flags hold. */
export function importById({ type, instances: { target: to, flags }, place }: ImportTarget, id: string): DraftBlock {
  const attributes: DraftBlock['attributes'] =
    flags.length === 0
      ? { to, id: idIn(type, place, id) }
      : { for_each: `toset(${conjunction(flags)} ? [${id}] : [])`, to, id: idIn(type, place, 'each.value') };
  return { type: 'import', attributes };
}

/** Imports each instance whose object the lookup finds. `body` is what the lookup asks for. */
export function importByLookup(
  target: ImportTarget,
  match: SearchMatch,
  lookupAt: LookupAt,
  body?: DraftBody,
): DraftBlock {
  const { type, instances, repeated, place } = target;
  if (repeated) return importEach(target, repeated, match, lookupAt, body);
  const lookup = lookupAt('');
  const found =
    match.kind === 'name' ? `setintersection(${match.listed(lookup)}, [${match.name}])` : `toset(${match.ids(lookup)})`;
  const id = match.kind === 'name' && match.id === match.name ? 'each.value' : readMatch(match, lookup).id;
  const forEach = instances.flags.length > 0 ? `${conjunction(instances.flags)} ? ${found} : toset([])` : found;
  return { type: 'import', attributes: { for_each: forEach, to: instances.target, id: idIn(type, place, id) } };
}

function importEach(
  { type, address, instances, place }: ImportTarget,
  repeated: Repeated,
  match: SearchMatch,
  lookupAt: LookupAt,
  body: DraftBody = { attributes: {} },
): DraftBlock {
  const sample = readMatch(match, '').found;
  const asked = [writeBlocks([{ type, ...body }]), place.provider, place.region, sample].join();
  if (instances.loops.some((_, loop) => !varies(asked, loop)))
    refuse(`the instances of \`${address}\` have the same name or tags, so it is not clear which is which`);
  const { kind, collection } = repeated;
  const free = (name: string): string => freeName(name, collection, sample);
  const [key, value] = kind === 'count' ? [free('index'), ''] : [free('key'), free('value')];
  const found = filledIn(readMatch(match, lookupAt(key)).found, repeated.names(key, value));
  // The keys of a map are strings, so a count's index travels as the value.
  const ownKey = kind === 'count' ? 'each.value' : 'each.key';
  const own = repeated.names(ownKey, 'each.value');
  const head =
    kind === 'count'
      ? `${key} in range(${collection}) : ${key} => ${key}`
      : `${key}, ${value} ${afterKeyword('in', collection)} : ${key} => ${value}`;
  const attributes = {
    for_each: `{\n  for ${head}\n  ${afterKeyword('if', found)}\n}`,
    to: filledIn(instances.target, own),
    id: filledIn(idIn(type, place, readMatch(match, lookupAt(ownKey)).id), own),
  };
  return { type: 'import', attributes };
}

function filledInBlock(block: DraftBlock, fill: (text: string) => string): DraftBlock {
  return {
    ...block,
    attributes: Object.fromEntries(Object.entries(block.attributes).map(([key, text]) => [key, fill(text)])),
    blocks: block.blocks?.map((inner) => filledInBlock(inner, fill)),
  };
}
