import { chainTo, type Cell, type Read } from '../../eval/cell.ts';
import { certainParts, firstUnknown, isUnknown, type Origin, type Value } from '../../eval/value.ts';
import type { Label } from '../../model/finding.ts';
import { encloses, textOf } from '../../model/range.ts';

const LONGEST_TRAIL = 6;

const DEFERRED_BY = {
  argument: 'this argument is not known until apply, so the read waits',
  depends_on: 'this is still to be created, so the read waits',
  reference: 'a direct reference to something that is still to be created makes the read wait',
};

function holds(value: Value, origin: Origin): boolean {
  if (isUnknown(value)) return value.origin.range === origin.range;
  return firstUnknown(value) !== undefined && certainParts(value).some((part) => holds(part, origin));
}

function stepLabel({ cell }: Read): Label[] {
  if (!cell.attribute) return [];
  const { name, value } = cell.attribute;
  if (cell.kind === 'local') return [{ range: value, text: `\`${cell.address}\` takes it from here` }];
  if (cell.kind === 'output') return [{ range: value, text: `\`${cell.scope.configAddress}\` returns it here` }];
  if (cell.block?.mode === 'module') return [{ range: value, text: `passed to \`${cell.address}\` as \`${name}\`` }];
  return [{ range: value, text: `\`${cell.address}\` takes it from here` }];
}

/** The locals, inputs and outputs on a chain of reads. A long one keeps its two ends. */
export function chainLabels(chain: readonly Read[]): Label[] {
  const labels = chain.flatMap(stepLabel);
  return labels.length <= LONGEST_TRAIL ? labels : [...labels.slice(0, 3), ...labels.slice(-3)];
}

/** The reads that lead from a cell back to where its unknown value comes from. */
export function chainToOrigin(start: Cell, origin: Origin): Read[] {
  const isOrigin = ({ range, kind }: Cell): boolean =>
    origin.kind === 'volatile' ? kind !== 'attribute' && encloses(range, origin.range) : range === origin.range;
  return chainTo(start, isOrigin, (cell) => holds(cell.value, origin)) ?? [];
}

/** From a failing line back to the attribute that is unknown. */
export function trailOf(start: Cell, origin: Origin): Label[] {
  const ends: Label[] = [{ range: origin.range, text: describeOrigin(origin) }];
  if (origin.cause) ends.push({ range: origin.cause.range, text: DEFERRED_BY[origin.cause.kind] });
  return [...chainLabels(chainToOrigin(start, origin)), ...ends];
}

function describeOrigin({ kind, name }: Origin): string {
  if (kind === 'computed') return `\`${name}\` is not known until this is created`;
  return kind === 'deferred' ? `\`${name}\` is not read until apply` : `\`${name}\` has a new value at every apply`;
}

/** The remedy, where the origin alone decides it. */
export function adviceForOrigin({ kind, name, cause }: Origin): string | undefined {
  if (kind === 'volatile') return `take the value from a variable in place of \`${name}\``;
  if (cause?.kind === 'depends_on') {
    return `remove \`${textOf(cause.range)}\` from \`depends_on\`, so that the data source is read during the plan`;
  }
  if (cause?.kind === 'reference') {
    return `pass \`${textOf(cause.range)}\` through a local value: only a direct reference puts off the read`;
  }
  return cause && 'give the data source only values that are known during the plan, or use the resource directly';
}

/** `-target` is the one way that OpenTofu and Terraform share. */
export function firstApplyNote(origin: Origin | undefined): string {
  const target = origin?.address ? `\`-target=${origin.address}\`` : '`-target`';
  return `to get through a first apply, create what it depends on with ${target}, then apply again`;
}
