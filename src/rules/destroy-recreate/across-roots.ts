// Objects that one root destroys, and that another creates, imports or has already.
import type { DeploymentContext } from '../../engine/context.ts';
import type { Join, JoinedFinding, Joining, Publishing } from '../../engine/join.ts';
import { findingOf } from '../../engine/suspect.ts';
import { withdrawn } from '../../fixes/advice.ts';
import { outermostBlock, parseAddress, printBlockAddress, withoutKeys } from '../../model/address.ts';
import { titleOf } from '../../model/deployment.ts';
import { digestOf } from '../../model/digest.ts';
import type { Fix } from '../../model/finding.ts';
import { groupsOf } from '../../model/group.ts';
import { rangeOfLabel, reportedLabel } from '../../model/label.ts';
import { listed } from '../../model/listed.ts';
import type { ReportedHandover, RootReport } from '../../model/report.ts';
import type { Texts } from '../../objects/place.ts';
import { alreadyManagedIn, identifiedTypes, managedElsewhere } from './already-managed.ts';
import { handoversOf, topicOf, unpairedIn } from './handovers.ts';
import { orderFor, snippetFor, titleFor, transferFixes } from './transfer-fix.ts';
import {
  byDestination,
  pairHandovers,
  routeOf,
  type Handover,
  type Party,
  type Transfer,
  type Transfers,
} from './transfers.ts';

const AMBIGUOUS = 'the match is ambiguous, as more than one root has an object of that name';
const IN_TWO_JOBS = 'the two roots were checked in different jobs: run `tofu-converge fix --unsafe` on both at once';

function topics(context: DeploymentContext): string[] {
  const changed = unpairedIn(context).objects.map((one) => topicOf(one.formerSteps ? 'destroy' : 'add', one.type));
  return [...new Set(changed), ...identifiedTypes(context).map((type) => topicOf('keep', type))];
}

/** Only the types that one root destroys and another has are evaluated. */
function collect(context: DeploymentContext, elsewhere: ReadonlySet<string>): Handover[] {
  const isDestroyed = (type: string): boolean => elsewhere.has(topicOf('destroy', type));
  const isHad = (type: string): boolean => elsewhere.has(topicOf('add', type)) || elsewhere.has(topicOf('keep', type));
  const { evidence, objects } = unpairedIn(context);
  const wanted = objects.filter(({ type, formerSteps }) => (formerSteps ? isHad(type) : isDestroyed(type)));
  return [...handoversOf(context, { evidence, objects: wanted }), ...alreadyManagedIn(context, isDestroyed)];
}

/** Where the run does not check the root that destroys, that one's state may well have let go of the objects already. */
function findingFor(transfers: Transfers, fix: Fix, isAmbiguous = false): JoinedFinding[] {
  const [{ from, to }] = transfers;
  if (!to.at) return [];
  const [giver, taker] = [from, to].map((party) => `\`${titleOf(party)}\``);
  const addressesAt = (end: 'from' | 'to'): string[] => [...new Set(transfers.map((one) => one[end].address))];
  const [old, now] = [addressesAt('from'), addressesAt('to')].map((addresses) => listed(addresses));
  const isImported = transfers.some((one) => one.to.action === 'import');
  const what = isAmbiguous ? 'what may be the same' : transfers.length === 1 ? 'the same object' : 'the same objects';
  const isInAnyAccount = transfers.every((one) => one.from.isGlobal && one.to.ids.length > 0);
  const isError = isImported && !isAmbiguous && from.isChecked && !from.isGuess && !to.isGuess;
  const finding = findingOf(withoutKeys(from.address), {
    rule: 'destroy-recreate',
    cause: `${to.root} ${outermostBlock(to.address)}`,
    severity: from.severity ?? (isError ? 'error' : 'warning'),
    message: `${giver} would destroy ${old}, while ${taker} ${to.isKept ? 'manages' : isImported ? 'imports' : 'creates'} ${what} as ${now}`,
    at: { range: to.at, text: `${giver} has this object in its state, and no longer declares it` },
    notes: isInAnyAccount ? [] : ['this assumes that both roots are applied to the same account'],
    destroys: addressesAt('from'),
    destroyedBy: from.isChecked ? undefined : from.root,
    evidence: from.evidence,
    help: fix.title,
    fix: { ...fix, needsBase: true, otherRoots: [from.root, to.root] },
  });
  return [{ deployment: from.isChecked ? from : to, finding, pointsAt: to }];
}

