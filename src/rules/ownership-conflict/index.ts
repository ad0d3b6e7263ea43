import type { DeploymentContext } from '../../engine/context.ts';
import type { Rule } from '../../engine/rule.ts';
import { suspectIn, type Suspect } from '../../engine/suspect.ts';
import type { BlockInstance } from '../../eval/block-instance.ts';
import type { Inputs } from '../../eval/cell.ts';
import { blocksBehind } from '../../flow/sources.ts';
import { managedInstances, type Objects } from '../../forecast/simulation/inventory.ts';
import { allAttributes, writtenAlong } from '../../hcl/walk.ts';
import { groupsOf } from '../../model/group.ts';
import { canonical } from '../../objects/canonical.ts';
import { argumentsOf } from '../../objects/sources.ts';
import { argumentsIn, importIdOf, providerOf, type Conflict } from '../../providers/index.ts';
import { witnessOf } from '../../scenarios/scenario.ts';
import type { BlockAt } from '../../semantic/graph.ts';
import { acrossRoots } from './across-roots.ts';
import { harmOf } from './agreement.ts';
import { candidatesIn, namingArguments } from './candidates.ts';
import {
  claimsOnObject,
  claimsOnPart,
  contestsAmong,
  labelOf,
  switchesOf,
  takesSide,
  type Claim,
  type Contest,
} from './claims.ts';

/** The inputs that could take a claim away. */
function inputsOf({ instance, conflict, role }: Claim): Inputs {
  const through = role && conflict?.[role].through;
  return switchesOf(instance) | ((through ? instance.argument(through)?.inputs : undefined) ?? 0n);
}

/**
 * A module may offer two styles behind two switches, of which a team picks one. And two blocks of one type, with
 * the example values of a scenario, may share a name that real values would not.
 */
function isPlausible({ earlier, later }: Contest, { evaluation: { changed }, scenario }: DeploymentContext): boolean {
  if (!scenario) return true;
  if (earlier.type === later.type && scenario.settings.some(({ isMadeUp }) => isMadeUp)) return false;
  const [one, other] = [inputsOf(earlier) & changed, inputsOf(later) & changed];
  return (one & other) === one || (one & other) === other;
}

function isUndecided({ scope, block }: BlockInstance): boolean {
  return !scope.instances(block);
}

/** Two blocks whose instances we cannot count may never exist together, unless the rival refers to the owner. */
function mayExistTogether({ earlier: { instance: owner }, later: { instance: rival } }: Contest): boolean {
  if (!isUndecided(owner)) return true;
  const sources = allAttributes(rival.block.arguments).flatMap(({ value }) => blocksBehind(rival.scope.node, value));
  return sources.some(({ block }) => block === owner.block);
}

function describe(contest: Contest): Suspect {
  const { earlier, later } = contest;
  const [owner, rival, { conflict }] = [earlier.instance, later.instance, later];
  const parties =
    owner.configAddress === rival.configAddress
      ? `two instances of \`${rival.configAddress}\``
      : `\`${rival.configAddress}\` and \`${owner.configAddress}\``;
  const [fails, subject] = [harmOf(contest) === 'fails', conflict?.subject ?? 'one object'];
  const through = conflict?.owner.through;
  const range = through && writtenAlong(owner.block.arguments, [through]);
  const other = range
    ? { range, text: `every apply removes what \`${through}\` does not list` }
    : labelOf(earlier, fails ? 'this names the same object' : 'every apply overwrites what the other wrote');
  const undecided = [rival, owner].find(isUndecided);
  const suspect = suspectIn(rival.scope, rival.block.address, {
    rule: 'ownership-conflict',
    // Nothing was run to show that two blocks with one name fight, so they are a warning.
    severity: !conflict || undecided || providerOf(earlier.type)?.neverRun ? 'warning' : 'error',
    message: fails
      ? `${parties} manage the same object, so the one that is created second fails`
      : `${parties} undo each other at every apply: both manage ${subject}`,
    at: labelOf(later, 'this names the object that they share'),
    related: owner.block === rival.block ? [] : [other],
    notes: fails ? ['if both are in the state already, each apply overwrites what the other wrote'] : [],
    help:
      conflict?.help ??
      `keep one of the two, or give each its own \`${namingArguments(later.type).reverse().join('` or `')}\``,
    cause: subject,
    ...(undecided && { witness: witnessOf([], [undecided.configAddress]) }),
  });
  return { ...suspect, switches: inputsOf(earlier) | inputsOf(later) };
}

