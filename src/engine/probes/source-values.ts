import { reachableFrom, type Cell } from '../../eval/cell.ts';
import type { ModuleScope } from '../../eval/module-scope.ts';
import { providerArgument, providerConfigOf } from '../../eval/provider-config.ts';
import { isMapping, isWhollyKnown, type Value } from '../../eval/value.ts';
import type { ChangeValues, Json, PlanValues } from '../../model/plan.ts';
import { providerOf } from '../../providers/index.ts';
import type { PlannedCreate } from './creates.ts';
import { Gaps } from './gaps.ts';
import { probesFor } from './probes.ts';

/**
 * Stands in for the plan's values where the source alone identifies every create, which saves a `show -json`.
 * Whatever comes from another resource counts as unknown.
 */
export function sourceValues(creates: readonly PlannedCreate[]): PlanValues | undefined {
  const root = creates[0]?.scope.evaluation.rootScope;
  if (!root) return undefined;
  const changes = creates.flatMap((create) => {
    const change = changeOf(create);
    return change ? [[create.instance, change] as const] : [];
  });
  const values = { variables: variablesOf(root), changes: new Map(changes), data: new Map<string, Json>() };
  return probesFor(creates, values, new Gaps()).probes.length === creates.length ? values : undefined;
}

function variablesOf(root: ModuleScope): Map<string, Json> {
  const values = [...root.module.variables.keys()].map((name) => [name, root.variable(name)?.value] as const);
  return new Map(values.flatMap(([name, value]) => (typeof value === 'string' ? [[name, value]] : [])));
}

function changeOf({ scope, block, instance: address, row }: PlannedCreate): ChangeValues | undefined {
  const instance = scope.instances(block)?.find((one) => one.address === address);
  if (!instance || block.arguments.attributes.has(row.overwriteArgument ?? '')) return undefined;
  // The evaluator does not merge a provider's tags into a resource's.
  const defaults = Object.values(providerOf(block.type)?.defaults ?? {});
  if (defaults.some(([name = '']) => providerArgument(providerConfigOf(instance), name))) return undefined;
  const cells = instance.arguments();
  const after = cells.flatMap(([name, cell]) => (isSettled(cell) ? [[name, toJson(cell.value)] as const] : []));
  const afterUnknown = cells.map(([name, cell]) => [name, !isSettled(cell)] as const);
  return {
    before: null,
    after: Object.fromEntries(after),
    afterUnknown: Object.fromEntries(afterUnknown),
    beforeSensitive: false,
    afterSensitive: false,
    replacePaths: [],
  };
}

function isSettled(cell: Cell): boolean {
  const isOfResource = ({ kind, block }: Cell): boolean => kind === 'attribute' && block?.mode !== 'module';
  return (
    cell.attribute !== undefined &&
    cell.marks === 0 &&
    isWhollyKnown(cell.value) &&
    !reachableFrom(cell).some(isOfResource)
  );
}

/** IDs and tags are made of strings, so those are all that is kept. */
function toJson(value: Value): Json {
  if (typeof value !== 'object') return String(value);
  return isMapping(value) ? Object.fromEntries([...value.entries].map(([key, part]) => [key, toJson(part)])) : null;
}
