import { edit, isGenerated, isJson } from '../../fixes/edits.ts';
import { lineStart } from '../../fixes/syntax/layout.ts';
import type { Edit } from '../../model/finding.ts';
import type { PlannedCreate } from './creates.ts';

/** Keeps an argument that the importer cannot read back from replacing the object straight after its import. */
export function ignoringUnread({ scope, block: resource, row }: PlannedCreate): { edits: Edit[]; notes: string[] } {
  const { unreadArgument: name } = row;
  if (!name) return { edits: [], notes: [] };
  const { source, end } = resource.block;
  const brace = { source, start: end - 1, end };
  const at = lineStart(brace);
  const isEditable = !scope.tree.installed && !isJson(source) && !isGenerated(source) && at === brace.start;
  const reason = `an import cannot read \`${name}\` back, so it must be in \`ignore_changes\`: check that the live one is the same`;
  if (resource.lifecycle || !isEditable) return { edits: [], notes: [reason] };
  const text = `\n  lifecycle {\n    ignore_changes = [${name}]\n  }\n`;
  return { edits: [edit({ source, start: at, end: at }, text)], notes: [reason] };
}
