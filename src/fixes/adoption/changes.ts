import type { Attribute, Expression } from '../../hcl/ast.ts';
import { someNode } from '../../hcl/walk.ts';
import type { Edit } from '../../model/finding.ts';
import { distinctBy } from '../../model/group.ts';
import { encloses, textOf } from '../../model/range.ts';
import type { BlockAt } from '../../semantic/graph.ts';
import { repeatableBlocks, type Resource } from '../../semantic/module.ts';
import { refuse } from '../advice.ts';
import { isJson, refuseGenerated } from '../edits.ts';
import { attributesIn } from '../modules.ts';
import { indentOf, removeBlock, rewriteAttributes, startsLine } from '../syntax/layout.ts';
import { isLiteral } from '../syntax/nodes.ts';
import { print } from '../syntax/print.ts';
import type { AttributeRewrites } from './guards.ts';

/** The new value as text. Code that is spread over several lines keeps its layout where it can. */
function textFor({ value: old }: Attribute, next: Expression): string {
  if (isJson(old.source) || !textOf(old).includes('\n')) return print(next);
  const isWritten = (part: Expression | undefined): boolean => !part || someNode(old, (term) => term === part);
  const { text } = old.source;
  const moved = (written: string): string =>
    written.includes('<<') ? print(next) : written.replaceAll(`\n${indentOf(next)}`, `\n${indentOf(old)}`);
  if (isWritten(next) && ['object', 'tuple', 'for', 'call'].includes(next.kind)) return moved(textOf(next));
  const withoutCondition = (term: Expression): string | undefined => {
    const [only, second] = term.kind === 'call' ? term.args : [];
    if (only && !second && encloses(old, term) && encloses(term, only)) {
      const inner = withoutCondition(only);
      return inner && text.slice(term.start, only.start) + inner + text.slice(only.end, term.end);
    }
    if (term.kind !== 'for' || term.condition || ![term.collection, term.key, term.value].every(isWritten))
      return undefined;
    const closing = /\s*[\]}]$/.exec(textOf(term))?.[0] ?? '';
    return text.slice(term.start, term.value.end) + (term.groups ? '...' : '') + closing;
  };
  const shortened = withoutCondition(next);
  return shortened === undefined ? print(next) : moved(shortened);
}

/** The edits that make the changes, and remove `lookups`. */
export function editsFor(changes: AttributeRewrites, lookups: readonly BlockAt<Resource>[]): Edit[] {
  const nodes = distinctBy([...changes.values(), ...lookups], ({ node }) => node.module).map(({ node }) => node);
  const installed = nodes.find(({ tree }) => tree.installed);
  if (installed) refuse(`the guard is in \`${installed.address}\`, whose source is not in this repository`);

  const rewrites = new Map<Attribute, string | undefined>();
  for (const [attribute, { node, value }] of changes) {
    if (lookups.some(({ block }) => encloses(block.block, attribute))) continue;
    const isEnabled = repeatableBlocks(node.module).some(
      ({ repetition }) => repetition?.kind === 'enabled' && repetition.attribute === attribute,
    );
    const isNeedless =
      value && isEnabled && isLiteral(value, true) && startsLine(attribute) && !/override/.test(attribute.source.path);
    rewrites.set(attribute, value && !isNeedless ? textFor(attribute, value) : undefined);
  }
  const edits = [
    ...nodes.flatMap((node) => rewriteAttributes(attributesIn(node), rewrites)),
    ...lookups.map(({ block }) => removeBlock(block.block)),
  ];
  for (const { range } of edits) refuseGenerated(range.source);
  return joinedRemovals(edits);
}

/** Two removals in a row may both claim the blank line between them. */
function joinedRemovals(edits: readonly Edit[]): Edit[] {
  const joined: Edit[] = [];
  for (const next of edits.toSorted((a, b) => a.range.start - b.range.start)) {
    const at = joined.findIndex(
      ({ range, text }) =>
        text + next.text === '' && range.source === next.range.source && range.end > next.range.start,
    );
    const earlier = joined[at]?.range;
    if (earlier) joined[at] = { range: { ...earlier, end: Math.max(earlier.end, next.range.end) }, text: '' };
    else joined.push(next);
  }
  return joined;
}
