import type { Attribute, Block, Call, Expression } from '../hcl/ast.ts';
import { allAttributes, walk } from '../hcl/walk.ts';
import { oncePer } from '../model/cache.ts';
import { append } from '../model/group.ts';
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

export const declarationsIn = oncePer((module: Module): readonly Declaration[] => {
  const of = (kind: Declaration['kind'], address: string, block: Block): Declaration => ({
    kind,
    address,
    block,
    attributes: allAttributes(block),
  });
  return [
    ...repeatableBlocks(module).map((one) => ({ ...of(one.mode, one.address, one.block), repeatable: one })),
    ...[...module.locals].map(([name, one]): Declaration => ({
      kind: 'local',
      address: `local.${name}`,
      attributes: [one],
    })),
    ...[...module.outputs].map(([name, block]) => of('output', `output.${name}`, block)),
    ...[...module.variables].map(([name, block]) => of('variable', `var.${name}`, block)),
    ...[...module.providers].map(([name, block]) => of('provider', `provider.${withoutAlias(name)}`, block)),
    ...module.imports.map((block) => of('import', block.configAddress ?? '', block)),
  ];
});

/** A call of a function, and the declaration that holds it. */
export interface CallSite {
  readonly call: Call;
  readonly declaration: Declaration;
}

/** By the function's name, without `core::`. */
export const callsIn = oncePer((module: Module): ReadonlyMap<string, readonly CallSite[]> => {
  const calls = new Map<string, CallSite[]>();
  for (const declaration of declarationsIn(module)) {
    const note = (call: Expression): void => {
      if (call.kind === 'call') append(calls, call.name.replace(/^core::/, ''), { call, declaration });
    };
    for (const { value } of declaration.attributes) walk(value, note);
  }
  return calls;
});
