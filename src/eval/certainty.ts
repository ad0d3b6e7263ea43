import { DYNAMIC, hasDynamic, type Type } from '../model/type.ts';
import { memoOf } from './parts-memo.ts';
import {
  certainParts,
  firstUnknown,
  isMapping,
  isOpaque,
  isSequence,
  isUnknown,
  loosen,
  typeOf,
  type Value,
} from './value.ts';

/** tofu may give the value, or a part of it, another type than `typeOf` does. */
export function hasUncertainType(value: Value): boolean {
  if (typeof value !== 'object' || value.kind === 'null') return false;
  if (value.kind === 'marked') return hasUncertainType(value.value);
  if (value.kind === 'opaque') return hasDynamic(value.type);
  if (value.kind === 'unknown') return value.vague === true && hasDynamic(value.type);
  if (value.loose || (isMapping(value) && value.open)) return true;
  return (memoOf(value).hasUncertainType ??= certainParts(value).some(hasUncertainType));
}

export function isLoose(value: Value): boolean {
  return (isSequence(value) || isMapping(value)) && value.loose === true;
}

/** The type as far as its kind is certain: a loose collection may be of another. */
export function certainTypeOf(value: Value): Type {
  return isLoose(value) ? DYNAMIC : typeOf(value);
}

/** The elements that an opaque sequence made of these would be sure to have, as `Opaque.holds` lists them. */
export function heldAmong(elements: readonly Value[]): Value[] {
  // Its other elements may bring these to another type.
  const blurred = (held: Value): Value =>
    isUnknown(held) && hasDynamic(held.type) ? { ...held, vague: true } : loosen(held);
  return elements.filter((element) => firstUnknown(element)).map(blurred);
}

/** The elements of a sequence, or those that an opaque one is known to have. */
export function certainElements(value: Value): readonly Value[] {
  return isSequence(value) ? value.items : ((isOpaque(value) ? value.holds : undefined) ?? []);
}
