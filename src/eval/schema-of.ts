import { oncePer } from '../model/cache.ts';
import { withoutAlias, type RepeatableBlock } from '../semantic/module.ts';
import { DYNAMIC, type Type } from '../model/type.ts';
import { impliedSource } from '../providers/index.ts';
import type { BlockSchema } from '../providers/schema.ts';
import type { ModuleScope } from './module-scope.ts';

export function schemaOf(
  scope: Pick<ModuleScope, 'evaluation' | 'module'>,
  block: RepeatableBlock,
): BlockSchema | undefined {
  if (block.mode !== 'managed' && block.mode !== 'data') return undefined;
  const name = withoutAlias(block.provider);
  return scope.evaluation.root.schemas.find(
    scope.module.providerSources.get(name) ?? impliedSource(name),
    block.mode,
    block.type,
  );
}

/** The type of an attribute or of the nested blocks of one name. */
export function memberType(schema: BlockSchema, name: string): Type {
  const nested = schema.blocks.get(name);
  if (!nested) return schema.attributes.get(name)?.type ?? DYNAMIC;
  const element = objectTypeOf(nested.schema);
  return nested.nesting === 'single' ? element : { kind: nested.nesting, element };
}

export const objectTypeOf = oncePer((schema: BlockSchema): Type => {
  const names = [...schema.attributes.keys(), ...schema.blocks.keys()];
  return { kind: 'object', attributes: new Map(names.map((name) => [name, memberType(schema, name)])) };
});
