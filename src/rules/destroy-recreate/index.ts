import type { DeploymentContext } from '../../engine/context.ts';
import { acrossRoots } from './across-roots.ts';
import { blocksFor, moveFix } from './move-fix.ts';
import { chainOf, isLookup, type Declared } from './objects.ts';
import type { Pair } from './pairing.ts';
import { mayShift, shiftsIn, type Shift } from './shifts.ts';
import { statementsFor, type Statement } from './statements.ts';
import type { Transfer } from './transfers.ts';
import { comparisonOf } from './unpaired.ts';
import type { Comparison } from './within-root.ts';
import type { Rule } from '../../engine/rule.ts';
import { suspectAt, type FindingDraft, type Suspect } from '../../engine/suspect.ts';
import type { BlockInstance } from '../../eval/block-instance.ts';
import { withdrawn } from '../../fixes/advice.ts';
import { movedBlock } from '../../fixes/moves.ts';
import { writeBlocks } from '../../fixes/syntax/blocks.ts';
import { inModule, printAddress, printBlockAddress } from '../../model/address.ts';
import { groupsOf } from '../../model/group.ts';
import { listed } from '../../model/listed.ts';
import { insteadOfDataLoss } from '../shared/loss-finding.ts';

const MOST_NAMED = 3;
const BY_HAND = 'add a `moved` block for each object that is meant to be kept';

const distinct = (addresses: readonly string[]): string[] => [...new Set(addresses)];
const sources = (pairs: readonly Transfer<{ address: string }>[]): string[] =>
  distinct(pairs.map(({ from }) => from.address));
const targets = (pairs: readonly Transfer<{ address: string }>[]): string[] =>
  distinct(pairs.map(({ to }) => to.address));

function suspect(
  { scope, block }: BlockInstance,
  label: string,
  { evidence }: Comparison,
  description: Omit<FindingDraft, 'rule' | 'at'>,
): Suspect {
  const at = { range: block.block.header, text: label };
  const finding = {
    rule: destroyRecreate.name,
    severity: 'warning' as const,
    at,
    evidence,
    help: description.fix?.title,
  };
  return suspectAt({ scope, address: block.address }, { ...finding, ...description });
}

function recreated(from: readonly string[], to: readonly string[], isOne: boolean): string {
  const again = isOne ? 'the same object created again as' : 'the same objects created again as';
  return `${listed(from, MOST_NAMED)} would be destroyed, and ${again} ${listed(to, MOST_NAMED)}`;
}

function moved(
  statements: readonly [Statement, ...Statement[]],
  comparison: Comparison,
  context: DeploymentContext,
): Suspect {
  const [{ beside }] = statements;
  const pairs = statements.flatMap((one) => one.pairs);
  const ends = (end: 'from' | 'to'): string[] =>
    statements.map((one) => inModule(beside.scope.configAddress, printAddress(one[end])));
  const isLibrary = context.deployment.standing === 'library';
  return suspect(beside, 'the state has no object at this address', comparison, {
    message: recreated(ends('from'), ends('to'), pairs.length === 1),
    notes: isLibrary ? ['this happens to every caller that upgrades to this version of the module'] : [],
    destroys: sources(pairs),
    fix: moveFix(statements, comparison, context),
  });
}

/** The innermost block on the way to an object that is the user's own. */
function ownBlockOf({ instance }: Declared): BlockInstance {
  return chainOf(instance).findLast(({ scope }) => !scope.node.installedBy) ?? instance;
}

function byOwnBlock<One extends Shift>(pairs: readonly One[]): [One, ...One[]][] {
  return [...groupsOf(pairs, ({ to }) => ownBlockOf(to).configAddress).values()];
}

