import { DeploymentContext } from '../../engine/context.ts';
import type { Run } from '../load.ts';
import type { PlanOutcome } from '../plan/evidence.ts';
import { fromSource, siblingsOf } from './others.ts';

/** A checked deployment, with all that tofu has added to its source. */
export function contextOf(outcome: PlanOutcome, run: Run): DeploymentContext {
  const { loaded, plan, planner, installedModules, binary = planner } = outcome;
  const { deployment } = loaded;
  const source = fromSource(deployment, run);
  return new DeploymentContext({
    ...source,
    planOptions: { ...source.planOptions, ...(binary && { product: binary.product, version: binary.version }) },
    load: () => loaded.root,
    plan,
    loadFormer: () => run.former?.applied(deployment, installedModules),
    loadSiblings: () => siblingsOf(deployment, run),
  });
}
