import { reachableFrom, type Cell } from '../../eval/cell.ts';
import { hasNoMembers } from '../../eval/collections.ts';
import type { Fault } from '../../eval/failure.ts';
import { instancesOf, isMapping, isNull, isSequence, typeOf } from '../../eval/value.ts';
import type { InstancesOf, Value } from '../../eval/value.ts';
import type { Expression } from '../../hcl/ast.ts';
import { inModule } from '../../model/address.ts';
import { encloses, type Range } from '../../model/range.ts';

/** A read of an element that is not there. */
export interface MissingElement {
  /** The index or the call. */
  readonly range: Range;
  /** The collection has none at all, and not only other ones. */
  readonly isEmpty: boolean;
  /** The block whose instances it holds or was made from. */
  readonly of: InstancesOf | undefined;
  readonly key?: Expression;
  readonly isList: boolean;
}

function isNothing(value: Value): boolean {
  return value === '' || isNull(value) || hasNoMembers(value);
}

/** The block without instances that left this part of an argument empty. */
function emptyBlockBehind(cell: Cell, part: Range): InstancesOf | undefined {
  const isCall = ({ kind, block }: Cell): boolean => kind === 'attribute' && block?.mode === 'module';
  const passesItOn = (one: Cell): boolean => one.kind !== 'repetition' && (isNothing(one.value) || isCall(one));
  const read = cell.reads.filter(
    ({ at, cell: one }) => encloses(part, { ...at, end: at.start + 1 }) && passesItOn(one),
  );
  const empty = reachableFrom(
    read.map((one) => one.cell),
    passesItOn,
  ).find(({ kind, block, scope }) => kind === 'attribute' && block && scope.instances(block)?.length === 0);
  return empty?.block && { block: empty.block, address: inModule(empty.scope.configAddress, empty.address) };
}

export function missingElement(cell: Cell, fault: Fault): MissingElement | undefined {
  if (fault.kind === 'other') return undefined;
  const range = fault.kind === 'step' ? fault.traversal : fault.call;
  const from = (subject: Value, written: Range, key?: Expression): MissingElement => {
    const isEmpty = isNothing(subject);
    const of = instancesOf(subject) ?? (isEmpty ? emptyBlockBehind(cell, written) : undefined);
    return { range, isEmpty, of, key, isList: !isMapping(subject) };
  };
  if (fault.kind === 'call') {
    const { call, args } = fault;
    const [[subject, , end], [written, key]] = [args, call.args];
    if (subject === undefined || !written) return undefined;
    if (call.name === 'lookup')
      return isMapping(subject) && args.length === 2 ? from(subject, written, key) : undefined;
    if (call.name === 'element') return isSequence(subject) && isNothing(subject) ? from(subject, written) : undefined;
    if (call.name === 'slice')
      return isSequence(subject) && typeof end === 'number' && end > subject.items.length
        ? from(subject, written)
        : undefined;
    if (call.name === 'coalescelist') return args.every(isNothing) ? from(subject, call) : undefined;
    const isChoice = call.name === 'coalesce' && args.every((one) => one === '' || isNull(one));
    return isChoice ? blocksOnly(from(subject, call)) : undefined;
  }
  const { traversal, step, subject, key } = fault;
  const written = { ...traversal, end: step.start };
  if (isNull(subject)) return blocksOnly(from(subject, written));
  if (step.kind !== 'index') return isMapping(subject) ? blocksOnly(from(subject, written)) : undefined;
  const { kind } = typeOf(subject);
  const isCollection = isMapping(subject) || kind === 'list' || kind === 'tuple';
  return isCollection && key !== undefined && !isNull(key) ? from(subject, written, step.key) : undefined;
}

/** Of any other value, this is some other mistake than a wrong index. */
function blocksOnly(missing: MissingElement): MissingElement | undefined {
  return missing.of && missing;
}
