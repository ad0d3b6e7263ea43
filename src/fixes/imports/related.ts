import type { Root } from '../../eval/root.ts';
import { blocksBehind } from '../../flow/sources.ts';
import { withoutKeys } from '../../model/address.ts';
import { distinct, linkedGroups } from '../../model/group.ts';
import { argumentsIn, importIdOf, overwritesOf } from '../../providers/index.ts';
import { addressOf, graphOf, type BlockAt } from '../../semantic/graph.ts';
import type { Resource } from '../../semantic/module.ts';
import { referredToBy } from '../adoption/group.ts';
import { resourceAt } from '../import-harms.ts';
import { everyBlock } from '../modules.ts';
import type { ProbedEnvironment } from './by-id.ts';

export type Related = readonly [BlockAt<Resource>, ...BlockAt<Resource>[]];

export interface Importable {
  /** Resources that refer to each other. Alone, a record would be replaced to move it to a new zone. */
  readonly groups: readonly Related[];
  /** By address: why a resource is not imported. */
  readonly held: ReadonlyMap<string, string>;
}

/** A resource that is not imported is created. That holds back only those which its duplicate would harm. */
export function importable(
  root: Root,
  environments: readonly ProbedEnvironment[],
  refusals: ReadonlyMap<string, string>,
): Importable {
  const blocksOf = (instances: readonly string[]): string[] => distinct(instances.map(withoutKeys)).sort();
  const foundIn = ({ objects }: ProbedEnvironment): string[] => objects.map(({ instance }) => instance);
  const resources = blocksOf(environments.flatMap(foundIn)).flatMap((address) => {
    const at = resourceAt(address, root);
    return at && at.block.mode !== 'module' ? [{ node: at.node, block: at.block }] : [];
  });
  const held = new Map(refusals);
  const hold = (address: string, reason: string): void => void (held.has(address) || held.set(address, reason));
  const holdOwners = (address: string, found: readonly string[], why: string): void => {
    const writer = resourceAt(address, root);
    for (const owner of writer ? writtenInto(writer).filter((one) => found.includes(one)) : [])
      hold(
        owner,
        `after the import, creating \`${address}\` could overwrite ${contentOf(writer)}, and it ${why}: import both by hand`,
      );
  };
  for (const environment of environments) {
    for (const address of blocksOf(environment.doubtful ?? []))
      holdOwners(address, blocksOf(foundIn(environment)), 'could not be checked');
  }
  for (const [address] of held) {
    holdOwners(address, resources.map(addressOf), 'is not imported');
    for (const child of resources.filter((one) => referredToBy(one).has(address)))
      hold(addressOf(child), `it refers to \`${address}\`, which is not imported`);
  }
  const free = resources.filter((one) => !held.has(addressOf(one)));
  const addresses = new Set(free.map(addressOf));
  const groups = linkedGroups(free, (one) =>
    [addressOf(one), ...referredToBy(one)].filter((key) => addresses.has(key)),
  );
  return { groups, held };
}

function contentOf(at: BlockAt | undefined): string | undefined {
  return at?.block.mode === 'managed' ? overwritesOf(at.block.type) : undefined;
}

/** The blocks whose content the create of this one replaces: those that its ID names, as a policy's names its bucket. */
function writtenInto(at: BlockAt): string[] {
  const { node, block } = at;
  if (block.mode !== 'managed' || !contentOf(at)) return [];
  const named = argumentsIn(importIdOf(block.type)?.id ?? '')
    .flatMap((name) => block.arguments.attributes.get(name) ?? [])
    .flatMap(({ value }) => blocksBehind(node, value).map(addressOf));
  return named.length > 0 ? named : [...referredToBy(at)];
}

/** Whether a resource outside the group writes into it. Today its create is never reached, as that of the object fails. */
export function hasOverwriter(root: Root, group: Related): boolean {
  const members = group.map(addressOf);
  return everyBlock(graphOf(root.tree)).some(
    (other) => !members.includes(addressOf(other)) && writtenInto(other).some((one) => members.includes(one)),
  );
}
