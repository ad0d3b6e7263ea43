import type { Deployment } from '../model/deployment.ts';
import { DeploymentLoader, type LoadedRoot, type LoadOptions } from './deployment-loader.ts';
import { Siblings } from './deployments/siblings.ts';
import { findRoots, type RootDirectory } from './discovery.ts';
import { absentSubmodulesOf, submoduleErrors } from './submodules.ts';
import type { Exclusion } from './survey.ts';

export type { LoadedRoot, LoadOptions, RootDirectory };

/** The configuration on disk, with what the finders make of it. */
export class Repository extends DeploymentLoader {
  readonly siblings = new Siblings(this);

  findRoots(paths: readonly string[], { exclude }: { exclude?: Exclusion } = {}): RootDirectory[] {
    return findRoots(this, paths, exclude);
  }

  override load(deployment: Deployment, options?: LoadOptions): LoadedRoot {
    const loaded = super.load(deployment, options);
    const notes = [...submoduleErrors(absentSubmodulesOf(loaded.root, this), this.checkout), ...loaded.notes];
    return { ...loaded, notes, root: { ...loaded.root, siblings: () => this.siblings.of(deployment) } };
  }
}
