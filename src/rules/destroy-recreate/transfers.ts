// Pairs what one root destroys with what another creates or imports. Roots share nothing but these records, so it
// works within a run and on the reports of several jobs alike.
import { outermostBlock } from '../../model/address.ts';
import { titleOf, type DeploymentName } from '../../model/deployment.ts';
import { append, groupBy, groupsOf } from '../../model/group.ts';
import type { Identity } from '../../objects/identity.ts';
import type { Texts } from '../../objects/place.ts';
import { sameName, samePlace } from '../../objects/same.ts';

/** An object that leaves a deployment or enters it. In a report, each text that is only compared is a digest. */
export interface Handover extends Pick<Identity, 'type' | 'ids' | 'place'> {
  readonly action: 'destroy' | 'create' | 'import';
  readonly address: string;
  /** By path, the arguments that name it. */
  readonly names: Texts;
  /** Its ID names one object in all accounts. */
  readonly isGlobal?: boolean;
  /** A `count` switches it off or on, in a block that was there before and still is. */
  readonly isSwitched?: boolean;
  /** Its root had it before this change. Never in a report. */
  readonly isKept?: boolean;
  /** Its other arguments, as far as they are known. Never in a report. */
  readonly values?: Texts;
  /** All that the source says of an object without a name. Never in a report. */
  readonly outline?: string;
}

/** One object in the root that destroys it, and in the one that creates or imports it. */
export interface Transfer<One> {
  readonly from: One;
  readonly to: One;
}

type DeployedHandover = Handover & DeploymentName;

function differ(a: Texts = {}, b: Texts = {}): boolean {
  return Object.keys(a).some((name) => Object.hasOwn(b, name) && a[name] !== b[name]);
}

function hasSameName({ from, to }: Transfer<Handover>): boolean {
  const isShared = Object.keys(from.names).some((path) => Object.hasOwn(to.names, path));
  return sameName(from, to) ?? (isShared && !differ(from.names, to.names) && !differ(from.values, to.values));
}

function mayBeSame(transfer: Transfer<DeployedHandover>): boolean {
  const { from, to } = transfer;
  if (from.isGlobal && sameName(from, to)) return true;
  // Switching a feature off in one environment and on in another moves nothing.
  if (from.isSwitched && to.isSwitched && to.action === 'create') return false;
  const isAlike = hasSameName(transfer) || (from.outline !== undefined && from.outline === to.outline);
  return isAlike && samePlace(from.place, to.place) !== false;
}

export const routeOf = ({ from, to }: Transfer<DeploymentName>): string =>
  JSON.stringify([from.root, from.environment, to.root, to.environment]);

/** Without a named object beside it, an equal outline counts only if nothing else between the two roots differs. */
function withoutChanceMatches<One extends DeployedHandover>(
  objects: readonly One[],
  matches: Transfer<One>[],
): Transfer<One>[] {
  const matched = new Set(matches.flatMap(({ from, to }) => [from, to]));
  const named = new Set(matches.filter(hasSameName).map(routeOf));
  const left = groupsOf(
    objects.filter((one) => !matched.has(one)),
    (one) => `${titleOf(one)} ${one.action === 'destroy'}`,
  );
  const typesLeft = (one: One): string[] =>
    left.get(`${titleOf(one)} ${one.action === 'destroy'}`)?.map(({ type }) => type) ?? [];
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
function closeness({ from, to }: Transfer<DeployedHandover>): number {
  const wordsOf = ({ root, environment }: DeploymentName): string[] => [...root.split('/'), environment ?? '.'];
  const shared = wordsOf(from).filter((word) => wordsOf(to).includes(word));
  return 2 * shared.length + Number(from.address === to.address);
}

/** `transfers` are the matches that are unique both ways, and `ambiguous` the others. */
export function pairHandovers<One extends DeployedHandover>(
  objects: readonly One[],
): { transfers: Transfer<One>[]; ambiguous: Transfer<One>[] } {
  const added = new Map<string, One[]>();
  for (const one of objects) for (const sign of one.action === 'destroy' ? [] : signsOf(one)) append(added, sign, one);
  const alike = objects
    .filter(({ action }) => action === 'destroy')
    .flatMap((from) =>
      [...new Set(signsOf(from).flatMap((sign) => added.get(sign) ?? []))].map((to) => ({ from, to })),
    );
  const matches = withoutChanceMatches(
    objects,
    alike.filter((one) => one.from.root !== one.to.root && mayBeSame(one)),
  );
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
export function byDestination<One extends DeployedHandover>(
  transfers: readonly Transfer<One>[],
): [Transfer<One>, ...Transfer<One>[]][] {
  return groupBy(transfers, (one) => routeOf(one) + outermostBlock(one.to.address));
}
