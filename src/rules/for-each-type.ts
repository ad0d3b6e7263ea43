import type { Cell } from '../eval/cell.ts';
import { keyByAttribute, keyByDomainName, keyByPosition, wrapInToset } from '../fixes/for-each.ts';
import type { PlanDiagnostic } from '../model/plan.ts';
import type { Range } from '../model/range.ts';
import type { Placed } from './placement.ts';
import { addressOf, failureAt, type Description, type Suspect } from './suspect.ts';
import { FOR_EACH_SUMMARIES } from './unknown-for-each.ts';

function describe(address: string, range: Range, given: string): Description {
  const help = given.includes('null')
    ? 'use an empty map or set where there is nothing to create'
    : 'use `toset()` on strings, and a `for` expression that gives each object a key of its own';
  return {
    rule: 'for-each-type',
    message: `the \`for_each\` of \`${address}\` is ${given === 'null' ? given : `a ${given}`}, not a map or a set of strings`,
    at: { range, text: 'tofu cannot name instances after this' },
    help,
  };
}

export function forEachType(cell: Cell): Suspect[] {
  const { block, attribute, scope } = cell;
  const expansion = cell.kind === 'repetition' && block ? scope.expansion(block) : undefined;
  if (expansion?.kind !== 'unsuitable' || !attribute) return [];
  const fix = keyByDomainName(cell) ?? wrapInToset(cell) ?? keyByAttribute(cell) ?? keyByPosition(cell);
  const description = { ...describe(addressOf(cell), attribute, expansion.given), fix };
  return [failureAt(cell, attribute, FOR_EACH_SUMMARIES, description)];
}

export function forEachTypeInPlan({ summary, detail }: PlanDiagnostic, placed: Placed): Description | undefined {
  if (!FOR_EACH_SUMMARIES.includes(summary) || !detail.includes('is unsuitable')) return undefined;
  const [, container, type] = /provided a (?:value of|(set) containing) type ([\w ]+)/.exec(detail) ?? [];
  const given = type
    ? `${container ? 'set of ' : ''}${type}`
    : detail.includes('sets must')
      ? 'set that holds null'
      : 'null';
  return describe(placed.address, placed.attribute ?? placed.range, given);
}
