import type { Body } from '../../hcl/ast.ts';
import { joinedText, quoted } from '../../hcl/text.ts';
import { argumentAt } from '../../hcl/walk.ts';
import { hasUnknownAt, isJsonList, isSensitiveAt, valueAt, type Path } from '../../model/plan-values.ts';
import type { ChangeValues, Json } from '../../model/plan.ts';
import type { DeclaredInstance } from './addresses.ts';
import { compositionOf, type AttributeOf } from './references.ts';
import type { Reason } from './statuses.ts';

function isWritten(body: Body, path: Path): boolean {
  const isDynamic = body.blocks.some(({ type, labels }) => type === 'dynamic' && labels[0] === path[0]);
  return isDynamic || argumentAt(body, path) !== undefined;
}

/** As a part of an import ID or of a search. Undefined for a value that is not set. */
export function textOf(value: Json | undefined): string | undefined {
  if (isJsonList(value))
    return value.length > 0 ? `[${value.flatMap((item) => textOf(item) ?? []).join(', ')}]` : undefined;
  if (value === undefined || value === '' || typeof value === 'object') return undefined;
  return typeof value === 'boolean' ? String(value) : quoted(String(value));
}

/** Gives the HCL text of another resource's attribute, or the reason why there is none. */
export type Follow = (attribute: AttributeOf) => { readonly text: string } | Reason;

/** Reads one instance's planned arguments as HCL texts, and remembers what came of that. */
export class PlannedArguments {
  /** Why an argument that was asked for could not be used. */
  obstacle: Reason | undefined;
  /** The instances that the arguments which were read refer to. */
  readonly owners = new Set<string>();
  readonly #create: DeclaredInstance;
  readonly #values: ChangeValues;
  readonly #follow: Follow;

  constructor(create: DeclaredInstance, values: ChangeValues, follow: Follow) {
    this.#create = create;
    this.#values = values;
    this.#follow = follow;
  }

  /** Undefined where it is not set; null where it is, but cannot be used. */
  read(path: Path): string | null | undefined {
    const isUnknown = hasUnknownAt(this.#values, path);
    const known = isUnknown ? undefined : textOf(valueAt(this.#values.after, path));
    // An argument that is left out is unknown too, where the provider would choose its value.
    if (isUnknown ? !isWritten(this.#create.block.arguments, path) : known === undefined) return undefined;
    if (isSensitiveAt(this.#values, path)) return this.#blockedBy('sensitive');
    const { whole, parts, isNull } = compositionOf(this.#create, path);
    if (whole) this.owners.add(whole.instance);
    if (!isUnknown || isNull) return known;
    const texts: string[] = [];
    for (const part of parts ?? []) {
      const followed = typeof part === 'string' ? { text: quoted(part) } : this.#follow(part);
      if (typeof followed === 'string') return this.#blockedBy(followed);
      texts.push(followed.text);
    }
    return texts.length > 0 ? joinedText(...texts) : this.#blockedBy('unknown');
  }

  #blockedBy(reason: Reason): null {
    this.obstacle ??= reason;
    return null;
  }
}
