import type { DeploymentContext } from '../../engine/context.ts';
import type { Rule } from '../../engine/rule.ts';
import { witnessOf } from '../../scenarios/scenario.ts';
import { suspectAt, type Suspect } from '../../engine/suspect.ts';
import { acrossRoots } from './across-roots.ts';
import { conflictsAmong } from './holds.ts';
import { argumentSource } from '../../eval/arguments.ts';
import type { BlockInstance } from '../../eval/block-instance.ts';
import type { Inputs } from '../../eval/cell.ts';
import { allAttributes } from '../../hcl/walk.ts';
import type { Range } from '../../model/range.ts';
import { providerOf, type Claim } from '../../providers/index.ts';
import type { BlockAt } from '../../semantic/graph.ts';
import type { ModuleTree } from '../../semantic/module.ts';
import { blocksBehind } from '../../semantic/sources.ts';
import { contestsOf, type Contest } from '../../simulate/claims.ts';
import { duplicatesIn, type Duplicates } from '../../simulate/identities.ts';
import { inventoryOf, managedInstances } from '../../simulate/inventory.ts';

/** A conflict for which the root declares both sides. With `blocks`, only those can take part. */
type Possible = Pick<Duplicates, 'conflict'> & Partial<Duplicates>;

const conflictsByTree = new WeakMap<ModuleTree, readonly Possible[]>();

function possibleConflicts(tree: ModuleTree): readonly Possible[] {
  const { managedTypes } = inventoryOf(tree);
  const conflicts = conflictsByTree.get(tree) ?? [
    ...conflictsAmong(managedTypes).map((conflict) => ({ conflict })),
    ...duplicatesIn(tree),
  ];
  conflictsByTree.set(tree, conflicts);
  return conflicts;
}

function keyArgument({ block }: BlockInstance, { key }: Claim): Range {
  return key.flat().flatMap((name) => argumentSource(block.arguments, name) ?? [])[0] ?? block.block.header;
}

/** The inputs that could take its claim away. */
function switchesOf(instance: BlockInstance | undefined, claim?: Claim): Inputs {
  if (!instance) return 0n;
  const cells = [
    instance.scope.repetition(instance.block),
    claim?.through ? instance.argument(claim.through) : undefined,
  ];
  return cells.reduce((bits, cell) => bits | (cell?.inputs ?? 0n), switchesOf(instance.scope.caller));
}

/**
 * A module may offer two styles behind two switches, of which a team picks one. And two blocks of one type, with
 * the example values of a scenario, may share a name that real values would not.
 */
function isPlausible(
  { conflict, owner, rival }: Contest,
  { evaluation: { changed }, scenario }: DeploymentContext,
): boolean {
  if (!scenario) return true;
  const [ofOwner, ofRival] = [switchesOf(owner, conflict.owner) & changed, switchesOf(rival, conflict.rival) & changed];
  if (conflict.owner.type === conflict.rival.type && scenario.settings.some(({ isMadeUp }) => isMadeUp)) return false;
  return (ofOwner & ofRival) === ofOwner || (ofOwner & ofRival) === ofRival;
}

function partiesOf({ owner, rival }: Contest): string {
  return owner.configAddress === rival.configAddress
    ? `two instances of \`${rival.configAddress}\``
    : `\`${rival.configAddress}\` and \`${owner.configAddress}\``;
}

function describe(contest: Contest): Suspect {
  const { conflict, owner, rival } = contest;
  const { through, type } = conflict.owner;
  const source = through === undefined ? undefined : argumentSource(owner.block.arguments, through);
  const claim = source && 'header' in source ? source.header : (source ?? keyArgument(owner, conflict.owner));
  const undoes = through
    ? `every apply removes what \`${through}\` does not list`
    : 'every apply overwrites what the other wrote';
  const suspect = suspectAt(
    { scope: rival.scope, address: rival.block.address },
    {
      rule: ownershipConflict.name,
      severity: providerOf(type)?.neverRun ? 'warning' : 'error',
      message: `${partiesOf(contest)} undo each other at every apply: both manage ${conflict.subject}`,
      at: { range: keyArgument(rival, conflict.rival), text: 'this names the object that they share' },
      related: owner.block === rival.block ? [] : [{ range: claim, text: undoes }],
      help: conflict.help,
      cause: conflict.subject,
    },
  );
  return { ...suspect, switches: switchesOf(owner, conflict.owner) | switchesOf(rival, conflict.rival) };
}

/** Nothing was run to show that two blocks with one ID fight, so they are a warning. */
function describeDuplicate(contest: Contest): Suspect {
  const { conflict, owner, rival } = contest;
  const suspect = describe(contest);
  const message = `${partiesOf(contest)} manage the same object, so the one that is created second fails`;
  const related =
    owner.block === rival.block
      ? []
      : [{ range: keyArgument(owner, conflict.owner), text: 'this names the same object' }];
  const notes = ['if both are in the state already, each apply overwrites what the other wrote'];
  return {
    ...suspect,
    finding: { ...suspect.finding, severity: 'warning', ...(!conflict.agreeOn && { message, related, notes }) },
  };
}

function isUndecided({ scope, block }: BlockInstance): boolean {
  return !scope.instances(block);
}

/** Two blocks whose instances we cannot count may never exist together, unless the rival refers to the owner. */
function inSomeInstance(contest: Contest): Suspect[] {
  const { owner, rival } = contest;
  const sources = allAttributes(rival.block.arguments).flatMap(({ value }) => blocksBehind(rival.scope.node, value));
  if (isUndecided(owner) && !sources.some(({ block }) => block === owner.block)) return [];
  const suspect = describe(contest);
  const witness = witnessOf([], [(isUndecided(rival) ? rival : owner).configAddress]);
  return [{ ...suspect, finding: { ...suspect.finding, severity: 'warning', witness } }];
}

function check(context: DeploymentContext): Suspect[] {
  const { evaluation, root, scenario } = context;
  const conflicts = possibleConflicts(root.tree);
  if (conflicts.length === 0) return [];
  const types = new Set(conflicts.flatMap(({ conflict: { owner, rival } }) => [owner.type, rival.type]));
  const certain = managedInstances(evaluation, types);
  const possible = scenario ? certain : managedInstances(evaluation, types, { withUndecided: true });
  return conflicts.flatMap(({ conflict, blocks }) => {
    const { type } = conflict.owner;
    const named = blocks && new Map([[type, certain.get(type)?.filter(({ block }) => blocks.has(block)) ?? []]]);
    const contests = contestsOf(conflict, named ?? (type === conflict.rival.type ? certain : possible));
    return contests
      .filter((contest) => isPlausible(contest, context))
      .flatMap((contest) => {
        if (named) return describeDuplicate(contest);
        return isUndecided(contest.owner) || isUndecided(contest.rival) ? inSomeInstance(contest) : describe(contest);
      });
  });
}

function watches({ node, block }: BlockAt): boolean {
  const takesPart = ({ conflict: { owner, rival }, blocks }: Possible): boolean =>
    blocks?.has(block) ?? (block.mode === 'managed' && [owner.type, rival.type].includes(block.type));
  return possibleConflicts(node.root.tree).some(takesPart);
}

export const ownershipConflict: Rule = {
  name: 'ownership-conflict',
  summary: 'Two blocks manage the same thing and undo each other',
  watches,
  check,
  join: acrossRoots,
};
