// Whether two claims on one thing do harm. Two that write the same settle.
import type { BlockInstance } from '../../eval/block-instance.ts';
import { fingerprint, symbolicText } from '../../eval/symbol.ts';
import { isNull, isSequence, isUnknown, isWhollyKnown, type Value } from '../../eval/value.ts';
import { shapeOf } from '../../flow/identity.ts';
import { factOf, providerFactsOf } from '../../objects/attributes.ts';
import { isEqual } from '../../objects/text-match.ts';
import { attributesWith, importIdOf, type Conflict } from '../../providers/index.ts';
import { isIgnored } from '../../semantic/ignored-changes.ts';
import { mayIgnoreTag } from '../../simulate/ignored-tags.ts';
import { written, type Contest } from './claims.ts';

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

function undoEachOther(conflict: Conflict, owner: BlockInstance, rival: BlockInstance): boolean {
  const { agreeOnAny, listedIn, tagKey, unlessIgnored } = conflict;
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
    const switches = attributesWith(type, 'allowsTakeover').flatMap((name) => [
      written(owner, name),
      written(rival, name),
    ]);
    return switches.every((value) => value === false || isNull(value)) ? 'fails' : 'shared';
  }
  return owner.arguments().some(([name]) => rival.argument(name) && disagree(owner, rival, name))
    ? 'undone'
    : undefined;
}
