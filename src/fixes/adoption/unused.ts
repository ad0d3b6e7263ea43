import { posix } from 'node:path';
import { usesOf } from '../../flow/uses.ts';
import { type Attribute, type Body } from '../../hcl/ast.ts';
import { allAttributes } from '../../hcl/walk.ts';
import { isWithin } from '../../model/address.ts';
import { oncePer } from '../../model/cache.ts';
import { distinctBy } from '../../model/group.ts';
import { encloses } from '../../model/range.ts';
import { isOverrideFile } from '../../semantic/file-names.ts';
import { type BlockAt, type ModuleNode } from '../../semantic/graph.ts';
import { blockAt, type Resource } from '../../semantic/module.ts';
import { parseFile } from '../../semantic/parse-file.ts';
import { referencesIn } from '../../semantic/references.ts';
import { refuse } from '../advice.ts';
import { attributesIn } from '../modules.ts';
import { refersTo } from '../syntax/nodes.ts';
import type { Unguarding } from './group.ts';
import { valueOf } from './guards.ts';

/** Declarations that nothing refers to once the changes are made. */
interface Unused {
  readonly locals: { readonly node: ModuleNode; readonly attribute: Attribute }[];
  readonly lookups: BlockAt<Resource>[];
}

/** The lookups, and the local values on the way from them, that the changes and the `added` code leave without a use. */
export function unusedAfter({ absence, members, changes }: Unguarding, added = ''): Unused {
  const { locals, lookups }: Unused = { locals: [], lookups: [] };
  const isGone = (attribute: Attribute): boolean =>
    locals.some((local) => local.attribute === attribute) ||
    lookups.some(({ block }) => encloses(block.block, attribute));
  const addedWords = added.match(/[\p{L}\p{N}_.-]+/gu) ?? [];
  for (const node of distinctBy(members[0]?.node.root.all() ?? [], ({ module }) => module)) {
    const own = [...absence.lookups].filter((block) => blockAt(node.module, block.address) === block);
    const changed = [...changes].flatMap(([attribute, change]) =>
      change.node.module === node.module ? attribute : [],
    );
    if (node.tree.installed || own.length + changed.length === 0) continue;
    const isUsed = (address: string): boolean =>
      [...usesOf(node, address).map(({ attribute }) => attribute), ...changed].some(
        (one) => !isGone(one) && refersTo(valueOf(one, changes), address),
      ) ||
      (!node.caller && addedWords.some((word) => isWithin(word, address))) ||
      pinnedIn(node).has(address);
    const candidates = [...node.module.locals.values()].filter(({ value }) => absence.affects(node, value));
    for (let size = -1; size !== locals.length;) {
      size = locals.length;
      for (const attribute of candidates)
        if (!isGone(attribute) && !isUsed(`local.${attribute.name}`)) locals.push({ node, attribute });
    }
    for (const block of own) if (!isUsed(block.address)) lookups.push({ node, block });
  }
  return { locals, lookups };
}

/**
 * The addresses that must stay: a `check` block, a validation, a `depends_on` or an overridden argument names them, or
 * an override file declares them again.
 */
export const pinnedIn = oncePer((node: ModuleNode): ReadonlySet<string> => {
  if (node.module.incomplete) refuse(`a file in \`${node.module.directory}\` could not be read`);
  const placeOf = ({ source, start }: Attribute): string => `${source.path}:${start}`;
  const rewritable = new Set(attributesIn(node).map(placeOf));
  const pinned = node.module.files.flatMap((source) => {
    const body = parseFile(source);
    const others = allAttributes(body).filter((one) => one.name === 'depends_on' || !rewritable.has(placeOf(one)));
    return [
      ...others.flatMap(({ value }) => referencesIn(value).map(({ address }) => address)),
      // An override fails without the declaration that it overrides.
      ...(isOverrideFile(posix.basename(source.path)) ? declaredIn(body) : []),
    ];
  });
  return new Set(pinned);
});

function declaredIn({ blocks }: Body): string[] {
  return blocks.flatMap(({ type, labels, attributes }) =>
    type === 'locals' ? [...attributes.keys()].map((name) => `local.${name}`) : [type, ...labels].join('.'),
  );
}
