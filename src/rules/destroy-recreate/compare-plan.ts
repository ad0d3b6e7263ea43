import { SYMBOL_CLOSE, SYMBOL_OPEN, symbolicText } from '../../eval/symbol.ts';
import { isJsonList, isJsonObject, isUnknownAt, textAt, valueAt, type Path } from '../../model/plan-values.ts';
import type { ChangeValues, Json, PlanFacts, PlanValues } from '../../model/plan.ts';
import { parseAddress, printAddress, withoutKeys } from '../../model/address.ts';
import { providerOf } from '../../providers/index.ts';
import { cached } from '../../model/cache.ts';
import type { Identity } from '../../objects/identity.ts';
import { seemsSame } from '../../objects/same.ts';
import { identityInPlan, idsOfImport } from '../../objects/sources.ts';
import type { Changes } from './changes.ts';
import { addressOf } from '../../engine/suspect.ts';
import { blocksReadBy, isLookup, type Tracked } from './objects.ts';
import { goingAlong, matchesOf, objectsIn, uniqueAmong, type Pair, type Pairing } from './pairing.ts';

/** By address as we write it, which differs from tofu's in how it escapes keys. */
export function valuesByAddress({ changes }: PlanValues): Map<string, ChangeValues> {
  return new Map([...changes].map(([address, change]) => [printAddress(parseAddress(address)), change]));
}

/** A state holds a zero value where the plan holds null. */
function isEmpty(value: Json | undefined): boolean {
  return !value || (typeof value === 'object' && Object.values(value).every(isEmpty));
}

function isSameDocument(before: string, after: string): boolean {
  try {
    const [a, b] = [JSON.parse(before) as Json, JSON.parse(after) as Json];
    return typeof a === 'object' && agrees(a, b, () => false, []);
  } catch {
    return false;
  }
}

/** Whether a value in state can be the planned one, parts of which are not known yet. */
function agrees(
  before: Json | undefined,
  after: Json | undefined,
  isUnknown: (path: Path) => boolean,
  path: Path,
): boolean {
  if (before === after || isUnknown(path)) return true;
  if (isJsonList(before) && isJsonList(after) && before.length === after.length) {
    // A set with unknown parts is in no certain order.
    return after.every((item, at) => before.some((old) => agrees(old, item, isUnknown, [...path, at])));
  }
  if (isJsonObject(before) && isJsonObject(after)) {
    const names = new Set([...Object.keys(before), ...Object.keys(after)]);
    return [...names].every((name) => agrees(before[name], after[name], isUnknown, [...path, name]));
  }
  if (typeof before === 'string' && typeof after === 'string') return isSameDocument(before, after);
  return isEmpty(before) && isEmpty(after);
}

/** Pairs by comparing the state's values with the planned ones. `earlier` are the pairs that the source gave. */
export function pairInPlan(
  changes: Changes,
  plan: PlanFacts,
  values: PlanValues,
  earlier: readonly Pair[],
  excluded: ReadonlySet<Tracked>,
): Pairing {
  const planned = valuesByAddress(values);
  const imports = new Map(plan.changes.map(({ address, importId }) => [printAddress(parseAddress(address)), importId]));
  const pairs = [...earlier];

  /** An argument that waits for another new object is the same only if that object is paired too, and with this parent. */
  function hasSameParents({ from, to }: Pair, change: ChangeValues): boolean {
    if (to.instance.block.mode === 'module') return true;
    const formerOf = new Map(pairs.map((pair) => [pair.to.address, planned.get(pair.from.address)?.before]));
    const pairedBlocks = new Set(pairs.map((pair) => withoutKeys(pair.to.address)));
    const newBlocks = new Set(changes.added.filter((one) => !isLookup(one)).map(({ address }) => withoutKeys(address)));
    return to.instance.arguments().every(([name, cell]) => {
      if (valueAt(change.afterUnknown, [name]) === undefined || isEmpty(valueAt(change.afterUnknown, [name])))
        return true;
      const parents = blocksReadBy([cell]).map(addressOf);
      if (parents.some((parent) => newBlocks.has(parent) && !pairedBlocks.has(parent))) return false;
      const resolved = symbolicText(cell.value)?.replace(
        new RegExp(`${SYMBOL_OPEN}([^${SYMBOL_CLOSE}]+)\\.(\\w+)${SYMBOL_CLOSE}`, 'g'),
        (symbol, address: string, attribute: string) => textAt(formerOf.get(address), [attribute]) ?? symbol,
      );
      const stored = textAt(planned.get(from.address)?.before, [name]);
      return resolved === undefined || stored === undefined || resolved.includes(SYMBOL_OPEN) || resolved === stored;
    });
  }

  function hasSameValues(pair: Pair): boolean {
    const [old, change] = [planned.get(pair.from.address), planned.get(pair.to.address)];
    if (!old || !change || imports.get(pair.to.address) !== undefined) return false;
    const mirrors = providerOf(pair.to.kind)?.mirrors ?? [];
    const isOpen = (path: Path): boolean => isUnknownAt(change, path) || mirrors.includes(String(path[0]));
    return agrees(old.before, change.after, isOpen, []) && hasSameParents(pair, change);
  }

  const identities = new Map<Tracked, Identity>();
  const identityOf = (object: Tracked, side: 'before' | 'after'): Identity =>
    cached(identities, object, ({ kind: type, address }) => {
      const own = identityInPlan(type, planned.get(address)?.[side]);
      const imported = side === 'after' ? imports.get(address) : undefined;
      return imported === undefined ? own : { type, place: own.place, ids: idsOfImport(type, imported) };
    });
  const hasSameId = ({ from, to }: Pair): boolean => seemsSame(identityOf(from, 'before'), identityOf(to, 'after'));

  for (;;) {
    const paired = objectsIn(pairs);
    const isOpen = (object: Tracked): boolean => !paired.has(object) && !isLookup(object) && !excluded.has(object);
    const destroyed = changes.destroyed.filter((object) => isOpen(object) && !object.isDeliberate);
    const added = changes.added.filter(isOpen);
    const byId = uniqueAmong(matchesOf(destroyed, added, hasSameId));
    const found = byId.pairs.length > 0 ? byId : uniqueAmong(matchesOf(destroyed, added, hasSameValues));
    const more = found.pairs.length > 0 ? found.pairs : goingAlong(found.ambiguous, pairs);
    if (more.length === 0) return { pairs, ambiguous: found.ambiguous };
    pairs.push(...more);
  }
}
