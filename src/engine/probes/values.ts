import type { Attribute, Body } from '../../hcl/ast.ts';
import type { ChangeValues, Json } from '../../model/plan.ts';

export type Path = readonly string[];

function isList(value: Json | undefined): value is readonly Json[] {
  return Array.isArray(value);
}

/** Nested blocks are lists of one. In a mask, `true` covers everything below it. */
function descend(value: Json | undefined, [name, ...rest]: Path): Json | undefined {
  if (name === undefined || value === true) return value;
  const object = isList(value) ? value[0] : value;
  if (object === true) return true;
  if (!object || typeof object !== 'object' || isList(object) || !Object.hasOwn(object, name)) return undefined;
  return descend(object[name], rest);
}

/** Undefined unless there is a string, and it is not empty. */
export function textAt(object: Json | undefined, path: Path): string | undefined {
  const value = descend(object, path);
  return typeof value === 'string' && value !== '' ? value : undefined;
}

export function keysAt(object: Json | undefined, path: Path): string[] {
  const value = descend(object, path);
  return value && typeof value === 'object' ? Object.keys(value) : [];
}

export function isTrueAt(object: Json | undefined, path: Path): boolean {
  return descend(object, path) === true;
}

/** The argument that sets a path, or the outermost one that holds it. */
export function argumentAt(body: Body, [name, ...rest]: Path): Attribute | undefined {
  const block = body.blocks.find(({ type }) => type === name);
  return block ? argumentAt(block, rest) : body.attributes.get(name ?? '');
}

function isWritten(body: Body, path: Path): boolean {
  const isDynamic = body.blocks.some(({ type, labels }) => type === 'dynamic' && labels[0] === path[0]);
  return isDynamic || argumentAt(body, path) !== undefined;
}

/** Reads one instance's planned arguments, and remembers whether any that was asked for could not be used. */
export class PlannedArguments {
  obstacle: 'unknown' | 'sensitive' | undefined;
  readonly #values: ChangeValues;
  readonly #body: Body;

  constructor(values: ChangeValues, body: Body) {
    this.#values = values;
    this.#body = body;
  }

  /** Undefined where it is not set; null where it is, but cannot be used. */
  read(path: Path): string | null | undefined {
    const { after, afterUnknown, afterSensitive } = this.#values;
    // An argument that is left out is unknown too, where the provider would choose its value.
    if (isTrueAt(afterUnknown, path)) {
      if (!isWritten(this.#body, path)) return undefined;
      this.obstacle ??= 'unknown';
      return null;
    }
    const text = textAt(after, path);
    if (text === undefined || !isTrueAt(afterSensitive, path)) return text;
    this.obstacle = 'sensitive';
    return null;
  }
}
