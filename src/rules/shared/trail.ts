import { addressOf } from '../../engine/suspect.ts';
import { chainTo, reachableFrom, type Cell, type Read } from '../../eval/cell.ts';
import type { ModuleScope } from '../../eval/module-scope.ts';
import { certainParts, firstUnknown, isUnknown, type Origin, type Value } from '../../eval/value.ts';
import type { Finding, Label } from '../../model/finding.ts';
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

function stepLabel({ cell: { attribute, kind, block, scope, address } }: Read): Label[] {
  if (!attribute) return [];
  const { name, value: range } = attribute;
  if (kind === 'output') return [{ range, text: `\`${scope.configAddress}\` returns it here` }];
  if (block?.mode === 'module') return [{ range, text: `passed to \`${address}\` as \`${name}\`` }];
  return [{ range, text: `\`${address}\` takes it from here` }];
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

function isCallerOf({ caller }: ModuleScope, cell: Cell): boolean {
  if (!caller || cell.kind !== 'argument') return false;
  return cell.block === caller.block || isCallerOf(caller.scope, cell);
}

/** The outermost call, among those that lead to `scope`, through which a chain of reads passes. */
export function callerOn(chain: readonly Read[], scope: ModuleScope): string | undefined {
  const passed = chain.findLast(({ cell }) => isCallerOf(scope, cell));
  return passed && addressOf(passed.cell);
}

/** Where a value that the module's caller passes decides a cell, names that call and labels its argument. */
export function blamingCaller(cell: Cell | undefined): Pick<Finding, 'caller' | 'related'> {
  const isInput = ({ kind }: Cell): boolean => kind !== 'attribute' && kind !== 'output';
  const passed = cell && chainTo(cell, (one) => isCallerOf(cell.scope, one), isInput)?.at(-1)?.cell;
  if (!passed?.attribute) return { related: [] };
  return {
    caller: addressOf(passed),
    related: [{ range: passed.attribute, text: `\`${addressOf(passed)}\` is given this` }],
  };
}

/** A lookup that waits for a block with changes, and the argument that is unknown for it. */
export interface DeferredRead {
  readonly argument: Cell;
  readonly origin: Origin;
  /** The `depends_on` entry or the direct reference. It may be that of a lookup which this one reads. */
  readonly wait: NonNullable<Origin['cause']>;
}

/** Undefined unless each of the arguments is unknown because a lookup was put off. */
export function deferredReadBehind(cells: readonly (Cell | undefined)[]): DeferredRead | undefined {
  const origins = cells.map((cell) => cell && firstUnknown(cell.value)?.origin);
  const [[argument], [origin]] = [cells, origins];
  if (!argument || !origin || origins.some((one) => one?.kind !== 'deferred')) return undefined;
  const waits = reachableFrom(argument).flatMap(({ value }) => (isUnknown(value) && value.origin.cause) || []);
  const wait = [origin.cause, ...waits].find((cause) => cause && cause.kind !== 'argument');
  return wait && { argument, origin, wait };
}
