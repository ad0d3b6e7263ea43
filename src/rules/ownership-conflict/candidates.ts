// What a root's declarations alone tell, so that most objects need not be evaluated.
import { argumentNames } from '../../eval/arguments.ts';
import { follow } from '../../flow/follow.ts';
import { identityOfValue, shapeOf } from '../../flow/identity.ts';
import { inventoryOf } from '../../forecast/simulation/inventory.ts';
import { cached, oncePer } from '../../model/cache.ts';
import { append, groupsOf } from '../../model/group.ts';
import {
  attributesWith,
  conflictsOwnedBy,
  globalNameOf,
  importIdOf,
  needsLookup,
  parseTemplate,
  providerOf,
  type Conflict,
} from '../../providers/index.ts';
import { graphOf, pathTo, type BlockAt } from '../../semantic/graph.ts';
import type { ModuleTree, RepeatableBlock, Resource } from '../../semantic/module.ts';

export interface Candidates {
  /** Those of which it declares both sides. */
  readonly conflicts: readonly Conflict[];
  /** By a type, the owners of the conflicts that it is in. */
  readonly owners: ReadonlyMap<string, readonly string[]>;
  /** The types with several blocks or several calls, of which two must not have one name. */
  readonly repeated: ReadonlySet<string>;
  /** The blocks of those types that spell their name as another does. Only these are worth other scenarios. */
  readonly namesakes: ReadonlySet<RepeatableBlock>;
}

/** The arguments that every name of such an object has. None where several blocks may share one, or a conflict covers that. */
export function namingArguments(type: string): string[] {
  const row = importIdOf(type);
  const takesOver = row?.onDuplicate === 'takes-over' && !row.isSetting;
  if (row?.onDuplicate !== 'fails' && !takesOver) return [];
  if (takesOver && conflictsOwnedBy(type).some(({ rival }) => rival.type === type)) return [];
  if (needsLookup(row)) return attributesWith(type, 'isUnique');
  const [first = [], ...others] = [row.id, ...(row.fallbacks ?? [])].map((form) =>
    parseTemplate(form).flatMap((piece) =>
      typeof piece === 'string' || (piece.setting ?? piece.constant) !== undefined ? [] : (piece.argument ?? []),
    ),
  );
  return first.filter((name) => others.every((names) => names.includes(name)));
}

function spellingOf({ node, block }: BlockAt, names: readonly string[]): string | undefined {
  const parts = names.map((name) => {
    const expression = block.arguments.attributes.get(name)?.value;
    const end = expression && follow(node, expression).expression;
    // A constant means the same in every module.
    return end?.kind === 'literal' ? shapeOf(end) : expression && identityOfValue({ node, expression });
  });
  return parts.includes(undefined) ? undefined : parts.join('\n');
}

/** A `count` that is a conditional only switches the call. */
function isInRepeatedCall({ node }: BlockAt): boolean {
  const repetitions = node.caller ? pathTo(node.caller).map(({ block }) => block.repetition) : [];
  return repetitions.some(
    (one) => one?.kind === 'for_each' || (one?.kind === 'count' && one.attribute.value.kind !== 'conditional'),
  );
}

/** The conflicts that these types can be in. */
function conflictsAmong(types: ReadonlySet<string>): Conflict[] {
  return [...types].flatMap(conflictsOwnedBy).filter(({ rival }) => types.has(rival.type));
}

export const candidatesIn = oncePer((tree: ModuleTree): Candidates => {
  const byType = groupsOf(graphOf(tree).allBlocks(), ({ block }) => (block.mode === 'managed' ? block.type : ''));
  const [repeated, namesakes] = [new Set<string>(), new Set<RepeatableBlock>()];
  for (const [type, blocks] of byType) {
    const names = blocks.length > 1 || blocks.some(isInRepeatedCall) ? namingArguments(type) : [];
    if (names.length === 0) continue;
    repeated.add(type);
    for (const [spelling, alike] of groupsOf(blocks, (at) => spellingOf(at, names)))
      if (spelling !== undefined && alike.length > 1) for (const { block } of alike) namesakes.add(block);
  }
  const [conflicts, owners] = [conflictsAmong(new Set(byType.keys())), new Map<string, string[]>()];
  for (const { owner, rival } of conflicts) for (const { type } of [owner, rival]) append(owners, type, owner.type);
  return { conflicts, owners, repeated, namesakes };
});

/** A block whose claims may hold in other deployments. */
interface SharedCandidate extends BlockAt<Resource> {
  /** The conflicts that it can be in. */
  readonly own: readonly Conflict[];
  /** It claims its own object too. */
  readonly isNamed: boolean;
  /** Its claims hold elsewhere only where its provider's configuration names the account. */
  readonly needsAccount: boolean;
}

/** The blocks of the types that other roots have too, or that are in conflict with those. */
export function sharedCandidatesIn(tree: ModuleTree, elsewhere: ReadonlySet<string>): readonly SharedCandidate[] {
  return cached(sharedWith(elsewhere), tree, () => findShared(tree, elsewhere));
}

/** The environments of a root ask the same. */
const sharedWith = oncePer<ReadonlySet<string>, Map<ModuleTree, SharedCandidate[]>>(() => new Map());

function findShared(tree: ModuleTree, elsewhere: ReadonlySet<string>): SharedCandidate[] {
  const conflicts = conflictsAmong(new Set([...inventoryOf(tree).managedTypes, ...elsewhere]));
  const nodes = graphOf(tree).all();
  const settings = new Set(nodes.flatMap(({ module }) => [...module.providers.values()].flatMap(argumentNames)));
  return nodes.flatMap((node) =>
    [...node.module.resources.values()].flatMap((block) => {
      const { type } = block;
      const paths = block.mode === 'managed' && providerOf(type)?.uniqueness?.account;
      const own = conflicts.filter(({ owner, rival }) => owner.type === type || rival.type === type);
      const sides = own.flatMap(({ owner, rival }) => [owner, rival]);
      if (!paths || ![block, ...sides].some((side) => elsewhere.has(side.type))) return [];
      // Several roots may switch on one service or grant one role, and only a second create of a named object fails.
      const isNamed = importIdOf(type)?.onDuplicate === 'fails' && namingArguments(type).length > 0;
      if (own.length === 0 && !isNamed) return [];
      // An ID that is written out may have its account in it. That of another block's object never is.
      const isWrittenOut = (name: string): boolean => {
        const value = block.arguments.attributes.get(name)?.value;
        return !!value && follow(node, value).referent?.kind !== 'resource';
      };
      const needsAccount =
        !globalNameOf(type) && !sides.some((side) => side.type === type && side.key.flat().some(isWrittenOut));
      const mayNameAccount = paths.length === 0 || paths.some(([path]) => settings.has(path.split('.')[0] ?? ''));
      return needsAccount && !mayNameAccount ? [] : { node, block, own, isNamed, needsAccount };
    }),
  );
}
