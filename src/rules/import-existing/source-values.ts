import { reachableFrom, type Cell } from '../../eval/cell.ts';
import { providerArgument, providerConfigOf } from '../../eval/provider-config.ts';
import { SECRET } from '../../eval/marks.ts';
import { isMapping, isSequence, isWhollyKnown, type Value } from '../../eval/value.ts';
import { inModule } from '../../model/address.ts';
import type { ChangeValues, Json } from '../../model/plan.ts';
import { attributesWith, needsLookup, providerOf } from '../../providers/index.ts';
import type { PlannedCreate } from './creates.ts';

/**
 * Stands in for the plan's values, which cost a `show -json`. Whatever comes from a data source or from an object in
 * state counts as unknown.
 */
export function sourceValues(creates: readonly PlannedCreate[]): Map<string, ChangeValues> {
  const created = new Set(creates.map(({ address }) => address));
  const isOutside = ({ kind, scope, block }: Cell): boolean =>
    kind === 'attribute' &&
    !!block &&
    block.mode !== 'module' &&
    !created.has(inModule(scope.configAddress, block.address));
  const isSettled = (cell: Cell): boolean =>
    cell.attribute !== undefined &&
    (cell.marks & ~SECRET) === 0 &&
    isWhollyKnown(cell.value) &&
    !reachableFrom(cell).some(isOutside);
  return new Map(
    creates.flatMap((create) => {
      const change = changeOf(create, isSettled);
      return change ? [[create.instance, change] as const] : [];
    }),
  );
}

function changeOf(
  { scope, block, instance: address, row }: PlannedCreate,
  isSettled: (cell: Cell) => boolean,
): ChangeValues | undefined {
  const instance = scope.instances(block)?.find((one) => one.address === address);
  const overwrite = instance?.argument(attributesWith(row.type, 'allowsTakeover')[0] ?? '');
  if (!instance || (overwrite && !isSettled(overwrite))) return undefined;
  // The evaluator does not merge a provider's tags into a resource's, and they may tell namesakes apart.
  const defaults = needsLookup(row) ? Object.values(providerOf(block.type)?.defaults ?? {}) : [];
  if (defaults.some(([name = '']) => providerArgument(providerConfigOf(instance), name))) return undefined;
  const cells = instance.arguments().map(([name, cell]) => [name, isSettled(cell) ? cell.value : undefined] as const);
  return {
    before: null,
    after: Object.fromEntries(cells.flatMap(([name, value]) => (value === undefined ? [] : [[name, toJson(value)]]))),
    afterUnknown: Object.fromEntries(cells.map(([name, value]) => [name, value === undefined])),
    beforeSensitive: false,
    afterSensitive: false,
    replacePaths: [],
  };
}

function toJson(value: Value): Json {
  if (typeof value !== 'object') return value;
  if (isSequence(value)) return value.items.map(toJson);
  return isMapping(value) ? Object.fromEntries([...value.entries].map(([key, part]) => [key, toJson(part)])) : null;
}
