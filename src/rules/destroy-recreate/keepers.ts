// A move may take two changes: one imports an object into its new root, and a later one takes it out of the old.
import { Evaluation } from '../../eval/evaluation.ts';
import type { Root } from '../../eval/root.ts';
import { isExact, parseAddress, resourceTypeOf } from '../../model/address.ts';
import { pairHandovers, type Transfer } from '../../model/handover.ts';
import { globalNameOf, providerOf } from '../../providers/index.ts';
import { repeatableBlocks } from '../../semantic/module.ts';
import { inventoryOf } from '../../simulate/inventory.ts';
import { described, type Described, type Leftovers } from './leftovers.ts';
import { declaredObjects, isDeclared } from './objects.ts';
import { importOf } from './written.ts';

/** The other roots, and whether two may be applied to one account as far as their names tell. */
export interface Neighbours {
  readonly roots: readonly Root[];
  mayShareAccount(a: Root, b: Root): boolean;
}

/** The types of which these roots may have an object that an import block or a global name identifies. */
export function keepableTypes(roots: readonly Root[]): Set<string> {
  return new Set(
    roots.flatMap(({ tree }) => [
      ...tree.module.imports.flatMap(({ to }) => resourceTypeOf(to ?? []) ?? []),
      ...[...inventoryOf(tree).managedTypes].filter((type) => globalNameOf(type) !== undefined),
    ]),
  );
}

function keptIn(root: Root, types: ReadonlySet<string>): Described[] {
  const wanted = [...keepableTypes([root])].filter((type) => types.has(type));
  if (wanted.length === 0) return [];
  const objects = declaredObjects(new Evaluation(root))
    .filter(({ kind, steps }) => wanted.includes(kind) && isExact(steps))
    .filter(({ kind, steps, instance }) => globalNameOf(kind) !== undefined || importOf(steps, instance))
    .map(({ kind: type, steps }) => ({ type, steps }));
  const side: Leftovers = { revision: { root, former: undefined, plan: undefined }, evidence: 'source', objects };
  // Only an ID counts, as nothing else in the change ties the two roots together.
  return described(side).map((one) => ({ ...one, action: 'import', names: {}, outline: undefined, isKept: true }));
}

/** Two roots with mostly the same blocks are one stack in two places, each with objects of its own. */
function areTwins(giver: Root, keeper: Root): boolean {
  const blocks = [...repeatableBlocks(giver.tree.module)].filter(
    (block) => block.mode === 'module' || (block.mode === 'managed' && !providerOf(block.type)?.isLocal),
  );
  return 2 * blocks.filter(({ address }) => isDeclared(keeper.tree, parseAddress(address))).length > blocks.length;
}

/** The destroyed objects that another root had taken over before this change. */
export function keptElsewhere(destroyed: readonly Described[], neighbours: Neighbours): Transfer<Described>[] {
  const types = new Set(destroyed.flatMap(({ type, ids }) => (ids.length > 0 ? type : [])));
  const kept = neighbours.roots.flatMap((root) => keptIn(root, types));
  return pairHandovers([...destroyed, ...kept]).transfers.filter(({ from, to }) => {
    const [giver, keeper] = [from.side.revision.root, to.side.revision.root];
    const wasImportedToo = from.formerSteps && from.instance && importOf(from.formerSteps, from.instance);
    return from.isGlobal || (!wasImportedToo && !areTwins(giver, keeper) && neighbours.mayShareAccount(giver, keeper));
  });
}
