import { DeploymentContext } from '../../engine/context.ts';
import type { Run } from '../load.ts';
import type { PlanOutcome } from '../plan/evidence.ts';
import { fromSource, siblingsOf } from './others.ts';

/** A checked deployment, with all that tofu has added to its source. */
export function contextOf({ loaded, plan, installedModules }: PlanOutcome, run: Run): DeploymentContext {
  const { deployment } = loaded;
  return new DeploymentContext({
    ...fromSource(deployment, run),
    load: () => loaded.root,
    plan,
    loadFormer: () => run.former?.applied(deployment, installedModules),
    loadSiblings: () => siblingsOf(deployment, run),
  });
}
