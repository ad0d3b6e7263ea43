import type { DeploymentContext } from '../../engine/context.ts';
import type { ErrorLocation } from '../../engine/error-location.ts';
import { unlessMilder } from '../../engine/precedence.ts';
import type { Rule } from '../../engine/rule.ts';
import {
  addressOf,
  failureAt,
  focusOn,
  predicted,
  suspectAt,
  suspectIn,
  type FindingDraft,
  type Suspect,
} from '../../engine/suspect.ts';
import type { Cell, SplatUse } from '../../eval/cell.ts';
import type { Fault } from '../../eval/failure.ts';
import { objectTypeOf, schemaOf } from '../../eval/schema-of.ts';
import { splatEnd } from '../../eval/traversal.ts';
import { instancesOf, isMapping, isNull, isSequence, typeOf, type Value } from '../../eval/value.ts';
import { indexFirst, splatValues, useFullSplat, useOnlyMember } from '../../fixes/splat.ts';
import type { Attribute, Expression, Step, Traversal } from '../../hcl/ast.ts';
import { someNode } from '../../hcl/walk.ts';
import { inModule } from '../../model/address.ts';
import { oncePer } from '../../model/cache.ts';
import type { PlanDiagnostic } from '../../model/plan.ts';
import { between, encloses, textOf } from '../../model/range.ts';
import { isPrimitive, type Type } from '../../model/type.ts';
import { checkedArgumentsIn } from '../../scenarios/checked-arguments.ts';
import { failsValidation, keyMismatchesIn, type KeyMismatch } from '../../scenarios/instance-keys.ts';
import { graphOf, type ModuleNode } from '../../semantic/graph.ts';
import { blockAt, type Module } from '../../semantic/module.ts';
import { referencesIn, selectedName } from '../../semantic/references.ts';
import { doubtingOldTypes } from '../shared/old-providers.ts';
import {
  INDEX_INSIDE,
  INDEX_INTO_SET,
  INDEX_MISSING,
  INDEX_OUTSIDE,
  misuseOfKey,
  misuseOfMismatch,
  OVER_MAP,
  type Misuse,
} from './misuses.ts';

const CALL_FAILED = 'Error in function call';
const SUMMARIES = ['Invalid index', 'Unsupported attribute'];
const KEY_SUMMARIES = ['Missing resource instance key', 'Unexpected resource instance key'];
const HIDDEN_BY_TRY = '`try()` hides any error, and gives its fallback instead';

function describe(address: string, attribute: Attribute, misuse: Misuse, traversal?: Traversal): FindingDraft {
  const { problem, label, help, fix } = misuse;
  const at = { range: attribute, text: label };
  const [cause, focus] = traversal ? [causeOf(traversal), focusOn(traversal, attribute)] : [];
  return { rule: splatMisuse.name, message: `\`${address}\` ${problem}`, at, help, fix, cause, focus };
}

/** What is traversed, without any index or splat: two spellings of one mistake are one cause. */
function causeOf(traversal: Traversal): string {
  const end = traversal.steps.findIndex(({ kind }) => kind !== 'attribute');
  if (end < 0) return textOf(traversal);
  return textOf(between(traversal, traversal.steps[end - 1] ?? traversal.target));
}

/** The type that the steps inside a legacy splat reach in each instance. */
function typeInside(cell: Cell, { source, traversal, step }: SplatUse, inside: readonly Step[]): Type | undefined {
  const block = instancesOf(source)?.block;
  const direct = block && traversal.source.text.slice(traversal.start, step.start) === block.address;
  const schema = direct ? schemaOf(cell.scope, block) : undefined;
  const [sample] = isSequence(source) ? source.items : [];
  let type = schema ? objectTypeOf(schema) : sample === undefined ? undefined : typeOf(sample);
  for (const next of inside) {
    if (next.kind === 'attribute' && type?.kind === 'object') type = type.attributes.get(next.name);
    else type = type && 'element' in type ? type.element : undefined;
  }
  return type;
}

function overMap({ source, traversal, step }: SplatUse, caught: boolean): Misuse | undefined {
  const next = traversal.steps[traversal.steps.indexOf(step) + 1];
  if (next?.kind !== 'attribute' || (isMapping(source) && source.entries.has(next.name))) return undefined;
  return { ...OVER_MAP, plans: caught, fix: splatValues(traversal, step, !caught) };
}

