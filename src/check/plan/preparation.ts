import type { Deployment } from '../../model/deployment.ts';
import { findOnPath } from '../../tofu/binary.ts';
import { throughTerragrunt } from '../../tofu/terragrunt/through-terragrunt.ts';
import { withoutTerragrunt } from '../../tofu/terragrunt/without-terragrunt.ts';
import { copyOfRoot, type Prepare } from '../../tofu/working-directory.ts';
import type { Run } from '../load.ts';

export function preparationForInit(deployment: Deployment, { repository }: Run): Prepare {
  const unit = repository.unitAt(deployment.root, deployment);
  return unit ? (setup) => withoutTerragrunt(setup, unit) : copyOfRoot;
}

/** Without Terragrunt, only a unit to which it adds nothing is planned. */
export function preparationForPlan({ root }: Deployment, { repository, options }: Run): Prepare {
  const unit = repository.unitAt(root);
  if (!unit) return copyOfRoot;
  const path = findOnPath('terragrunt', options.env, options.cwd);
  return path === undefined ? copyOfRoot : (setup) => throughTerragrunt(setup, unit, { path, name: 'terragrunt' });
}
