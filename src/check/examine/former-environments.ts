// The environments that a root had at the base, which need not be those that the head shows.
import { existsSync } from 'node:fs';
import type { Root } from '../../eval/root.ts';
import { someNode } from '../../hcl/walk.ts';
import { type Deployment, isFound } from '../../model/deployment.ts';
import { findDeployments } from '../../repository/deployments/index.ts';
import { workspacesOf } from '../../repository/deployments/workspaces/index.ts';
import type { Repository } from '../../repository/repository.ts';
import { literalString } from '../../semantic/constants.ts';
import { declarationsIn } from '../../semantic/declarations.ts';
import type { Selection } from '../select/selection.ts';

export interface FormerEnvironments {
  readonly had: readonly Deployment[];
  /** Those of them that the head has under no such name. */
  readonly gone: readonly Deployment[];
}

/** By root. A root that is checked as it stands, with no note on what was left out, had no others. */
export async function formerEnvironments(run: Selection, base: Repository): Promise<Map<string, FormerEnvironments>> {
  const { deployments, roots, settings, options } = run;
  const wanted = new Set(deployments.flatMap((one) => ((one.environment ?? one.notes?.[0]) ? one.root : [])));
  const found = new Map<string, FormerEnvironments>();
  for (const now of roots.filter(({ root }) => wanted.has(root.directory))) {
    // A root that the base lacks, or cannot show, had none.
    const then = settings && (await findDeployments(base, now.root, settings, options).catch(() => undefined));
    const had = then?.deployments().filter(({ environment }) => environment !== undefined) ?? [];
    const names = new Set(now.deployments().map(({ environment }) => environment));
    found.set(now.root.directory, { had, gone: had.filter(({ environment }) => !names.has(environment)) });
  }
  return found;
}

export function refusesWorkspace(root: Root | undefined): boolean {
  const workspace = root?.workspace;
  return !!root && workspace !== undefined && workspacesOf(root)?.accepts(workspace) === false;
}

function hasKey({ tree }: Root, name: string): boolean {
  return declarationsIn(tree.module)
    .flatMap(({ attributes }) => attributes)
    .some(({ value }) =>
      someNode(value, (node) => node.kind === 'object' && node.items.some(({ key }) => literalString(key) === name)),
    );
}

/**
 * The finders leave out a workspace that the configuration refuses, and a var file that sets none of its variables, so
 * an environment that the change breaks is taken from the base. Where the change takes a workspace's name out of all the
 * root's maps, it may be retired, and is only a guess.
 */
export function brokenEnvironments({ had, gone }: FormerEnvironments, run: Selection, base: Repository): Deployment[] {
  const { repository, options, deployments, roots } = run;
  return had.flatMap((one) => {
    const { root, workspace, varFiles, origin } = one;
    if (!isFound(one) || !varFiles.every((path) => existsSync(repository.checkout.absolute(path)))) return [];
    if (workspace === undefined) {
      const [file] = gone.includes(one) ? varFiles.slice(-1) : [];
      const now = roots.find((other) => other.root.directory === root);
      const isDropped = file && now?.deployments().every((other) => isFound(other) && !other.varFiles.includes(file));
      return isDropped ? { ...one, notes: [] } : [];
    }
    if (deployments.some((other) => other.root === root && other.workspace === workspace)) return [];
    const [then, now] = [base, repository].map((revision) => revision.tryLoad(one, options));
    if (!then || !now || !refusesWorkspace(now)) return [];
    const isRetired = varFiles.length === 0 && hasKey(then, workspace) && !hasKey(now, workspace);
    return { ...one, notes: [], origin: isRetired ? { ...origin, guessed: true } : origin };
  });
}