function indexAfterLegacySplat(cell: Cell, use: SplatUse, caught: boolean): Misuse | undefined {
  const { source, traversal, step } = use;
  const at = traversal.steps.indexOf(step);
  const end = splatEnd(traversal.steps, at);
  const [index, after] = traversal.steps.slice(end);
  if (index?.kind !== 'index' || end === at + 1) return undefined;
  const { kind } = typeInside(cell, use, traversal.steps.slice(at + 1, end)) ?? {};
  const meansEach = kind === 'list' && index.key.kind === 'literal';
  if (after ? after.kind !== 'attribute' || (kind !== 'list' && kind !== 'set') : !meansEach) return undefined;
  const plans = caught || (!after && !(isSequence(source) && source.items.length === 0));
  return { ...INDEX_OUTSIDE, plans, fix: meansEach ? useFullSplat(cell, traversal, step, !plans) : undefined };
}

function elementsHave(map: Value, name: string): boolean {
  const elements = isMapping(map) ? [...map.entries.values()] : [];
  return elements.length > 0 && elements.every((element) => isMapping(element) && element.entries.has(name));
}

function isElementOfSet(fault: Fault): boolean {
  const [subject] = fault.kind === 'call' && fault.call.name === 'element' ? fault.args : [];
  return subject !== undefined && typeOf(subject).kind === 'set';
}

function misuseOfStep(cell: Cell, fault: Fault & { kind: 'step' }): Misuse | undefined {
  const { traversal, step, subject, splatted } = fault;
  const ofKey = misuseOfKey(fault, cell.scope.node);
  if (ofKey || isNull(subject)) return ofKey;
  const type = typeOf(subject);
  if (step.kind === 'index' && type.kind === 'set')
    return { ...INDEX_INTO_SET, fix: useOnlyMember(traversal, step, subject) };
  const at = traversal.steps.indexOf(step);
  const splatAt = traversal.steps.findLastIndex((other, position) => position < at && other.kind === 'splat');
  const splat = traversal.steps[splatAt];
  if (splatted === undefined || !splat) return undefined;
  if (step.kind === 'attribute' && at === splatAt + 1 && elementsHave(splatted, step.name))
    return {
      ...OVER_MAP,
      problem: 'splats a map',
      help: 'splat `values()` of the map',
      fix: splatValues(traversal, splat, true),
    };
  const end = splatEnd(traversal.steps, splatAt);
  if (step.kind === 'index' && at < end && isPrimitive(type))
    return { ...INDEX_INSIDE, fix: indexFirst(traversal, splat, step, splatted) };
  const onList = step.kind === 'attribute' && ['list', 'set', 'tuple'].includes(type.kind);
  if (onList && at < end) return INDEX_MISSING;
  return onList && at === end + 1 ? { ...INDEX_OUTSIDE, fix: useFullSplat(cell, traversal, splat, true) } : undefined;
}

function checkArgument(cell: Cell): Suspect[] {
  if (cell.failures.length === 0 && cell.splats.length === 0) return [];
  const suspects = new Map<Traversal, Suspect>();
  const report = (attribute: Attribute, traversal: Traversal, misuse: Misuse | undefined, isCaught = false): void => {
    if (!misuse || suspects.has(traversal)) return;
    const description = describe(addressOf(cell), attribute, misuse, traversal);
    const warning = suspectAt(cell, { ...description, severity: 'warning', notes: isCaught ? [HIDDEN_BY_TRY] : [] });
    suspects.set(traversal, misuse.plans ? warning : failureAt(cell, attribute, SUMMARIES, description));
  };
  for (const use of cell.splats) {
    const { attribute, traversal, source } = use;
    const isTry = (node: Expression): boolean =>
      node.kind === 'call' && node.name === 'try' && encloses(node, traversal);
    const caught = someNode(attribute.value, isTry);
    const isKeyed = instancesOf(source)?.block.repetition?.kind === 'for_each' && !isSequence(source);
    const misuse = isKeyed ? overMap(use, caught) : indexAfterLegacySplat(cell, use, caught);
    report(attribute, traversal, misuse, caught);
  }
  for (const { attribute, failure } of cell.failures)
    if (failure.fault.kind === 'step') report(attribute, failure.fault.traversal, misuseOfStep(cell, failure.fault));
  const elements = cell.failures
    .filter(({ failure }) => isElementOfSet(failure.fault))
    .map(({ attribute }) =>
      failureAt(cell, attribute, [CALL_FAILED], describe(addressOf(cell), attribute, INDEX_INTO_SET)),
    );
  return [...suspects.values(), ...elements];
}

