// Which of the errors of `validate` a change answers for.
import { isDeepStrictEqual } from 'node:util';
import type { Root } from '../eval/root.ts';
import { splitAtModule } from '../model/address.ts';
import { LOCK_FILE } from '../semantic/file-names.ts';
import { modulesOf } from '../semantic/graph.ts';
import type { DeploymentContext } from './context.ts';
import type { ErrorLocation } from './error-location.ts';

function providersOf({ tree, files }: Root): unknown[] {
  return [
    files.read(LOCK_FILE),
    new Set(modulesOf(tree).flatMap(({ providerVersions }) => [...providerVersions].map(String))),
  ];
}

/**
 * The base works, so what `validate` refuses in code that the change does not reach lacks something that the pipeline
 * supplies, unless the providers are others. Without a base, it counts in a root that has state.
 */
export function answersFor({ node, address }: ErrorLocation, { root, former, forecast }: DeploymentContext): boolean {
  if (!former || !forecast) return root.hasState || root.deployment.named;
  if (forecast.oldErrors.some(({ isInText }) => isInText)) return false;
  const isReached = forecast.planning.reach.has(node, splitAtModule(address).local);
  return isReached || !isDeepStrictEqual(providersOf(former), providersOf(root));
}
