import type { Attribute, Block } from '../hcl/ast.ts';
import { allAttributes } from '../hcl/walk.ts';
import { repeatableBlocks, withoutAlias, type Module, type RepeatableBlock } from './module.ts';

/** Something at the top of a module that holds expressions. */
export interface Declaration {
  readonly kind: RepeatableBlock['mode'] | 'local' | 'output' | 'variable' | 'provider' | 'import';
  /** Within the module: `aws_vpc.a`, `local.x`, `output.x`, `var.x`, `provider.aws`. An import has that of its `to`. */
  readonly address: string;
  /** A local value has none. */
  readonly block?: Block;
  readonly repeatable?: RepeatableBlock;
  /** As written, with meta-arguments and those of nested blocks. */
  readonly attributes: readonly Attribute[];
}

const declarationsByModule = new WeakMap<Module, readonly Declaration[]>();

export function declarationsIn(module: Module): readonly Declaration[] {
  const of = (kind: Declaration['kind'], address: string, block: Block): Declaration => ({
    kind,
    address,
    block,
    attributes: allAttributes(block),
  });
  const declarations = declarationsByModule.get(module) ?? [
    ...repeatableBlocks(module).map((one) => ({ ...of(one.mode, one.address, one.block), repeatable: one })),
    ...[...module.locals].map(([name, one]): Declaration => ({
      kind: 'local',
      address: `local.${name}`,
      attributes: [one],
    })),
    ...[...module.outputs].map(([name, block]) => of('output', `output.${name}`, block)),
    ...[...module.variables].map(([name, block]) => of('variable', `var.${name}`, block)),
    ...[...module.providers].map(([name, block]) => of('provider', `provider.${withoutAlias(name)}`, block)),
    ...module.imports.map((block) => of('import', block.to?.address ?? '', block)),
  ];
  declarationsByModule.set(module, declarations);
  return declarations;
}
