import { SYMBOL_OPEN } from '../eval/symbol.ts';
import { all, type Truth } from '../model/truth.ts';
import { providerOf } from '../providers/index.ts';
import type { Identity } from './identity.ts';
import type { Place } from './place.ts';
import { isEqual, isPlain } from './text-match.ts';

/** Two deployments may give one symbol two values. */
function isEqualIn(a: Place, text: string, b: Place, other: string): Truth {
  return isEqual(text, a.deployment === b.deployment ? other : other.replaceAll(SYMBOL_OPEN, `${SYMBOL_OPEN}other `));
}

function sameAccount({ account: a, deployment }: Place, { account: b, deployment: other }: Place): Truth {
  if (!a || !b) return undefined;
  if (deployment === other && a.key === b.key && a.cloud === b.cloud) return true;
  return a.id === undefined || b.id === undefined || a.cloud !== b.cloud ? undefined : a.id === b.id;
}

/** Whether two places are one account, and one region or project in it. */
export function samePlace(a: Place, b: Place): Truth {
  const regions = Object.keys({ ...a.region, ...b.region }).map((name) => {
    const [here, there] = [a.region[name], b.region[name]];
    return here === undefined || there === undefined ? undefined : isEqualIn(a, here, b, there);
  });
  return all([sameAccount(a, b), ...regions]);
}

/** Whether two objects of one type are one, if they are in one place. */
export function sameName(a: Omit<Identity, 'importId'>, b: Omit<Identity, 'importId'>): Truth {
  if (a.serial && b.serial) return a.serial === b.serial;
  if (a.ids.some((id) => b.ids.includes(id))) return true;
  if (a.uniqueName && b.uniqueName) return isEqualIn(a.place, a.uniqueName.text, b.place, b.uniqueName.text);
  return a.ids.length > 0 && b.ids.length > 0 ? false : undefined;
}

/** Whether two are one object: true, false, or undefined for perhaps. It is true exactly where they share a key. */
export function same(a: Identity, b: Identity): Truth {
  if (a.type !== b.type) return false;
  if (a.serial && b.serial) return a.serial === b.serial;
  const keys = keysOf(a);
  if (keysOf(b).some((key) => keys.includes(key))) return true;
  return sameName(a, b) === false || (!a.isGlobal && samePlace(a.place, b.place) === false) ? false : undefined;
}

/** Whether two are one object, for a caller that takes them to be in one account unless their places say otherwise. */
export function seemsSame(a: Identity, b: Identity): boolean {
  return a.type === b.type && sameName(a, b) === true && samePlace(a.place, b.place) !== false;
}

/** The keys of one name in a place: `within` holds in its deployment, and `everywhere` in all. */
export interface NameKeys {
  readonly within: string | undefined;
  readonly everywhere: string | undefined;
}

/** Deployments may be applied to different accounts, so between them a name alone proves nothing. */
export function keysOfName(
  type: string,
  name: string,
  { deployment, account, region, defaults }: Place,
  isGlobal = false,
): NameKeys {
  const key = (...where: unknown[]): string => JSON.stringify([type, name, account?.cloud ?? '', where]);
  // The ID of the account stands for the symbols that an import ID takes from it, such as the partition's.
  const { filledFromSettings = [] } = providerOf(type) ?? {};
  const ofAccount = Object.entries(defaults ?? {}).filter(([setting]) => !filledFromSettings.includes(setting));
  const rest = ofAccount.reduce((text, [, symbol]) => text.replaceAll(symbol, ''), name);
  const isFixed = account?.id !== undefined && [rest, ...Object.values(region)].every(isPlain);
  return {
    within: account && key(deployment, account.key, region),
    everywhere: isGlobal && isPlain(name) ? key() : isFixed ? key(account.id, region) : undefined,
  };
}

/** Whether an ID has its account in it, or the cloud never gives it out twice. */
export function isGlobalId(type: string, id: string): boolean {
  return providerOf(type)?.uniqueness?.globalId.test(id) === true;
}

/** Identities that share a key are certainly one object, so a map by key pairs any number of them in one pass. */
export function keysOf({ type, place, ids, uniqueName, isGlobal, serial }: Identity): string[] {
  const keys = [...new Set([...ids, ...(uniqueName ? [uniqueName.text] : [])])].flatMap((name) => {
    const { within, everywhere } = keysOfName(type, name, place, isGlobal || isGlobalId(type, name));
    return [within, everywhere];
  });
  return [...keys, serial && `${type} ${serial}`].filter((key) => key !== undefined);
}
