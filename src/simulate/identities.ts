import { argumentNames } from '../eval/arguments.ts';
import { append } from '../model/group.ts';
import {
  needsLookup,
  importIdOf,
  parseTemplate,
  resourceType,
  conflictsOwnedBy,
  type Conflict,
} from '../providers/index.ts';
import { identityOfValue, shapeOf } from '../flow/identity.ts';
import { graphOf, type BlockAt } from '../semantic/graph.ts';
import type { ModuleTree, RepeatableBlock } from '../semantic/module.ts';
import { follow } from '../flow/follow.ts';

/** Blocks of one type that name their objects with the same expressions. */
export interface Duplicates {
  readonly conflict: Conflict;
  readonly blocks: ReadonlySet<RepeatableBlock>;
}

function writtenName({ node, block }: BlockAt, names: readonly string[]): string | undefined {
  const parts = names.map((name) => {
    const expression = block.arguments.attributes.get(name)?.value;
    const end = expression && follow(node, expression).expression;
    // A constant means the same in every module.
    return end?.kind === 'literal' ? shapeOf(end) : expression && identityOfValue({ node, expression });
  });
  return parts.includes(undefined) ? undefined : parts.join('\n');
}

/** Two objects with one import ID are one object. Undefined where the arguments do not give that ID. */
function conflictOverId(type: string, blocks: readonly BlockAt[]): Conflict | undefined {
  const hasOwnFacts = conflictsOwnedBy(type).some(({ rival }) => rival.type === type);
  const row = resourceType(type).id && !hasOwnFacts ? importIdOf(type) : undefined;
  if (!row || row.isSetting || needsLookup(row) || !['fails', 'takes-over'].includes(row.onDuplicate)) return undefined;
  const forms = [row.id, ...(row.fallbacks ?? [])];
  const parts = forms.flatMap(parseTemplate).filter((piece) => typeof piece !== 'string');
  const names = [...new Set(parts.flatMap(({ argument }) => argument ?? []))];
  const isRequired = (name: string): boolean =>
    parts.filter(({ argument, setting, constant }) => argument === name && !setting && constant === undefined).length >=
    forms.length;
  const claim = { type, key: names.filter(isRequired).reverse() };
  if (claim.key.length === 0 || names.some((name) => name.includes('.'))) return undefined;
  const written = new Set(blocks.flatMap(({ block }) => argumentNames(block.arguments)));
  return {
    owner: claim,
    rival: claim,
    scopedBy: names.filter((name) => !isRequired(name)),
    ...(row.onDuplicate === 'takes-over' && {
      agreeOn: [...written].filter((name) => !names.includes(name)),
      agreeOnAny: true,
    }),
    subject: 'one object',
    help: `keep one of the two, or give each its own \`${claim.key.join('` or `')}\``,
    evidence: 'documentation',
  };
}

/** From the declarations alone, so that the names of all the other objects need not be evaluated. */
export function duplicatesIn(tree: ModuleTree): Duplicates[] {
  const byType = new Map<string, BlockAt[]>();
  for (const at of graphOf(tree)
    .all()
    .flatMap((node) => node.blocks()))
    if (at.block.mode === 'managed') append(byType, at.block.type, at);
  return [...byType].flatMap(([type, all]) => {
    const conflict = all.length > 1 ? conflictOverId(type, all) : undefined;
    if (!conflict) return [];
    const byName = new Map<string, RepeatableBlock[]>();
    for (const at of all) {
      const name = writtenName(at, conflict.owner.key.flat());
      if (name !== undefined) append(byName, name, at.block);
    }
    const blocks = new Set([...byName.values()].filter(({ length }) => length > 1).flat());
    return blocks.size > 0 ? [{ conflict, blocks }] : [];
  });
}
