import { resourceType } from '../providers/index.ts';
import { modulesOf } from '../semantic/graph.ts';
import type { FileReader, ModuleTree, Resource } from '../semantic/module.ts';
import type { Files } from './context.ts';

/** Only a file that is there counts: an earlier step or another machine may supply one that is missing here. */
export function checkoutFiles(reader: FileReader): Files {
  return {
    exists: (path) => (typeof path === 'string' && reader.kind(path) === 'file' ? true : undefined),
    read: (path) => (typeof path === 'string' ? reader.read(path) : undefined),
    list: (directory) => reader.list(directory),
  };
}

function mayWriteFile({ mode, type, repetition, block }: Resource): boolean {
  const hasProvisioner = !!repetition && block.blocks.some((nested) => nested.type === 'provisioner');
  return hasProvisioner || (mode === 'managed' && resourceType(type).writesFile !== undefined);
}

const writesByTree = new WeakMap<ModuleTree, boolean>();

/** Whether an apply could change the checkout: by a resource that is a file, or by a guarded one's provisioner. */
export function mayWriteFiles(tree: ModuleTree): boolean {
  const writes =
    writesByTree.get(tree) ?? modulesOf(tree).some(({ resources }) => [...resources.values()].some(mayWriteFile));
  writesByTree.set(tree, writes);
  return writes;
}
