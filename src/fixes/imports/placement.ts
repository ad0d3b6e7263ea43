import { posix } from 'node:path';
import type { DraftBlock } from '../../hcl/draft.ts';
import type { Edit } from '../../model/finding.ts';
import { positionAt, type Range } from '../../model/range.ts';
import { isOverrideFile } from '../../semantic/file-names.ts';
import { addressOf, pathTo, type BlockAt } from '../../semantic/graph.ts';
import { refuse } from '../advice.ts';
import { edit, isGenerated, isJson } from '../edits.ts';
import { writeBlocks } from '../syntax/blocks.ts';
import { insertAfter, insertBefore } from '../syntax/layout.ts';

/**
 * Adds blocks to the root beside `resource`, or beside the module call that leads to it: above it if `near` is in its
 * upper half, else below. A block in JSON gets a new file, as imports are easier to read, and to delete, there.
 */
export function addToRoot(resource: BlockAt, blocks: readonly DraftBlock[], near?: Range): Edit {
  const {
    node,
    block: { block },
  } = pathTo(resource)[0] ?? resource;
  const { source } = block;
  if (isGenerated(source)) refuse(`${source.path} is generated: change what generates it`);
  const text = writeBlocks(blocks);
  if (isJson(source) || isOverrideFile(posix.basename(source.path))) {
    const stem = `import_${addressOf(resource)
      .replace(/[^\p{L}\p{N}_-]/gu, '_')
      .replace(/override$/, '$&_')}`;
    const isTaken = (name: string): boolean =>
      node.module.files.some(({ path }) => posix.basename(path).toLowerCase().startsWith(`${name.toLowerCase()}.`));
    let name = stem;
    for (let suffix = 2; isTaken(name); suffix++) name = `${stem}_${suffix}`;
    const path = posix.join(node.module.directory, `${name}.${/\.tofu(\.json)?$/.test(source.path) ? 'tofu' : 'tf'}`);
    // Takes its line endings from the file beside it.
    return { range: { source: { path, text: '' }, start: 0, end: 0 }, text: edit(block, `${text}\n`).text };
  }
  const lineOf = (offset: number): number => positionAt(source, offset).line;
  const isHigh =
    near?.source === source && lineOf(near.start) - lineOf(block.start) <= lineOf(block.end) - lineOf(near.end);
  return isHigh ? insertBefore(block, text) : insertAfter(block, text);
}
