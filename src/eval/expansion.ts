import type { Repetition } from '../semantic/module.ts';
import type { InstanceKey } from '../model/address.ts';
import { describeType, DYNAMIC, isPrimitive, STRING, type Type } from '../model/type.ts';
import { alternativesOf } from './alternatives.ts';
import { elementsOf } from './collections.ts';
import { attempt, Failure } from './failure.ts';
import { LIMITS } from './limits.ts';
import { asBool, asNumber } from './operators.ts';
import { named, opaque } from './symbol.ts';
import { firstUnknown, isMapping, isNull, isOpaque, isSequence, isSymbolic, isUnknown, typeOf } from './value.ts';
import type { Opaque, Sequence, Unknown, Value } from './value.ts';

export interface Member {
  readonly key: InstanceKey;
  readonly eachKey?: Value;
  readonly eachValue?: Value;
  /** Its key is made up: it stands for any member of a `count` or `for_each`. */
  readonly isStandIn?: boolean;
}

/** The instances that a `count`, `for_each` or `enabled` gives, or why it gives none. */
export type Expansion =
  /** With `symbolic`, some keys stand for opaque strings. */
  | { readonly kind: 'decided'; readonly members: readonly Member[]; readonly symbolic?: boolean }
  | { readonly kind: 'opaque' }
  | { readonly kind: 'too-many' }
  | { readonly kind: 'unknown'; readonly cause: Unknown }
  | { readonly kind: 'unsuitable'; readonly given: string };

export const SINGLE: Expansion = { kind: 'decided', members: [{ key: undefined }] };
const UNDECIDED: Expansion = { kind: 'opaque' };

export function expand(kind: Repetition['kind'], value: Value): Expansion {
  const outcomes = alternativesOf(value)?.map((one) => expand(kind, one));
  if (outcomes?.every((outcome) => outcome.kind === 'unknown' || outcome.kind === 'unsuitable')) {
    return outcomes[0] ?? UNDECIDED;
  }
  if (kind === 'for_each') return expandForEach(value);
  if (isNull(value)) return unsuitable(value);
  const amount = attempt(() => (kind === 'count' ? asNumber(value) : asBool(value)));
  if (amount instanceof Failure) return unsuitable(value);
  if (isOpaque(amount)) return UNDECIDED;
  if (isUnknown(amount)) return { kind: 'unknown', cause: amount };
  if (typeof amount === 'boolean') return amount ? SINGLE : { kind: 'decided', members: [] };
  if (amount < 0) return { kind: 'unsuitable', given: 'negative number' };
  if (!Number.isInteger(amount)) return { kind: 'unsuitable', given: 'fraction' };
  if (amount > LIMITS.instancesPerBlock) return { kind: 'too-many' };
  return { kind: 'decided', members: Array.from({ length: amount }, (_, key) => ({ key })) };
}

/** A member of a block at this address, of which nothing is known. */
export function standInMember(kind: Repetition['kind'] | undefined, address: string): Member {
  if (kind !== 'for_each') return kind === 'count' ? { key: 0, isStandIn: true } : { key: undefined };
  const eachKey = opaque(STRING, named(`${address}.each.key`), { notNull: true });
  return { key: keyOf(eachKey), eachKey, eachValue: opaque(DYNAMIC, named(`${address}.each.value`)), isStandIn: true };
}

function unsuitable(value: Value): Expansion {
  return { kind: 'unsuitable', given: isNull(value) ? 'null' : describeType(typeOf(value)) };
}

function expandForEach(value: Value): Expansion {
  if (isSymbolic(value)) return expandSymbolic(value);
  if (isSequence(value)) {
    if (value.kind === 'set') return value.loose && value.element?.kind !== 'string' ? UNDECIDED : expandSet(value);
    return value.loose ? UNDECIDED : unsuitable(value);
  }
  if (!isMapping(value)) return unsuitable(value);
  if (value.open) return UNDECIDED;
  if (value.entries.size > LIMITS.instancesPerBlock) return { kind: 'too-many' };
  const members = elementsOf(value).map(([eachKey, eachValue]) => ({ key: keyOf(eachKey), eachKey, eachValue }));
  return { kind: 'decided', members };
}

function keyOf(eachKey: Value): InstanceKey {
  return typeof eachKey === 'string' ? eachKey : isOpaque(eachKey) ? eachKey.symbol() : undefined;
}

function isSetOfOthers(type: Type): boolean {
  return type.kind === 'set' && type.element.kind !== 'string' && type.element.kind !== 'dynamic';
}

function expandSymbolic(value: Unknown | Opaque): Expansion {
  const { type } = value;
  if (type.kind === 'list' || type.kind === 'tuple' || isPrimitive(type) || isSetOfOthers(type))
    return unsuitable(value);
  const cause = isUnknown(value) || type.kind === 'set' ? firstUnknown(value) : undefined;
  return cause ? { kind: 'unknown', cause } : UNDECIDED;
}

function expandSet(value: Sequence): Expansion {
  const { items } = value;
  const mayBeString = (item: Value): boolean =>
    isSymbolic(item) ? ['string', 'dynamic'].includes(item.type.kind) : typeof item === 'string';
  if (isSetOfOthers(typeOf(value))) return unsuitable(value);
  if (items.some(isNull)) return { kind: 'unsuitable', given: 'set that holds null' };
  if (!items.every(mayBeString)) {
    // Beside an opaque item, a number may yet be converted to a string.
    const convertible = items.some(isOpaque) && !items.some((item) => isMapping(item) || isSequence(item));
    return convertible && value.element?.kind === 'dynamic' ? UNDECIDED : unsuitable(value);
  }
  const cause = firstUnknown(value);
  if (cause) return { kind: 'unknown', cause };
  if (items.length > LIMITS.instancesPerBlock) return { kind: 'too-many' };
  const members = items.map((item) => ({ key: keyOf(item), eachKey: item, eachValue: item }));
  return { kind: 'decided', members, symbolic: items.some(isOpaque) };
}
