// What real tofu plans for a change, in each deployment, once the base is applied.
import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { writeFiles } from '../../support/workspace.ts';
import { changedPaths, isRemote, type Change } from '../change.ts';
import { inScratch } from '../checkout.ts';
import { nameOf, type Deployment, type Snapshot } from '../snapshot.ts';
import { cached } from './cache.ts';
import type { RealPlan } from './events.ts';
import { layOut, outputsIn, runTerragrunt, runTofu } from './run.ts';

/** By the name of the deployment. */
export type RealPlans = Record<string, RealPlan>;

/** One change in so many has its units planned by Terragrunt, which costs ten times as much. */
const THROUGH_TERRAGRUNT = 16;

/** The state files, by path. */
function applied(base: Snapshot): Promise<Record<string, string>> {
  return cached(['apply', base], () =>
    inScratch((cwd) => {
      layOut(cwd, base);
      const states = base.deployments.map((deployment) => {
        const { errors, applyErrors } = runTofu('apply', cwd, base, deployment);
        const [error] = [...errors, ...applyErrors];
        if (error) throw new Error(`The base of ${nameOf(deployment)} cannot be applied: ${error}`);
        return [deployment.state, readFileSync(join(cwd, deployment.state), 'utf8')];
      });
      return Object.fromEntries(states);
    }),
  );
}

function reads({ directory, modules, reads }: Deployment, path: string): boolean {
  const directories = [directory, ...modules.map(({ Dir }) => posix.join(directory, Dir))];
  const isOfAnother = /^(dev|staging|prod|qa)\./.test(posix.basename(path));
  return reads.includes(path) || (directories.includes(posix.dirname(path)) && !isOfAnother);
}

/** A producer is applied before its readers are planned, as a team would do it. */
export async function realPlans({ seed, base, head }: Pick<Change, 'seed' | 'base' | 'head'>): Promise<RealPlans> {
  const hasUnits = head.deployments.some(({ inputs }) => inputs);
  const usesTerragrunt = hasUnits && seed % THROUGH_TERRAGRUNT === 0 && !Object.keys(head.files).some(isRemote);
  return cached(['plan', base, head, usesTerragrunt], async () => {
    const states = await applied(base);
    const changed = changedPaths(base, head);
    return inScratch((cwd) => {
      layOut(cwd, head);
      writeFiles(cwd, states);
      const plans: RealPlans = {};
      const [stuck, withNewOutputs] = [new Set<string>(), new Set<string>()];
      for (const deployment of head.deployments) {
        const { state, producer } = deployment;
        plans[nameOf(deployment)] = { changes: [], errors: [], isBlocked: stuck.has(producer) || undefined };
        if (stuck.has(producer)) stuck.add(state);
        const isReached = withNewOutputs.has(producer) || changed.some((path) => reads(deployment, path));
        if (stuck.has(state) || !isReached) continue;

        const outputs = JSON.stringify(outputsIn(cwd, state));
        const command = head.deployments.some((reader) => reader.producer === state) ? 'apply' : 'plan';
        const { applyErrors, ...plan } = (usesTerragrunt ? runTerragrunt : runTofu)(command, cwd, head, deployment);
        plans[nameOf(deployment)] = plan;
        if (plan.errors.length + applyErrors.length > 0) stuck.add(state);
        if (JSON.stringify(outputsIn(cwd, state)) !== outputs) withNewOutputs.add(state);
      }
      return plans;
    });
  });
}
