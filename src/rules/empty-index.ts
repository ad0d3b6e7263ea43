import type { Rule } from '../engine/rule.ts';
import type { Cell } from '../eval/cell.ts';
import type { Fault } from '../eval/failure.ts';
import { splatEnd } from '../eval/traversal.ts';
import { isSequence, type InstancesOf, type Value } from '../eval/value.ts';
import { useOne } from '../fixes/splat.ts';
import { blockAt } from '../semantic/module.ts';
import { referencesIn, type Reference } from '../semantic/references.ts';
import { inModule } from '../model/address.ts';
import type { PlanDiagnostic } from '../model/plan.ts';
import { encloses, type Range } from '../model/range.ts';
import type { ErrorLocation } from '../engine/error-location.ts';
import { addressOf, failureAt, type Description, type Suspect } from '../engine/suspect.ts';

const SUMMARIES = ['Invalid index', 'Error in function call'];

function emptyBlock(value: Value | undefined): InstancesOf | undefined {
  return value !== undefined && isSequence(value) && value.items.length === 0 ? value.instancesOf : undefined;
}

function emptyRead(fault: Fault): { range: Range; of: InstancesOf | undefined } | undefined {
  if (fault.kind === 'step') {
    return fault.step.kind === 'index' ? { range: fault.traversal, of: emptyBlock(fault.subject) } : undefined;
  }
  return fault.kind === 'call' && fault.call.name === 'element'
    ? { range: fault.call, of: emptyBlock(fault.args[0]) }
    : undefined;
}

function describe(address: string, argument: Range, { block, address: indexed }: InstancesOf): Description {
  return {
    rule: emptyIndex.name,
    message: `\`${address}\` reads an instance of \`${indexed}\`, which has none`,
    at: { range: argument, text: 'fails when there are no instances' },
    related: block.repetition ? [{ range: block.repetition.attribute, text: 'gives no instances' }] : [],
    help: `put the read behind the same condition as the \`count\`, or use \`one(${block.address}[*].ATTRIBUTE)\`, which gives null`,
    cause: indexed,
  };
}

function checkArgument(cell: Cell): Suspect[] {
  return cell.failures.flatMap(({ attribute, failure: { fault } }) => {
    const read = emptyRead(fault);
    if (!read?.of) return [];
    const fix = fault.kind === 'other' ? undefined : useOne(cell, fault, read.of.block);
    return [failureAt(cell, attribute, SUMMARIES, { ...describe(addressOf(cell), attribute, read.of), fix })];
  });
}

/** An index further along is into a lookup's result or a nested block, which is not this rule's business. */
function picksInstance({ steps, range: written }: Reference, failed: Range, isCall: boolean): boolean {
  const indexAt = steps.findIndex(({ kind }) => kind === 'index');
  const [first] = steps;
  if (isCall) return written.start >= failed.start && (!first || (first.kind === 'splat' && indexAt < 0));
  const index = steps[indexAt];
  return !!index && encloses(index, failed) && (index === first || splatEnd(steps, 0) === indexAt);
}

function explainPlanError({ summary, detail }: PlanDiagnostic, location: ErrorLocation): Description | undefined {
  const { attribute, range, node } = location;
  const isEmpty = SUMMARIES.includes(summary) && /collection has no elements|with an empty list/.test(detail);
  if (!attribute || !isEmpty) return undefined;
  for (const reference of referencesIn(attribute.value)) {
    const block = blockAt(node.module, reference.address);
    if (block?.repetition?.kind !== 'count' || !picksInstance(reference, range, summary !== 'Invalid index')) continue;
    return describe(location.address, attribute, { block, address: inModule(node.address, block.address) });
  }
  return undefined;
}

export const emptyIndex: Rule = {
  name: 'empty-index',
  summary: 'An index reads a block that has no instances',
  checkArgument,
  explainPlanError,
};
