import type { BlockInstance } from '../eval/block-instance.ts';
import type { Evaluation } from '../eval/evaluation.ts';
import { modulesOf } from '../semantic/graph.ts';
import type { Module, ModuleTree } from '../semantic/module.ts';
import { pluralLookup, singularLookup } from '../providers/index.ts';

export const FILE_TYPES = ['local_file', 'local_sensitive_file'];

/** What a root's modules declare, whether or not it has instances. */
export interface Declarations {
  readonly modules: readonly Module[];
  readonly managedTypes: ReadonlySet<string>;
  /** The managed types that something in the configuration could read back. */
  readonly observedTypes: ReadonlySet<string>;
  readonly hasScript: boolean;
}

const declarationsByTree = new WeakMap<ModuleTree, Declarations>();

export function declarationsOf(tree: ModuleTree): Declarations {
  let declarations = declarationsByTree.get(tree);
  if (!declarations) {
    const modules = modulesOf(tree);
    const resources = modules.flatMap((module) => [...module.resources.values()]);
    const typesOf = (wanted: string): Set<string> =>
      new Set(resources.filter(({ mode }) => mode === wanted).map(({ type }) => type));
    const [managedTypes, dataTypes] = [typesOf('managed'), typesOf('data')];
    const readable = [...dataTypes].flatMap((type) => pluralLookup(type)?.lists ?? singularLookup(type)?.reads ?? []);
    const observedTypes = new Set([...readable, ...FILE_TYPES].filter((type) => managedTypes.has(type)));
    declarations = { modules, managedTypes, observedTypes, hasScript: dataTypes.has('external') };
    declarationsByTree.set(tree, declarations);
  }
  return declarations;
}

/** The managed instances that an evaluation certainly has, by type. With `types`, only those are expanded. */
export function managedInstances(evaluation: Evaluation, types?: ReadonlySet<string>): Map<string, BlockInstance[]> {
  const byType = new Map<string, BlockInstance[]>();
  for (const scope of evaluation.scopes()) {
    for (const resource of scope.module.resources.values()) {
      if (resource.mode !== 'managed' || (types && !types.has(resource.type))) continue;
      const instances = byType.get(resource.type) ?? [];
      for (const instance of scope.instances(resource) ?? []) instances.push(instance);
      byType.set(resource.type, instances);
    }
  }
  return byType;
}
