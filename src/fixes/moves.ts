import { posix } from 'node:path';
import type { DraftBlock } from '../hcl/draft.ts';
import type { Edit } from '../model/finding.ts';
import { isOverrideFile } from '../semantic/file-names.ts';
import type { BlockAt, ModuleNode } from '../semantic/graph.ts';
import { refuse } from './advice.ts';
import { edit, isGenerated, isJson, pointAt, refuseGenerated } from './edits.ts';
import { writeBlocks } from './syntax/blocks.ts';
import { insertAfter } from './syntax/layout.ts';

export function movedBlock(from: string, to: string): DraftBlock {
  return { type: 'moved', attributes: { from, to } };
}

/** Makes the state forget a resource, and leaves its objects alone. */
export function removedBlock(from: string): DraftBlock {
  return { type: 'removed', attributes: { from }, blocks: [{ type: 'lifecycle', attributes: { destroy: 'false' } }] };
}

// Each block is an edit of its own, so that one which several environments need is written once.

/** Adds `moved` blocks below the resource or module call that they lead to. */
export function addMoved({ node, block: { block } }: BlockAt, blocks: readonly DraftBlock[]): Edit[] {
  const { source } = block;
  if (isJson(source) || isGenerated(source) || isOverrideFile(posix.basename(source.path))) {
    return addToFile(node, 'moved', 'Keep these blocks until every state has been applied with them.', blocks);
  }
  refuseUneditable(node);
  return blocks.map((one) => insertAfter(block, writeBlocks([one])));
}

/** Adds blocks by which a root gives up objects that another root takes over. */
export function addRemoved(root: ModuleNode, blocks: readonly DraftBlock[]): Edit[] {
  const comment = 'Other roots manage these objects now. Delete this file once every environment has applied it.';
  return addToFile(root, 'removed', comment, blocks);
}

function refuseUneditable({ tree, module }: ModuleNode): void {
  if (tree.installed) refuse('the module is downloaded, so the block is for its author to add');
  if (module.files.every(isGenerated)) refuseGenerated(module.files[0]);
}

function addToFile(node: ModuleNode, stem: string, comment: string, blocks: readonly DraftBlock[]): Edit[] {
  refuseUneditable(node);
  const { directory, files } = node.module;
  const paths = ['tofu', 'tf'].map((ending) => posix.join(directory, `${stem}.${ending}`));
  const existing = files.find(({ path }) => paths.includes(path));
  refuseGenerated(existing);
  const isTofuOnly = files.length > 0 && files.every(({ path }) => /\.tofu(\.json)?$/.test(path));
  const source = existing ?? { path: posix.join(directory, `${stem}.${isTofuOnly ? 'tofu' : 'tf'}`), text: '' };
  const end = pointAt(source, source.text.length);
  const opening = source.text === '' ? `# ${comment}\n` : source.text.endsWith('\n') ? '' : '\n';
  const texts = [opening, ...blocks.map((one) => `\n${writeBlocks([one])}\n`)].filter(Boolean);
  // A new file takes its line endings from one beside it.
  const model = { ...end, source: existing ?? files[0] ?? source };
  return texts.map((text) => ({ range: end, text: edit(model, text).text }));
}
