import type { DeploymentContext } from '../../engine/context.ts';
import type { Migration } from './across-roots.ts';
import { leftoversOf, type Described } from './leftovers.ts';
import { blocksFor, moveFix } from './move-fix.ts';
import { chainOf, isLookup, type Declared } from './objects.ts';
import type { Pair } from './pairing.ts';
import { mayShift, shiftsIn, type Shift } from './shifts.ts';
import { statementsFor, type Statement } from './statements.ts';
import { compare, type Comparison } from './within-root.ts';
import type { Rule } from '../../engine/rule.ts';
import { suspectAt, type Description, type Suspect } from '../../engine/suspect.ts';
import type { BlockInstance } from '../../eval/block-instance.ts';
import { withdrawn } from '../../fixes/advice.ts';
import { movedBlock } from '../../fixes/moves.ts';
import { writeBlocks } from '../../fixes/syntax/blocks.ts';
import { inModule, outermostBlock, printAddress, printBlockAddress, withoutKeys } from '../../model/address.ts';
import { titleOf } from '../../model/deployment.ts';
import type { Finding } from '../../model/finding.ts';
import { groupsOf } from '../../model/group.ts';
import type { Handover, InDeployment, Transfer } from '../../model/handover.ts';
import { listed } from '../../model/listed.ts';
import type { Range } from '../../model/range.ts';
import { blockAt } from '../../semantic/module.ts';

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
  description: Omit<Description, 'rule' | 'at'>,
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
  const isLibrary = context.deployment.origin.kind === 'library';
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
  if (context.scenario || (!context.former && !context.plan)) return [];
  const { root, former, plan, evaluation } = context;
  const revision = { root, former, plan };
  const comparison = compare(revision, evaluation);
  const { changes, pairs, ambiguous, evidence } = comparison;
  context.leftovers = leftoversOf(revision, comparison);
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

/** What is said of objects that go from one deployment into one block of another. */
export function describeTransfers(
  transfers: readonly [Transfer<Handover & InDeployment>, ...Transfer<Handover & InDeployment>[]],
  isAmbiguous: boolean,
): Pick<Finding, 'rule' | 'severity' | 'message' | 'notes' | 'destroys' | 'address' | 'cause'> & {
  readonly label: string;
} {
  const [{ from, to }] = transfers;
  const [giver, taker] = [from, to].map(({ root, environment }) => `\`${titleOf({ root, environment })}\``);
  const isImported = transfers.some((one) => one.to.action === 'import');
  const [old, now] = [sources(transfers), targets(transfers)].map((addresses) => listed(addresses, MOST_NAMED));
  const what = isAmbiguous ? 'what may be the same' : transfers.length === 1 ? 'the same object' : 'the same objects';
  const isCertain = transfers.every((one) => one.from.isGlobal && one.to.ids.length > 0);
  return {
    rule: destroyRecreate.name,
    address: withoutKeys(from.address),
    cause: `${to.root} ${outermostBlock(to.address)}`,
    severity: isImported && !isAmbiguous ? 'error' : 'warning',
    message: `${giver} would destroy ${old}, while ${taker} ${to.isKept ? 'manages' : isImported ? 'imports' : 'creates'} ${what} as ${now}`,
    label: `${giver} has this object in its state, and no longer declares it`,
    notes: isCertain ? [] : ['this assumes that both roots are applied to the same account'],
    destroys: sources(transfers),
  };
}

/** The root's own resource or module call by which an object enters a deployment. */
export function arrivalOf({ side, address }: Described): Range {
  const { module } = side.revision.root.tree;
  const block = blockAt(module, outermostBlock(address));
  if (!block) throw new Error(`no block declares ${address}`);
  return block.block.header;
}

/** Where the run does not check the root that destroys, that one's state may well have let go of the objects already. */
export function migrationFinding({ transfers, isAmbiguous, fix }: Migration, isGiverChecked: boolean): Finding {
  const [{ from, to }] = transfers;
  const { label, ...description } = describeTransfers(transfers, isAmbiguous);
  const isGuess = [from, to].some(
    ({ side }) => side.evidence === 'source' && side.revision.root.deployment.origin.guessed,
  );
  return {
    ...description,
    severity: isGiverChecked && !isGuess ? description.severity : 'warning',
    destroyedBy: isGiverChecked ? undefined : from.root,
    at: { range: arrivalOf(to), text: label },
    related: [],
    evidence: from.side.evidence,
    help: fix.title,
    fix: { ...fix, needsBase: true, otherRoots: [from.root, to.root] },
  };
}

export const destroyRecreate: Rule = {
  name: 'destroy-recreate',
  summary: 'A refactoring destroys an object and creates the same one at another address',
  lendsFixTo: ['import-existing'],
  neverOld: true,
  check,
  watches: () => false,
};
