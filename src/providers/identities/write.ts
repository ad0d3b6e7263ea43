import type { DraftBlock, Match, Search } from './search.ts';
import { joinedText, quoted } from './text.ts';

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

/** `settings` are the resource's `provider` and `region`, and any `count` or `for_each` of the lookup. */
export function lookupBlock(search: Search, name: string, settings: Readonly<Record<string, string>> = {}): DraftBlock {
  return {
    type: 'data',
    labels: [search.lookup, name],
    attributes: { ...settings, ...search.body.attributes },
    blocks: search.body.blocks,
  };
}

/** Whether the lookup at `address` found the object, and its import ID if so. */
export function readMatch(match: Match, address: string): { found: string; id: string } {
  return match.kind === 'name'
    ? { found: `contains(${match.listed(address)}, ${match.name})`, id: match.id }
    : { found: `length(${match.ids(address)}) > 0`, id: `one(${match.ids(address)})` };
}

/** The AWS provider looks in its own region unless the ID names another. */
export function inRegion(id: string, region: string | undefined): string {
  return region === undefined ? id : joinedText(id, '"@"', region);
}

/**
 * Imports one instance where the lookup at `address` finds its object, and does nothing elsewhere. `one` stops the
 * plan at two matches, of which Terraform would silently import either. `when` is the resource's feature flag.
 */
export function importBlock(
  match: Match,
  address: string,
  { to, when, region }: { readonly to: string; readonly when?: string; readonly region?: string },
): DraftBlock {
  const found =
    match.kind === 'name'
      ? `setintersection(${match.listed(address)}, [${match.name}])`
      : `toset(${match.ids(address)})`;
  const id = match.kind === 'name' && match.id === match.name ? 'each.value' : readMatch(match, address).id;
  const forEach = when === undefined ? found : `${when} ? ${found} : toset([])`;
  return { type: 'import', attributes: { for_each: forEach, to, id: inRegion(id, region) } };
}
