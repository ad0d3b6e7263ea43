// Which of the errors of `validate` a change answers for.
import { isDeepStrictEqual } from 'node:util';
import type { Root } from '../eval/root.ts';
import { WORKSPACE_NAMES } from '../eval/variation.ts';
import { sourceFinder } from '../flow/sources.ts';
import { splitAtModule } from '../model/address.ts';
import { encloses } from '../model/range.ts';
import { LOCK_FILE } from '../semantic/file-names.ts';
import { modulesOf } from '../semantic/graph.ts';
import { referencesIn } from '../semantic/references.ts';
import type { DeploymentContext } from './context.ts';
import type { ErrorLocation } from './error-location.ts';

function providersOf({ tree, files }: Root): unknown[] {
  return [
    files.read(LOCK_FILE),
    new Set(modulesOf(tree).flatMap(({ providerVersions }) => [...providerVersions].map(String))),
  ];
}

const workspaceReads = sourceFinder(
  (source) =>
    source.kind === 'expression' &&
    referencesIn(source.expression).some(({ address }) => WORKSPACE_NAMES.includes(address)),
);

/** `validate` runs once for all workspaces, so what fails with the name of one says nothing. The forecast has each one's. */
export function restsOnWorkspace({ node, attribute, range }: ErrorLocation): boolean {
  return !!attribute && encloses(attribute.value, range) && workspaceReads(node, attribute.value).length > 0;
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
