import { chainTo, dependsOnWorld, type Cell } from '../../eval/cell.ts';
import type { CycleEdge, Label } from '../../model/finding.ts';
import { encloses, textOf, type Range } from '../../model/range.ts';
import { lookupIn, type Observation } from '../../forecast/simulation/observation.ts';
import type { Oscillation } from '../../forecast/simulation/oscillation.ts';
import { chainLabels } from '../shared/trail.ts';

/** From the lookup, through the values that carry its answer to the guard, to the object that it finds. */
export function storyOf({ guard, causes: [cause], seesItself }: Oscillation): Label[] {
  const { reader, asks, matched, object, assumption } = cause;
  const lookup = lookupIn(cause);
  const isSource = (cell: Cell): boolean =>
    'block' in reader ? cell.block === lookup : cell.fileReads.includes(reader);
  const sought = seesItself ? 'the object that this creates' : `\`${object.configAddress}\``;
  const verb = assumption?.endsWith('script') ? 'runs a script that is asked about' : 'looks for';
  const question = `${lookup ? `\`${lookup.address}\` ${verb}` : verb} ${sought}`;
  const labels = (ranges: readonly Range[], otherwise: Range | undefined, text: string): Label[] =>
    (ranges.length > 0 || !otherwise ? ranges : [otherwise]).map((range) => ({ range, text }));
  return [
    ...labels(asks, lookup?.block.header, question),
    ...chainLabels(chainTo(guard, isSource, dependsOnWorld) ?? []).reverse(),
    ...labels(matched, object.block.block.header, 'the object is created with this, so the next plan finds it'),
  ].filter(({ range }) => !encloses(guard.range, range));
}

function nameOfReader({ reader }: Observation): string {
  return 'block' in reader ? reader.configAddress : textOf(reader).replace(/\s+/g, ' ');
}

/** Where a block switches itself off by way of others: each block, the lookup that sees it, and what that switches. */
export function cycleOf(start: Oscillation, all: ReadonlyMap<string, Oscillation>): CycleEdge[] | undefined {
  if (start.seesItself) return undefined;
  const paths = new Map<Oscillation, CycleEdge[]>([[start, []]]);
  for (const [{ address, causes, presence }, later] of paths) {
    for (const cause of causes) {
      const seen = all.get(cause.switchedBy ?? '');
      if (!seen) continue;
      const edges = [
        { from: seen.address, to: nameOfReader(cause), label: 'is found by' },
        { from: nameOfReader(cause), to: address, label: presence[0] ? 'switches off' : 'switches on' },
        ...later,
      ];
      if (seen === start) return edges;
      if (!paths.has(seen)) paths.set(seen, edges);
    }
  }
  return undefined;
}
