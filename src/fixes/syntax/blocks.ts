import type { DraftBlock } from '../../hcl/draft.ts';
import { quoted } from '../../hcl/text.ts';

/** Blocks laid out as `tofu fmt` would, with a blank line between them and none at the end. */
export function writeBlocks(blocks: readonly DraftBlock[]): string {
  return blocks.map((block) => linesOf(block).join('\n')).join('\n\n');
}

const META_ARGUMENTS = ['count', 'for_each', 'provider'];

function linesOf({ type, labels = [], attributes, blocks = [] }: DraftBlock): string[] {
  const header = [type, ...labels.map(quoted)].join(' ');
  const entries = Object.entries(attributes);
  const isMeta = ([name]: [string, string]): boolean => type === 'data' && META_ARGUMENTS.includes(name);
  const paragraphs = [
    aligned(entries.filter(isMeta)),
    aligned(entries.filter((entry) => !isMeta(entry))),
    ...blocks.map(linesOf),
  ];
  const lines = paragraphs
    .filter((part) => part.length > 0)
    .flatMap((part) => ['', ...part])
    .slice(1);
  return lines.length === 0 ? [`${header} {}`] : [`${header} {`, ...lines.map((line) => line && `  ${line}`), '}'];
}

/** Only the first value may take several lines, which leaves it out of the alignment. */
function aligned(entries: readonly [string, string][]): string[] {
  const isLong = (value: string): boolean => value.includes('\n');
  const width = Math.max(...entries.map(([name, value]) => (isLong(value) ? 0 : name.length)));
  return entries.flatMap(([name, value]) => `${isLong(value) ? name : name.padEnd(width)} = ${value}`.split('\n'));
}
