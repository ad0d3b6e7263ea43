// From the decisions on single instances to the list that a plan prints.
import type { BlockInstance } from '../eval/block-instance.ts';
import { instanceAt } from '../eval/instance-at.ts';
import { symbolicText } from '../eval/symbol.ts';
import { contains, printAddress, printBlockAddress, resourceTypeOf, type Address } from '../model/address.ts';
import type { PlanAction, PlannedChange } from '../model/plan.ts';
import { providerOf } from '../providers/registry.ts';
import type { RemovedBlock } from '../semantic/addresses.ts';
import { blocksAlong, type ModuleNode } from '../semantic/graph.ts';
import { causesOf, type Decision } from './decision.ts';
import type { Difference } from './differences.ts';
import type { StoredObject } from './moves.ts';
import type { Planning } from './planning.ts';
import { allowsDestroy, instancesIn, isDecided, isDeclared } from './state.ts';

/** A change, with the two revisions of its instance. */
export interface ForecastChange extends PlannedChange {
  readonly parsedAddress: Address;
  /** As it was applied. Its arguments are those in the state. */
  readonly before: BlockInstance | undefined;
  /** As it is planned. What the plan creates or replaces is unknown to its arguments. */
  readonly after: BlockInstance | undefined;
  /** What makes it an update or a replacement. */
  readonly causes: readonly Difference[];
  /** The `removed` block that asks for a delete or a forget. */
  readonly removal?: RemovedBlock | undefined;
}

export interface Outcome {
  readonly changes: ForecastChange[];
  /** What happens to each instance of a block whose instances we cannot name, and to a module that was not read. */
  readonly unnamed: ForecastChange[];
  readonly undecided: Set<string>;
}

export function outcomeOf(planning: Planning): Outcome {
  const outcome: Outcome = { changes: [], unnamed: [], undecided: new Set() };
  const add = (address: Address, change: ForecastChange | undefined, isWhole: boolean): void => {
    const isNamed = isDecided(address) && address.at(-1)?.mode !== 'module';
    if (change) (isNamed ? outcome.changes : outcome.unnamed).push(change);
    if (!isWhole || (change && !isNamed)) outcome.undecided.add(printBlockAddress(address));
  };
  const continued = new Set<StoredObject | undefined>();
  for (const instance of instancesIn(planning.evaluation, planning.reach)) {
    const decision = planning.decisionOf(instance);
    continued.add(decision.prior);
    // To forget an object and create another is no action that we list.
    const isListed = decision.action === 'replace' ? allowsDestroy(instance) === true : decision.action !== undefined;
    add(instance.parsedAddress, changeOf(instance, isListed ? decision : { ...decision, action: undefined }), isListed);
  }
  for (const object of planning.stored.all.filter((one) => !continued.has(one))) {
    const change = lossOf(object, planning);
    add(object.address, change, change !== undefined);
  }
  return outcome;
}

/** Undefined where there is nothing to list. The import of a cloud's object is, even where its action is undecided. */
function changeOf(after: BlockInstance, decision: Decision): ForecastChange | undefined {
  const { action = 'no-op', prior, importedBy } = decision;
  const change = changeAt(after.parsedAddress, action, prior?.instance, after);
  if (action === 'no-op' && !change.previousAddress && !importedBy) return undefined;
  if (!decision.action && (!importedBy || providerOf(change.type)?.isLocal)) return undefined;
  const causes = action === 'no-op' ? [] : causesOf(decision);
  const because = [...new Set(causes.map(({ path }) => path.join('.')))].sort();
  const importId = importedBy && (symbolicText(importedBy.id) ?? '');
  return { ...change, causes, because: because.length > 0 ? because : undefined, importId };
}

function lossOf(
  { address, instance, isDoubtful }: StoredObject,
  { evaluation, options }: Planning,
): ForecastChange | undefined {
  if (isDoubtful || isDeclared(evaluation.rootScope, address) !== false) return undefined;
  const removal = removalOf(evaluation.rootScope.node, address);
  // Without `lifecycle`, OpenTofu forgets the object and Terraform destroys it.
  const destroys = removal
    ? (removal.destroy ?? (options.product && options.product === 'terraform'))
    : allowsDestroy(instanceAt(evaluation, address) ?? instance);
  if (destroys === undefined) return undefined;
  return { ...changeAt(address, destroys ? 'delete' : 'forget', instance, undefined), removal };
}

function changeAt(
  parsedAddress: Address,
  action: PlanAction,
  before?: BlockInstance,
  after?: BlockInstance,
): ForecastChange {
  const address = printAddress(parsedAddress);
  const was = before && printAddress(before.parsedAddress);
  const previousAddress = was === address ? undefined : was;
  const type = resourceTypeOf(parsedAddress) ?? 'module';
  return { address, parsedAddress, type, action, previousAddress, before, after, causes: [] };
}

export function removalOf(root: ModuleNode, address: Address): RemovedBlock | undefined {
  const calls = blocksAlong(root, address).map(({ node, block }) => block.mode === 'module' && node.child(block.name));
  return [root, ...calls]
    .flatMap((node, depth) =>
      node ? node.module.removals.filter(({ from }) => from && contains(from, address.slice(depth))) : [],
    )
    .at(0);
}
