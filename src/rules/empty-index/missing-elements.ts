import type { DeploymentContext } from '../../engine/context.ts';
import { doubtfulDefaults } from '../../engine/severity.ts';
import { reachableFrom, WORLD, type Cell } from '../../eval/cell.ts';
import { hasNoMembers } from '../../eval/collections.ts';
import type { Fault } from '../../eval/failure.ts';
import { instancesOf, isMapping, isNull, isSequence, typeOf, type InstancesOf, type Value } from '../../eval/value.ts';
import { WORKSPACE } from '../../eval/variation.ts';
import { follow } from '../../flow/follow.ts';
import type { Expression } from '../../hcl/ast.ts';
import { inModule } from '../../model/address.ts';
import { isFound } from '../../model/deployment.ts';
import { encloses, type Range } from '../../model/range.ts';
import { referenceAt } from '../../semantic/references.ts';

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

// The rest asks whether anybody would use the values with which a read fails.

/** A scenario makes up a member for one collection, and not the entry elsewhere that the member would name. */
export function followsFromExample(
  { isList, key, isEmpty, of }: MissingElement,
  { scenario }: DeploymentContext,
): boolean {
  if (!scenario?.settings.some(({ isMadeUp }) => isMadeUp)) return false;
  if (!isEmpty)
    return !isList || key?.kind !== 'literal' || of?.block.repetition?.attribute.value.kind !== 'conditional';
  return !isList && !!key && key.kind !== 'literal' && referenceAt(key)?.address !== 'each.key';
}

/** A library's defaults are not meant to be used all together, and a workspace that was found may be a guess. */
export function restsOnRealValues({ inputs }: Cell, { evaluation, deployment, scenario }: DeploymentContext): boolean {
  const guessed = doubtfulDefaults(evaluation) | (isFound(deployment) ? evaluation.bitOf(WORKSPACE) : 0n);
  return !scenario && (deployment.standing === 'library' ? inputs : inputs & guessed) === 0n;
}

/** An empty default that is read as it is stands for a value to be given. A list that the code builds does not. */
export function failsOnBuiltList({ scope }: Cell, fault: Fault): boolean {
  if (fault.kind !== 'call') return false;
  const lists = fault.call.name === 'coalescelist' ? fault.call.args : fault.call.args.slice(0, 1);
  return lists.some((list) => follow(scope.node, list).expression.kind === 'for');
}

/** Nothing shows that anybody applies it, so what it passes to a module may be there only to get past `validate`. */
export function mayPassDummies({ scope }: Cell, { root, deployment }: DeploymentContext): boolean {
  return !!scope.caller && deployment.standing === 'plain' && !root.hasState && !deployment.named;
}

/** The scenario asks for a feature without what that builds on, which whoever wants the feature would give too. */
export function lacksPrerequisite({ block, address }: InstancesOf, context: DeploymentContext): boolean {
  const { scenario, evaluation } = context;
  const home = scenario && evaluation.scopes().find((one) => inModule(one.configAddress, block.address) === address);
  if (!home) return false;
  const inputs = home.repetition(block)?.inputs ?? 0n;
  if ((inputs & ~WORLD) === 0n) return false;
  const { settings, base } = scenario;
  const forReader = settings.filter(({ variable }) => (inputs & evaluation.bitOf(variable)) === 0n);
  // Two changes at cross purposes are likely only where one turns off what is on today.
  if (forReader.length < settings.length)
    return forReader.length > 0 && !base.anyScopeAt(home.node).instances(block)?.length;
  if (forReader.some(({ isMadeUp }) => isMadeUp)) return true;
  // Only a value of our own making would fill it, so an empty default holds the place of a real one.
  const fillings = context.solver.forBlock({ node: home.node, block });
  return fillings.length > 0 && fillings.every((filling) => filling.some(({ isMadeUp }) => isMadeUp));
}
