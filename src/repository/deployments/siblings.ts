import type { Root } from '../../eval/root.ts';
import { type Deployment, titleOf } from '../../model/deployment.ts';
import { UserError } from '../../model/user-error.ts';
import type { Repository } from '../repository.ts';
import type { VariableSources } from '../variables.ts';

interface Sibling {
  readonly deployment: Deployment;
  readonly values: VariableSources;
  /** Empty for one that cannot be loaded, whose own check says why. */
  loaded?: Root[];
}

/** The deployments of each module: a root's environments, or the Terragrunt units that have it as their source. */
export class Siblings {
  private readonly repository: Repository;
  private readonly byModule = new Map<string, Map<string, Sibling>>();

  constructor(repository: Repository) {
    this.repository = repository;
  }

  add(deployment: Deployment, values: VariableSources): void {
    const group = this.groupOf(deployment);
    if (!group.has(titleOf(deployment))) group.set(titleOf(deployment), { deployment, values });
  }

  of(deployment: Deployment): Root[] {
    const own = titleOf(deployment);
    return [...this.groupOf(deployment)].flatMap(([title, one]) =>
      title === own ? [] : (one.loaded ??= this.load(one)),
    );
  }

  private groupOf({ root }: Deployment): Map<string, Sibling> {
    const { unit, loaded } = this.repository.rootModule(root);
    const module = unit?.sourceDirectory ?? loaded.real;
    const group = this.byModule.get(module) ?? new Map<string, Sibling>();
    this.byModule.set(module, group);
    return group;
  }

  private load({ deployment, values }: Sibling): Root[] {
    try {
      return [this.repository.load(deployment, values).root];
    } catch (error) {
      if (error instanceof UserError) return [];
      throw error;
    }
  }
}