/** Of two of one type, the later is the rival. */
function inOrder(objects: Objects, type: string): BlockInstance[] {
  return (objects.get(type) ?? [])
    .filter((one) => !isUndecided(one))
    .sort(({ scope, block: { block: a } }, { scope: other, block: { block: b } }) =>
      scope === other && a.source === b.source ? a.start - b.start : 0,
    );
}

function partiesTo({ owner, rival }: Conflict, objects: Objects): BlockInstance[] {
  if (owner.type === rival.type) return (objects.get(owner.type)?.length ?? 0) > 1 ? inOrder(objects, owner.type) : [];
  const owners = objects.get(owner.type)?.filter((one) => takesSide(one, owner)) ?? [];
  return owners.length > 0 ? [...owners, ...(objects.get(rival.type) ?? [])] : [];
}

/** One argument after another tells most objects apart, at a fraction of the cost of their identities. */
function sharingAName(type: string, instances: readonly BlockInstance[]): BlockInstance[] {
  const paths = new Set([...namingArguments(type).reverse(), ...argumentsIn(importIdOf(type)?.id ?? '')]);
  let groups = [instances];
  for (const path of paths) {
    groups = groups.flatMap((group) => {
      const byValue = groupsOf(group, (one) => canonical(argumentsOf(one)(path) ?? ''));
      // An argument that is left out may stand for any value.
      return (byValue.has('') ? [group] : [...byValue.values()]).filter(({ length }) => length > 1);
    });
  }
  return groups.flat();
}

function check(context: DeploymentContext): Suspect[] {
  const { evaluation, root, scenario } = context;
  const { conflicts, repeated, namesakes } = candidatesIn(root.tree);
  const named = scenario ? [...namesakes].flatMap((block) => (block.mode === 'managed' ? block.type : [])) : repeated;
  const types = new Set([...named, ...conflicts.flatMap(({ owner, rival }) => [owner.type, rival.type])]);
  if (types.size === 0) return [];
  const objects = managedInstances(evaluation, types, { withUndecided: !scenario });
  const isCompared = ({ block }: BlockInstance): boolean => !scenario || namesakes.has(block);
  const claims = [
    ...conflicts.flatMap((conflict) => partiesTo(conflict, objects).flatMap((one) => claimsOnPart(one, conflict))),
    ...[...new Set(named)].flatMap((type) =>
      sharingAName(type, inOrder(objects, type).filter(isCompared)).flatMap(claimsOnObject),
    ),
  ];
  const isHarmful = (contest: Contest): boolean =>
    contest.later.role !== 'owner' && ['undone', 'fails'].includes(harmOf(contest) ?? '');
  return contestsAmong(claims, isHarmful)
    .filter((contest) => isPlausible(contest, context) && mayExistTogether(contest))
    .map(describe);
}

function watches({ node, block }: BlockAt): string[] {
  const { owners, namesakes } = candidatesIn(node.root.tree);
  if (block.mode !== 'managed') return [];
  return [...(owners.get(block.type) ?? []), ...(namesakes.has(block) ? [block.type] : [])];
}

export const ownershipConflict: Rule = {
  name: 'ownership-conflict',
  summary: 'Two blocks manage the same thing and undo each other',
  watches,
  check,
  join: acrossRoots,
};
