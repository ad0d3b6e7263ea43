import type { DeploymentContext } from '../../engine/context.ts';
import type { ErrorLocation } from '../../engine/error-location.ts';
import type { Rule } from '../../engine/rule.ts';
import { addressOf, failureAt, focusOn, suspectAt, type FindingDraft, type Suspect } from '../../engine/suspect.ts';
import type { Cell } from '../../eval/cell.ts';
import type { ModuleScope } from '../../eval/module-scope.ts';
import { splatEnd } from '../../eval/traversal.ts';
import type { InstancesOf } from '../../eval/value.ts';
import { useOne } from '../../fixes/splat.ts';
import { sourcesOf } from '../../flow/sources.ts';
import { inModule } from '../../model/address.ts';
import { isFound } from '../../model/deployment.ts';
import type { PlanDiagnostic } from '../../model/plan.ts';
import { encloses, textOf, type Range } from '../../model/range.ts';
import { blockAt, type RepeatableBlock } from '../../semantic/module.ts';
import { referencesIn, type Reference } from '../../semantic/references.ts';
import { blamingCaller } from '../shared/trail.ts';
import {
  failsOnBuiltList,
  followsFromExample,
  lacksPrerequisite,
  mayPassDummies,
  missingElement,
  restsOnRealValues,
  type MissingElement,
} from './missing-elements.ts';

const SUMMARIES = [
  ...['Invalid index', 'Error in function call', 'Invalid function argument', 'Unsupported attribute'],
  ...['Attempt to get attribute from null value', 'Attempt to index null value'],
];

function guardAdvice({ address, repetition }: RepeatableBlock): string {
  const guard = `put the read behind the same condition as the \`${repetition?.kind ?? 'count'}\``;
  return repetition?.kind === 'for_each'
    ? `${guard}, or give it a fallback with \`try()\``
    : `${guard}, or use \`one(${address}[*].ATTRIBUTE)\`, which gives null`;
}

function describe(address: string, argument: Range, { block, address: indexed }: InstancesOf): FindingDraft {
  return {
    rule: emptyIndex.name,
    message: `\`${address}\` reads an instance of \`${indexed}\`, which has none`,
    at: { range: argument, text: 'the plan fails here when there are no instances' },
    related: block.repetition ? [{ range: block.repetition.attribute, text: 'this gives no instances' }] : [],
    help: guardAdvice(block),
    cause: indexed,
  };
}

function describeOther(address: string, argument: Range, of: InstancesOf, isList: boolean): FindingDraft {
  const { repetition } = of.block;
  return {
    rule: emptyIndex.name,
    message: `\`${address}\` reads an instance that \`${of.address}\` does not have`,
    at: { range: argument, text: isList ? 'the index is past the last instance' : 'no instance has this key' },
    related: repetition ? [{ range: repetition.attribute, text: 'this decides which instances there are' }] : [],
    help: isList
      ? 'indexes start at 0, so the index must be less than the `count`'
      : 'use one of the keys of that `for_each`, or read it only for the keys that both blocks have',
    cause: of.address,
  };
}

function describePlain(address: string, argument: Range, { range, isEmpty, isList }: MissingElement): FindingDraft {
  const problem = isList ? 'past the end of a list' : 'a key that the map does not have';
  return {
    rule: emptyIndex.name,
    severity: 'warning',
    message: `\`${address}\` reads ${isEmpty ? 'an element of an empty collection' : problem}`,
    at: { range: argument, text: 'the plan fails here' },
    focus: focusOn(range, argument),
    help: 'add the missing element, or give the read a fallback with `try()`',
    cause: textOf(range).replace(/\s+/g, ''),
  };
}

/** The variables of its own module that a block's instances follow from, as the variable or as the caller's argument. */
function inputsBehind({ node }: ModuleScope, { repetition }: RepeatableBlock): string[] {
  return (repetition ? sourcesOf(node, repetition.attribute.value) : []).flatMap((source) => {
    if (source.kind === 'variable') return source.node === node ? source.name : [];
    return source.kind === 'input' && source.node === node.caller?.node ? source.attribute.name : [];
  });
}

/** The reader's instance is only assumed, and its `for_each` may well filter by the very variable that empties the other. */
function mayBeEmptyToo({ scope, instance }: Cell, emptied: RepeatableBlock): boolean {
  const reader = instance?.block;
  if (reader?.repetition?.kind !== 'for_each' || scope.expansion(reader).kind !== 'opaque') return false;
  const emptying = inputsBehind(scope, emptied);
  return inputsBehind(scope, reader).some((name) => emptying.includes(name));
}

function checkArgument(cell: Cell, context: DeploymentContext): Suspect[] {
  return cell.failures.flatMap(({ attribute, failure: { fault } }) => {
    const [address, missing] = [addressOf(cell), missingElement(cell, fault)];
    if (!missing || followsFromExample(missing, context)) return [];
    const { of, isEmpty, isList, range } = missing;
    if (!of) {
      // A plan, or a forecast that fails here, reports the other collections in tofu's own words.
      const isTold = context.plan ?? context.forecast?.errors.find((error) => encloses(attribute, error.range));
      if (isTold || mayPassDummies(cell, context)) return [];
      const description = describePlain(address, attribute, missing);
      if (restsOnRealValues(cell, context)) return suspectAt(cell, description);
      const holdsForDefaults = !context.scenario && !isFound(context.deployment) && failsOnBuiltList(cell, fault);
      return holdsForDefaults ? suspectAt(cell, { ...description, witness: "the variables' defaults" }) : [];
    }
    if (isEmpty && lacksPrerequisite(of, context)) return [];
    const isOwn = inModule(cell.scope.configAddress, of.block.address) === of.address;
    if (isOwn && isEmpty && mayBeEmptyToo(cell, of.block)) return [];
    const description = isEmpty ? describe(address, attribute, of) : describeOther(address, attribute, of, isList);
    const { caller, related } = blamingCaller(isOwn ? cell.scope.repetition(of.block) : undefined);
    return failureAt(cell, attribute, SUMMARIES, {
      ...description,
      focus: focusOn(range, attribute),
      related: [...(description.related ?? []), ...related],
      caller,
      fix: isEmpty && fault.kind !== 'other' ? useOne(cell, fault, of.block) : undefined,
    });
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

function explainPlanError({ summary, detail }: PlanDiagnostic, location?: ErrorLocation): FindingDraft | undefined {
  const isEmpty = SUMMARIES.includes(summary) && /collection has no elements|with an empty list/.test(detail);
  if (!location?.attribute || !isEmpty) return undefined;
  const { attribute, range, node } = location;
  for (const reference of referencesIn(attribute.value)) {
    const block = blockAt(node.module, reference.address);
    if (block?.repetition?.kind !== 'count' || !picksInstance(reference, range, summary !== 'Invalid index')) continue;
    return describe(location.address, attribute, { block, address: inModule(node.address, block.address) });
  }
  return undefined;
}

export const emptyIndex: Rule = {
  name: 'empty-index',
  summary: 'An index or key reads an instance that does not exist',
  checkArgument,
  explainPlanError,
};
