import type { DeploymentContext } from '../../engine/context.ts';
import type { Rule } from '../../engine/rule.ts';
import { suspectIn, type FindingDraft, type Suspect } from '../../engine/suspect.ts';
import type { BlockInstance } from '../../eval/block-instance.ts';
import { chainOf } from '../../eval/instance-at.ts';
import { withdrawn } from '../../fixes/advice.ts';
import { movedBlock } from '../../fixes/moves.ts';
import { writeBlocks } from '../../fixes/syntax/blocks.ts';
import { inModule, printAddress } from '../../model/address.ts';
import { groupBy } from '../../model/group.ts';
import { listed } from '../../model/listed.ts';
import { insteadOfDataLoss } from '../shared/loss-finding.ts';
import { acrossRoots } from './across-roots.ts';
import { moveFix, stateMoves } from './move-fix.ts';
import { comparisonOf, shiftsIn } from './pairing.ts';
import { statementsFor, type Statement } from './statements.ts';
import type { Pair } from './turnover.ts';

const MOST_NAMED = 3;
const BY_HAND = 'add a `moved` block for each object that is meant to be kept';
const NO_OBJECT = 'the state has no object at this address';

type Pairs = readonly [Pair, ...Pair[]];
type Draft = Omit<FindingDraft, 'rule' | 'at'> & { readonly block: BlockInstance; readonly label: string };

const addresses = (pairs: readonly Pair[], end: keyof Pair): string[] => [
  ...new Set(pairs.map((pair) => pair[end].address)),
];

/** The innermost block on the way to an object that is the user's own. */
function ownBlockOf(instance: BlockInstance): BlockInstance {
  return chainOf(instance).findLast(({ scope }) => !scope.node.installedBy) ?? instance;
}

const ownAddressOf = ({ to }: Pair): string => ownBlockOf(to.instance).configAddress;
const byOwnBlock = (pairs: Iterable<Pair>): Pairs[] => groupBy(pairs, ownAddressOf);

function recreated(pairs: Pairs, from = addresses(pairs, 'from'), to = addresses(pairs, 'to')): Draft {
  const again = pairs.length === 1 ? 'the same object created again as' : 'the same objects created again as';
  const message = `${listed(from)} would be destroyed, and ${again} ${listed(to)}`;
  return { block: ownBlockOf(pairs[0].to.instance), label: NO_OBJECT, message, destroys: addresses(pairs, 'from') };
}

function moved(statements: readonly [Statement, ...Statement[]], context: DeploymentContext): Draft[] {
  const [{ beside }] = statements;
  const [first, ...others] = statements.flatMap(({ pairs }) => pairs);
  const ends = (end: keyof Pair): string[] =>
    statements.map((one) => inModule(beside.scope.configAddress, printAddress(one[end])));
  const isLibrary = context.deployment.standing === 'library';
  const notes = isLibrary ? ['this happens to every caller that upgrades to this version of the module'] : [];
  const fix = moveFix(statements, context);
  return first ? [{ ...recreated([first, ...others], ends('from'), ends('to')), block: beside, notes, fix }] : [];
}

function unclear(pairs: Pairs): Draft {
  const [from, to] = [addresses(pairs, 'from'), addresses(pairs, 'to')];
  const snippet = writeBlocks(to.slice(0, MOST_NAMED).map((address) => movedBlock('<old address>', address)));
  return {
    ...recreated(pairs),
    label: 'has the arguments of an object that is destroyed',
    message: `${listed(from)} would be destroyed and ${listed(to)} created with the same arguments, but it is not clear which is which`,
    cause: 'ambiguous',
    fix: withdrawn(
      { title: BY_HAND, snippet },
      'the match is ambiguous, as more than one object has the same arguments',
    ),
  };
}

function rekeyed(instance: BlockInstance): Draft {
  const snippet = writeBlocks([movedBlock('<old address>', '<new address>')]);
  return {
    block: ownBlockOf(instance),
    label: 'its instances get other keys',
    message: `every instance of \`${instance.configAddress}\` would be destroyed and created again, as the change to or from \`for_each\` gives it a new key`,
    destroys: [instance.configAddress],
    cause: 'new keys',
    fix: withdrawn({ title: BY_HAND, snippet }, 'the keys depend on values that the check was not given'),
  };
}

function unmovable(pairs: Pairs, reason: string, context: DeploymentContext): Draft {
  const snippet = stateMoves(context, (one) =>
    comparisonOf(one).pairs.filter((pair) => ownAddressOf(pair) === ownAddressOf(pairs[0])),
  );
  const title = 'move each object in the state with `tofu state mv`';
  return { ...recreated(pairs), cause: 'by hand', fix: withdrawn({ title, snippet }, reason) };
}

function shifted(pairs: Pairs, context: DeploymentContext): Draft {
  const isNumbered = pairs.every(({ to }) => to.steps.some(({ key }) => typeof key === 'number'));
  const title = isNumbered
    ? 'first change `count` to `for_each` with a `moved` block for each instance, and then change the list; or move the objects in the state'
    : 'give each object an address that no other has had, and add a `moved` block for it; or move the objects in the state';
  // Objects that shift together must be moved together, whichever blocks they are in.
  const snippet = stateMoves(context, (one) =>
    shiftsIn(comparisonOf(one)).filter(({ to }) => to.kind === pairs[0].to.kind),
  );
  return {
    ...recreated(pairs),
    label: isNumbered ? 'its objects get other indexes' : 'takes over an object of another address',
    cause: 'shifted',
    fix: withdrawn({ title, snippet }, 'a `moved` block cannot move an object from or to an address that stays in use'),
  };
}

function check(context: DeploymentContext): Suspect[] {
  if (!context.former && !context.plan) return [];
  const comparison = comparisonOf(context);
  const { deleted, pairs, ambiguous, evidence } = comparison;
  // The state's values pair what the source cannot, and hold the IDs that another root may import.
  const made = context.plan?.changes.filter(({ action }) => action === 'create' || action === 'replace') ?? [];
  const mayShift = groupBy(made, ({ type }) => type).some(
    (same) => same.length > 1 && same.some(({ action }) => action === 'replace'),
  );
  if (evidence === 'plan' && (deleted.length > pairs.length || mayShift)) context.wantsPlanValues = true;

  const { statements, unwritten } = statementsFor(comparison);
  return [
    ...groupBy(statements, ({ beside }) => beside.configAddress).flatMap((one) => moved(one, context)),
    ...byOwnBlock(unwritten.keys()).map((one) => unmovable(one, unwritten.get(one[0]) ?? '', context)),
    ...byOwnBlock(ambiguous).map(unclear),
    ...byOwnBlock(shiftsIn(comparison)).map((one) => shifted(one, context)),
    ...comparison.rekeyed.map(rekeyed),
  ].map(({ block: { scope, block }, label, ...draft }) => {
    const finding = { rule: destroyRecreate.name, at: { range: block.block.header, text: label }, evidence, ...draft };
    return suspectIn(scope, block.address, { ...finding, severity: 'warning', help: draft.fix?.title });
  });
}

export const destroyRecreate: Rule = {
  name: 'destroy-recreate',
  summary: 'A refactoring destroys an object and creates the same one at another address',
  supersedes: { 'data-loss': insteadOfDataLoss },
  whenOld: 'new',
  check,
  join: acrossRoots,
};
