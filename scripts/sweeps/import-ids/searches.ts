// The lookups by which fixes and probes find an object, written so that a plan shows the import IDs that they give.
import { writeBlocks } from '../../../src/fixes/syntax/blocks.ts';
import type { DraftBlock, DraftBody } from '../../../src/hcl/draft.ts';
import { identityOf, singleSearchOf } from '../../../src/providers/index.ts';
import type { Body } from './samples.ts';

export function argumentOf(values: Body, path: string): string | undefined {
  const value = path.split('.').reduce<unknown>((inner, name) => (inner as Body | undefined)?.[name], values);
  if (value === undefined || value === null) return undefined;
  return JSON.stringify(typeof value === 'number' || typeof value === 'boolean' ? String(value) : value);
}

/**
 * One text for each of a type's finders that applies to the sample. It declares `terraform_data.TYPE-N`, whose input
 * holds the IDs that were `found` and the one that is `wanted`.
 */
export function searchesFor(type: string, sample: Body, wanted: string): string[] {
  const tags = new Map(Object.entries(sample['tags'] ?? {}).map(([key, value]) => [key, JSON.stringify(value)]));
  return [identityOf(type), singleSearchOf(type)].flatMap((finder, at) => {
    const blocks: DraftBlock[] = [];
    const declare = (lookup: string, name: string, body: DraftBody): string => {
      const label = `${type}-${at}-${name}`;
      blocks.push({ type: 'data', labels: [lookup, label], ...body });
      return `data.${lookup}.${label}`;
    };
    const search = finder?.({ argument: (path) => argumentOf(sample, path), tags, declare });
    if (!search) return [];
    const { match } = search;
    const lookup = declare(search.lookup, 'search', search.body);
    const found =
      match.kind === 'ids'
        ? match.ids(lookup)
        : `contains(${match.listed(lookup)}, ${match.name}) ? [${match.id}] : []`;
    const input = `{ found = ${found}, wanted = ${wanted} }`;
    return [
      writeBlocks([
        ...blocks,
        { type: 'resource', labels: ['terraform_data', `${type}-${at}`], attributes: { input } },
      ]),
    ];
  });
}
