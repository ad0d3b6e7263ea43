import { distinct } from '../model/group.ts';
import type { ReportedFinding } from '../model/report.ts';
import { fenced } from './markdown-escape.ts';
import { printable, shortened } from './printable.ts';

/** A larger diagram explains less than the labelled source does. */
const MOST_EDGES = 12;
const LABEL_LIMIT = 80;

/** Mermaid reads Markdown, HTML, maths and directives even between quotes, so all else becomes a character code. */
function quoted(text: string): string {
  const active = /[^\p{L}\p{N} ._-]|(?<![\p{L}\p{N}])[._-]|[._-](?![\p{L}\p{N}])/gu;
  const line = printable(shortened(text.trim(), LABEL_LIMIT));
  return `"${line.replace(active, (character) => `#${character.codePointAt(0)};`) || ' '}"`;
}

/** Empty unless the cycle runs through several blocks or roots. */
export function cycleDiagram({ cycle = [] }: ReportedFinding): string {
  const nodes = distinct(cycle.flatMap(({ from, to }) => [from, to]));
  if (nodes.length < 2 || cycle.length > MOST_EDGES) return '';
  const declared = new Set<string>();
  const node = (name: string): string => {
    const label = declared.has(name) ? '' : `[${quoted(name)}]`;
    declared.add(name);
    return `n${nodes.indexOf(name)}${label}`;
  };
  const edges = cycle.map(({ from, to, label }) => `  ${node(from)} -->|${quoted(label)}| ${node(to)}`);
  return fenced([`flowchart ${nodes.length > 3 ? 'TD' : 'LR'}`, ...edges], 'mermaid');
}