type WrittenMismatch = KeyMismatch & { readonly address: string; readonly argument: Attribute };

const mismatchesOf = oncePer((module: Module): readonly WrittenMismatch[] =>
  (module.incomplete ? [] : checkedArgumentsIn(module)).flatMap(({ address, attributes }) =>
    attributes.flatMap((argument) => keyMismatchesIn(argument, module).map((one) => ({ ...one, address, argument }))),
  ),
);

/** Where it is evaluated as things are, `checkArgument` finds it too, and makes it an error. */
function checkKey(mismatch: WrittenMismatch, node: ModuleNode, { evaluation }: DeploymentContext): Suspect[] {
  const { address, argument, traversal, block, step, caughtBy } = mismatch;
  const [misuse, isCertain] = [misuseOfMismatch(mismatch, node), failsValidation(mismatch)];
  const scope = evaluation.anyScopeAt(node);
  const triesAnother = !!caughtBy && referencesIn(caughtBy).filter((one) => one.address === block.address).length > 1;
  const name = selectedName(step) ?? (step.kind === 'index' ? textOf(step.key) : undefined);
  const isKey = scope.instances(block)?.some(({ key }) => typeof key === 'string' && key === name);
  if (!misuse || (!isCertain && (triesAnother || isKey))) return [];
  const suspect = suspectIn(scope, address, {
    ...describe(inModule(node.address, address), argument, misuse, traversal),
    severity: isCertain ? 'error' : 'warning',
    notes: isCertain ? [] : [caughtBy ? HIDDEN_BY_TRY : 'the plan fails whenever this part of the expression is used'],
  });
  return [{ ...suspect, failure: predicted([argument], [...SUMMARIES, ...KEY_SUMMARIES]) }];
}

function check(context: DeploymentContext): Suspect[] {
  const nodes = graphOf(context.root.tree).all();
  return nodes.flatMap((node) => mismatchesOf(node.module).flatMap((one) => checkKey(one, node, context)));
}

function explainPlanError({ summary, detail }: PlanDiagnostic, location?: ErrorLocation): FindingDraft | undefined {
  if (!location?.attribute) return undefined;
  const { attribute, range, address, node } = location;
  if (summary === CALL_FAILED && detail.includes('cannot read elements from set'))
    return describe(address, attribute, INDEX_INTO_SET);
  if (!SUMMARIES.includes(summary)) return undefined;
  if (detail.includes('Elements of a set')) return describe(address, attribute, INDEX_INTO_SET);
  const reference = referencesIn(attribute.value).findLast((one) => encloses(one.range, range));
  const splat = reference?.steps.findLast(({ kind, start }) => kind === 'splat' && start < range.start);
  if (!reference || splat?.kind !== 'splat') return undefined;
  if (detail.includes('does not have any indices')) return describe(address, attribute, INDEX_INSIDE);
  if (/attributes on a (list|set)/.test(detail)) {
    const isIndexed = reference.steps.some(
      ({ kind, start }) => kind === 'index' && start > splat.start && start < range.start,
    );
    return describe(address, attribute, splat.legacy && isIndexed ? INDEX_OUTSIDE : INDEX_MISSING);
  }
  const isOverMap =
    splat === reference.steps[0] && blockAt(node.module, reference.address)?.repetition?.kind === 'for_each';
  return isOverMap ? describe(address, attribute, OVER_MAP) : undefined;
}

export const splatMisuse: Rule = {
  name: 'splat-misuse',
  summary: 'A splat or an index does not select what it appears to',
  // An index on the wrong side of a splat also fails when there are no instances, but that is not its cause.
  supersedes: { 'empty-index': unlessMilder },
  check,
  checkArgument: (cell) => checkArgument(cell).map((suspect) => doubtingOldTypes(cell, suspect)),
  explainPlanError,
};
