import type { Block } from '../hcl/ast.ts';
import { ungroup } from '../hcl/walk.ts';
import type { BlockSchema } from '../providers/schema.ts';

/** What a value is made from, as bits. A mark on any part, or on anything that it was computed from, counts. */
export type Marks = number;

export const SENSITIVE: Marks = 1;
export const EPHEMERAL: Marks = 2;
/** It passed through `nonsensitive()`: tofu shows it, but it is still made from a secret. */
export const REVEALED: Marks = 4;
/** It comes from a module or a schema that was not read, so tofu may hold it as sensitive. */
export const UNVERIFIED: Marks = 8;

/** Whether tofu may hold it as sensitive or ephemeral, and so refuse it as a key or an import ID. */
export function isMarked({ marks }: { readonly marks: Marks }): boolean {
  return (marks & (SENSITIVE | EPHEMERAL)) !== 0;
}

/** Whether it is made from a secret, so that nothing may print it. */
export function isSecret({ marks }: { readonly marks: Marks }): boolean {
  return (marks & (SENSITIVE | EPHEMERAL | REVEALED)) !== 0;
}

/** What a `variable` or `output` block says of its value. */
export function declaredMarks(declaration: Block | undefined): Marks {
  const isSet = (name: string): boolean => {
    const flag = declaration?.attributes.get(name);
    const value = flag && ungroup(flag.value);
    return value?.kind === 'literal' && String(value.value) === 'true';
  };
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
