import type { Edit } from '../model/finding.ts';
import type { Resource } from '../semantic/module.ts';
import { edit, isGenerated, isJson, pointAt } from './edits.ts';
import { lineStart } from './syntax/layout.ts';

/** Adds entries to a list in a resource's `lifecycle`, such as `ignore_changes`. Undefined where there is no room. */
export function addToLifecycle({ block, lifecycle }: Resource, name: string, entries: string): Edit | undefined {
  const { source, end } = lifecycle ?? block;
  if (isJson(source) || isGenerated(source)) return undefined;
  const written = lifecycle?.attributes.get(name)?.value;
  if (written) {
    const [first] = written.kind === 'tuple' ? written.items : [];
    return first ? edit(pointAt(source, first.start), `${entries}, `) : edit(written, `[${entries}]`);
  }
  const closing = lineStart(pointAt(source, end - 1));
  // A block on one line has no room for another argument.
  if (source.text.slice(closing, end - 1).trim() !== '') return undefined;
  const argument = `    ${name} = [${entries}]\n`;
  return edit(pointAt(source, closing), lifecycle ? `\n${argument}` : `\n  lifecycle {\n${argument}  }\n`);
}
