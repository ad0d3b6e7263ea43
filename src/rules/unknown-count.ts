import type { Rule } from '../engine/rule.ts';
import { asUnknownGuard } from '../engine/unknown-guard.ts';
import type { Cell } from '../eval/cell.ts';
import type { Origin } from '../eval/value.ts';
import type { Expression } from '../hcl/ast.ts';
import { someNode } from '../hcl/walk.ts';
import type { PlanDiagnostic } from '../model/plan.ts';
import type { ErrorLocation } from '../engine/error-location.ts';
import { addressOf, failureAt, hiddenByState, type Description, type Suspect } from '../engine/suspect.ts';
import { adviceForOrigin, chainToOrigin, firstApplyNote, trailOf } from '../engine/trail.ts';

const SUMMARIES = ['Invalid count argument', 'Invalid enabled argument'];
const GENERAL_ADVICE = 'decide it from variables, or from the `length()` of a block that has `count` or `for_each`';

function isPresenceTest(node: Expression): boolean {
  if (node.kind !== 'binary' || (node.operator !== '==' && node.operator !== '!=')) return false;
  return [node.left, node.right].some((side) => side.kind === 'literal' && (side.value === null || side.value === ''));
}

function isTry(node: Expression): boolean {
  return node.kind === 'call' && (node.name === 'try' || node.name === 'can');
}

function advice(cell: Cell, origin: Origin): string {
  const cells = [cell, ...chainToOrigin(cell, origin).map((read) => read.cell)];
  const uses = (test: (node: Expression) => boolean): boolean =>
    cells.some(({ attribute }) => attribute && someNode(attribute.value, test));
  if (uses(isTry)) {
    return '`try()` and `can()` are unknown if any part of their argument is: test the `length()` of the block instead';
  }
  if (!uses(isPresenceTest)) return GENERAL_ADVICE;
  return cells.some(({ kind }) => kind === 'variable')
    ? 'give the module a boolean input in place of the test: tofu cannot tell whether an unknown value is null or empty'
    : 'test the setting that produces the value: tofu cannot tell whether an unknown value is null or empty';
}

function checkArgument(cell: Cell): Suspect[] {
  const { block, attribute, scope } = cell;
  if (cell.kind !== 'repetition' || !block || !attribute || block.repetition?.kind === 'for_each') return [];
  const expansion = scope.expansion(block);
  if (expansion.kind !== 'unknown') return [];
  const { origin } = expansion.cause;
  const address = addressOf(cell);
  const suspect = failureAt(cell, attribute, SUMMARIES, {
    rule: unknownCount.name,
    message: `the \`${attribute.name}\` of \`${address}\` depends on \`${origin.name}\`, which is not known until apply`,
    at: { range: attribute, text: 'must be known during the plan' },
    related: trailOf(cell, origin),
    notes: origin.kind === 'volatile' ? [] : [firstApplyNote(origin)],
    help: adviceForOrigin(origin) ?? advice(cell, origin),
  });
  return [hiddenByState(suspect, origin)];
}

function explainPlanError({ summary, detail }: PlanDiagnostic, location: ErrorLocation): Description | undefined {
  if (!SUMMARIES.includes(summary) || !/until apply|apply phase|only after apply/.test(detail)) return undefined;
  return {
    rule: unknownCount.name,
    message: `the \`${location.attribute?.name ?? 'count'}\` of \`${location.address}\` is not known until apply`,
    at: { range: location.attribute ?? location.range, text: 'must be known during the plan' },
    notes: [firstApplyNote(undefined)],
    help: GENERAL_ADVICE,
  };
}

export const unknownCount: Rule = {
  name: 'unknown-count',
  summary: 'A count or enabled argument is not known until apply',
  supersedes: ['flip-flop', 'fallible-lookup'],
  absorb: asUnknownGuard,
  checkArgument,
  explainPlanError,
};