function withEdits(transfers: readonly Transfer[], { open, findingsIn }: Required<Joining>): JoinedFinding[] {
  const arrivals = new Set(transfers.map(({ to }) => `${titleOf(to)} ${printBlockAddress(to.steps)}`));
  const routes = groupsOf(byDestination(transfers), ([first]) => `${routeOf(first)} ${first.to.isKept}`);
  return [...routes.values()].flatMap((groups) => {
    const [[{ from, to }]] = groups;
    const [giver, taker] = [open(from), open(to)];
    const arrivesEverywhere = (block: string): boolean =>
      (taker.root.siblings?.() ?? []).every(({ deployment }) => arrivals.has(`${titleOf(deployment)} ${block}`));
    const fixes = transferFixes(groups, { giver, taker, findings: findingsIn(to), arrivesEverywhere });
    return [...fixes].flatMap(([group, fix]) => findingFor(group, fix));
  });
}

function withAdvice(group: Transfers): JoinedFinding[] {
  const { snippet } = snippetFor(group, (from) => !from.isDeclared);
  return findingFor(group, withdrawn({ title: titleFor(group), snippet, notes: [orderFor(group)] }, IN_TWO_JOBS));
}

function findings(facts: readonly Party[], { open, findingsIn }: Joining): JoinedFinding[] {
  const { transfers, ambiguous } = pairHandovers(facts.filter(({ isKept }) => !isKept));
  // Under `merge`, a job may have seen the move from source already.
  const isUntold = ({ from }: Transfer): boolean =>
    !!open || !findingsIn(from).some(({ destroys }) => destroys?.includes(from.address));
  const unintended = transfers.filter((one) => (!one.from.isDeliberate || one.to.action === 'import') && isUntold(one));
  const matched = new Set([...transfers, ...ambiguous].map(({ from }) => from));
  const unmatched = facts.filter((one) => one.action === 'destroy' && !one.isDeliberate && !matched.has(one));
  const kept = facts.filter(({ isKept }) => isKept);
  return [
    ...(open
      ? withEdits([...unintended, ...managedElsewhere(unmatched, kept, open)], { open, findingsIn })
      : byDestination(unintended).flatMap(withAdvice)),
    ...byDestination(ambiguous.filter(isUntold)).flatMap((group) =>
      findingFor(group, withdrawn({ title: titleFor(group) }, AMBIGUOUS), true),
    ),
  ];
}

// The `handovers` of a report: what a plan destroys or adds, for `merge` to compare with the plans of other jobs.

const digest = (text: string): string => digestOf(text, 16);
const digests = (texts: Texts): Texts =>
  Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, digest(text)]));

function stored(fact: Handover, { redact, isShown, severity }: Publishing): ReportedHandover | [] {
  const { action, type, address, ids, names, place, isGlobal, isSwitched, importId, isDeclared, at } = fact;
  // A digest of a short secret can be reversed by guessing, so an object with a secret in its name is left out.
  const texts = [address, ...ids, ...Object.values(names), ...Object.values(place.region)];
  if (fact.isSecret || texts.some((text) => redact(text) !== text)) return [];
  if (ids.length + Object.keys(names).length === 0 || (at && !isShown(address, at))) return [];
  return {
    action,
    type,
    address,
    ids: [...new Set(ids)].map(digest),
    names: digests(names),
    place: digests(place.region),
    isGlobal: isGlobal || undefined,
    isSwitched: isSwitched || undefined,
    severity,
    ...(at ? { at: reportedLabel({ range: at, text: '' }, redact) } : { importId, isDeclared }),
  };
}

function toReport(context: DeploymentContext, publishing: Publishing): Partial<RootReport> {
  const unpaired = unpairedIn(context);
  const facts = unpaired.evidence === 'plan' ? handoversOf(context, unpaired) : [];
  const handovers = facts.flatMap((fact) => stored(fact, publishing));
  return handovers.length > 0 ? { handovers } : {};
}

function fromReport({ handovers = [] }: RootReport): Handover[] {
  return handovers.map(({ at, ...handover }) => ({
    ...handover,
    place: { deployment: '', region: handover.place },
    topic: handover.type,
    steps: parseAddress(handover.address),
    at: at && rangeOfLabel(at),
    evidence: 'plan',
    isChecked: true,
  }));
}

export const acrossRoots: Join<Handover> = {
  topics,
  // An object can only come from a root that the change affects, but any root may have taken one over.
  scope(own) {
    const has = (verb: 'destroy' | 'add'): boolean => own.some((topic) => topic.startsWith(topicOf(verb, '')));
    return has('destroy') ? 'repository' : has('add') ? 'affected' : undefined;
  },
  collect,
  findings,
  planned: { toReport, fromReport },
};
