import { oncePer } from '../model/cache.ts';
import { fileArgumentOf } from '../providers/index.ts';
import { modulesOf } from '../semantic/graph.ts';
import { hasProvisioner, type FileReader, type ModuleTree, type Resource } from '../semantic/module.ts';
import type { Files } from './context.ts';

/** Only a file that is there counts: an earlier step or another machine may supply one that is missing here. */
export function checkoutFiles(reader: FileReader): Files {
  return {
    exists: (path) => (typeof path === 'string' && reader.kind(path) === 'file' ? true : undefined),
    read: (path) => (typeof path === 'string' ? reader.read(path) : undefined),
    list: (directory) => reader.list(directory),
  };
}

/** The resource is a file, or has a guard and a provisioner. */
export function mayWriteFile(resource: Resource): boolean {
  const isFile = resource.mode === 'managed' && fileArgumentOf(resource.type) !== undefined;
  return isFile || (resource.repetition !== undefined && hasProvisioner(resource));
}

/** Whether an apply could change the checkout. */
export const mayWriteFiles = oncePer((tree: ModuleTree): boolean =>
  modulesOf(tree).some(({ resources }) => [...resources.values()].some(mayWriteFile)),
);
