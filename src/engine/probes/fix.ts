import { isImported } from '../../eval/pending.ts';
import type { Root } from '../../eval/root.ts';
import { blocksBeside, importsFor, OWNERSHIP, REMOVAL, type Addition } from '../../fixes/imports.ts';
import type { Fix } from '../../model/finding.ts';
import type { PlanFacts, PlanValues } from '../../model/plan.ts';
import type { DraftBlock } from '../../providers/identities/search.ts';
import { quoted } from '../../providers/identities/text.ts';
import { writeBlocks } from '../../providers/identities/write.ts';
import { needsLookup } from './candidates.ts';
import { environmentTest } from './environment.ts';
import type { Existing } from './ownership.ts';
import { ignoringUnread } from './unread.ts';
import { isTrueAt } from './values.ts';

export interface FixContext {
  readonly root: Root;
  readonly plan: PlanFacts;
  readonly values: PlanValues;
  readonly environment: string;
}

/** The instances of one block. */
export type Group = readonly [Existing, ...Existing[]];

const EMPTY_STATE = 'the state is empty: check that the backend and workspace are the right ones before importing';
const TOGETHER =
  'it refers to other resources that the plan creates: apply their `import-existing` fixes with this one';

/** `hasCompany`: other blocks of the root exist already too. */
export function fixFor(group: Group, hasCompany: boolean, context: FixContext): Fix {
  const [{ probe }] = group;
  const holders = group.flatMap(({ holder }) => holder ?? []);
  if (holders.some(({ isDeleted }) => !isDeleted)) {
    return {
      safety: 'advice',
      title: 'give it another name, or keep only one of the two resources',
      edits: [],
      notes: [],
    };
  }
  const moves = group.flatMap(({ probe: { instance }, holder }): DraftBlock[] =>
    holder ? [{ type: 'moved', attributes: { from: holder.address, to: instance } }] : [],
  );
  if (moves.length === group.length) {
    const title = 'add a `moved` block, so that the object is kept';
    return completed({ safety: 'safe', title, edits: [], notes: [] }, blocksBeside(probe, moves), moves);
  }

  // An import whose parent is made anew replaces the object that it has just adopted.
  const isTied = hasCompany && group.some((one) => waitsForOthers(one, context));
  const { emptyState } = context.plan;
  const unread = ignoringUnread(probe);
  const draft = (title: string, ...notes: string[]): Fix => ({
    safety: 'unsafe',
    title,
    edits: unread.edits,
    notes: [...(emptyState ? [EMPTY_STATE] : []), ...(isTied ? [TOGETHER] : []), ...unread.notes, ...notes],
    imports: [probe.address],
    withholdOneClick: emptyState || isTied,
  });
  const conditional = moves.length === 0 ? conditionalImport(group, context) : undefined;
  if (conditional) return completed(draft('import it where it exists, and create it elsewhere'), conditional, []);

  const unmanaged = group.filter(({ holder }) => !holder);
  const when = environmentTest(
    context.root,
    context.values,
    unmanaged.map(({ id }) => id),
  );
  const blocks = [...moves, ...unmanaged.map((one) => literalImport(one, when))];
  const reach = when
    ? `the ID is the one found in ${context.environment}, so the import applies only where \`${when}\``
    : `the ID is the one found in ${context.environment}: a plan fails in any environment that lacks the object and does not have it in state`;
  const removal = 'the `import` block can go once it has been applied';
  return completed(draft('import it by its ID', reach, OWNERSHIP, removal), blocksBeside(probe, blocks), blocks);
}

function waitsForOthers({ probe }: Existing, { values }: FixContext): boolean {
  const unknown = values.changes.get(probe.instance)?.afterUnknown;
  return [...probe.block.arguments.attributes.keys()].some((name) => isTrueAt(unknown, [name]));
}

/** Undefined where no lookup is sure to find what the probe found. */
function conditionalImport([{ probe }]: Group, { root }: FixContext): Addition | undefined {
  if (isImported(root.tree.module, probe.address)) return undefined;
  const addition = importsFor(probe);
  if ('refusal' in addition) return undefined;
  const mayMiss = addition.notes.some((note) => note !== OWNERSHIP && note !== REMOVAL);
  return mayMiss && !needsLookup(probe.row) ? undefined : addition;
}

function literalImport({ probe: { instance: to }, id }: Existing, when: string | undefined): DraftBlock {
  return {
    type: 'import',
    attributes: when
      ? { for_each: `toset(${when} ? [${quoted(id)}] : [])`, to, id: 'each.value' }
      : { to, id: quoted(id) },
  };
}

function completed(draft: Fix, addition: Addition, blocks: readonly DraftBlock[]): Fix {
  if ('edits' in addition)
    return { ...draft, edits: [...draft.edits, ...addition.edits], notes: [...draft.notes, ...addition.notes] };
  const notes = [`no edit is offered: ${addition.refusal}`, ...draft.notes];
  return { safety: 'advice', title: draft.title, edits: [], snippet: writeBlocks(blocks), notes };
}
