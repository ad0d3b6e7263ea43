// Pairs what one root destroys with what another creates or imports. Roots share nothing but these records, so it
// works within a run and on the reports of several jobs alike.
import type { Collected, JoinFact } from '../../engine/join.ts';
import { outermostBlock, type Address } from '../../model/address.ts';
import { titleOf, type DeploymentName } from '../../model/deployment.ts';
import type { Severity } from '../../model/finding.ts';
import { append, distinct, groupBy, groupsOf } from '../../model/group.ts';
import type { Range } from '../../model/range.ts';
import type { Identity } from '../../objects/identity.ts';
import type { Texts } from '../../objects/place.ts';
import { sameName, samePlace } from '../../objects/same.ts';

/** An object that leaves a deployment or enters it. In a report, each text that is only compared is a digest. */
export interface Handover extends JoinFact, Pick<Identity, 'type' | 'ids' | 'place'> {
  readonly action: 'destroy' | 'create' | 'import';
  readonly steps: Address;
  readonly address: string;
  readonly evidence: 'source' | 'plan';
  readonly isChecked: boolean;
  /** By path, the arguments that name it. */
  readonly names: Texts;
  /** What to write in an import block. Never a secret. */
  readonly importId?: string;
  /** Its ID names one object in all accounts. */
  readonly isGlobal?: boolean;
  /** A `count` switches it off or on, in a block that was there before and still is. */
  readonly isSwitched?: boolean;
  /** The root has its block after the change. */
  readonly isDeclared?: boolean;
  /** The root's own resource or module call by which it enters. */
  readonly at?: Range;
  /** Only in a report: what the job's settings make of a finding on it. */
  readonly severity?: Severity;

  // The rest is never in a report.
  /** A `removed` block asks for it to be destroyed. */
  readonly isDeliberate?: boolean;
  /** It comes from the source, with values that were guessed. */
  readonly isGuess?: boolean;
  /** Its ID or its name is made from a secret. */
  readonly isSecret?: boolean;
  /** An import block had brought it into the root that destroys it. */
  readonly wasImported?: boolean;
  /** Its root had it before this change. */
  readonly isKept?: boolean;
  /** Its other arguments, as far as they are known. */
  readonly values?: Texts;
  /** All that the source says of an object without a name. */
  readonly outline?: string;
}

/** One end of a transfer. */
export type Party = Collected<Handover>;

/** One object in the root that destroys it, and in the one that creates or imports it. */
export interface Transfer {
  readonly from: Party;
  readonly to: Party;
}

export type Transfers = readonly [Transfer, ...Transfer[]];

function differ(a: Texts = {}, b: Texts = {}): boolean {
  return Object.keys(a).some((name) => Object.hasOwn(b, name) && a[name] !== b[name]);
}

function hasSameName({ from, to }: Transfer): boolean {
  const isShared = Object.keys(from.names).some((path) => Object.hasOwn(to.names, path));
  return sameName(from, to) ?? (isShared && !differ(from.names, to.names) && !differ(from.values, to.values));
}

function mayBeSame(transfer: Transfer): boolean {
  const { from, to } = transfer;
  if (from.isGlobal && sameName(from, to)) return true;
  // Switching a feature off in one environment and on in another moves nothing.
  if (from.isSwitched && to.isSwitched && to.action === 'create') return false;
  const isAlike = hasSameName(transfer) || (from.outline !== undefined && from.outline === to.outline);
  return isAlike && samePlace(from.place, to.place) !== false;
}

export const routeOf = ({ from, to }: Transfer): string =>
  JSON.stringify([from.root, from.environment, to.root, to.environment]);

/** Without a named object beside it, an equal outline counts only if nothing else between the two roots differs. */
function withoutChanceMatches(objects: readonly Party[], matches: Transfer[]): Transfer[] {
  const matched = new Set(matches.flatMap(({ from, to }) => [from, to]));
  const named = new Set(matches.filter(hasSameName).map(routeOf));
  const sideOf = (one: Party): string => `${titleOf(one)} ${one.action === 'destroy'}`;
  const unmatched = objects.filter((one) => !matched.has(one));
  const left = groupsOf(unmatched, sideOf);
  const typesLeft = (one: Party): string[] => left.get(sideOf(one))?.map(({ type }) => type) ?? [];
  return [...groupsOf(matches, routeOf)].flatMap(([route, all]) => {
    const destroyed = new Set(typesLeft(all[0].from));
    return named.has(route) || !typesLeft(all[0].to).some((type) => destroyed.has(type)) ? all : [];
  });
}

/** Two that may be the same share one of these, so that no other two are compared. */
function signsOf({ type, ids, names, outline }: Handover): string[] {
  return [...ids, ...Object.values(names), outline].flatMap((text) => (text === undefined ? [] : `${type} ${text}`));
}

/** `prod/platform` is closer to `prod/data` than to `dev/data`. An object that keeps its address is closer too. */
function closeness({ from, to }: Transfer): number {
  const wordsOf = ({ root, environment }: DeploymentName): string[] => [...root.split('/'), environment ?? '.'];
  const shared = wordsOf(from).filter((word) => wordsOf(to).includes(word));
  return 2 * shared.length + Number(from.address === to.address);
}

/** `transfers` are the matches that are unique both ways, and `ambiguous` the others. */
export function pairHandovers(objects: readonly Party[]): { transfers: Transfer[]; ambiguous: Transfer[] } {
  const added = new Map<string, Party[]>();
  for (const one of objects) for (const sign of one.action === 'destroy' ? [] : signsOf(one)) append(added, sign, one);
  const alike = objects.flatMap((from) => {
    const others = from.action === 'destroy' ? distinct(signsOf(from).flatMap((sign) => added.get(sign) ?? [])) : [];
    return others.map((to) => ({ from, to })).filter((one) => from.root !== one.to.root && mayBeSame(one));
  });
  const matches = withoutChanceMatches(objects, alike);
  const rivals = [groupsOf(matches, ({ from }) => from), groupsOf(matches, ({ to }) => to)] as const;
  const transfers = matches.filter((match) =>
    [...(rivals[0].get(match.from) ?? []), ...(rivals[1].get(match.to) ?? [])].every(
      (rival) => rival === match || closeness(rival) < closeness(match),
    ),
  );
  const taken = new Set(transfers.flatMap(({ from, to }) => [from, to]));
  return { transfers, ambiguous: matches.filter(({ from, to }) => !taken.has(from) && !taken.has(to)) };
}

/** The transfers between two deployments that lead into one block or module call of the second. */
export function byDestination(transfers: readonly Transfer[]): Transfers[] {
  return groupBy(transfers, (one) => routeOf(one) + outermostBlock(one.to.address));
}
