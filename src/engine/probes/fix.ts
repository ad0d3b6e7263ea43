import type { Root } from '../../eval/root.ts';
import { OWNERSHIP, REMOVAL } from '../../fixes/advice.ts';
import { blocksBeside, importsFor, type Addition } from '../../fixes/imports.ts';
import { keptArguments } from '../../fixes/imports/kept-arguments.ts';
import { nodeOf } from '../../fixes/modules.ts';
import { writeBlocks } from '../../fixes/syntax/blocks.ts';
import type { DraftBlock } from '../../hcl/draft.ts';
import { quoted } from '../../hcl/text.ts';
import type { Fix } from '../../model/finding.ts';
import { isUnknownAt } from '../../model/plan-values.ts';
import type { PlanFacts, PlanValues } from '../../model/plan.ts';
import { needsLookup } from '../../providers/index.ts';
import { importsTo } from '../../semantic/addresses.ts';
import { environmentTest } from './environment.ts';
import type { Existing } from './ownership.ts';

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

/** `othersExist`: other blocks of the root exist already too. */
export function fixFor(group: Group, othersExist: boolean, context: FixContext): Fix {
  const [{ probe }] = group;
  const inStateAss = group.flatMap(({ inStateAs }) => inStateAs ?? []);
  if (inStateAss.some(({ isDeleted }) => !isDeleted)) {
    return {
      safety: 'advice',
      title: 'give it another name, or keep only one of the two resources',
      edits: [],
      notes: [],
    };
  }
  const moves = group.flatMap(({ probe: { instance }, inStateAs }): DraftBlock[] =>
    inStateAs ? [{ type: 'moved', attributes: { from: inStateAs.address, to: instance } }] : [],
  );
  if (moves.length === group.length) {
    const title = 'add a `moved` block, so that the object is kept';
    return completed({ safety: 'safe', title, edits: [], notes: [] }, blocksBeside(probe, moves), moves);
  }

  // An import whose parent is made anew replaces the object that it has just adopted.
  const isTied = othersExist && group.some((one) => waitsForOthers(one, context));
  const { emptyState } = context.plan;
  const unread = keptArguments({ node: nodeOf(probe.scope), block: probe.block });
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

  const unmanaged = group.filter(({ inStateAs }) => !inStateAs);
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
  const planned = values.changes.get(probe.instance);
  return [...probe.block.arguments.attributes.keys()].some((name) => planned && isUnknownAt(planned, [name]));
}

/** Undefined where no lookup is sure to find what the probe found. */
function conditionalImport([{ probe }]: Group, { root }: FixContext): Addition | undefined {
  if (importsTo(root.tree.module, probe.address).length > 0) return undefined;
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
