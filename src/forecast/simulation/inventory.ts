import type { BlockInstance } from '../../eval/block-instance.ts';
import { dependsOnWorld, reachableFrom, type Cell } from '../../eval/cell.ts';
import type { Evaluation } from '../../eval/evaluation.ts';
import type { Expression } from '../../hcl/ast.ts';
import { inModule } from '../../model/address.ts';
import { cached, oncePer } from '../../model/cache.ts';
import { dataSource, fileArgumentOf } from '../../providers/index.ts';
import { modulesOf } from '../../semantic/graph.ts';
import { hasProvisioner, type Module, type ModuleTree, type RepeatableBlock } from '../../semantic/module.ts';
import { instancesOf } from '../state.ts';
import { lookupOf, type Lookup } from './lookups.ts';

/** What a root's modules declare, whether or not it has instances. */
export interface Inventory {
  readonly modules: readonly Module[];
  readonly managedTypes: ReadonlySet<string>;
  readonly dataTypes: readonly string[];
  /** By the data source's type. */
  readonly lookups: ReadonlyMap<string, Lookup>;
  /** The managed types that write a file. */
  readonly fileTypes: readonly string[];
  /** The managed types that a lookup or a file function could read back. */
  readonly observedTypes: ReadonlySet<string>;
  readonly hasScript: boolean;
  /** Some block with `count`, `for_each` or `enabled` has a provisioner, which may leave a file behind. */
  readonly hasProvisioner: boolean;
}

/** Managed instances by type. */
export type Objects = ReadonlyMap<string, readonly BlockInstance[]>;

export const inventoryOf = oncePer((tree: ModuleTree): Inventory => {
  const modules = modulesOf(tree);
  const resources = modules.flatMap((module) => [...module.resources.values()]);
  const typesOf = (wanted: string): string[] => resources.filter(({ mode }) => mode === wanted).map(({ type }) => type);
  const [managedTypes, dataTypes] = [new Set(typesOf('managed')), [...new Set(typesOf('data'))]];
  const lookups = dataTypes.flatMap((type) => lookupOf(type, managedTypes) ?? []);
  const fileTypes = [...managedTypes].filter((type) => fileArgumentOf(type));
  const seen = lookups.flatMap(({ finds }) => finds).filter((type) => managedTypes.has(type));
  return {
    modules,
    managedTypes,
    dataTypes,
    lookups: new Map(lookups.map((lookup) => [lookup.type, lookup])),
    fileTypes,
    observedTypes: new Set([...seen, ...fileTypes]),
    hasScript: dataTypes.some((type) => dataSource(type).runsScript),
    hasProvisioner: resources.some((resource) => resource.repetition && hasProvisioner(resource)),
  };
});

/**
 * The managed instances that an evaluation certainly has. With `types`, only those are expanded.
 * `withUndecided` adds one instance of each block whose instances we cannot count.
 */
export function managedInstances(
  evaluation: Evaluation,
  types?: ReadonlySet<string>,
  { withUndecided = false } = {},
): Map<string, BlockInstance[]> {
  const byType = new Map<string, BlockInstance[]>();
  for (const scope of evaluation.scopes()) {
    for (const resource of scope.module.resources.values()) {
      if (resource.mode !== 'managed' || (types && !types.has(resource.type))) continue;
      const instances = cached(byType, resource.type, () => []);
      for (const one of withUndecided ? instancesOf(scope, resource) : (scope.instances(resource) ?? []))
        instances.push(one);
    }
  }
  return byType;
}

/** The `count`, `for_each` or `enabled` of a block that makes objects. */
export function guardOf(block: RepeatableBlock): Expression | undefined {
  return block.mode === 'managed' || block.mode === 'module' ? block.repetition?.attribute.value : undefined;
}

/** The `count`, `for_each` and `enabled` of an instance and of the calls above it, where an apply can change them. */
export function guardsAbove(instance: BlockInstance | undefined): Cell[] {
  const guard = instance?.scope.repetition(instance.block);
  return instance ? [...(guard && dependsOnWorld(guard) ? [guard] : []), ...guardsAbove(instance.scope.caller)] : [];
}

/** The guard, and the cells through which it reads the world. */
export const cellsBehind = oncePer((guard: Cell): readonly Cell[] => reachableFrom(guard, dependsOnWorld));

/** With the instance keys of its modules, and without its own. The same in every evaluation of a root. */
export function blockAddress({ scope, block }: Pick<Cell, 'scope' | 'block'>): string {
  return inModule(scope.address, block?.address ?? '');
}
