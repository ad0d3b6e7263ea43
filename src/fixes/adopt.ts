import type { ModuleScope } from '../eval/module-scope.ts';
import type { Root } from '../eval/root.ts';
import { inModule } from '../model/address.ts';
import { cached } from '../model/cache.ts';
import type { Edit, Fix } from '../model/finding.ts';
import { distinct, distinctBy } from '../model/group.ts';
import { listed } from '../model/listed.ts';
import { positionAt, type Range } from '../model/range.ts';
import { cannotBeImported, singularLookup } from '../providers/index.ts';
import { addressOf, type BlockAt } from '../semantic/graph.ts';
import type { RepeatableBlock, Resource } from '../semantic/module.ts';
import type { Absence } from './adoption/absence.ts';
import { adoptionOf, parentAdoptions, type Adoption } from './adoption/adoptions.ts';
import { editsFor } from './adoption/changes.ts';
import { isSeenBy, unguard, type Unguarding } from './adoption/group.ts';
import { refuseNoneAtAll, refuseRepointing, refuseShiftingKeys } from './adoption/hazards.ts';
import { dropDuplicates, redirect } from './adoption/readers.ts';
import { unusedAfter } from './adoption/unused.ts';
import { OWNERSHIP, Refusal, refuse, REMOVAL, unlessRefused, withCaveats, withdrawn } from './advice.ts';
import { conflict } from './edits.ts';
import { LookupFinder } from './imports/finder.ts';
import { keptArguments } from './imports/kept-arguments.ts';
import { addToRoot } from './imports/placement.ts';
import { everyBlock, resourcesOf } from './modules.ts';
import { writeBlocks } from './syntax/blocks.ts';

/** What is unused but lies further than this from the guard stays, so that the fix fits one suggestion. */
const NEAR_LINES = 20;

const MOST_NAMED = 5;
/** Every finding of a guard repeats its fix's notes, and a guard may switch hundreds of blocks. */
const MOST_NOTES = 12;

const TITLE = 'remove the condition, and import the object where it exists';

export interface Guarded {
  readonly scope: ModuleScope;
  readonly block: RepeatableBlock;
  /** The data sources that see our own objects. None for a guard on a file. */
  readonly lookups: readonly Resource[];
  /** The addresses, without instance keys, of all the root's blocks that come and go. */
  readonly unstable?: readonly string[];
}

/** Removes a guard that looks for its own object, and imports the object where it exists. Advice where that is unsure. */
export function adoptionFix(guarded: Guarded): Fix {
  const fix = unlessRefused(() => fixOfGroup(guarded));
  return fix instanceof Refusal ? withdrawn({ title: TITLE, snippet: snippetFor(guarded) }, fix.message) : fix;
}

interface Solved {
  readonly absence: Absence;
  readonly fix: Fix | Refusal;
}

/** By root and by member: a guard may switch hundreds of blocks, each with a finding. */
const groups = new WeakMap<Root, Map<string, Solved>>();

function fixOfGroup({ scope, block, lookups, unstable = [] }: Guarded): Fix | Refusal {
  const guarded = { node: scope.node, block };
  const known = cached(groups, scope.evaluation.root, () => new Map<string, Solved>());
  const group = known.get(addressOf(guarded));
  if (group && lookups.every((lookup) => group.absence.lookups.has(lookup))) return group.fix;
  const unguarding = unguard(guarded, lookups, unstable);
  const fix = unlessRefused(() => completeFix(guarded, unguarding, scope, unstable));
  for (const member of unguarding.members) known.set(addressOf(member), { absence: unguarding.absence, fix });
  return fix;
}

function completeFix(guarded: BlockAt, unguarding: Unguarding, scope: ModuleScope, unstable: readonly string[]): Fix {
  // Every finding in the group must come to the same edits.
  const members = unguarding.members.toSorted(
    (a, b) => compare(a.block.block, b.block.block) || addressOf(a).localeCompare(addressOf(b)),
  );
  const [first = guarded] = members;
  const resources = distinctBy(members.flatMap(resourcesOf), addressOf);
  const finder = new LookupFinder(resources, scope, unguarding.absence);
  for (const member of members) refuseShiftingKeys(member, unguarding.absence);
  for (const resource of resources) refuseNoneAtAll(resource, unguarding.absence, scope.evaluation.rootScope);
  const { root } = scope.evaluation;
  const own = resources.map((resource) => adoptionOf(resource, finder, unguarding, root));
  const elsewhere = new Set(unstable);
  for (const member of members) elsewhere.delete(addressOf(member));
  const others = everyBlock(first.node.root).filter((other) => elsewhere.has(addressOf(other)));
  const adoptions = [...own, ...parentAdoptions(own, finder, others)];
  const imports = adoptions.filter((adoption) => adoption.block).map(({ address }) => address);
  const imported = resources.filter((_, at) => own[at]?.block);
  for (const resource of imported) refuseRepointing(resource, imports, root);

  const failing = unguarding.absence.lookupsIn(first.node.root).filter((lookup) => singularLookup(lookup.block.type));
  for (const lookup of failing) redirect(lookup, ownerOf(lookup, resources), unguarding, scope);
  if (failing.length === 0) dropDuplicates(unguarding);

  const blocks = finder.writer.withDeclarations(adoptions.flatMap((adoption) => adoption.block ?? []));
  const [guard] = [...unguarding.changes.keys()].sort(compare);
  const { edits: unguarded, unused } = withTidying(unguarding, failing, writeBlocks(blocks), guard);
  const kept = imported.map((resource) => keptArguments(resource, unguarded));
  const edits = [...unguarded, ...kept.flatMap((one) => one.edits)];
  const written = first.block.repetition?.attribute;
  const near = written && unguarding.changes.has(written) ? written : guard;
  const all = blocks.length > 0 ? [...edits, fitted(addToRoot(first, blocks, near), edits)] : edits;

  const notes = [...notesFor(members, unguarding, adoptions, unused), ...kept.flatMap((one) => one.notes)];
  const fix: Fix = {
    safety: 'unsafe',
    title: imports.length > 0 ? TITLE : 'remove the condition, so that it is created once and then kept',
    edits: all,
    imports,
    intends: own.flatMap(({ address, block }) => (block ? [] : { address, actions: ['create'] })),
    notes: notes.slice(0, MOST_NOTES),
  };
  return imports.length > 0 ? withCaveats(fix, OWNERSHIP, REMOVAL) : fix;
}

