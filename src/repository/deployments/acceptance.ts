import type { Cell } from '../../eval/cell.ts';
import type { Evaluation } from '../../eval/evaluation.ts';
import type { Fault } from '../../eval/failure.ts';
import { traitsOf } from '../../eval/functions/index.ts';
import { isMapping, isSequence } from '../../eval/value.ts';
import { positionAt } from '../../model/range.ts';
import { passesAssertions } from '../../scenarios/validation.ts';

/** No real environment has this name. */
export const UNRELATED = 'q0q-q1q-q2q';

/** Where to look for a failure, and which ones speak against a reading. The others are left for the rules to report. */
export interface Test {
  /** Beside the root's local values. */
  cells(): Iterable<Cell | undefined>;
  counts(fault: Fault, cell: Cell): boolean;
}

/** Why a root does not plan with the workspace or the values that were found for it. It stops at the first cause. */
export function refusalOf(evaluation: Evaluation, test: Test): string | undefined {
  const { rootScope } = evaluation;
  function* cells(): Generator<Cell | undefined> {
    for (const name of rootScope.module.locals.keys()) yield rootScope.local(name);
    yield* test.cells();
  }
  for (const cell of cells()) {
    const failed = cell?.failures.find(({ failure }) => test.counts(failure.fault, cell));
    if (!failed) continue;
    const { source, start } = failed.attribute;
    return `\`${source.path}:${positionAt(source, start).line}\` looks up a value that does not exist for it`;
  }
  return passesAssertions(evaluation) ? undefined : 'a `validation` or `precondition` block refuses it';
}

/** Whether a map has no entry for a name, or its file is missing. */
export function isMissing(fault: Fault, name: string): boolean {
  if (fault.kind !== 'step') {
    const { searches, readsFiles, mayMiss } = fault.kind === 'call' ? traitsOf(fault.call.name) : {};
    return !!mayMiss && !!(searches ?? readsFiles);
  }
  const { subject, splatted } = fault;
  if (isMapping(subject)) return !subject.instancesOf && !splatted;
  // The name has fewer parts than the source splits it into.
  const parts = isSequence(subject) ? subject.items : [];
  return parts.length > 0 && parts.every((part) => typeof part === 'string' && name.includes(part));
}
