import { Evaluation } from '../../eval/evaluation.ts';
import type { Root } from '../../eval/root.ts';
import type { DraftBlock } from '../../hcl/draft.ts';
import { withoutKeys } from '../../model/address.ts';
import { importIdOf, needsLookup } from '../../providers/index.ts';
import { importsTo } from '../../semantic/addresses.ts';
import { addressOf, type BlockAt } from '../../semantic/graph.ts';
import type { Resource } from '../../semantic/module.ts';
import { Absence } from '../adoption/absence.ts';
import { refuseRepointing } from '../adoption/hazards.ts';
import { Refusal, refuse, unlessRefused } from '../advice.ts';
import { importsById, type ProbedEnvironment, type Imports } from './by-id.ts';
import { LookupFinder } from './finder.ts';
import { searchedImport } from './import-blocks.ts';
import { keptArguments } from './kept-arguments.ts';
import { hasOverwriter, type Related } from './related.ts';

/** Writes the imports of objects that plans have found, as one text for all of a root's environments. */
export class ExistingImports {
  readonly #root: Root;
  readonly #finder: LookupFinder;
  readonly #environments: readonly ProbedEnvironment[];

  /** The lookups are worked out in `root`, and shared by all the `groups`. */
  constructor(root: Root, groups: readonly Related[], environments: readonly ProbedEnvironment[]) {
    this.#root = root;
    this.#finder = new LookupFinder(groups.flat(), new Absence([]), Evaluation.of(root).rootScope);
    this.#environments = environments;
  }

  /**
   * Lookups serve environments that were not planned too, but only if the whole group has them: elsewhere, a part of
   * it would be imported without the rest. Throws a `Refusal`.
   */
  of(group: Related): Imports {
    const searched = unlessRefused(() => {
      if (this.#environments.some(({ isUnchecked }) => isUnchecked) && hasOverwriter(this.#root, group))
        refuse('where no plan has looked, a lookup would import the object without its content');
      for (const resource of group) refuseRepointing(resource, group.map(addressOf), this.#root);
      return group.map((resource) => this.#byLookup(resource));
    });
    const all =
      searched instanceof Refusal ? group.map((one) => importsById(one, group, this.#environments)) : searched;
    return {
      blocks: all.flatMap(({ blocks }) => blocks),
      edits: [...all, ...group.map((resource) => keptArguments(resource))].flatMap(({ edits }) => edits),
      caveats: [...new Set(all.flatMap(({ caveats }) => caveats))],
    };
  }

  withLookups(blocks: readonly DraftBlock[]): DraftBlock[] {
    return this.#finder.writer.withDeclarations(blocks);
  }

  #byLookup(resource: BlockAt<Resource>): Imports {
    const address = addressOf(resource);
    const isOwn = (instance: string): boolean => withoutKeys(instance) === address;
    const needsId = ({ objects, doubtful = [] }: ProbedEnvironment): boolean =>
      doubtful.some(isOwn) || objects.some((one) => isOwn(one.instance) && (!!one.escapesLookup || !!one.movedFrom));
    if (this.#environments.some(needsId) || importsTo(resource.node.root.module, address).length > 0)
      refuse('a lookup would not find the same objects');
    const found = this.#finder.find(this.#finder.describe(resource));
    const { weak, caveat } = found?.search ?? {};
    // The object was found by its ID, which says nothing of a lookup that can miss it.
    const row = importIdOf(resource.block.type);
    if (!found || weak || (caveat && !(row && needsLookup(row)))) refuse('no lookup is sure to find it');
    return { blocks: [searchedImport(this.#finder, found)], edits: [], caveats: caveat ? [caveat] : [] };
  }
}
