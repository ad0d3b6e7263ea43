import { posix } from 'node:path';
import type { DraftBlock } from '../../hcl/draft.ts';
import type { Edit } from '../../model/finding.ts';
import { positionAt, type Range } from '../../model/range.ts';
import { isOverrideFile } from '../../semantic/file-names.ts';
import { addressOf, pathTo, type BlockAt } from '../../semantic/graph.ts';
import { repeatableBlocks, type Module } from '../../semantic/module.ts';
import { edit, isGenerated, isJson, pointAt, refuseGenerated } from '../edits.ts';
import { writeBlocks } from '../syntax/blocks.ts';
import { insertAfter, insertBefore } from '../syntax/layout.ts';

const IMPORTS_HEADER = `# These blocks import objects that existed before this configuration managed them.
# Delete this file once every environment has applied it.`;

/** The resource, or the module call that leads to it. */
function blockInRoot(resource: BlockAt): Range {
  const { block } = (pathTo(resource)[0] ?? resource).block;
  refuseGenerated(block.source);
  return block;
}

/** It takes its extension and line endings from the file `beside` it. */
function newFile({ directory, files }: Module, stem: string, text: string, beside: Range): Edit {
  const isTaken = (name: string): boolean =>
    files.some(({ path }) => posix.basename(path).toLowerCase().startsWith(`${name.toLowerCase()}.`));
  let name = stem;
  for (let suffix = 2; isTaken(name); suffix++) name = `${stem}_${suffix}`;
  const path = posix.join(directory, `${name}.${/\.tofu(\.json)?$/.test(beside.source.path) ? 'tofu' : 'tf'}`);
  return { range: pointAt({ path, text: '' }, 0), text: edit(beside, `${text}\n`).text };
}

/**
 * Adds blocks to the root beside `resource`, or beside the module call that leads to it: above it if `near` is in its
 * upper half, else below. A block in JSON gets a new file, as imports are easier to read, and to delete, there.
 */
export function addToRoot(resource: BlockAt, blocks: readonly DraftBlock[], near?: Range): Edit {
  const block = blockInRoot(resource);
  const { source } = block;
  const text = writeBlocks(blocks);
  if (isJson(source) || isOverrideFile(posix.basename(source.path))) {
    const name = addressOf(resource).replace(/[^\p{L}\p{N}_-]/gu, '_');
    return newFile(resource.node.root.module, `import_${name.replace(/override$/, '$&_')}`, text, block);
  }
  const lineOf = (offset: number): number => positionAt(source, offset).line;
  const isHigh =
    near?.source === source && lineOf(near.start) - lineOf(block.start) <= lineOf(block.end) - lineOf(near.end);
  return isHigh ? insertBefore(block, text) : insertAfter(block, text);
}

/** Adds blocks to the root's `imports.tf`. If that holds anything that must stay, they get a file of their own. */
export function addToImportsFile(resource: BlockAt, blocks: readonly DraftBlock[]): Edit {
  const { module } = resource.node.root;
  const [beside, text] = [blockInRoot(resource), writeBlocks(blocks)];
  const source = module.files.find(({ path }) => /^imports\.(tf|tofu)$/.test(posix.basename(path)));
  const lasting = [
    ...repeatableBlocks(module).flatMap(({ mode, block }) => (mode === 'data' ? [] : block)),
    ...[module.variables, module.outputs, module.providers].flatMap((declared) => [...declared.values()]),
  ];
  if (!source?.text || isGenerated(source) || lasting.some((block) => block.source.path === source.path))
    return newFile(module, 'imports', `${IMPORTS_HEADER}\n\n${text}`, beside);
  return insertAfter({ source, start: 0, end: source.text.length }, text);
}
