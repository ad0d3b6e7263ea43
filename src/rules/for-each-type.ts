import type { ErrorLocation } from '../engine/error-location.ts';
import { unlessMilder } from '../engine/precedence.ts';
import type { Rule } from '../engine/rule.ts';
import { addressOf, failureAt, type FindingDraft, type Suspect } from '../engine/suspect.ts';
import { markOn, type Cell } from '../eval/cell.ts';
import type { MarkSource } from '../eval/marks.ts';
import { isMapping, isSequence } from '../eval/value.ts';
import { keyByAttribute, keyByDomainName, keyByPosition, wrapInToset } from '../fixes/for-each.ts';
import { unconverted } from '../fixes/syntax/nodes.ts';
import type { PlanDiagnostic } from '../model/plan.ts';
import type { Range } from '../model/range.ts';
import { doubtingOldTypes } from './shared/old-providers.ts';
import { FOR_EACH_SUMMARIES, ITERATOR_ADVICE } from './unknown-for-each.ts';

function describe(address: string, range: Range, given: string): FindingDraft {
  const help = given.includes('null')
    ? 'use an empty map or set where there is nothing to create'
    : 'use `toset()` on strings, and a `for` expression that gives each object a key of its own';
  return {
    rule: forEachType.name,
    cdktfHelp: ITERATOR_ADVICE,
    message: `the \`for_each\` of \`${address}\` is ${given === 'null' ? given : `a ${given}`}, not a map or a set of strings`,
    at: { range, text: 'tofu needs a string key for each instance, so the plan fails' },
    help,
  };
}

function describeMarked(address: string, range: Range, kind: MarkSource['kind'], source?: MarkSource): FindingDraft {
  return {
    rule: forEachType.name,
    cdktfHelp: ITERATOR_ADVICE,
    message: `the \`for_each\` of \`${address}\` is made from ${source ? `\`${source.name}\`, which is` : 'a value that is'} ${kind}`,
    at: { range, text: 'tofu refuses this, because the keys appear in plans and in the state' },
    related: source ? [{ range: source.range, text: `this is ${kind}, and so is all that is computed from it` }] : [],
    help:
      kind === 'sensitive'
        ? 'if the keys are no secret, wrap the test or the `keys()` in `nonsensitive()`, and look up the secret inside the block'
        : 'take the keys from a value that is not ephemeral',
  };
}

/** `toset(tolist(x))` is unknown while `x` is partly unknown, which hides that its members are objects. */
function hidesObjects({ attribute, scope }: Cell): boolean {
  if (!attribute) return false;
  const converted = unconverted(attribute.value);
  const { value, reads } = scope.evaluate(converted);
  if (isSequence(value)) return value.items.length > 0 && value.items.every(isMapping);
  const [read] = converted.kind === 'traversal' && converted.steps.length === 1 ? reads : [];
  return read?.cell.kind === 'local' && hidesObjects(read.cell);
}

function checkArgument(cell: Cell): Suspect[] {
  const { block, attribute, scope } = cell;
  if (cell.kind !== 'repetition' || block?.repetition?.kind !== 'for_each' || !attribute) return [];
  const refused = (draft: FindingDraft): Suspect => failureAt(cell, attribute, FOR_EACH_SUMMARIES, draft);
  const mark = markOn(cell);
  if (mark) return [refused(describeMarked(addressOf(cell), attribute, mark.kind, mark))];
  const expansion = scope.expansion(block);
  const isHidden = expansion.kind === 'unknown' && hidesObjects(cell);
  if (expansion.kind !== 'unsuitable' && !isHidden) return [];
  const given = expansion.kind === 'unsuitable' ? expansion.given : 'set of object';
  const fix = keyByDomainName(cell) ?? wrapInToset(cell) ?? keyByAttribute(cell) ?? keyByPosition(cell);
  return [doubtingOldTypes(cell, refused({ ...describe(addressOf(cell), attribute, given), fix }))];
}

function explainPlanError({ summary, detail }: PlanDiagnostic, location?: ErrorLocation): FindingDraft | undefined {
  if (!location || !FOR_EACH_SUMMARIES.includes(summary)) return undefined;
  const kind = (['sensitive', 'ephemeral'] as const).find((word) => detail.includes(`${word} value`));
  if (kind) return describeMarked(location.address, location.attribute ?? location.range, kind);
  if (!detail.includes('is unsuitable')) return undefined;
  const [, container, type] = /provided a (?:value of|(set) containing) type ([\w ]+)/.exec(detail) ?? [];
  const given = type
    ? `${container ? 'set of ' : ''}${type}`
    : detail.includes('sets must')
      ? 'set that holds null'
      : 'null';
  return describe(location.address, location.attribute ?? location.range, given);
}

export const forEachType: Rule = {
  name: 'for-each-type',
  summary: 'A for_each is sensitive, or is neither a map nor a set of strings',
  // tofu reports an unknown list twice: as unknown, and as the wrong type, which is the cause.
  supersedes: { 'unknown-for-each': unlessMilder },
  checkArgument,
  explainPlanError,
};
