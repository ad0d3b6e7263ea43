// The objects that a change replaces or deletes, from a real plan where one tells, and otherwise from the forecast.
import type { DeploymentContext } from '../../engine/context.ts';
import type { BlockInstance } from '../../eval/block-instance.ts';
import { exactInstanceAt, instanceAt } from '../../eval/instance-at.ts';
import { fromPlan } from '../../eval/planned-values.ts';
import { removalOf, type ForecastChange } from '../../forecast/changes.ts';
import { plan as planAgainst, type Forecast } from '../../forecast/index.ts';
import { survivesDestroy } from '../../forecast/simulation/rounds.ts';
import { isDecided } from '../../forecast/state.ts';
import { parseAddress, printBlockAddress, type Address } from '../../model/address.ts';
import { oncePer } from '../../model/cache.ts';
import { groupBy } from '../../model/group.ts';
import { valueAt } from '../../model/plan-values.ts';
import type { PlannedChange } from '../../model/plan.ts';
import { DYNAMIC } from '../../model/type.ts';
import type { ValueAt } from '../../objects/identity.ts';
import { seemsSame } from '../../objects/same.ts';
import { argumentsOf, identityInPlan, identityOfInstance } from '../../objects/sources.ts';
import { lifecycleOf, protectionsOf, secondCreateOf } from '../../providers/index.ts';

export interface Loss {
  readonly action: 'replace' | 'delete';
  readonly address: string;
  readonly parsedAddress: Address;
  readonly type: string;
  /** As it was applied. Undefined where only the real state has it. */
  readonly before: BlockInstance | undefined;
  /** What takes its place. In a module that was not read, the call of that module. */
  readonly after: BlockInstance | undefined;
  /** Its arguments in the state. Undefined where we know none of them. */
  readonly stored: ValueAt | undefined;
  /** The paths of the arguments that force the replacement, as far as we know them. */
  readonly causes: readonly (readonly string[])[];
  readonly evidence: 'source' | 'plan';
  /** A real plan or a proven fact says so, of an instance that we can name. Only then may a finding be an error. */
  readonly isCertain: boolean;
  readonly isImported?: boolean;
  /** A `removed` block asks for it. */
  readonly isRequested?: boolean;
  /** Whether the replacement has the name of the object that it replaces. */
  keepsName(): boolean;
}

const isLoss = ({ action, type }: PlannedChange): boolean =>
  (action === 'replace' || action === 'delete') && type !== 'module';

export const lossesOf = oncePer((context: DeploymentContext): Loss[] => {
  const { plan, forecast, tellingPlan } = context;
  const foreseen = forecast && !forecast.failed ? causedByTheChange(forecast) : [];
  const byAddress = new Map(foreseen.map((change) => [change.address, change]));
  // Even a plan against an empty state shows what becomes of an import.
  const real = plan?.changes.filter((one) => isLoss(one) && (tellingPlan || one.importId !== undefined)) ?? [];
  // A real plan reads the states of other roots as they are, before this change is applied to them.
  const isAwaiting = !!tellingPlan && !!context.links?.awaitedBy(context.deployment).length;
  const stillToCome = isAwaiting ? foreseen.filter(({ address }) => !real.some((one) => one.address === address)) : [];
  const losses = [
    ...real.map((change) => fromRealPlan(change, byAddress.get(change.address), context)),
    ...(tellingPlan ? stillToCome : foreseen).map(fromForecast),
  ];
  return losses.filter(({ before }) => !before || !survivesDestroy(before));
});

/** What the base replaces at every apply is no doing of the change's. */
function causedByTheChange(forecast: Forecast): ForecastChange[] {
  const losses = [...forecast.changes, ...forecast.unnamedChanges].filter(isLoss);
  const { state, options } = forecast.planning;
  if (!state.evaluation || !losses.some(({ action }) => action === 'replace')) return losses;
  const again = planAgainst(state.evaluation.root, state, { ...options, hasSameFiles: () => true });
  const perpetual = new Set([...again.changes, ...again.unnamedChanges].filter(isLoss).map(({ address }) => address));
  return losses.filter(({ action, address }) => action === 'delete' || !perpetual.has(address));
}

function fromForecast({ action, address, parsedAddress, type, before, after, causes, removal }: ForecastChange): Loss {
  return {
    action: action === 'delete' ? action : 'replace',
    address,
    parsedAddress,
    type,
    before,
    after,
    stored: before && argumentsOf(before),
    causes: causes.map(({ path }) => path),
    evidence: 'source',
    isCertain: isDecided(parsedAddress) && (action === 'delete' || causes.some(({ isProven }) => isProven)),
    isRequested: removal?.destroy === true,
    keepsName: () => !!before && !!after && seemsSame(identityOfInstance(before), identityOfInstance(after)),
  };
}

function fromRealPlan(change: PlannedChange, foreseen: ForecastChange | undefined, context: DeploymentContext): Loss {
  const { action, address, previousAddress, type, importId } = change;
  const parsedAddress = parseAddress(address);
  const known = foreseen?.action === action ? fromForecast(foreseen) : undefined;
  const applied = context.forecast?.planning.state.evaluation;
  const values = context.plan?.values?.changes.get(address);
  const { holds, nameHeld } = lifecycleOf(type);
  context.wantsPlanValues ||= !!(holds ?? nameHeld ?? secondCreateOf(type) ?? protectionsOf(type)[0]);
  const stored: ValueAt = (path) => fromPlan(valueAt(values?.before, path.split('.')) ?? undefined, DYNAMIC);
  return {
    action: action === 'delete' ? action : 'replace',
    address,
    parsedAddress,
    type,
    before: applied && exactInstanceAt(applied, parseAddress(previousAddress ?? address)),
    after: action === 'delete' ? undefined : (known?.after ?? instanceAt(context.evaluation, parsedAddress)),
    stored: values ? stored : known?.stored,
    causes: known?.causes ?? values?.replacePaths.map((path) => path.filter((step) => typeof step === 'string')) ?? [],
    evidence: 'plan',
    isCertain: true,
    isImported: importId !== undefined,
    isRequested: removalOf(context.evaluation.rootScope.node, parsedAddress)?.destroy === true,
    keepsName: () =>
      known?.keepsName() === true ||
      (!!values && seemsSame(identityInPlan(type, values.before), identityInPlan(type, values.after))),
  };
}

export type Losses = readonly [Loss, ...Loss[]];

/** The instances of one block that meet one fate make one finding. */
export function byBlock(losses: readonly Loss[]): Losses[] {
  return groupBy(losses, ({ action, parsedAddress }) => `${action} ${printBlockAddress(parsedAddress)}`);
}
