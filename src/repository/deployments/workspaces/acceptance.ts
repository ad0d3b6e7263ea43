import { generatedType } from '../../../hcl/walk.ts';
import type { Cell } from '../../../eval/cell.ts';
import type { ModuleScope } from '../../../eval/module-scope.ts';
import { WORKSPACE } from '../../../eval/variation.ts';
import type { Range } from '../../../model/range.ts';
import { isMissing, refusalOf } from '../acceptance.ts';
import type { Trials } from './trials.ts';
import { picks, type WorkspaceUse } from './uses.ts';

/**
 * Why the configuration cannot be applied in a workspace: a map has no entry for it, its file is missing, or a
 * validation refuses it. Any other error is left for the rules to report, except where the workspace's entry is a stub:
 * a stub that the source cannot work with is a stage that is not in use.
 */
export function refusalOfWorkspace(
  workspace: string,
  uses: readonly WorkspaceUse[],
  trials: Trials,
  isStub = false,
): string | undefined {
  const evaluation = trials.inFull(workspace);
  return refusalOf(evaluation, {
    cells: () => uses.filter(picks).flatMap((use) => evaluation.scopesAt(use.node).map((at) => cellOf(use, at))),
    counts: (fault, { inputs }) =>
      (inputs & evaluation.bitOf(WORKSPACE)) !== 0n && (isStub || isMissing(fault, workspace)),
  });
}

/** Undefined in a block that has no instances, whose arguments tofu does not evaluate. */
function cellOf({ attribute, block }: WorkspaceUse, scope: ModuleScope): Cell | undefined {
  if (!block || block.repetition?.attribute === attribute) return scope.cellOf('expression', 'workspace', attribute);
  const holds = ({ source, start, end }: Range): boolean =>
    source === attribute.source && start <= attribute.start && attribute.end <= end;
  const nested = block.arguments.blocks.find(holds);
  return scope.instances(block)?.[0]?.argument(nested ? generatedType(nested) : attribute.name);
}
