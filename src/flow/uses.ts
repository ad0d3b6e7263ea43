import type { Attribute } from '../hcl/ast.ts';
import { cached, oncePer } from '../model/cache.ts';
import { append } from '../model/group.ts';
import { declarationsIn, type Declaration } from '../semantic/declarations.ts';
import type { ModuleNode } from '../semantic/graph.ts';
import type { Module } from '../semantic/module.ts';
import { referencesIn, type Reference } from '../semantic/references.ts';
import { resolve } from './resolve.ts';

/** An argument or local value, in the module that one chain of calls reaches. */
export interface Use {
  readonly node: ModuleNode;
  readonly declaration: Declaration;
  readonly attribute: Attribute;
}

type Reader = Omit<Use, 'node'> & { readonly reference: Reference };

const readersIn = oncePer((module: Module): ReadonlyMap<string, readonly Reader[]> => {
  const readers = new Map<string, Reader[]>();
  for (const declaration of declarationsIn(module)) {
    for (const attribute of declaration.attributes) {
      for (const reference of attribute.name === 'depends_on' ? [] : referencesIn(attribute.value)) {
        append(readers, reference.address, { declaration, attribute, reference });
      }
    }
  }
  return readers;
});

/** Where the module refers to one of its own addresses. With `output`, only where that output of a call may be meant. */
export function usesOf(node: ModuleNode, address: string, output?: string): (Use & Reader)[] {
  const picksOutput = ({ reference }: Reader): boolean => {
    const referent = resolve({ node }, reference);
    return referent?.kind !== 'module' || (referent.output ?? output) === output;
  };
  const readers = readersIn(node.module).get(address) ?? [];
  return (output === undefined ? readers : readers.filter(picksOutput)).map((reader) => ({ ...reader, node }));
}

function nextUses({ node, declaration, attribute }: Use): Use[] {
  const { kind, address, repeatable, block } = declaration;
  if (kind === 'local' || kind === 'data' || kind === 'ephemeral') return usesOf(node, address);
  if (kind === 'output')
    return node.caller ? usesOf(node.caller.node, node.caller.block.address, block?.labels[0]) : [];
  const child = repeatable?.mode === 'module' ? node.child(repeatable.name) : undefined;
  if (!child) return [];
  // Any input may take a part of the call's `for_each`.
  const names =
    attribute === repeatable?.repetition?.attribute ? repeatable.arguments.attributes.keys() : [attribute.name];
  return [...names].flatMap((name) => usesOf(child, `var.${name}`));
}

/** These, and all that their values may flow into, through local values, inputs, outputs and data sources. */
export function downstreamOf(starts: readonly Use[]): Use[] {
  const seen = new Map<ModuleNode, Set<Attribute>>();
  const isNew = ({ node, attribute }: Use): boolean => {
    const attributes = cached(seen, node, () => new Set<Attribute>());
    return !attributes.has(attribute) && !!attributes.add(attribute);
  };
  const uses = starts.filter(isNew);
  for (const use of uses) for (const next of nextUses(use)) if (isNew(next)) uses.push(next);
  return uses;
}
