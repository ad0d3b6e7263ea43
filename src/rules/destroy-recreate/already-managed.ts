// A move may take two changes: one imports an object into its new root, and a later one takes it out of the old.
import type { DeploymentContext } from '../../engine/context.ts';
import type { Root } from '../../eval/root.ts';
import { inventoryOf, managedInstances } from '../../forecast/simulation/inventory.ts';
import { isDecided } from '../../forecast/state.ts';
import { parseAddress, resourceTypeOf } from '../../model/address.ts';
import { isApplied, titleOf, type DeploymentName } from '../../model/deployment.ts';
import { stagesIn } from '../../model/stages.ts';
import { globalNameOf, providerOf } from '../../providers/index.ts';
import { hasBlock } from '../../semantic/graph.ts';
import { repeatableBlocks } from '../../semantic/module.ts';
import { handoversOf, importOf, topicOf } from './handovers.ts';
import { pairHandovers, type Handover, type Party, type Transfer } from './transfers.ts';

/** The types of which it may have an object that an import block or a global name identifies. */
export function identifiedTypes({ root }: DeploymentContext): string[] {
  if (!isApplied(root)) return [];
  return [
    ...root.tree.module.imports.flatMap(({ to }) => resourceTypeOf(to ?? []) ?? []),
    ...[...inventoryOf(root.tree).managedTypes].filter((type) => globalNameOf(type) !== undefined),
  ];
}

export function alreadyManagedIn(context: DeploymentContext, isWanted: (type: string) => boolean): Handover[] {
  const wanted = identifiedTypes(context).filter(isWanted);
  if (wanted.length === 0) return [];
  const objects = [...managedInstances(context.evaluation, new Set(wanted))].flatMap(([type, instances]) =>
    instances
      .filter((one) => isDecided(one.parsedAddress) && (globalNameOf(type) ?? importOf(one)))
      .map(({ parsedAddress }) => ({ type, steps: parsedAddress })),
  );
  // Only an ID counts, as nothing else in the change ties the two roots together.
  return handoversOf(context, { evidence: 'source', objects }).map((one) => ({
    ...one,
    topic: topicOf('keep', one.type),
    action: 'import',
    names: {},
    outline: undefined,
    isKept: true,
    isOld: true,
  }));
}

/** As far as their names tell. */
function mayShareAccount(...pair: [DeploymentName, DeploymentName]): boolean {
  const [a = [], b = []] = pair.map((deployment) => stagesIn(titleOf(deployment)));
  return a.length === 0 || b.length === 0 || a.some((stage) => b.includes(stage));
}

/** Two roots with mostly the same blocks are one stack in two places, each with objects of its own. */
function areTwins(giver: Root, taker: Root): boolean {
  const blocks = repeatableBlocks(giver.tree.module).filter(
    (block) => block.mode === 'module' || (block.mode === 'managed' && !providerOf(block.type)?.isLocal),
  );
  return 2 * blocks.filter(({ address }) => hasBlock(taker, parseAddress(address))).length > blocks.length;
}

/** The destroyed objects that another root had taken over before this change. */
export function managedElsewhere(
  destroyed: readonly Party[],
  kept: readonly Party[],
  open: (deployment: DeploymentName) => DeploymentContext,
): Transfer[] {
  return pairHandovers([...destroyed, ...kept]).transfers.filter(
    ({ from, to }) =>
      from.isGlobal || (!from.wasImported && !areTwins(open(from).root, open(to).root) && mayShareAccount(from, to)),
  );
}
