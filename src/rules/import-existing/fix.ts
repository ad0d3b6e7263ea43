import { Evaluation } from '../../eval/evaluation.ts';
import { OWNERSHIP, Refusal, snippetIn, unlessRefused, withCaveats, withdrawn } from '../../fixes/advice.ts';
import type { ProbedEnvironment } from '../../fixes/imports/by-id.ts';
import { importsOfGroup } from '../../fixes/imports/existing.ts';
import { LookupFinder } from '../../fixes/imports/finder.ts';
import { keptArguments } from '../../fixes/imports/kept-arguments.ts';
import { addToRoot } from '../../fixes/imports/placement.ts';
import { importable, type Related } from '../../fixes/imports/related.ts';
import { movedBlock } from '../../fixes/moves.ts';
import { withoutKeys } from '../../model/address.ts';
import type { ExistingObject, Fix } from '../../model/finding.ts';
import { addressOf } from '../../semantic/graph.ts';
import type { Existing } from './ownership.ts';

/** The instances of one block. */
export type ExistingInstances = readonly [Existing, ...Existing[]];

const ALONE = 'import it where it exists';
const EMPTY_STATE = 'the state is empty: check that the backend and workspace are the right ones before importing';

/** The fix for a block whose objects this state has already. Undefined where some are to be imported. */
export function fixInState(instances: ExistingInstances): Fix | undefined {
  if (instances.some(({ inStateAs }) => inStateAs?.isDeleted === false)) {
    const title = 'give it another name, or keep only one of the two resources';
    return { safety: 'advice', title, edits: [], notes: [] };
  }
  const moves = instances.flatMap(({ probe, inStateAs }) =>
    inStateAs ? movedBlock(inStateAs.address, probe.create.instance) : [],
  );
  if (moves.length < instances.length) return undefined;
  const { scope, block } = instances[0].probe.create;
  const title = 'add a `moved` block, so that the object is kept';
  const edit = unlessRefused(() => addToRoot({ node: scope.node, block }, moves));
  return edit instanceof Refusal
    ? withdrawn({ title, ...snippetIn(scope.node.root.module, moves) }, edit.message)
    : { safety: 'safe', title, edits: [edit], notes: [] };
}

export function objectOf({ probe, id, inStateAs }: Existing): ExistingObject {
  const escapesLookup = probe.way === 'read' || probe.way === 'reference';
  return { instance: probe.create.instance, id, movedFrom: inStateAs?.address, escapesLookup };
}

/**
 * By address: the fix that imports each resource together with those related to it, in this environment. The fixes of
 * all environments are joined once plans have confirmed them. The search for an `ambiguous` instance matches several objects.
 */
export function importFixes(
  environment: ProbedEnvironment,
  emptyState: boolean,
  ambiguous: readonly string[] = [],
): Map<string, Fix> {
  const { root, objects } = environment;
  const objectsOf = (addresses: readonly string[]): ExistingObject[] =>
    objects.filter(({ instance }) => addresses.includes(withoutKeys(instance)));
  const unclear = ambiguous.map((one): [string, string] => [
    withoutKeys(one),
    `more than one object matches \`${one}\`, so it is not clear which to import`,
  ]);
  const { groups, held } = importable(root, [environment], new Map(unclear));
  const fixes = new Map<string, Fix>();
  for (const [address, reason] of held)
    fixes.set(address, withdrawn({ title: ALONE, existing: objectsOf([address]) }, reason));
  for (const group of groups) {
    const fix = groupFix(group, { ...environment, objects: objectsOf(group.map(addressOf)) }, emptyState);
    for (const resource of group) {
      const { notes } = fix.edits.length > 0 ? keptArguments(resource) : { notes: [] };
      fixes.set(addressOf(resource), { ...fix, notes: [...notes, ...fix.notes] });
    }
  }
  return fixes;
}

function groupFix(group: Related, environment: ProbedEnvironment, emptyState: boolean): Fix {
  const { root, objects: existing } = environment;
  const title = group.length > 1 ? 'import it together with the related objects' : ALONE;
  let advice: Partial<Fix> = {};
  const edits = unlessRefused(() => {
    const finder = new LookupFinder(group, Evaluation.of(root).rootScope);
    const { blocks, edits } = importsOfGroup(group, root, finder, [environment]);
    if (blocks.length === 0) return edits;
    const complete = finder.writer.withDeclarations(blocks);
    advice = snippetIn(root.tree.module, complete);
    return [...edits, addToRoot(group[0], complete)];
  });
  if (edits instanceof Refusal) return withdrawn({ title, existing, ...advice }, edits.message);
  const imports = group.map(addressOf);
  const fix: Fix = { safety: 'unsafe', title, edits, notes: [], imports, existing, withholdOneClick: emptyState };
  return withCaveats(fix, ...(emptyState ? [EMPTY_STATE] : []), OWNERSHIP);
}
