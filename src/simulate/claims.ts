import type { BlockInstance } from '../eval/block-instance.ts';
import { fingerprint, symbolicText } from '../eval/symbol.ts';
import { isNull, isSequence, isSymbolic, isUnknown, isWhollyKnown, NULL, type Value } from '../eval/value.ts';
import { fileArgumentOf, type Claim, type Conflict } from '../providers/index.ts';
import { shapeOf } from '../semantic/conditions.ts';
import { isIgnored } from '../semantic/ignored-changes.ts';
import { factOf, filePath, providerFactsOf } from '../objects/attributes.ts';
import { mayIgnoreTag } from './ignored-tags.ts';
import type { Objects } from './inventory.ts';
import { placeOf } from '../objects/place.ts';
import { samePlace } from '../objects/same.ts';
import { isEqual } from '../objects/text-match.ts';

/** Two instances that undo each other. */
export interface Contest {
  readonly conflict: Conflict;
  readonly owner: BlockInstance;
  readonly rival: BlockInstance;
}

/** Of many owners of one object, a few are enough to find one that a rival disagrees with. */
const MOST_OWNERS = 9;

function written(instance: BlockInstance, name: string): Value {
  return instance.argument(name)?.value ?? NULL;
}

/** An empty list is a claim to have nothing; a dynamic block that yields no blocks is no claim at all. */
function isClaimedThrough(instance: BlockInstance, name: string): boolean {
  const value = written(instance, name);
  if (
    isNull(value) ||
    isIgnored(instance.block, [name]) ||
    (isSymbolic(value) && value.kind === 'opaque' && !value.notNull)
  )
    return false;
  return !isSequence(value) || value.items.length > 0 || instance.block.arguments.attributes.has(name);
}

function claims(instance: BlockInstance, { through, when = {} }: Claim): boolean {
  const applies = Object.entries(when).every(
    ([name, value]) => symbolicText(factOf(instance, name).value) === String(value),
  );
  return applies && (through === undefined || isClaimedThrough(instance, through));
}

/** Every spelling of the shared object's name. */
function namesOf(instance: BlockInstance, { key }: Claim, scopedBy: readonly string[]): string[] {
  const file = instance.block.mode === 'managed' && fileArgumentOf(instance.block.type);
  const parts = key.map((alternatives) =>
    [alternatives].flat().flatMap((name) => {
      const { value } = factOf(instance, name);
      // An empty name is a default that the caller is meant to replace.
      return (value !== '' && (name === file ? filePath(value) : symbolicText(value))) || [];
    }),
  );
  const scope = scopedBy.map((name) => fingerprint(written(instance, name))).join();
  return parts.reduce((names, part) => names.flatMap((name) => part.map((text) => `${name}\n${text}`)), [scope]);
}

/** JSON documents that differ only in layout are the same to a provider. */
function meaningOf(value: Value): string {
  if (typeof value !== 'string') return fingerprint(value);
  try {
    const sorted = (_: string, part: unknown): unknown =>
      part && typeof part === 'object' && !Array.isArray(part) ? Object.fromEntries(Object.entries(part).sort()) : part;
    return value.startsWith('{') ? JSON.stringify(JSON.parse(value), sorted) : value;
  } catch {
    return value;
  }
}

function disagree(a: BlockInstance, b: BlockInstance, name: string): boolean {
  const [left, right] = [a.argument(name), b.argument(name)];
  const [first, second] = [written(a, name), written(b, name)];
  if (meaningOf(first) === meaningOf(second) || isIgnored(a.block, [name]) || isIgnored(b.block, [name])) return false;
  if (!left || !right || (isWhollyKnown(first) && isWhollyKnown(second))) return true;
  // Two variables that we cannot see may be equal, and so may one text evaluated twice.
  const isBareInput = (value: Value): boolean => symbolicText(value)?.slice(1).startsWith('var.') === true;
  const [one, other] = [left, right].map(({ attribute }) => attribute && shapeOf(attribute.value));
  return !isBareInput(first) && !isBareInput(second) && (one !== other || isSequence(first));
}

