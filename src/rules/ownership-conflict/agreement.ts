// Whether two claims on one thing do harm. Two that write the same settle.
import type { BlockInstance } from '../../eval/block-instance.ts';
import { fingerprint, symbolicText } from '../../eval/symbol.ts';
import {
  firstUnknown,
  isMapping,
  isNull,
  isOpaque,
  isSequence,
  isUnknown,
  isWhollyKnown,
  type Value,
} from '../../eval/value.ts';
import { shapeOf } from '../../flow/identity.ts';
import { mayIgnoreTag } from '../../forecast/simulation/ignored-tags.ts';
import { managedInstances } from '../../forecast/simulation/inventory.ts';
import { isJsonObject, jsonIn } from '../../model/plan-values.ts';
import type { Json } from '../../model/plan.ts';
import { factOf, providerFactsOf } from '../../objects/attributes.ts';
import { isEqual } from '../../objects/text-match.ts';
import { attributesWith, importIdOf, type Conflict } from '../../providers/index.ts';
import { isIgnored } from '../../semantic/ignored-changes.ts';
import { written, type Contest } from './claims.ts';

/** JSON documents that differ only in layout are the same to a provider. */
function meaningOf(value: Value): string {
  if (typeof value !== 'string') return fingerprint(value);
  const sorted = (_: string, part: Json): Json =>
    isJsonObject(part) ? Object.fromEntries(Object.entries(part).sort()) : part;
  const document = value.startsWith('{') && jsonIn(value);
  return document ? JSON.stringify(document, sorted) : value;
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

/** A block names a member in its own way: by another attribute of the same object, or without the kind in front. */
function mayMention(part: Value, member: Value): boolean {
  if (isMapping(part)) return [...part.entries.values()].some((inner) => mayMention(inner, member));
  const [text, whole] = [symbolicText(part), symbolicText(member)];
  const source = firstUnknown(part)?.origin.address;
  if (source !== undefined) return source === firstUnknown(member)?.origin.address;
  return isOpaque(part) || (!!text && !!whole?.endsWith(text));
}

function mayBeListed(owner: BlockInstance, rival: BlockInstance, listedIn: NonNullable<Conflict['listedIn']>): boolean {
  const listed = written(owner, listedIn.owner);
  const own = factOf(rival, listedIn.rival).value;
  const isAnother = (item: Value): boolean => (isMapping(item) ? !mayMention(item, own) : namesAnother(item, own));
  return !isNull(listed) && !(isSequence(listed) && listed.items.every(isAnother));
}

function mayKeepTag(owner: BlockInstance, key: Value): boolean {
  const { tags, mirrors = [] } = providerFactsOf(owner) ?? {};
  if (typeof key !== 'string' || !tags) return true;
  if ([tags.argument, ...mirrors].some((name) => isIgnored(owner.block, [name, key]))) return true;
  return mayIgnoreTag(owner, key) || !isNull(factOf(owner, tags.argument, key).value);
}

function retagsAttached(conflict: Conflict, owner: BlockInstance, rival: BlockInstance): boolean {
  const [{ attaches }, { through }] = [conflict, conflict.owner];
  const id = attaches && symbolicText(factOf(rival, attaches.by).value);
  if (!attaches || !through || id === undefined) return false;
  const objects = managedInstances(rival.scope.evaluation, new Set([attaches.type])).get(attaches.type);
  const object = objects?.find((one) => symbolicText(factOf(one, 'id').value) === id);
  if (!object || isIgnored(object.block, [attaches.argument])) return false;
  const [wanted, own] = [written(owner, through), written(object, attaches.argument)];
  return isNull(own) ? isMapping(wanted) && wanted.entries.size > 0 : areOtherMaps(wanted, own);
}

/** Certainly different, whatever their opaque parts are. */
function areOtherMaps(a: Value, b: Value): boolean {
  if (!isMapping(a) || !isMapping(b)) return false;
  return [...a.entries.keys(), ...b.entries.keys()].some((key) => {
    const [left, right] = [a.entries.get(key), b.entries.get(key)];
    return left === undefined ? !a.open : right === undefined ? !b.open : namesAnother(left, right);
  });
}

function undoEachOther(conflict: Conflict, owner: BlockInstance, rival: BlockInstance): boolean {
  const { agreeOnAny, listedIn, tagKey, unlessIgnored } = conflict;
  if (conflict.attaches) return retagsAttached(conflict, owner, rival);
  if (tagKey && mayKeepTag(owner, written(rival, tagKey))) return false;
  if (unlessIgnored && isIgnored(owner.block, [unlessIgnored])) return false;
  const agreeOn = conflict.agreeOn?.filter((name) => !agreeOnAny || (owner.argument(name) && rival.argument(name)));
  if (agreeOn && !agreeOn.some((name) => disagree(owner, rival, name))) return false;
  return !listedIn || !(mayBeListed(owner, rival, listedIn) || isIgnored(owner.block, [listedIn.owner]));
}

/**
 * `undone`: each apply undoes the other's. `fails`: the second create fails. `shared`: they agree today, and each can
 * destroy what the other needs.
 */
export function harmOf({ earlier, later }: Contest): 'undone' | 'fails' | 'shared' | undefined {
  const { type, conflict, role } = later;
  const [owner, rival] = role === 'owner' ? [later.instance, earlier.instance] : [earlier.instance, later.instance];
  if (conflict) {
    if (undoEachOther(conflict, owner, rival)) return 'undone';
    return earlier.type === type && conflict.agreeOn && !conflict.agreeOnAny ? 'shared' : undefined;
  }
  if (importIdOf(type)?.onDuplicate === 'fails') {
    const names = attributesWith(type, 'allowsTakeover');
    const switches = [owner, rival].flatMap((one) => names.map((name) => written(one, name)));
    return switches.every((value) => value === false || isNull(value)) ? 'fails' : 'shared';
  }
  return owner.arguments().some(([name]) => rival.argument(name) && disagree(owner, rival, name))
    ? 'undone'
    : undefined;
}
