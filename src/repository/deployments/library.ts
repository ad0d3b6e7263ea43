import type { DeploymentOrigin } from '../../model/deployment.ts';
import { automaticVarFiles } from '../../semantic/file-names.ts';
import { hasState } from '../deployment-loader.ts';
import { isExample } from '../discovery.ts';
import { fileNamesIn } from '../paths.ts';
import type { Repository, RootDirectory } from '../repository.ts';

/** A module for callers outside the repository: an example shows how to call it, or nothing suggests that it is applied. */
export function libraryOrigin(repository: Repository, root: RootDirectory): DeploymentOrigin | undefined {
  const rootModule = repository.rootModule(root.directory);
  const { module, real } = rootModule.loaded;
  if (hasState(rootModule)) return undefined;
  if (root.example !== undefined) return { kind: 'library', file: root.example };
  const isApplied =
    module.providers.size > 0 ||
    module.imports.length > 0 ||
    isExample(repository.checkout, real) ||
    automaticVarFiles(fileNamesIn(real)).length > 0;
  return module.variables.size > 0 && !isApplied ? { kind: 'library' } : undefined;
}
