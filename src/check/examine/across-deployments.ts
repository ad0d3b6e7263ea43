import { DeploymentContext } from '../../engine/context.ts';
import { unconfirmed } from '../../engine/severity.ts';
import type { Root } from '../../eval/root.ts';
import { type Deployment, titleOf } from '../../model/deployment.ts';
import type { Finding } from '../../model/finding.ts';
import { messageOf } from '../../model/user-error.ts';
import { RULES } from '../../rules/index.ts';
import type { Run } from '../load.ts';
import { Former } from './former.ts';

/** What the rules find when they see all the deployments at once. */
export interface AcrossDeployments {
  /** Undefined without a base. */
  readonly former: Former | undefined;
  /** On the run as a whole. */
  readonly notes: string[];
  findingsOf(deployment: Deployment): readonly Finding[];
  notesOf(deployment: Deployment): readonly string[];
  /** The other deployments of the same module. */
  siblingsOf(deployment: Deployment): readonly DeploymentContext[];
  /** What the same rules find at the base. */
  formerFindingsOf(deployment: Deployment, former: Former): readonly Finding[];
}

export async function checkAcrossDeployments(run: Run): Promise<AcrossDeployments> {
  const { repository, options, settings } = run;
  const notes: string[] = [];
  const former = await Former.of(run).catch((error: unknown) => {
    options.signal?.throwIfAborted();
    notes.push(`the change was not compared with the base, so renamed objects may go unnoticed: ${messageOf(error)}`);
    return undefined;
  });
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
  const contextOf = (deployment: Deployment): DeploymentContext =>
    new DeploymentContext({
      deployment,
      isChecked: checked.has(deployment),
      load: () => repository.load(deployment, options).root,
      loadFormer: () => former?.applied(deployment),
    });
  const contexts = run.allDeployments.map(contextOf);
  const findings = findingsIn(contexts);
  // The contexts hold whole evaluations, so only what they said is kept.
  const said = new Map(contexts.map((context) => [context.deployment, context.notes]));
  contexts.length = 0;

  let siblings: DeploymentContext[] | undefined;
  const moduleOf = ({ root }: Deployment): string => repository.rootModule(root).loaded.real;
  let formerFindings: Map<string, Finding[]> | undefined;
  return {
    former,
    notes,
    findingsOf: (deployment) => findings.get(titleOf(deployment)) ?? [],
    notesOf: (deployment) => said.get(deployment) ?? [],
    siblingsOf: (own) =>
      (siblings ??= run.allDeployments.map(contextOf)).filter(
        ({ deployment }) => titleOf(deployment) !== titleOf(own) && moduleOf(deployment) === moduleOf(own),
      ),
    formerFindingsOf(deployment, base) {
      if (!findings.has(titleOf(deployment))) return [];
      const roots = (): Root[] => run.allDeployments.flatMap((one) => base.load(one)?.root ?? []);
      formerFindings ??= findingsIn(roots().map((root) => DeploymentContext.of(root)));
      return formerFindings.get(titleOf(deployment)) ?? [];
    },
  };
}
