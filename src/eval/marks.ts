import type { Block } from '../hcl/ast.ts';
import type { Range } from '../model/range.ts';
import type { BlockSchema } from '../providers/schema.ts';
import { isTrue } from '../semantic/constants.ts';

/**
 * What a value is made from, as bits. A cell has those of all that it read. A value has its own, part by part, and is
 * `SENSITIVE` or `EPHEMERAL` only where tofu certainly holds it so.
 */
export type Marks = number;

export const SENSITIVE: Marks = 1;
export const EPHEMERAL: Marks = 2;
/** It is made from a sensitive or ephemeral value, though tofu may show it, as after `nonsensitive()`. */
export const REVEALED: Marks = 4;
/** It comes from a module or a schema that was not read, so tofu may hold it as sensitive. */
export const UNVERIFIED: Marks = 8;
/** It is made from what the repository does not show, such as `TF_VAR_*`. tofu has no such mark, and nothing takes it off. */
export const SECRET: Marks = 16;

// These stand for what Terragrunt would take from the environment, a command, a state or a private file. Both are secret.
/** No such function exists, so a call is opaque, and two calls with one argument are equal. */
export const UNDECIDED = 'terragrunt::undecided';
/** For the text of a generated file. As a name that nothing declares, it is opaque. */
export const GAP = 'terragrunt_undecided_value';

/** Where a sensitive or ephemeral mark comes from. */
export interface MarkSource {
  readonly kind: 'sensitive' | 'ephemeral';
  /** `var.token`, `random_password.admin.result` or `sensitive()`. */
  readonly name: string;
  readonly range: Range;
}

export interface Mark {
  readonly marks: Marks;
  /** Set where it is sensitive or ephemeral. */
  readonly source?: MarkSource;
}

/** What remains of marks on a value that is made from them, but that tofu may not mark. */
export function traceOf(marks: Marks): Marks {
  return (marks & SECRET) | (isSensitive({ marks }) ? REVEALED : 0);
}

/** Whether tofu may hold it as sensitive or ephemeral, and so refuse it as a key or an import ID. */
export function isMarked({ marks }: { readonly marks: Marks }): boolean {
  return (marks & (SENSITIVE | EPHEMERAL)) !== 0;
}

/** Whether it is made from what the configuration or a provider marks. */
export function isSensitive({ marks }: { readonly marks: Marks }): boolean {
  return (marks & (SENSITIVE | EPHEMERAL | REVEALED)) !== 0;
}

/** Whether nothing may print it, or write it into a file. */
export function isSecret({ marks }: { readonly marks: Marks }): boolean {
  return traceOf(marks) !== 0;
}

/** What a `variable` or `output` block says of its value. */
export function declaredMarks(declaration: Block | undefined): Marks {
  const isSet = (name: string): boolean => isTrue(declaration?.attributes.get(name));
  return (isSet('sensitive') ? SENSITIVE : 0) | (isSet('ephemeral') ? EPHEMERAL : 0);
}

/** What a provider says of an attribute or of nested blocks. Without a name, of the whole object. */
export function schemaMarks(schema: BlockSchema | undefined, name?: string): Marks {
  if (!schema) return UNVERIFIED;
  if (name === undefined) {
    const names = [...schema.attributes.keys(), ...schema.blocks.keys()];
    return names.reduce((marks, member) => marks | schemaMarks(schema, member), schema.truncated ? UNVERIFIED : 0);
  }
  const nested = schema.blocks.get(name);
  if (nested) return schemaMarks(nested.schema);
  return schema.attributes.get(name)?.sensitive ? SENSITIVE : 0;
}
