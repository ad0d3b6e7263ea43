import { analyse } from '../../engine/analyse.ts';
import { DeploymentContext, type ContextSource } from '../../engine/context.ts';
import type { Root } from '../../eval/root.ts';
import { directoryDeployment, type Deployment } from '../../model/deployment.ts';
import type { Finding } from '../../model/finding.ts';
import { messageOf } from '../../model/user-error.ts';
import { deploymentsOf } from '../../repository/deployments/index.ts';
import { isInside } from '../../repository/paths.ts';
import { localModulesOf } from '../../semantic/graph.ts';
import { unsetVariables } from '../../repository/variables.ts';
import { RULES } from '../../rules/index.ts';
import type { Assignment, ModuleTree } from '../../semantic/module.ts';
import type { DeploymentResult } from '../check-deployment.ts';
import { fromSource, NO_VALUES } from '../examine/others.ts';
import type { Run } from '../load.ts';
import type { EditedText } from './edited-text.ts';

/** A deployment with one set of values: as it is, and as its state was applied. Without that, the state is empty. */
export interface Revisions {
  readonly head: Root;
  readonly base: Root | undefined;
}

/** A deployment that fixes are tried on. */
export class TrialSubject {
  readonly root: Root;
  /** Undefined for one that this run did not check. */
  readonly result: DeploymentResult | undefined;
  readonly context: DeploymentContext;
  readonly revisions: Revisions;
  #findings: readonly Finding[] | undefined;

  constructor(root: Root, source: ContextSource, result?: DeploymentResult) {
    this.root = root;
    this.result = result;
    this.context = new DeploymentContext({ ...source, load: () => root });
    const { former, isNew } = this.context;
    this.revisions = { head: root, base: former ?? (isNew ? undefined : root) };
  }

  /** What the rules find in the source as it is. */
  get findings(): readonly Finding[] {
    return (this.#findings ??= analyse(this.context, RULES).findings);
  }

  /**
   * It is a module with its own defaults, which stands for the callers outside the repository. A folder that the user
   * names, and that needs no input, may be deployed as it is unless an example calls it.
   */
  get isLibrary(): boolean {
    const { deployment, tree, assignments } = this.root;
    if (deployment.standing !== 'library') return false;
    return !!deployment.origin.file || !deployment.named || unsetVariables(tree.module, assignments).length > 0;
  }
}

/** A deployment that nothing can be tried on. */
export interface Untried {
  readonly deployment: Deployment;
  /** Undefined where it may call any module. */
  readonly tree?: ModuleTree;
  readonly error: string;
}

/** Every deployment of the repository that may reach one of the texts: checked or not, and excluded or not. */
export async function deploymentsReaching(
  texts: readonly EditedText[],
  results: readonly DeploymentResult[],
  run: Run,
): Promise<{ subjects: TrialSubject[]; untried: Untried[] }> {
  const { repository, settings, options, former } = run;
  const isReached = ({ tree }: Root): boolean => texts.some((text) => text.reaches(tree));
  const subjects = results.flatMap((result) => {
    const source = { ...fromSource(result.deployment, run), loadFormer: () => result.former };
    return result.root && isReached(result.root) ? new TrialSubject(result.root, source, result) : [];
  });
  const checked = results.flatMap(({ root, deployment }) => (root ? deployment : []));
  const tops = new Set(results.flatMap(({ root }) => (root ? searchTopFor(root, texts, run) : [])));
  const candidates = repository.findRoots([...tops]).filter(({ directory }) => {
    const { root, unreadModules } = repository.load(directoryDeployment(directory));
    return isReached(root) || unreadModules.some(({ cause }) => cause === 'computed');
  });
  // With the run's own values, a deployment is not the one that the repository describes.
  const hasValues = options.vars.length + options.varFiles.length > 0;
  const isChecked = ({ root, environment, standing }: Deployment): boolean =>
    checked.some(
      (one) =>
        one.root === root &&
        (environment === undefined
          ? standing !== 'library' || one.standing === 'library'
          : one.environment === environment && !hasValues),
    );
  const found = await Promise.all(candidates.map((root) => deploymentsOf(repository, root, settings, NO_VALUES)));
  const untried: Untried[] = [];
  for (const deployment of found.flat().filter((one) => !isChecked(one))) {
    try {
      const { root, unreadModules } = repository.load(deployment);
      const loadFormer = (): Root | undefined => withoutRunValues(former?.applied(deployment), root);
      subjects.push(new TrialSubject(root, { ...fromSource(deployment, run), loadFormer }));
      const unread = unreadModules.find(({ cause }) => cause === 'computed');
      if (unread)
        untried.push({ deployment, error: `the \`source\` of \`${unread.address}\` is not in the repository` });
    } catch (error) {
      untried.push({ deployment, tree: repository.tree(deployment.root), error: messageOf(error) });
    }
  }
  return { subjects, untried };
}

/** The base is loaded with the run's `--var` and `TF_VAR_*`, which are for the run's own deployments. */
function withoutRunValues(base: Root | undefined, head: Root): Root | undefined {
  const isOwn = ({ name, value }: Assignment): boolean =>
    typeof value !== 'string' || head.assignments.some((one) => one.name === name && typeof one.value === 'string');
  return base && { ...base, assignments: base.assignments.filter(isOwn) };
}

/** Without git, a module above the working directory may have other callers beside it. */
function searchTopFor({ tree, deployment }: Root, texts: readonly EditedText[], { repository }: Run): string {
  const { checkout } = repository;
  const edited = localModulesOf(tree).filter((module) => texts.some((text) => text.changes(module)));
  const holdsEdits = (top: string): boolean =>
    edited.every(({ directory }) => isInside(top, checkout.absolute(directory)));
  const nearest = checkout.searchTopOf(checkout.absolute(deployment.root));
  return checkout.upFrom(nearest).find(holdsEdits) ?? repository.topOf(deployment.root);
}
