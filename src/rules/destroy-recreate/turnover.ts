// The objects that a plan takes from their addresses, and those that it brings. The plan is a real one or the forecast.
import type { DeploymentContext } from '../../engine/context.ts';
import type { BlockInstance } from '../../eval/block-instance.ts';
import { chainOf, instanceAt } from '../../eval/instance-at.ts';
import { removalOf } from '../../forecast/changes.ts';
import { editsBetween } from '../../forecast/edits.ts';
import { plan as planFromSource } from '../../forecast/index.ts';
import type { StoredObject } from '../../forecast/moves.ts';
import type { Planning } from '../../forecast/planning.ts';
import { EMPTY_STATE, isDecided } from '../../forecast/state.ts';
import { isSameBlock, parseAddress, printAddress, printBlockAddress, type Address } from '../../model/address.ts';
import type { ChangeValues, PlannedChange, PlanValues } from '../../model/plan.ts';
import { fileArgumentOf } from '../../providers/index.ts';

/** An object at one end of a move. A module that was not read counts as one. */
export interface End {
  /** Where any `moved` blocks leave it. */
  readonly steps: Address;
  readonly address: string;
  /** Only objects of one kind can be the same: a resource's type, or `module SOURCE`. */
  readonly kind: string;
  /** Undefined for one that only the state has. In a module that was not read, it is the call. */
  readonly instance: BlockInstance | undefined;
  readonly values: ChangeValues | undefined;
}

export interface Leaving extends End {
  readonly stored: StoredObject | undefined;
  /** A `removed` block asks for it to be destroyed. */
  readonly isDeliberate: boolean;
}

export interface Arriving extends End {
  readonly instance: BlockInstance;
  /** Only from a real plan. */
  readonly importId: string | undefined;
}

export interface Pair {
  readonly from: Leaving;
  readonly to: Arriving;
}

export interface Turnover {
  readonly evidence: 'source' | 'plan';
  readonly planning: Planning;
  readonly values: PlanValues | undefined;
  readonly deleted: readonly Leaving[];
  /** Created or imported. */
  readonly added: readonly Arriving[];
  /** Updated or replaced, with both ends at one address. */
  readonly changed: readonly Pair[];
  /** One instance of each block that went to or from `for_each`, where the source does not decide the keys. */
  readonly rekeyed: readonly BlockInstance[];
}

type Change = PlannedChange & { parsedAddress?: Address; before?: BlockInstance; after?: BlockInstance };

export function turnoverOf({ root, tellingPlan: real, forecast }: DeploymentContext): Turnover {
  const { planning } = forecast ?? planFromSource(root, EMPTY_STATE);
  const foreseen = (): Change[] =>
    forecast ? [...forecast.changes, ...forecast.unnamedChanges, ...switchedOffIn(planning)] : [];
  const inState = new Map(planning.stored.all.map((object) => [printAddress(object.address), object]));
  const rekeyed = real ? new Map<string, BlockInstance>() : rekeyedIn(planning);
  const [deleted, added, changed]: [Leaving[], Arriving[], Pair[]] = [[], [], []];

  // A plan takes a file that this machine lacks for gone, while the state has it, and the machine that applies may too.
  const files = real && foreseen().filter(({ action, type }) => action === 'delete' && fileArgumentOf(type));
  const changes = real
    ? new Map([...(files ?? []), ...real.changes].map((one) => [one.address, one])).values()
    : foreseen();

  for (const change of changes) {
    const { address, action, importId, before, after, parsedAddress: steps = parseAddress(address) }: Change = change;
    if (steps.at(-1)?.mode === 'data' || rekeyed.has(printBlockAddress(steps))) continue;
    const stored = before ? { instance: before, address: steps } : inState.get(address);
    const instance = after ?? (action === 'delete' ? undefined : instanceAt(planning.evaluation, steps));
    const { block } = instance ?? before ?? {};
    const isCall = block?.mode === 'module' && !real;
    const kind = isCall ? `module ${block.source?.replace(/\?.*/, '') ?? ''}` : change.type;
    const end = { steps, address, kind, values: real?.values?.changes.get(address) };
    const isDeliberate = action === 'delete' && removalOf(planning.evaluation.rootScope.node, steps) !== undefined;
    const from = { ...end, stored, instance: stored?.instance, isDeliberate };
    const to = instance && { ...end, instance, importId: real && importId };
    if (action === 'delete') deleted.push(from);
    else if (to && (action === 'create' || importId !== undefined)) added.push(to);
    else if (to && ['update', 'replace', 'change'].includes(action)) changed.push({ from, to });
  }
  const evidence = real ? 'plan' : 'source';
  return { evidence, planning, values: real?.values, deleted, added, changed, rekeyed: [...rekeyed.values()] };
}

/** A library's callers can switch on the blocks that its defaults do not. */
function switchedOffIn({ evaluation, state, statements }: Planning): Change[] {
  const [old, now] = [state.evaluation?.rootScope, evaluation.rootScope];
  if (!old || now.module.incomplete || evaluation.root.deployment.standing !== 'library') return [];
  return editsBetween(old.module, now.module).flatMap(({ before, after }) => {
    const [scope, block] = after ? [now, after.repeatable] : [old, before?.repeatable];
    if ((before && after) || (block?.mode !== 'managed' && block?.mode !== 'module')) return [];
    const isMoved = statements.some(({ from, to }) => isSameBlock(block, (after ? to : from)[0]));
    if (isMoved || scope.instances(block)?.length !== 0) return [];
    const [instance, type] = [scope.standIn(block), block.mode === 'module' ? block.mode : block.type];
    const sides = after
      ? ({ action: 'create', after: instance } as const)
      : ({ action: 'delete', before: instance } as const);
    return { address: block.address, parsedAddress: instance.parsedAddress, type, ...sides };
  });
}

function rekeyedIn({ stored, evaluation }: Planning): Map<string, BlockInstance> {
  const keyedLevels = (instance: BlockInstance): number =>
    chainOf(instance).filter(({ block }) => block.repetition?.kind === 'for_each').length;
  const rekeyed = new Map<string, BlockInstance>();
  for (const { instance: old, address, isDoubtful } of stored.all) {
    const now =
      isDoubtful || printAddress(address) !== printAddress(old.parsedAddress)
        ? undefined
        : instanceAt(evaluation, address);
    if (now?.configAddress !== old.configAddress || keyedLevels(old) === keyedLevels(now)) continue;
    const isOpen = chainOf(now).some(({ scope, block }) => !scope.instances(block));
    if (isOpen || !isDecided(address)) rekeyed.set(now.configAddress, now);
  }
  return rekeyed;
}
