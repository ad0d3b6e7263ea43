import type { ChangeValues, Json } from './plan.ts';

/** Attribute names, map keys and list indexes. A name steps through a nested block, which is a list of one. */
export type Path = readonly (string | number)[];

/** Undefined for a text that is not JSON. */
export function jsonIn(text: string): Json | undefined {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, '')) as Json;
  } catch {
    return undefined;
  }
}

export function isJsonList(value: Json | undefined): value is readonly Json[] {
  return Array.isArray(value);
}

export function isJsonObject(value: Json | undefined): value is { readonly [key: string]: Json } {
  return typeof value === 'object' && value !== null && !isJsonList(value);
}

export function valueAt(value: Json | undefined, [step, ...rest]: Path): Json | undefined {
  if (step === undefined) return value;
  if (isJsonList(value))
    return typeof step === 'number' ? valueAt(value[step], rest) : valueAt(value[0], [step, ...rest]);
  return isJsonObject(value) && Object.hasOwn(value, step) ? valueAt(value[step], rest) : undefined;
}

/** Undefined unless there is a string, and it is not empty. */
export function textAt(value: Json | undefined, path: Path): string | undefined {
  const text = valueAt(value, path);
  return typeof text === 'string' && text !== '' ? text : undefined;
}

export function keysAt(value: Json | undefined, path: Path): string[] {
  const part = valueAt(value, path);
  return isJsonObject(part) ? Object.keys(part) : [];
}

/** The whole value at `path` is not known until apply. */
export function isUnknownAt({ afterUnknown }: ChangeValues, path: Path): boolean {
  return marksWhole(afterUnknown, path);
}

/** The value at `path`, or any part of it, is not known until apply. */
export function hasUnknownAt({ afterUnknown }: ChangeValues, path: Path): boolean {
  return marksAnyPart(afterUnknown, path);
}

/** The value at `path`, or any part of it, is sensitive before or after the change. */
export function isSensitiveAt({ beforeSensitive, afterSensitive }: ChangeValues, path: Path): boolean {
  return marksAnyPart(beforeSensitive, path) || marksAnyPart(afterSensitive, path);
}

/** In a mask, `true` covers everything below it. */
function marksWhole(mask: Json | undefined, path: Path): boolean {
  const [step, ...rest] = path;
  if (step === undefined || mask === true) return mask === true;
  if (isJsonList(mask) && typeof step === 'string') return marksWhole(mask[0], path);
  return marksWhole(valueAt(mask, [step]), rest);
}

function marksAnyPart(mask: Json, path: Path): boolean {
  const hasMark = (part: Json | undefined): boolean =>
    part === true || (typeof part === 'object' && part !== null && Object.values(part).some(hasMark));
  return marksWhole(mask, path) || hasMark(valueAt(mask, path));
}
