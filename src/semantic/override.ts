import type { Block } from '../hcl/ast.ts';
import { generatedType } from '../hcl/walk.ts';

const MERGED_BY_ARGUMENT = new Set(['lifecycle', '_']);

/** Arguments replace arguments, and nested blocks replace all of their type. The result keeps the base's place. */
export function overridden(base: Block, override: Block): Block {
  const replaced = new Set([...override.blocks.map(generatedType), ...override.attributes.keys()]);
  const kept = base.blocks.filter((block) => !replaced.has(generatedType(block)));
  const added = override.blocks.map((block) => {
    const original = MERGED_BY_ARGUMENT.has(block.type) && base.blocks.find(({ type }) => type === block.type);
    return original ? overridden(original, block) : block;
  });
  const attributes = new Map([...base.attributes, ...override.attributes]);
  // JSON writes a nested block as an argument, so either spelling replaces the other.
  for (const block of added)
    if (!override.attributes.has(generatedType(block))) attributes.delete(generatedType(block));
  return { ...base, attributes, blocks: [...kept, ...added] };
}
