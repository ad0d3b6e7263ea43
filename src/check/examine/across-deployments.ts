import { basename } from 'node:path';
import { DeploymentContext } from '../../engine/context.ts';
import { unconfirmed } from '../../engine/severity.ts';
import type { Root } from '../../eval/root.ts';
import { type Deployment, titleOf } from '../../model/deployment.ts';
import type { Finding } from '../../model/finding.ts';
import { messageOf } from '../../model/user-error.ts';
import { RULES } from '../../rules/index.ts';
import { isConfigurationFile } from '../../semantic/file-names.ts';
import type { Run } from '../load.ts';
import { Former } from './former.ts';

/** What the rules find when they see all the deployments at once. */
export interface AcrossDeployments {
  /** Undefined unless configuration has changed since a base. */
  readonly former: Former | undefined;
  /** On the run as a whole. */
  readonly notes: readonly string[];
  findingsOf(deployment: Deployment): readonly Finding[];
  notesOf(deployment: Deployment): readonly string[];
  /** What the same rules find at the base. */
  formerFindingsOf(deployment: Deployment, former: Former): readonly Finding[];
}

export async function checkAcrossDeployments(run: Run): Promise<AcrossDeployments> {
  const { repository, options, settings, changedFiles } = run;
  const notes: string[] = [];
  const hasCodeChanged = changedFiles?.some((path) => isConfigurationFile(basename(path)));
  const former = hasCodeChanged ? await Former.of(run).catch(() => undefined) : undefined;
  const rules = RULES.filter(({ name, checkRepository }) => checkRepository && settings.severities[name] !== 'off');

  function findingsIn(contexts: readonly DeploymentContext[]): Map<string, Finding[]> {
    const found = new Map<string, Finding[]>();
    for (const rule of rules) {
      try {
        for (const suspect of rule.checkRepository?.(contexts) ?? []) {
          const [title, finding] = [titleOf(suspect.scope.evaluation.root.deployment), unconfirmed(suspect)];
          if (finding) found.set(title, [...(found.get(title) ?? []), finding]);
        }
      } catch (error) {
        notes.push(`\`${rule.name}\` did not compare the roots with each other: ${messageOf(error)}`);
      }
    }
    return found;
  }

  const checked = new Set(run.deployments);
  const contexts = run.allDeployments.map(
    (deployment) =>
      new DeploymentContext({
        deployment,
        isChecked: checked.has(deployment),
        load: () => repository.load(deployment, options).root,
        loadFormer: () => former?.load(deployment)?.root,
      }),
  );
  const findings = findingsIn(contexts);
  // The contexts hold whole evaluations, so only what they said is kept.
  const said = new Map(contexts.map((context) => [context.deployment, context.notes]));
  contexts.length = 0;

  let formerFindings: Map<string, Finding[]> | undefined;
  return {
    former,
    notes,
    findingsOf: (deployment) => findings.get(titleOf(deployment)) ?? [],
    notesOf: (deployment) => said.get(deployment) ?? [],
    formerFindingsOf(deployment, base) {
      if (!findings.has(titleOf(deployment))) return [];
      const roots = (): Root[] => run.allDeployments.flatMap((one) => base.load(one)?.root ?? []);
      formerFindings ??= findingsIn(roots().map((root) => DeploymentContext.of(root)));
      return formerFindings.get(titleOf(deployment)) ?? [];
    },
  };
}
