import { reachableFrom, type Cell } from '../../eval/cell.ts';
import { firstUnknown, isUnknown, type Origin } from '../../eval/value.ts';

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
