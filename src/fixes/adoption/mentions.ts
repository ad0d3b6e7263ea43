import { posix } from 'node:path';
import type { Attribute, Body } from '../../hcl/ast.ts';
import { allAttributes } from '../../hcl/walk.ts';
import { cached } from '../../model/cache.ts';
import { append } from '../../model/group.ts';
import { isOverrideFile } from '../../semantic/file-names.ts';
import type { ModuleNode } from '../../semantic/graph.ts';
import type { Module } from '../../semantic/module.ts';
import { parseFile } from '../../semantic/parse-file.ts';
import { referencesIn } from '../../semantic/references.ts';
import { refuse } from '../advice.ts';
import { attributesIn } from '../modules.ts';

/** What refers to the declarations of one module, by their addresses. */
interface Mentions {
  /** The attributes that a fix may rewrite. */
  readonly readers: ReadonlyMap<string, readonly Attribute[]>;
  /** Those that a `check` block, a validation or an overridden argument reads, or that an override file declares again. */
  readonly pinned: ReadonlySet<string>;
}

const known = new WeakMap<Module, Mentions>();

export function mentionsIn(node: ModuleNode): Mentions {
  return cached(known, node.module, () => collect(node));
}

function collect(node: ModuleNode): Mentions {
  if (node.module.incomplete) refuse(`a file in \`${node.module.directory}\` could not be read`);
  const placeOf = ({ source, start }: Attribute): string => `${source.path}:${start}`;
  const readers = new Map<string, Attribute[]>();
  const rewritable = new Set<string>();
  for (const attribute of attributesIn(node)) {
    rewritable.add(placeOf(attribute));
    for (const { address } of referencesIn(attribute.value)) append(readers, address, attribute);
  }
  const pinned = node.module.files.flatMap((source) => {
    const body = parseFile(source);
    const others = allAttributes(body).filter((attribute) => !rewritable.has(placeOf(attribute)));
    return [
      ...others.flatMap(({ value }) => referencesIn(value).map(({ address }) => address)),
      // An override fails without the declaration that it overrides.
      ...(isOverrideFile(posix.basename(source.path)) ? declaredIn(body) : []),
    ];
  });
  return { readers, pinned: new Set(pinned) };
}

function declaredIn({ blocks }: Body): string[] {
  return blocks.flatMap(({ type, labels, attributes }) =>
    type === 'locals' ? [...attributes.keys()].map((name) => `local.${name}`) : [type, ...labels].join('.'),
  );
}
