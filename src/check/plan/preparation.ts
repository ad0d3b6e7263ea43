import type { Deployment } from '../../model/deployment.ts';
import type { Unit } from '../../repository/deployments/terragrunt/index.ts';
import { findOnPath } from '../../tofu/binary.ts';
import { CannotPlan } from '../../tofu/error.ts';
import { throughTerragrunt } from '../../tofu/terragrunt/through-terragrunt.ts';
import { withoutTerragrunt } from '../../tofu/terragrunt/without-terragrunt.ts';
import { copyOfRoot, type Prepare } from '../../tofu/working-directory.ts';
import type { Run } from '../load.ts';

/** How the directory in which tofu runs is made. */
export function preparation({ root }: Deployment, { repository, options }: Run): Prepare {
  const unit = repository.unitAt(root);
  if (!unit) return copyOfRoot;
  if (options.plan === 'init') return (setup) => withoutTerragrunt(setup, unit);
  const path = findOnPath('terragrunt', options.env, options.cwd);
  if (path !== undefined) return (setup) => throughTerragrunt(setup, unit, { path, name: 'terragrunt' });
  if (isPlainRoot(unit)) return copyOfRoot;
  throw new CannotPlan('it is a Terragrunt unit, and `terragrunt` is not on `PATH`');
}

/** Terragrunt adds nothing to what its directory holds. */
function isPlainRoot({ source, included, generated, inputs, hasExtraArguments, loaded, hasState }: Unit): boolean {
  const hasOwnBackend = !hasState || (loaded.module.backend?.attributes.size ?? 0) > 0;
  return !source && !hasExtraArguments && hasOwnBackend && included.length + generated.length + inputs.length === 0;
}
