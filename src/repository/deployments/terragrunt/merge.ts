import { opaque } from '../../../eval/symbol.ts';
import { isMapping, isNull, isOpaque, isSequence, object, tuple, type Value } from '../../../eval/value.ts';
import type { Block } from '../../../hcl/ast.ts';
import type { ConfigFile } from './config-file.ts';

export type MergeStrategy = 'shallow' | 'deep' | 'no_merge';

export interface Include {
  readonly label: string;
  readonly block: Block;
  /** Undefined where it could not be found or read. */
  readonly file: ConfigFile | undefined;
  readonly strategy: MergeStrategy;
}

/** A block, with the file in which its expressions are evaluated. */
export interface ConfigBlock {
  readonly file: ConfigFile;
  readonly block: Block;
}

export function mergeStrategyOf(value: Value | undefined): MergeStrategy {
  return value === 'deep' || value === 'no_merge' ? value : 'shallow';
}

/** The blocks of a type in all of a file's layers. A later one wins. */
export function blocksIn(config: ConfigFile, type: string): ConfigBlock[] {
  return config.layers.flatMap((file) => file.blocks(type).map((block) => ({ file, block })));
}

/** Of blocks with one label, the last, in the place of the first. */
export function lastOfEachLabel(blocks: readonly ConfigBlock[]): ConfigBlock[] {
  return [...new Map(blocks.map((one) => [one.block.labels[0], one])).values()];
}

/** The entries that an object certainly has. */
export function entriesIn(value: Value | undefined): ReadonlyMap<string, Value> {
  return (value !== undefined && (isMapping(value) || isOpaque(value)) ? value.entries : undefined) ?? new Map();
}

/** Whether an object may have more entries than those. */
export function isOpen(value: Value): boolean {
  return isOpaque(value) || (isMapping(value) && value.open === true);
}

/** Terragrunt merges from the last include to the first, each time with what it has so far on top. */
export function mergedInputs(config: ConfigFile): Value {
  const inputsOf = (file: ConfigFile): Value => file.setting(file.body, 'inputs') ?? object(new Map());
  return config.includes
    .filter(({ strategy }) => strategy !== 'no_merge')
    .reduceRight(
      (above, { file, strategy }) => mergeObjects(file ? inputsOf(file) : opaque(), above, strategy === 'deep'),
      inputsOf(config),
    );
}

function mergeObjects(below: Value, above: Value, isDeep: boolean): Value {
  // An entry that we do not know of may replace any below it.
  const entries = new Map(isOpen(above) ? [] : entriesIn(below));
  for (const [name, value] of entriesIn(above)) {
    const other = entriesIn(below).get(name) ?? (isOpen(below) ? opaque() : undefined);
    entries.set(name, isDeep && other !== undefined ? mergeDeeply(other, value) : value);
  }
  return { ...object(entries), open: isOpen(below) || isOpen(above) };
}

function mergeDeeply(below: Value, above: Value): Value {
  if (isNull(above)) return opaque();
  if (isMapping(above)) return isMapping(below) || isOpaque(below) ? mergeObjects(below, above, true) : above;
  if (!isSequence(above)) return above;
  if (isOpaque(below)) return opaque();
  return isSequence(below) ? tuple([...below.items, ...above.items]) : above;
}
