import type { ErrorLocation } from '../engine/error-location.ts';
import type { Rule } from '../engine/rule.ts';
import { addressOf, failureAt, type FindingDraft, type Suspect } from '../engine/suspect.ts';
import { markOn, type Cell } from '../eval/cell.ts';
import type { Expansion } from '../eval/expansion.ts';
import { traitsAt } from '../eval/functions/index.ts';
import type { Origin } from '../eval/value.ts';
import { isLiteral } from '../fixes/syntax/nodes.ts';
import type { Attribute, Expression } from '../hcl/ast.ts';
import { someNode } from '../hcl/walk.ts';
import type { PlanDiagnostic } from '../model/plan.ts';
import { chainToOrigin, firstApplyNote } from './shared/trail.ts';
import { asUnknownGuard, unknownGuard } from './shared/unknown-guard.ts';

const SUMMARIES = ['Invalid count argument', 'Invalid enabled argument'];
const GENERAL_ADVICE = 'decide it from variables, or from the `length()` of a block that has `count` or `for_each`';
const REMEDIES = new Map([
  ['negative number', 'keep it from going below zero with `max(0, ...)`'],
  ['fraction', 'round it with `ceil()` or `floor()`'],
  ['null', 'give it a value for this case too: null does not mean none here'],
]);

function isPresenceTest(node: Expression): boolean {
  if (node.kind !== 'binary' || (node.operator !== '==' && node.operator !== '!=')) return false;
  return [node.left, node.right].some((side) => isLiteral(side, null, ''));
}

function advice(cell: Cell, origin: Origin): string {
  const cells = [cell, ...chainToOrigin(cell, origin).map((read) => read.cell)];
  const uses = (test: (node: Expression) => boolean): boolean =>
    cells.some(({ attribute }) => attribute && someNode(attribute.value, test));
  if (uses((node) => !!traitsAt(node).catchesErrors)) {
    return '`try()` and `can()` are unknown if any part of their argument is: test the `length()` of the block instead';
  }
  if (!uses(isPresenceTest)) return GENERAL_ADVICE;
  return cells.some(({ kind }) => kind === 'variable')
    ? 'give the module a boolean input in place of the test: tofu cannot tell whether an unknown value is null or empty'
    : 'test the setting that produces the value: tofu cannot tell whether an unknown value is null or empty';
}

/** A value that is known, and that tofu does not accept. */
function refusal(cell: Cell, attribute: Attribute, expansion: Expansion): Suspect[] {
  const isCount = cell.block?.repetition?.kind === 'count';
  const refused = (problem: string, text: string, more: Partial<FindingDraft>): Suspect[] => [
    failureAt(cell, attribute, [...SUMMARIES, 'Incorrect value type'], {
      rule: unknownCount.name,
      message: `the \`${attribute.name}\` of \`${addressOf(cell)}\` ${problem}`,
      at: { range: attribute, text },
      ...more,
    }),
  ];
  if (expansion.kind === 'unsuitable') {
    const { given } = expansion;
    const help = REMEDIES.get(given) ?? `turn it into ${isCount ? 'a number' : 'a bool'} with a conditional`;
    const needed = isCount ? 'a whole number, 0 or more' : 'true or false';
    const text = `the plan fails, because this must be ${needed}`;
    return refused(`is ${given === 'null' ? given : `a ${given}`}`, text, { help });
  }
  const mark = markOn(cell);
  if (!mark || (isCount && mark.kind === 'sensitive')) return [];
  const text = `${isCount ? 'Terraform' : 'tofu'} refuses this`;
  return refused(`is made from \`${mark.name}\`, which is ${mark.kind}`, text, {
    // OpenTofu 1.11 accepts an ephemeral count.
    severity: isCount ? 'warning' : 'error',
    related: [{ range: mark.range, text: `this is ${mark.kind}, and so is all that is computed from it` }],
    help:
      mark.kind === 'sensitive'
        ? 'if the answer is no secret, wrap the test in `nonsensitive()`'
        : 'decide it from a value that is not ephemeral',
  });
}

function checkArgument(cell: Cell): Suspect[] {
  const { block, attribute, scope } = cell;
  if (cell.kind !== 'repetition' || !block || !attribute || block.repetition?.kind === 'for_each') return [];
  const expansion = scope.expansion(block);
  if (expansion.kind !== 'unknown') return refusal(cell, attribute, expansion);
  const { origin } = expansion.cause;
  const suspect = unknownGuard(cell, origin, SUMMARIES, {
    rule: unknownCount.name,
    message: `the \`${attribute.name}\` of \`${addressOf(cell)}\` depends on \`${origin.name}\`, which is not known until apply`,
    at: { range: attribute, text: 'must be known during the plan' },
    help: advice(cell, origin),
  });
  return [suspect];
}

function explainPlanError({ summary, detail }: PlanDiagnostic, location?: ErrorLocation): FindingDraft | undefined {
  if (!location || !SUMMARIES.includes(summary) || !/until apply|apply phase|only after apply/.test(detail))
    return undefined;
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
  summary: 'A count or enabled argument is not known until apply, or has a value that tofu refuses',
  supersedes: { 'flip-flop': asUnknownGuard, 'fallible-lookup': asUnknownGuard },
  checkArgument,
  explainPlanError,
};
