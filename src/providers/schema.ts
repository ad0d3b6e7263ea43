import type { Type } from '../model/type.ts';

export interface AttributeSchema {
  readonly type: Type;
  readonly required: boolean;
  readonly optional: boolean;
  readonly computed: boolean;
  readonly sensitive: boolean;
}

export interface NestedBlockSchema {
  readonly nesting: 'single' | 'list' | 'set' | 'map';
  readonly schema: BlockSchema;
}

export interface BlockSchema {
  /** Deeply nested blocks are cut off: this one may have members that are not listed. */
  readonly truncated: boolean;
  readonly attributes: ReadonlyMap<string, AttributeSchema>;
  readonly blocks: ReadonlyMap<string, NestedBlockSchema>;
}

export interface Schemas {
  /** `provider` is a source such as `hashicorp/aws`. Undefined for a provider or type that we have no facts on. */
  find(provider: string, mode: 'managed' | 'data', type: string): BlockSchema | undefined;
}
