import type { Attribute, Body } from '../../hcl/ast.ts';
import { isSensitiveAt, isUnknownAt, textAt, type Path } from '../../model/plan-values.ts';
import type { ChangeValues } from '../../model/plan.ts';

/** The argument that sets a path, or the outermost one that holds it. */
export function argumentAt(body: Body, [name, ...rest]: Path): Attribute | undefined {
  const block = body.blocks.find(({ type }) => type === name);
  return block ? argumentAt(block, rest) : body.attributes.get(String(name));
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
    // An argument that is left out is unknown too, where the provider would choose its value.
    if (isUnknownAt(this.#values, path)) {
      if (!isWritten(this.#body, path)) return undefined;
      this.obstacle ??= 'unknown';
      return null;
    }
    const text = textAt(this.#values.after, path);
    if (text === undefined || !isSensitiveAt(this.#values, path)) return text;
    this.obstacle = 'sensitive';
    return null;
  }
}
