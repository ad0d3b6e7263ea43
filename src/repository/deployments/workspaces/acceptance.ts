import { generatedType } from '../../../hcl/walk.ts';
import { passesAssertions } from '../../../scenarios/validation.ts';
import type { Cell } from '../../../eval/cell.ts';
import type { Fault } from '../../../eval/failure.ts';
import { traitsOf } from '../../../eval/functions/index.ts';
import type { ModuleScope } from '../../../eval/module-scope.ts';
import { isMapping, isSequence } from '../../../eval/value.ts';
import { WORKSPACE } from '../../../eval/variation.ts';
import { positionAt, type Range } from '../../../model/range.ts';
import type { Trials } from './trials.ts';
import { picks, type WorkspaceUse } from './uses.ts';

/**
 * Why the configuration cannot be applied in a workspace: a map has no entry for it, its file is missing, or a
 * validation refuses it. Any other error is left for the rules to report, except where the workspace's entry is a stub:
 * a stub that the source cannot work with is a stage that is not in use.
 */
export function refusalOf(
  workspace: string,
  uses: readonly WorkspaceUse[],
  trials: Trials,
  isStub = false,
): string | undefined {
  const evaluation = trials.inFull(workspace);
  const { rootScope } = evaluation;
  function* cells(): Generator<Cell | undefined> {
    for (const name of rootScope.module.locals.keys()) yield rootScope.local(name);
    for (const use of uses) {
      if (picks(use)) yield* evaluation.scopesAt(use.node).map((at) => cellOf(use, at));
    }
  }
  for (const cell of cells()) {
    if (!cell || (cell.inputs & evaluation.bitOf(WORKSPACE)) === 0n) continue;
    const failed = cell.failures.find(({ failure }) => isStub || isMissing(failure.fault, workspace));
    if (!failed) continue;
    const { source, start } = failed.attribute;
    return `\`${source.path}:${positionAt(source, start).line}\` looks up a value that does not exist for it`;
  }
  return passesAssertions(evaluation) ? undefined : 'a `validation` or `precondition` block refuses it';
}

/** Undefined in a block that has no instances, whose arguments tofu does not evaluate. */
function cellOf({ attribute, block }: WorkspaceUse, scope: ModuleScope): Cell | undefined {
  if (!block || block.repetition?.attribute === attribute) return scope.cellOf('expression', 'workspace', attribute);
  const holds = ({ source, start, end }: Range): boolean =>
    source === attribute.source && start <= attribute.start && attribute.end <= end;
  const nested = block.arguments.blocks.find(holds);
  return scope.instances(block)?.[0]?.argument(nested ? generatedType(nested) : attribute.name);
}

function isMissing(fault: Fault, workspace: string): boolean {
  if (fault.kind !== 'step') {
    const { searches, readsFiles, mayMiss } = fault.kind === 'call' ? traitsOf(fault.call.name) : {};
    return !!mayMiss && !!(searches ?? readsFiles);
  }
  const { subject, splatted } = fault;
  if (isMapping(subject)) return !subject.instancesOf && !splatted;
  // The name has fewer parts than the source splits it into.
  const parts = isSequence(subject) ? subject.items : [];
  return parts.length > 0 && parts.every((part) => typeof part === 'string' && workspace.includes(part));
}
