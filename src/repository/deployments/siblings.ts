import type { Root } from '../../eval/root.ts';
import { cached } from '../../model/cache.ts';
import { type Deployment, titleOf } from '../../model/deployment.ts';
import type { DeploymentLoader, LoadOptions } from '../deployment-loader.ts';

interface Group {
  /** Nothing is searched or loaded until a sibling is asked for. */
  readonly waiting: { readonly deployments: () => readonly Deployment[]; readonly values: LoadOptions }[];
  /** By title. Undefined for one that cannot be loaded, whose own check says why. */
  readonly loaded: Map<string, Root | undefined>;
}

/** The deployments of each module: a root's environments, or the Terragrunt units that have it as their source. */
export class Siblings {
  private readonly loader: DeploymentLoader;
  private readonly byModule = new Map<string, Group>();

  constructor(loader: DeploymentLoader) {
    this.loader = loader;
  }

  add(plain: Deployment, deployments: () => readonly Deployment[], values: LoadOptions): void {
    this.groupOf(plain).waiting.push({ deployments, values });
  }

  of(deployment: Deployment): Root[] {
    const { waiting, loaded } = this.groupOf(deployment);
    for (const { deployments, values } of waiting.splice(0)) {
      for (const one of deployments()) {
        if (!loaded.has(titleOf(one))) loaded.set(titleOf(one), this.loader.tryLoad(one, values));
      }
    }
    return [...loaded].flatMap(([title, root]) => (root && title !== titleOf(deployment) ? root : []));
  }

  private groupOf({ root }: Deployment): Group {
    const { unit, loaded } = this.loader.rootModule(root);
    const module = unit?.sourceDirectory ?? loaded.real;
    return cached(this.byModule, module, () => ({ waiting: [], loaded: new Map() }));
  }
}
