// A forecast has no cloud to ask, so it takes a data source to answer the same question as it did before.
import { configured } from '../eval/attributes.ts';
import type { BlockInstance } from '../eval/block-instance.ts';
import { DIGESTS } from '../eval/functions/hashes.ts';
import { decodeUtf8 } from '../eval/functions/text.ts';
import { memberType, schemaOf } from '../eval/schema-of.ts';
import { derived, named, opaque, unknown } from '../eval/symbol.ts';
import { isMapping, isNull, NULL, object, tuple, type Value } from '../eval/value.ts';
import { outputHolders } from '../flow/output-reads.ts';
import { cached } from '../model/cache.ts';
import { DYNAMIC, type Type } from '../model/type.ts';
import { dataSource } from '../providers/index.ts';
import type { FileReader, Resource } from '../semantic/module.ts';
import { fileOf } from './files.ts';
import { decidesPlace, providerSettingsOf } from './provider-settings.ts';

const names = new WeakMap<BlockInstance, string>();

/** It is named by what it asks and where, and not by its address. */
export function nameOfLookup(lookup: BlockInstance, { type }: Resource): string {
  return cached(names, lookup, () => {
    const settings = dataSource(type).isComputedLocally ? [] : [...providerSettingsOf(lookup)];
    const place = object(new Map(settings.filter(([name]) => decidesPlace(type, name))));
    return derived(`data.${type}`, [questionOf(lookup, type), place])();
  });
}

/** Its arguments, with what the files that they name hold. */
function questionOf(lookup: BlockInstance, type: string): Value {
  const { readsPaths = [], writesPath } = dataSource(type);
  const { files } = lookup.scope.evaluation.root;
  const entries = lookup
    .arguments()
    .filter(([name]) => name !== writesPath)
    .map(([name, { value }]): [string, Value] => {
      const content = readsPaths.includes(name) && typeof value === 'string' ? contentAt(files, value) : undefined;
      return [name, content ?? value];
    });
  return object(new Map(entries));
}

function contentAt(files: FileReader, path: string): Value | undefined {
  const bytes = files.kind(path) === 'file' ? files.read(path) : undefined;
  if (bytes) return DIGESTS.sha256(bytes);
  const below = files.kind(path) === 'directory' ? files.list(path) : undefined;
  return below && tuple(below.map((name) => tuple([name, contentAt(files, `${path}/${name}`) ?? NULL])));
}

/** Undefined where no deployment of the repository is known to write the state. */
function linkedOutputs(lookup: BlockInstance): Value | undefined {
  const outputs = lookup.scope.evaluation.root.links?.outputs.get(lookup.address);
  const defaults = configured(lookup, 'defaults');
  if (outputs === undefined || !isMapping(outputs) || isNull(defaults)) return outputs;
  return isMapping(defaults)
    ? { ...object(new Map([...defaults.entries, ...outputs.entries])), open: defaults.open }
    : { ...outputs, open: true };
}

/** Undefined where the answer is only opaque. */
export function answerOf(lookup: BlockInstance, attribute: string): Value | undefined {
  const { block, scope } = lookup;
  if (block.mode !== 'data') return undefined;
  if (outputHolders(block).includes(attribute)) return linkedOutputs(lookup);
  const { changesAtEveryRead, renders, opener } = dataSource(block.type);
  const file = attribute === 'content' ? fileOf(lookup) : undefined;
  const text = file instanceof Uint8Array ? decodeUtf8(file) : undefined;
  if (text !== undefined) return text.normalize();
  const schema = schemaOf(scope, block);
  const type = schema ? memberType(schema, attribute) : DYNAMIC;
  if (changesAtEveryRead?.includes(attribute)) return newAtEveryRead(lookup, attribute, type);
  if (!renders?.includes(attribute)) return undefined;
  const madeBy = {
    operation: `data.${block.type}.${attribute}`,
    operands: [questionOf(lookup, block.type)],
    isOneToOne: true,
  };
  return { ...opaque(type, derived(madeBy.operation, madeBy.operands), { notNull: true, prefix: opener }), madeBy };
}

/** Like `timestamp()`, it is never the value that the last apply had. */
export function newAtEveryRead({ address, configAddress, block }: BlockInstance, attribute: string, type: Type): Value {
  const origin = {
    kind: 'volatile',
    name: `${configAddress}.${attribute}`,
    address: configAddress,
    range: block.block.header,
  } as const;
  return unknown(type, origin, named(`${address}.${attribute}`), { notNull: true });
}
