import type { Cell, SplatUse } from '../eval/cell.ts';
import type { Fault } from '../eval/failure.ts';
import { objectTypeOf, schemaOf } from '../eval/schema-of.ts';
import { splatEnd } from '../eval/traversal.ts';
import { instancesOf, isMapping, isNull, isSequence, typeOf } from '../eval/value.ts';
import { indexFirst, splatValues, useFullSplat, useOnlyMember } from '../fixes/splat.ts';
import type { Attribute, Step, Traversal } from '../hcl/ast.ts';
import { someNode } from '../hcl/walk.ts';
import type { PlanDiagnostic } from '../model/plan.ts';
import { between, encloses, textOf } from '../model/range.ts';
import { isPrimitive, type Type } from '../model/type.ts';
import type { Placed } from './placement.ts';
import { addressOf, failureAt, suspectAt, type Description, type Suspect } from './suspect.ts';

const SUMMARIES = ['Invalid index', 'Unsupported attribute'];

/** What is wrong, apart from where. */
type Misuse = Pick<Description, 'help' | 'fix'> & { readonly problem: string; readonly label: string };

const OVER_MAP: Misuse = {
  problem: 'splats a block that has `for_each`',
  label: 'a splat wraps a map in a list; it does not visit its elements',
  help: 'splat `values()` of the block',
};
const INDEX_OUTSIDE: Misuse = {
  problem: 'has an index after `.*`, which picks one instance and not an element of each',
  label: 'the index applies to the list of instances',
  help: 'write `[*]` in place of `.*` to index each instance, or put the index straight after the block to pick one',
};
const INDEX_INSIDE: Misuse = {
  problem: 'has an index inside a splat, which indexes the value of each instance',
  label: 'the index applies to each value, and those have no elements',
  help: 'put the index straight after the block, in place of the splat',
};
const INDEX_INTO_SET: Misuse = {
  problem: 'indexes a set',
  label: 'the members of a set have no order',
  help: 'use `one()` where it has one member, or a `for` expression that picks the member by an attribute',
};

function describe(address: string, attribute: Attribute, misuse: Misuse, cause?: string): Description {
  const { problem, label, help, fix } = misuse;
  const at = { range: attribute, text: label };
  return { rule: 'splat-misuse', message: `\`${address}\` ${problem}`, at, help, fix, cause };
}

/** What is traversed, without any index or splat: two spellings of one mistake are one cause. */
function causeOf(traversal: Traversal): string {
  const end = traversal.steps.findIndex(({ kind }) => kind !== 'attribute');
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

function misuseOfSplat(cell: Cell, use: SplatUse, fails: boolean): Misuse | undefined {
  const { source, traversal, step } = use;
  const at = traversal.steps.indexOf(step);
  if (instancesOf(source)?.block.repetition?.kind === 'for_each' && !isSequence(source)) {
    const next = traversal.steps[at + 1];
    const isKey = next?.kind === 'attribute' && isMapping(source) && source.entries.has(next.name);
    return next?.kind === 'attribute' && !isKey ? { ...OVER_MAP, fix: splatValues(traversal, step, fails) } : undefined;
  }
  const end = splatEnd(traversal.steps, at);
  const [index, after] = traversal.steps.slice(end);
  if (index?.kind !== 'index' || end === at + 1) return undefined;
  const { kind } = typeInside(cell, use, traversal.steps.slice(at + 1, end)) ?? {};
  const literal = index.key.kind === 'literal';
  const misplaced = after
    ? after.kind === 'attribute' && (kind === 'list' || kind === 'set')
    : kind === 'list' && literal;
  if (!misplaced) return undefined;
  return { ...INDEX_OUTSIDE, fix: kind === 'list' && literal ? useFullSplat(cell, traversal, step, fails) : undefined };
}

function misuseOfStep(
  cell: Cell,
  { traversal, step, subject, splatted }: Fault & { kind: 'step' },
): Misuse | undefined {
  if (isNull(subject)) return undefined;
  const type = typeOf(subject);
  if (step.kind === 'index' && type.kind === 'set')
    return { ...INDEX_INTO_SET, fix: useOnlyMember(traversal, step, subject) };
  const at = traversal.steps.indexOf(step);
  const splatAt = traversal.steps.findLastIndex((other, position) => position < at && other.kind === 'splat');
  const splat = traversal.steps[splatAt];
  if (splatted === undefined || !splat) return undefined;
  const end = splatEnd(traversal.steps, splatAt);
  if (step.kind === 'index' && at < end && isPrimitive(type))
    return { ...INDEX_INSIDE, fix: indexFirst(traversal, splat, step, splatted) };
  const onList = step.kind === 'attribute' && at === end + 1 && (isSequence(subject) || type.kind === 'list');
  return onList ? { ...INDEX_OUTSIDE, fix: useFullSplat(cell, traversal, splat, true) } : undefined;
}

export function splatMisuse(cell: Cell): Suspect[] {
  const address = addressOf(cell);
  const suspects = new Map<Traversal, Suspect>();
  for (const use of cell.splats) {
    const { attribute, traversal } = use;
    const caught = someNode(
      attribute.value,
      (node) => node.kind === 'call' && node.name === 'try' && encloses(node, traversal),
    );
    const fails =
      !caught && cell.failures.some(({ failure: { fault } }) => fault.kind === 'step' && fault.traversal === traversal);
    const misuse = misuseOfSplat(cell, use, fails);
    if (!misuse) continue;
    const description = describe(address, attribute, misuse, causeOf(traversal));
    const notes = caught ? ['`try()` hides the error, so its fallback is always used'] : [];
    const predicted = failureAt(cell, attribute, SUMMARIES, description);
    suspects.set(traversal, fails ? predicted : suspectAt(cell, { ...description, severity: 'warning', notes }));
  }
  for (const { attribute, failure } of cell.failures) {
    const { fault } = failure;
    const misuse = fault.kind === 'step' && !suspects.has(fault.traversal) ? misuseOfStep(cell, fault) : undefined;
    if (!misuse || fault.kind !== 'step') continue;
    const description = describe(address, attribute, misuse, causeOf(fault.traversal));
    suspects.set(fault.traversal, failureAt(cell, attribute, SUMMARIES, description));
  }
  return [...suspects.values()];
}

export function splatMisuseInPlan({ summary, detail }: PlanDiagnostic, placed: Placed): Description | undefined {
  const { attribute, range, address } = placed;
  if (!attribute || !SUMMARIES.includes(summary)) return undefined;
  if (detail.includes('Elements of a set')) return describe(address, attribute, INDEX_INTO_SET);
  let misuse: Misuse | undefined;
  someNode(attribute.value, (node) => {
    const splat =
      node.kind === 'traversal' &&
      encloses(node, range) &&
      node.steps.findLast(({ kind, start }) => kind === 'splat' && start < range.start);
    if (!splat) return false;
    const block =
      placed.module.resources.get(causeOf(node)) ?? placed.module.calls.get(causeOf(node).replace(/^module\./, ''));
    if (detail.includes('does not have any indices')) misuse = INDEX_INSIDE;
    else if (/access attributes on a (list|set)/.test(detail) && splat.kind === 'splat' && splat.legacy)
      misuse = INDEX_OUTSIDE;
    else if (block?.repetition?.kind === 'for_each') misuse = OVER_MAP;
    return misuse !== undefined;
  });
  return misuse && describe(address, attribute, misuse);
}
