import type { Edit } from '../../model/finding.ts';
import { distinct } from '../../model/group.ts';
import { encloses } from '../../model/range.ts';
import { attributesWith } from '../../providers/index.ts';
import { addressOf, type BlockAt } from '../../semantic/graph.ts';
import { isIgnored } from '../../semantic/ignored-changes.ts';
import type { Resource } from '../../semantic/module.ts';
import { refuse } from '../advice.ts';
import { addToLifecycle } from '../lifecycle.ts';

/** Edits that go with an import, and the reasons for them. */
export interface KeptArguments {
  readonly edits: readonly Edit[];
  readonly notes: readonly string[];
}

/**
 * Ignores changes to the arguments by which an import would do harm: one that the importer cannot read back replaces
 * the object, and one that holds content puts the code's placeholder over the live value.
 */
export function keptArguments(
  resource: BlockAt<Resource>,
  others: readonly Edit[] = [],
  more: readonly string[] = [],
): KeptArguments {
  const { node, block } = resource;
  const isExposed = (name: string): boolean => block.arguments.attributes.has(name) && !isIgnored(block, [name]);
  const unread = attributesWith(block.type, 'isLostOnImport').filter(isExposed);
  const content = attributesWith(block.type, 'holdsContent').filter(isExposed);
  const names = distinct([...unread, ...content, ...more]);
  if (names.length === 0) return { edits: [], notes: [] };
  const address = addressOf(resource);
  // A `lifecycle` block that held only `enabled` goes with the guard.
  const lifecycle = others.some(({ range }) => block.lifecycle && encloses(range, block.lifecycle))
    ? undefined
    : block.lifecycle;
  const edit = node.tree.installed
    ? undefined
    : addToLifecycle({ ...block, lifecycle }, 'ignore_changes', names.join(', '));
  if (!edit) {
    const harm = unread.length > 0 ? 'replace the object' : 'overwrite its live content';
    refuse(`importing \`${address}\` would ${harm}: add \`${names.join(', ')}\` to its \`ignore_changes\` first`);
  }
  const notes = [
    ...unread.map(
      (name) =>
        `an import cannot read \`${name}\` back and would replace \`${address}\`, so the fix ignores changes to it: check that the live one is the same`,
    ),
    ...content.map(
      (name) =>
        `the fix ignores changes to \`${name}\`, so that \`${address}\` keeps its live value: remove that once the code holds the right one`,
    ),
  ];
  return { edits: [edit], notes };
}
