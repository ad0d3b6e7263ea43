import { reachableFrom, type Cell } from '../../eval/cell.ts';
import type { ModuleScope } from '../../eval/module-scope.ts';
import { isMapping, isWhollyKnown, type Value } from '../../eval/value.ts';
import type { ModuleTree } from '../../semantic/module.ts';
import type { ChangeValues, Json, PlanValues } from '../../model/plan.ts';
import type { Candidate } from './candidates.ts';
import { Gaps } from './gaps.ts';
import { probesFor } from './probes.ts';

/** The evaluator does not follow sensitivity, nor merge a provider's tags into a resource's. */
const NEEDS_PLAN = /sensitive|ephemeral|default_tags/;

/**
 * Stands in for the plan's values where the source alone identifies every candidate, which saves a `show -json`.
 * Whatever comes from another resource counts as unknown.
 */
export function sourceValues(candidates: readonly Candidate[]): PlanValues | undefined {
  const root = candidates[0]?.scope.evaluation.rootScope;
  if (!root || needsPlan(root.tree)) return undefined;
  const changes = candidates.flatMap((candidate) => {
    const change = changeOf(candidate);
    return change ? [[candidate.instance, change] as const] : [];
  });
  const values = { variables: variablesOf(root), changes: new Map(changes), data: new Map<string, Json>() };
  return probesFor(candidates, values, new Gaps()).probes.length === candidates.length ? values : undefined;
}

function needsPlan({ module, children }: ModuleTree): boolean {
  return module.files.some(({ text }) => NEEDS_PLAN.test(text)) || [...children.values()].some(needsPlan);
}

function variablesOf(root: ModuleScope): Map<string, Json> {
  const values = [...root.module.variables.keys()].map((name) => [name, root.variable(name)?.value] as const);
  return new Map(values.flatMap(([name, value]) => (typeof value === 'string' ? [[name, value]] : [])));
}

function changeOf({ scope, block, instance: address, row }: Candidate): ChangeValues | undefined {
  const instance = scope.instances(block)?.find((one) => one.address === address);
  if (!instance || block.arguments.attributes.has(row.overwriteArgument ?? '')) return undefined;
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
  return cell.attribute !== undefined && isWhollyKnown(cell.value) && !reachableFrom(cell).some(isOfResource);
}

/** IDs and tags are made of strings, so those are all that is kept. */
function toJson(value: Value): Json {
  if (typeof value !== 'object') return String(value);
  return isMapping(value) ? Object.fromEntries([...value.entries].map(([key, part]) => [key, toJson(part)])) : null;
}
