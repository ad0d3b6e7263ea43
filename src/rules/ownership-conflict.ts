import type { DeploymentContext } from '../engine/context.ts';
import type { Rule } from '../engine/rule.ts';
import { suspectAt, type Suspect } from '../engine/suspect.ts';
import { argumentSource } from '../eval/arguments.ts';
import type { BlockInstance } from '../eval/block-instance.ts';
import type { Inputs } from '../eval/cell.ts';
import type { Range } from '../model/range.ts';
import { conflictsOwnedBy, providerOf, type Claim, type Conflict } from '../providers/index.ts';
import type { BlockAt } from '../semantic/graph.ts';
import type { ModuleTree } from '../semantic/module.ts';
import { contestsOf, type Contest } from '../simulate/claims.ts';
import { inventoryOf, managedInstances } from '../simulate/inventory.ts';

const conflictsByTree = new WeakMap<ModuleTree, readonly Conflict[]>();

/** Those for which the root declares both sides. */
function possibleConflicts(tree: ModuleTree): readonly Conflict[] {
  const { managedTypes } = inventoryOf(tree);
  const conflicts =
    conflictsByTree.get(tree) ??
    [...managedTypes].flatMap(conflictsOwnedBy).filter(({ rival }) => managedTypes.has(rival.type));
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

function describe({ conflict, owner, rival }: Contest): Suspect {
  const { through, type } = conflict.owner;
  const source = through === undefined ? undefined : argumentSource(owner.block.arguments, through);
  const claim = source && 'header' in source ? source.header : (source ?? keyArgument(owner, conflict.owner));
  const parties =
    owner.configAddress === rival.configAddress
      ? `two instances of \`${rival.configAddress}\``
      : `\`${rival.configAddress}\` and \`${owner.configAddress}\``;
  const undoes = through
    ? `every apply removes what \`${through}\` does not list`
    : 'every apply overwrites what the other wrote';
  const suspect = suspectAt(
    { scope: rival.scope, address: rival.block.address },
    {
      rule: ownershipConflict.name,
      severity: providerOf(type)?.neverRun ? 'warning' : 'error',
      message: `${parties} undo each other at every apply: both manage ${conflict.subject}`,
      at: { range: keyArgument(rival, conflict.rival), text: 'this names the object that they share' },
      related: owner.block === rival.block ? [] : [{ range: claim, text: undoes }],
      help: conflict.help,
      cause: conflict.subject,
    },
  );
  return { ...suspect, switches: switchesOf(owner, conflict.owner) | switchesOf(rival, conflict.rival) };
}

function check(context: DeploymentContext): Suspect[] {
  const conflicts = possibleConflicts(context.root.tree);
  if (conflicts.length === 0) return [];
  const objects = managedInstances(
    context.evaluation,
    new Set(conflicts.flatMap(({ owner, rival }) => [owner.type, rival.type])),
  );
  return conflicts
    .flatMap((conflict) => contestsOf(conflict, objects))
    .filter((contest) => isPlausible(contest, context))
    .map(describe);
}

function watches({ node, block }: BlockAt): boolean {
  const takesPart = ({ owner, rival }: Conflict): boolean =>
    block.mode === 'managed' && [owner.type, rival.type].includes(block.type);
  return possibleConflicts(node.root.tree).some(takesPart);
}

export const ownershipConflict: Rule = {
  name: 'ownership-conflict',
  summary: 'Two blocks manage the same thing and undo each other',
  watches,
  check,
};
