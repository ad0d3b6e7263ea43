import type { Root } from '../../eval/root.ts';
import { OWNERSHIP, Refusal, unlessRefused, withCaveats, withdrawn } from '../../fixes/advice.ts';
import type { ProbedEnvironment } from '../../fixes/imports/by-id.ts';
import { ExistingImports } from '../../fixes/imports/existing.ts';
import { keptArguments } from '../../fixes/imports/kept-arguments.ts';
import { addToRoot } from '../../fixes/imports/placement.ts';
import { relatedGroups, type Related } from '../../fixes/imports/related.ts';
import { writeBlocks } from '../../fixes/syntax/blocks.ts';
import type { DraftBlock } from '../../hcl/draft.ts';
import { withoutKeys } from '../../model/address.ts';
import type { ExistingObject, Fix } from '../../model/finding.ts';
import { addressOf } from '../../semantic/graph.ts';
import type { Existing } from './ownership.ts';

/** The instances of one block. */
export type ExistingInstances = readonly [Existing, ...Existing[]];

const EMPTY_STATE = 'the state is empty: check that the backend and workspace are the right ones before importing';

/** The fix for a block whose objects this state has already. Undefined where some are to be imported. */
export function fixInState(instances: ExistingInstances): Fix | undefined {
  if (instances.some(({ inStateAs }) => inStateAs?.isDeleted === false)) {
    const title = 'give it another name, or keep only one of the two resources';
    return { safety: 'advice', title, edits: [], notes: [] };
  }
  const moves = instances.flatMap(({ probe, inStateAs }): DraftBlock[] =>
    inStateAs ? [{ type: 'moved', attributes: { from: inStateAs.address, to: probe.create.instance } }] : [],
  );
  if (moves.length < instances.length) return undefined;
  const { scope, block } = instances[0].probe.create;
  const title = 'add a `moved` block, so that the object is kept';
  const edit = unlessRefused(() => addToRoot({ node: scope.node, block }, moves));
  return edit instanceof Refusal
    ? withdrawn({ title, snippet: writeBlocks(moves) }, edit.message)
    : { safety: 'safe', title, edits: [edit], notes: [] };
}

export function objectOf({ probe, id, inStateAs }: Existing): ExistingObject {
  const escapesLookup = probe.way === 'read' || probe.way === 'reference';
  return { instance: probe.create.instance, id, movedFrom: inStateAs?.address, escapesLookup };
}

interface Obstacles {
  readonly emptyState: boolean;
  /** Instances whose search matches more than one object. */
  readonly ambiguous: readonly string[];
}

/**
 * By address: the fix that imports each resource together with those related to it, in this environment. The fixes of
 * all environments are joined once plans have confirmed them.
 */
export function importFixes(environment: ProbedEnvironment, obstacles: Obstacles): Map<string, Fix> {
  const { root, objects } = environment;
  const groups = relatedGroups(
    root,
    objects.map(({ instance }) => withoutKeys(instance)),
  );
  return new Map(
    groups.flatMap((group) => {
      const imports = group.map(addressOf);
      const existing = objects.filter(({ instance }) => imports.includes(withoutKeys(instance)));
      const fix = groupFix(root, group, { ...environment, objects: existing }, obstacles);
      return group.map((resource) => {
        const { notes } = fix.edits.length > 0 ? keptArguments(resource) : { notes: [] };
        return [addressOf(resource), { ...fix, notes: [...notes, ...fix.notes] }];
      });
    }),
  );
}

function groupFix(
  root: Root,
  group: Related,
  environment: ProbedEnvironment,
  { emptyState, ambiguous }: Obstacles,
): Fix {
  const { objects: existing } = environment;
  const title = group.length > 1 ? 'import it together with the related objects' : 'import it where it exists';
  const unclear = existing.find(({ instance }) => ambiguous.includes(instance));
  if (unclear) {
    const reason = `more than one object matches \`${unclear.instance}\`, so it is not clear which to import`;
    return withdrawn({ title, existing }, reason);
  }
  let snippet: string | undefined;
  const edits = unlessRefused(() => {
    const writer = new ExistingImports(root, [group], [environment]);
    const { blocks, edits } = writer.of(group);
    if (blocks.length === 0) return edits;
    const complete = writer.withLookups(blocks);
    snippet = writeBlocks(complete);
    return [...edits, addToRoot(group[0], complete)];
  });
  if (edits instanceof Refusal)
    return withdrawn({ title, existing, snippet, snippetIn: root.tree.module.directory }, edits.message);
  const imports = group.map(addressOf);
  const fix: Fix = { safety: 'unsafe', title, edits, notes: [], imports, existing, withholdOneClick: emptyState };
  return withCaveats(fix, ...(emptyState ? [EMPTY_STATE] : []), OWNERSHIP);
}