function ownerOf({ node, block }: BlockAt<Resource>, resources: readonly BlockAt<Resource>[]): BlockAt<Resource> {
  const owners = resources.filter((one) => isSeenBy([block], one.block.type));
  const owner = owners.find((one) => one.node === node) ?? owners[0];
  const isClear = owner && owners.every((one) => one.block === owner.block);
  return isClear ? owner : refuse(`it is not clear which object \`${block.address}\` reads`);
}

function compare(a: Range, b: Range): number {
  return a.source.path === b.source.path ? a.start - b.start : a.source.path < b.source.path ? -1 : 1;
}

/** An insertion that falls inside a removal goes to its start. */
function fitted(insertion: Edit, edits: readonly Edit[]): Edit {
  const around = edits.find((other) => other.text === '' && conflict(insertion, other))?.range;
  return around ? { ...insertion, range: { ...around, end: around.start } } : insertion;
}

/** Also removes what is no longer used, and names what it leaves. `added` is the text of the new blocks. */
function withTidying(
  unguarding: Unguarding,
  failing: readonly BlockAt<Resource>[],
  added: string,
  guard: Range | undefined,
): { edits: Edit[]; unused: string[] } {
  const { changes } = unguarding;
  const { locals, lookups } = unusedAfter(unguarding, added);
  const ranges = [...locals.map(({ attribute }) => attribute), ...lookups.map(({ block }) => block.block)];
  const lineOf = ({ source }: Range, offset: number): number => positionAt(source, offset).line;
  const isNear = (range: Range): boolean =>
    range.source === guard?.source && Math.abs(lineOf(range, range.end) - lineOf(guard, guard.start)) <= NEAR_LINES;
  const isOneClick = [...changes.values()].every(({ node }) => !node.caller);
  const canGo = ranges.every((range) => !range.source.path.endsWith('.json') && (!isOneClick || isNear(range)));
  if (failing.length === 0 && !canGo) {
    const unused = [
      ...locals.map(({ attribute }) => `local.${attribute.name}`),
      ...lookups.map(({ block }) => block.address),
    ];
    return { edits: editsFor(changes, []), unused };
  }
  for (const { node, attribute } of locals) changes.set(attribute, { node, value: undefined });
  const removed = distinctBy([...lookups, ...failing], ({ block }) => block);
  return { edits: editsFor(changes, removed), unused: [] };
}

function notesFor(
  members: readonly BlockAt[],
  { changes }: Unguarding,
  adoptions: readonly Adoption[],
  unused: readonly string[],
): string[] {
  const hasImports = adoptions.some(({ block }) => block);
  const shared = [...changes.values()].find(({ node }) => node.caller);
  const notes = [
    members.length > 1 && `this one fix covers ${listed(members.map(addressOf), MOST_NAMED)}, which share the guard`,
    ...adoptions.map(({ note }) => note),
    hasImports && shared && `every root that calls ${shared.node.module.directory} needs its own \`import\` block`,
    unused.length > 0 && `nothing uses ${listed(unused, MOST_NAMED)} any more`,
  ];
  return distinct(notes.filter((note) => typeof note === 'string'));
}

function snippetFor({ scope, block }: Guarded): string | undefined {
  if (block.mode === 'module') return undefined;
  const key = block.repetition?.kind === 'count' ? '[0]' : block.repetition?.kind === 'for_each' ? '["KEY"]' : '';
  const to = inModule(scope.address, block.address) + key;
  const where = 'toset(terraform.workspace == "WHERE IT EXISTS" ? ["ITS ID"] : [])';
  const attributes = { for_each: where, to, id: 'each.value' };
  return cannotBeImported(block.type) ? undefined : writeBlocks([{ type: 'import', attributes }]);
}
