// A deployment that points at another state starts from an empty one.
import type { DeploymentContext } from '../../engine/context.ts';
import { suspectIn, type Suspect } from '../../engine/suspect.ts';
import { modulesOf } from '../../semantic/graph.ts';
import { repeatableBlocks, startOf } from '../../semantic/module.ts';

/** A plan that finds objects in the new state shows that it has been moved already. */
export function movedState(context: DeploymentContext): Suspect[] {
  const { links, deployment, former, plan, evaluation } = context;
  const move = links?.moveOf(deployment);
  if (!move || !former || (plan && !plan.emptyState)) return [];
  const blocks = modulesOf(former.tree).flatMap(repeatableBlocks);
  if (former.tree.module.files.length > 0 && blocks.every(({ mode }) => mode === 'data')) return [];
  const isRenamed = former.deployment.root !== deployment.root;
  const cause = isRenamed ? `was \`${former.deployment.root}\`, and its state is named after its folder` : move.what;
  const tool = deployment.origin.kind === 'terragrunt' ? 'terragrunt' : 'tofu';
  const suspect = suspectIn(evaluation.rootScope, '', {
    rule: 'import-existing',
    severity: plan && !plan.failed ? 'error' : 'warning',
    evidence: plan && !plan.failed ? 'plan' : 'source',
    message: `\`${deployment.root}\` ${cause}, so it starts from an empty state and makes everything again`,
    at: { range: move.range ?? startOf({ files: [], directory: deployment.root }), text: '' },
    notes: ['the old objects stay, and no configuration manages them'],
    help: `move the state before the next apply: \`${tool} state pull > old.tfstate\` on the base, then \`${tool} init -reconfigure\` and \`${tool} state push old.tfstate\` with this change`,
    cause: 'state',
  });
  return [suspect];
}
