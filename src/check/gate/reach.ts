import type { Root } from '../../eval/root.ts';
import { type Deployment, directoryDeployment } from '../../model/deployment.ts';
import { messageOf } from '../../model/user-error.ts';
import { deploymentsOf } from '../../repository/deployments/index.ts';
import type { DeploymentResult } from '../check-deployment.ts';
import { NO_VALUES } from '../examine/others.ts';
import type { Run } from '../load.ts';
import type { EditedText } from './edited-text.ts';
import type { ModuleTree } from '../../semantic/module.ts';

/** A deployment that an edit may bear on. */
export type Reached =
  | { readonly deployment: Deployment; readonly root: Root; readonly result?: DeploymentResult }
  | {
      readonly deployment: Deployment;
      readonly tree: ModuleTree;
      readonly error: string;
      readonly mayCallAnyModule?: boolean;
    };

/** Every deployment of the repository that may reach one of the texts: checked or not, and excluded or not. */
export async function deploymentsReaching(
  texts: readonly EditedText[],
  results: readonly DeploymentResult[],
  { repository, settings }: Run,
): Promise<Reached[]> {
  const checked = results.flatMap((result) =>
    result.root ? { deployment: result.deployment, root: result.root, result } : [],
  );
  const tops = new Set(checked.map(({ deployment }) => repository.topOf(deployment.root)));
  const candidates = repository.findRoots([...tops]).filter(({ directory }) => {
    const { root, unreadModules } = repository.load(directoryDeployment(directory));
    return texts.some((text) => text.reaches(root.tree)) || unreadModules.some(({ cause }) => cause === 'computed');
  });
  const isChecked = (one: Deployment): boolean =>
    checked.some(
      ({ deployment }) =>
        deployment.root === one.root &&
        (one.environment === undefined
          ? one.standing !== 'library' || deployment.standing === 'library'
          : deployment.environment === one.environment),
    );
  const found = await Promise.all(candidates.map((root) => deploymentsOf(repository, root, settings, NO_VALUES)));
  const others = found.flat().filter((one) => !isChecked(one));
  return [
    ...checked,
    ...others.flatMap((deployment): Reached[] => {
      try {
        const { root, unreadModules } = repository.load(deployment);
        const unknown = unreadModules.find(({ cause }) => cause === 'computed');
        if (!unknown) return [{ deployment, root }];
        const error = `the \`source\` of \`${unknown.address}\` is not in the repository`;
        return [
          { deployment, root },
          { deployment, tree: root.tree, error, mayCallAnyModule: true },
        ];
      } catch (error) {
        return [{ deployment, tree: repository.tree(deployment.root), error: messageOf(error) }];
      }
    }),
  ];
}
