import type { Expression } from '../../hcl/ast.ts';
import { allAttributes, childrenOf } from '../../hcl/walk.ts';
import { inModule } from '../../model/address.ts';
import { pluralLookup, singularLookup } from '../../providers/index.ts';
import { addressOf, type BlockAt, type ModuleNode } from '../../semantic/graph.ts';
import type { RepeatableBlock, Resource } from '../../semantic/module.ts';
import { referencesIn } from '../../semantic/references.ts';
import { blocksBehind, sourcesOf } from '../../flow/sources.ts';
import { refuse } from '../advice.ts';
import { everyBlock, resourcesOf } from '../modules.ts';
import { EMPTY, givesNoInstances } from '../syntax/nodes.ts';
import { print } from '../syntax/print.ts';
import type { Absence } from './absence.ts';
import { findAbsence, inspect, pinBlock, type AttributeRewrites } from './guards.ts';

/** The blocks that one guard switches, and the changes that make them unconditional. */
export interface Unguarding {
  readonly absence: Absence;
  readonly members: readonly BlockAt[];
  readonly changes: AttributeRewrites;
}

/** What may tie a guarded block to another. */
interface Guarded extends BlockAt {
  readonly address: string;
  readonly isUnstable: boolean;
  /** The lookups see its own type, so it has a fix of its own. */
  readonly isSeen: boolean;
  readonly tests: readonly string[];
  readonly refersTo: ReadonlySet<string>;
}

function guardOf({ repetition }: RepeatableBlock): Expression {
  return repetition?.attribute.value ?? EMPTY;
}

export function isSeenBy(lookups: Iterable<Resource>, type: string): boolean {
  return [...lookups].some((lookup) =>
    (pluralLookup(lookup.type)?.lists ?? singularLookup(lookup.type)?.reads)?.includes(type),
  );
}

/** The addresses of the blocks that a block's arguments lead to. */
export function referredToBy({ node, block }: BlockAt): Set<string> {
  return new Set(
    allAttributes(block.block).flatMap(({ value }) => [
      ...blocksBehind(node, value).map(addressOf),
      ...referencesIn(value).map(({ address }) => inModule(node.address, address)),
    ]),
  );
}

/** The operands of a guard's operators that read a lookup, such as `local.exists` and `length(data.t.n.ids)`. */
function testsIn(node: ModuleNode, term: Expression, absence: Absence): string[] {
  if (!absence.affects(node, term)) return [];
  const isOperator = ['group', 'unary', 'binary', 'conditional'].includes(term.kind);
  return isOperator ? childrenOf(term).flatMap((child) => testsIn(node, child, absence)) : [print(term)];
}

/** The same from either side, so that every finding in a group comes to the same group. */
function goTogether(one: Guarded, other: Guarded, absence: Absence): boolean {
  const isTied = !one.isSeen || !other.isSeen || one.refersTo.has(other.address) || other.refersTo.has(one.address);
  if (one.isUnstable && other.isUnstable && isTied) return true;
  // One whose feature is off in this environment was not seen to come and go, but it makes the same test.
  const sharesTest = one.node === other.node && one.tests.some((test) => other.tests.includes(test));
  return sharesTest && !givesNoInstances(inspect(other.node, guardOf(other.block), absence));
}

function gather(first: BlockAt, absence: Absence, unstable: readonly string[]): Unguarding {
  const isFallible = [...absence.lookups].some(({ type }) => singularLookup(type));
  const described = ({ node, block }: BlockAt): Guarded => ({
    node,
    block,
    address: addressOf({ node, block }),
    isUnstable: unstable.includes(addressOf({ node, block })),
    isSeen: block.mode !== 'module' && isSeenBy(absence.lookups, block.type),
    tests: testsIn(node, guardOf(block), absence),
    refersTo: referredToBy({ node, block }),
  });
  const members = [described(first)];
  const outside = new Set(
    everyBlock(first.node.root)
      .filter((other) => other.block.mode !== 'data' && addressOf(other) !== addressOf(first))
      .filter(({ node, block }) => absence.affects(node, guardOf(block)))
      .map(described),
  );
  const changes: AttributeRewrites = new Map();
  for (const member of members) {
    pinBlock(member, absence, changes, isFallible);
    const isSwitched = ({ node, block }: BlockAt): boolean =>
      block === member.block ||
      sourcesOf(node, guardOf(block)).some((source) =>
        source.kind === 'input'
          ? changes.has(source.attribute)
          : source.kind === 'block' && source.block === member.block,
      );
    for (const other of outside) {
      if (!isFallible && !isSwitched(other) && !goTogether(member, other, absence)) continue;
      members.push(other);
      outside.delete(other);
    }
  }
  if (changes.size === 0 && !isFallible) refuse('its instances follow those of another block: fix that one');
  return { absence, members, changes };
}

/** The lookups in a block's guard that list objects of its own type. */
function ownLookups(at: BlockAt): Resource[] {
  const types = resourcesOf(at).map(({ block }) => block.type);
  return blocksBehind(at.node, guardOf(at.block)).flatMap(({ block }) =>
    pluralLookup(block.type)?.lists.some((type) => types.includes(type)) ? block : [],
  );
}

/**
 * Takes the lookups out of the guard of `first`, and out of those that cannot be left behind: blocks that come and
 * go with it, and blocks whose guard is the very text that changes.
 */
export function unguard(first: BlockAt, lookups: readonly Resource[], unstable: readonly string[]): Unguarding {
  let unguarding = gather(first, findAbsence(first, lookups), unstable);
  // A member may look for its own object too, as in `local.create_vpc && length(data.aws_subnets.x.ids) == 0`.
  for (;;) {
    const { absence, members } = unguarding;
    const more = members
      .map(ownLookups)
      .filter((own) => !own.some((lookup) => absence.lookups.has(lookup)))
      .flat();
    if (more.length === 0 || !absence.listsNothing) return unguarding;
    unguarding = gather(first, absence.including(more), unstable);
  }
}