/** One object has many spellings, so only a plain mismatch, or the same attribute of another object, is a difference. */
function namesAnother(a: Value, b: Value): boolean {
  const attributeOf = (value: Value): string | undefined =>
    isUnknown(value) ? value.origin.name.split('.').at(-1) : undefined;
  const [left, right] = [a, b].map(symbolicText);
  if (left === undefined || right === undefined || left === right) return false;
  return isEqual(left, right) === false || (attributeOf(a) !== undefined && attributeOf(a) === attributeOf(b));
}

function mayBeListed(owner: BlockInstance, rival: BlockInstance, listedIn: NonNullable<Conflict['listedIn']>): boolean {
  const listed = written(owner, listedIn.owner);
  const own = factOf(rival, listedIn.rival).value;
  return !isNull(listed) && !(isSequence(listed) && listed.items.every((item) => namesAnother(item, own)));
}

function mayKeepTag(owner: BlockInstance, key: Value): boolean {
  const { tags, mirrors = [] } = providerFactsOf(owner) ?? {};
  if (typeof key !== 'string' || !tags) return true;
  if ([tags.argument, ...mirrors].some((name) => isIgnored(owner.block, [name, key]))) return true;
  return mayIgnoreTag(owner, key) || !isNull(factOf(owner, tags.argument, key).value);
}

export function undoEachOther(conflict: Conflict, owner: BlockInstance, rival: BlockInstance): boolean {
  const { agreeOnAny, listedIn, tagKey, unlessIgnored } = conflict;
  if (tagKey && mayKeepTag(owner, written(rival, tagKey))) return false;
  if (owner === rival || (unlessIgnored && isIgnored(owner.block, [unlessIgnored]))) return false;
  const agreeOn = conflict.agreeOn?.filter((name) => !agreeOnAny || (owner.argument(name) && rival.argument(name)));
  if (agreeOn && !agreeOn.some((name) => disagree(owner, rival, name))) return false;
  return !listedIn || !(mayBeListed(owner, rival, listedIn) || isIgnored(owner.block, [listedIn.owner]));
}

/** Every spelling of the name of the object that it claims, if it claims one. */
export function claimedNames(instance: BlockInstance, claim: Claim, { scopedBy = [] }: Conflict): string[] {
  return claims(instance, claim) ? namesOf(instance, claim, scopedBy) : [];
}

function fight(conflict: Conflict, owner: BlockInstance, rival: BlockInstance): boolean {
  return undoEachOther(conflict, owner, rival) && samePlace(placeOf(owner), placeOf(rival)) === true;
}

function comesFirst(a: BlockInstance, b: BlockInstance): number {
  const [left, right] = [a.block.block, b.block.block];
  return a.scope === b.scope && left.source === right.source ? left.start - right.start : 0;
}

/** One for each rival. Of two of one type, the later is the rival. */
export function contestsOf(conflict: Conflict, objects: Objects): Contest[] {
  const { scopedBy = [] } = conflict;
  const claimants = (claim: Claim): BlockInstance[] =>
    (objects.get(claim.type) ?? []).filter((one) => claims(one, claim));
  const symmetric = conflict.owner.type === conflict.rival.type;
  if ((objects.get(conflict.rival.type)?.length ?? 0) < (symmetric ? 2 : 1)) return [];
  const ownersByName = new Map<string, BlockInstance[]>();
  const register = (owner: BlockInstance): void => {
    for (const name of namesOf(owner, conflict.owner, scopedBy))
      ownersByName.set(name, [...(ownersByName.get(name) ?? []).slice(0, MOST_OWNERS - 1), owner]);
  };
  if (!symmetric) claimants(conflict.owner).forEach(register);
  if (!symmetric && ownersByName.size === 0) return [];
  return claimants(symmetric ? conflict.owner : conflict.rival)
    .sort(comesFirst)
    .flatMap((rival) => {
      const owners = namesOf(rival, conflict.rival, scopedBy).flatMap((name) => ownersByName.get(name) ?? []);
      const owner = claims(rival, conflict.rival) ? owners.find((one) => fight(conflict, one, rival)) : undefined;
      if (symmetric) register(rival);
      return owner ? [{ conflict, owner, rival }] : [];
    });
}
