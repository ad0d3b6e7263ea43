import type { Root } from '../../eval/root.ts';
import { withoutKeys } from '../../model/address.ts';
import { distinct } from '../../model/group.ts';
import { importIdOf, needsLookup } from '../../providers/index.ts';
import { importsTo } from '../../semantic/addresses.ts';
import { addressOf, type BlockAt } from '../../semantic/graph.ts';
import type { Resource } from '../../semantic/module.ts';
import { refuseRepointing } from '../adoption/hazards.ts';
import { Refusal, refuse, unlessRefused } from '../advice.ts';
import { importsById, type ProbedEnvironment, type Imports } from './by-id.ts';
import { LookupFinder } from './finder.ts';
import { searchedImport } from './import-blocks.ts';
import { keptArguments } from './kept-arguments.ts';
import { hasOverwriter, type Related } from './related.ts';

// Imports the objects that plans have found, with one text for all of a root's environments.

/**
 * Lookups serve environments that were not planned too, but only if the whole group has them: elsewhere, a part of it
 * would be imported without the rest. They are worked out in `root`. Throws a `Refusal`.
 */
export function importsOfGroup(
  group: Related,
  root: Root,
  finder: LookupFinder,
  environments: readonly ProbedEnvironment[],
): Imports {
  const searched = unlessRefused(() => {
    if (environments.some(({ isUnchecked }) => isUnchecked) && hasOverwriter(root, group))
      refuse('where no plan has looked, a lookup would import the object without its content');
    for (const resource of group) refuseRepointing(resource, group.map(addressOf), root);
    return group.map((resource) => importsByLookup(resource, finder, environments));
  });
  const all = searched instanceof Refusal ? group.map((one) => importsById(one, group, environments)) : searched;
  return {
    blocks: all.flatMap(({ blocks }) => blocks),
    edits: [...all, ...group.map((resource) => keptArguments(resource))].flatMap(({ edits }) => edits),
    caveats: distinct(all.flatMap(({ caveats }) => caveats)),
  };
}

function importsByLookup(
  resource: BlockAt<Resource>,
  finder: LookupFinder,
  environments: readonly ProbedEnvironment[],
): Imports {
  const address = addressOf(resource);
  const isOwn = (instance: string): boolean => withoutKeys(instance) === address;
  const needsId = ({ objects, doubtful = [] }: ProbedEnvironment): boolean =>
    doubtful.some(isOwn) || objects.some((one) => isOwn(one.instance) && (!!one.escapesLookup || !!one.movedFrom));
  if (environments.some(needsId) || importsTo(resource.node.root.module, address).length > 0)
    refuse('a lookup would not find the same objects');
  const found = finder.find(finder.describe(resource));
  const { weak, caveat } = found?.search ?? {};
  // The object was found by its ID, which says nothing of a lookup that can miss it.
  const row = importIdOf(resource.block.type);
  if (!found || weak || (caveat && !(row && needsLookup(row)))) refuse('no lookup is sure to find it');
  return { blocks: [searchedImport(finder, found)], edits: [], caveats: caveat ? [caveat] : [] };
}
