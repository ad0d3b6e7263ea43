import { mayWriteFile, mayWriteFiles } from '../../eval/checkout-files.ts';
import { traitsOf } from '../../eval/functions/index.ts';
import type { Expression } from '../../hcl/ast.ts';
import { allAttributes } from '../../hcl/walk.ts';
import { oncePer } from '../../model/cache.ts';
import { dataSource } from '../../providers/index.ts';
import { graphOf, type ModuleNode } from '../../semantic/graph.ts';
import { instanceAttributes, type ModuleTree, type RepeatableBlock, type Resource } from '../../semantic/module.ts';
import { sourceFinder } from '../../flow/sources.ts';
import { guardOf, inventoryOf } from './inventory.ts';

// What could read back the work of an apply, from the declarations alone. In most roots nothing can.

/** A data source or a call of a file function, and the managed types that it could see. */
interface Reader {
  readonly block: Resource | undefined;
  readonly sees: readonly string[];
}

/** A `follower` reads only files and writes none, as every block does where a root's values come from YAML. */
type FeedbackRole = 'driver' | 'follower';

/** The root's own types that a data source could see. */
export function typesSeenBy(tree: ModuleTree, { mode, type }: Resource): readonly string[] {
  const { lookups, managedTypes } = inventoryOf(tree);
  const lookup = mode === 'data' ? lookups.get(type) : undefined;
  return lookup && lookup.whenAbsent !== 'unknown' ? lookup.finds.filter((one) => managedTypes.has(one)) : [];
}

const readsIn = sourceFinder((source) =>
  source.kind === 'call'
    ? !!traitsOf(source.call.name).readsFiles
    : source.kind === 'block' && source.block.mode === 'data',
);

/** Also through the arguments of other data sources. */
function readersBehind(start: ModuleNode, expressions: readonly Expression[]): Reader[] {
  const { tree } = start.root;
  const { fileTypes } = inventoryOf(tree);
  const sources = new Set(expressions.flatMap((expression) => readsIn(start, expression)));
  const readers: Reader[] = [];
  for (const source of sources) {
    if (source.kind === 'call' && mayWriteFiles(tree)) readers.push({ block: undefined, sees: fileTypes });
    if (source.kind !== 'block') continue;
    const { node, block } = source;
    const sees = typesSeenBy(tree, block);
    if (sees.length > 0 || dataSource(block.type).runsScript) readers.push({ block, sees });
    for (const { value } of allAttributes(block.arguments)) for (const next of readsIn(node, value)) sources.add(next);
  }
  return readers;
}

function findFeedbackBlocks(tree: ModuleTree): Map<RepeatableBlock, FeedbackRole> {
  const { observedTypes, hasScript, hasProvisioner } = inventoryOf(tree);
  const blocks = observedTypes.size > 0 || hasScript || hasProvisioner ? graphOf(tree).allBlocks() : [];
  const [found, seen] = [new Map<RepeatableBlock, FeedbackRole>(), new Set<string>()];
  for (const { node, block } of blocks) {
    const guard = guardOf(block);
    for (const reader of guard ? readersBehind(node, [guard]) : []) {
      if (reader.block) found.set(block, 'driver').set(reader.block, 'driver');
      else if (!found.has(block)) found.set(block, leadsToFile(node.tree, block) ? 'driver' : 'follower');
      for (const type of reader.sees) seen.add(type);
    }
  }
  for (const { block } of blocks) if (block.mode === 'managed' && seen.has(block.type)) found.set(block, 'driver');
  return found;
}

/** The blocks whose guard reads something that an apply could change, the data sources that they read, and what those see. */
export const feedbackBlocksOf = oncePer(findFeedbackBlocks);

/** Whether a block of this module writes a file, or calls a module that does. */
export function leadsToFile({ children }: ModuleTree, block: RepeatableBlock): boolean {
  if (block.mode !== 'module') return block.mode === 'managed' && mayWriteFile(block);
  const child = children.get(block.name);
  return child !== undefined && mayWriteFiles(child);
}

function hasCycleOfTypes(tree: ModuleTree): boolean {
  const { observedTypes } = inventoryOf(tree);
  const reads = new Map([...observedTypes].map((type) => [type, new Set<string>()]));
  for (const { node, block } of reads.size > 0 ? graphOf(tree).allBlocks() : []) {
    const seen = block.mode === 'managed' && reads.get(block.type);
    if (!seen) continue;
    const values = instanceAttributes(block).map(({ value }) => value);
    for (const type of readersBehind(node, values).flatMap(({ sees }) => sees)) seen.add(type);
  }
  for (let size = Infinity; reads.size < size;) {
    size = reads.size;
    for (const [type, seen] of reads) if (![...seen].some((other) => reads.has(other))) reads.delete(type);
  }
  return reads.size > 0;
}

/** Whether some resource is built from a lookup of its own type, directly or by way of other types. */
export const readsBackArguments = oncePer(hasCycleOfTypes);