function unmovable(pairs: readonly [Pair, ...Pair[]], reason: string, comparison: Comparison): Suspect {
  const snippet = writeBlocks(blocksFor(pairs.map(({ from, to }) => ({ from: from.steps, to: to.steps }))));
  return suspect(ownBlockOf(pairs[0].to), 'the state has no object at this address', comparison, {
    message: recreated(sources(pairs), targets(pairs), pairs.length === 1),
    destroys: sources(pairs),
    cause: 'by hand',
    fix: withdrawn({ title: BY_HAND, snippet }, reason),
  });
}

function unclear(pairs: readonly [Pair, ...Pair[]], comparison: Comparison): Suspect {
  const snippet = writeBlocks(
    targets(pairs)
      .slice(0, MOST_NAMED)
      .map((to) => movedBlock('<old address>', to)),
  );
  const reason = 'the match is ambiguous, as more than one object has the same arguments';
  return suspect(ownBlockOf(pairs[0].to), 'has the arguments of an object that is destroyed', comparison, {
    message: `${listed(sources(pairs), MOST_NAMED)} would be destroyed and ${listed(targets(pairs), MOST_NAMED)} created with the same arguments, but it is not clear which is which`,
    destroys: sources(pairs),
    cause: 'ambiguous',
    fix: withdrawn({ title: BY_HAND, snippet }, reason),
  });
}

function rekeyed(object: Declared, comparison: Comparison): Suspect {
  const address = printBlockAddress(object.steps);
  const snippet = writeBlocks([movedBlock('<old address>', '<new address>')]);
  return suspect(ownBlockOf(object), 'its instances get other keys', comparison, {
    message: `every instance of \`${address}\` would be destroyed and created again, as the change to or from \`for_each\` gives it a new key`,
    destroys: [address],
    cause: 'new keys',
    fix: withdrawn({ title: BY_HAND, snippet }, 'the keys depend on values that the check was not given'),
  });
}

function shifted(shifts: readonly [Shift, ...Shift[]], comparison: Comparison): Suspect {
  const isNumbered = shifts.every(({ to }) => to.steps.some(({ key }) => typeof key === 'number'));
  const title = isNumbered
    ? 'first change `count` to `for_each` with a `moved` block for each instance, and then change the list'
    : 'give each object an address that no other has had, and add a `moved` block for it';
  return suspect(
    ownBlockOf(shifts[0].to),
    isNumbered ? 'its objects get other indexes' : 'takes over an object of another address',
    comparison,
    {
      message: recreated(sources(shifts), targets(shifts), shifts.length === 1),
      destroys: sources(shifts),
      cause: 'shifted',
      fix: withdrawn({ title }, 'a `moved` block cannot move an object from or to an address that stays in use'),
    },
  );
}

function check(context: DeploymentContext): Suspect[] {
  if (!context.former && !context.plan) return [];
  const { root, plan, evaluation } = context;
  const comparison = comparisonOf(context);
  const { changes, pairs, ambiguous, evidence } = comparison;
  // The state's values pair what the source cannot, and hold the IDs that another root may import.
  const unpaired = changes.destroyed.filter((object) => !isLookup(object)).length - pairs.length;
  if (plan && evidence === 'plan' && (unpaired > 0 || mayShift(plan))) context.wantsPlanValues = true;

  const { statements, unwritten } = statementsFor(comparison, root.tree);
  return [
    ...[...groupsOf(statements, ({ beside }) => beside.configAddress).values()].map((one) =>
      moved(one, comparison, context),
    ),
    ...byOwnBlock([...unwritten.keys()]).map((one) => unmovable(one, unwritten.get(one[0]) ?? '', comparison)),
    ...byOwnBlock(ambiguous).map((one) => unclear(one, comparison)),
    ...byOwnBlock(shiftsIn(comparison, plan, evaluation)).map((one) => shifted(one, comparison)),
    ...changes.rekeyed.map((object) => rekeyed(object, comparison)),
  ];
}

export const destroyRecreate: Rule = {
  name: 'destroy-recreate',
  summary: 'A refactoring destroys an object and creates the same one at another address',
  supersedes: { 'data-loss': insteadOfDataLoss },
  whenOld: 'new',
  check,
  join: acrossRoots,
};
