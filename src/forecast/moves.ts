// Where `moved` blocks, and the moves that tofu makes by itself, put the objects in a state before it plans.
import type { BlockInstance } from '../eval/block-instance.ts';
import { chainOf } from '../eval/instance-at.ts';
import { afterMove, ANY_KEY, callsOf, endsOf, mayContain, movesAllInstances, printAddress } from '../model/address.ts';
import { admits } from '../model/versions.ts';
import { printBlockAddress, stepOf, withLastKey, type Address, type AddressKey, type Move } from '../model/address.ts';
import { groupsOf } from '../model/group.ts';
import type { MovedBlock } from '../semantic/addresses.ts';
import type { Product } from '../semantic/file-names.ts';
import { blocksAlong, pathTo, type ModuleNode } from '../semantic/graph.ts';
import { isDecided } from './state.ts';

/** An object in the state, at the address that the moves give it. */
export interface StoredObject {
  /** As it was applied. */
  readonly instance: BlockInstance;
  readonly address: Address;
  /** It may be here or at another address, as a move may or may not take it. */
  readonly isDoubtful?: boolean;
}

/** A move, and all that it takes and fills as seen from the root. */
export interface MoveStatement extends Move {
  readonly node: ModuleNode;
  readonly block: MovedBlock;
  /** As it is written, in its module. */
  readonly written: Move;
}

function anyInstanceOf(node: ModuleNode): Address {
  return node.caller ? pathTo(node.caller).map(({ block }) => stepOf(block, ANY_KEY)) : [];
}

export function statementsIn(root: ModuleNode): MoveStatement[] {
  return root.all().flatMap((node) =>
    node.module.moves.flatMap((block) => {
      if (!block.move) return [];
      const [outer, { from, to }] = [anyInstanceOf(node), endsOf(block.move)];
      return { node, block, written: block.move, from: [...outer, ...from], to: [...outer, ...to] };
    }),
  );
}

/** One move that may take an object. `depth` is how many calls along its address the move's module lies. */
interface Hop {
  readonly move: Move;
  readonly depth: number;
  readonly isDoubtful?: boolean;
}

function indexKey(address: Address, key: AddressKey = address.at(-1)?.key): string {
  return JSON.stringify([printBlockAddress(address), key]);
}

/** Applies the moves of a configuration to the objects of a state. */
export function afterMoves(
  instances: readonly BlockInstance[],
  root: ModuleNode,
  statements: readonly MoveStatement[],
  { product, version }: { product?: Product; version?: string },
): StoredObject[] {
  // Whether a module call gets an implied move too, as in OpenTofu since 1.11.
  const movesModules = product && product === 'tofu' && (version === undefined || admits('>= 1.11.0-alpha', version));
  const bySource = groupsOf(statements, ({ from }) => indexKey(from));
  const byBlock = groupsOf(statements, ({ from }) => printBlockAddress(from));
  const objects = instances.map((instance) => ({ instance, address: instance.parsedAddress }));
  // tofu moves nothing onto an instance, a resource or a module instance that the state has.
  const taken = new Set(
    objects.flatMap(({ address }) => (isDecided(address) ? Object.values(holdersOf(address)) : [])),
  );

  function follow(object: StoredObject, used: ReadonlySet<Move>): StoredObject[] {
    const { address } = object;
    const doubts: StoredObject[] = [];
    for (const { move, depth, isDoubtful } of hopsFor(object)) {
      if (used.has(move)) continue;
      const certain = isDoubtful ? undefined : afterMove(address, move, depth);
      const moved = certain ?? afterMove(withKeysOf(endsOf(move).from, address, depth), move, depth);
      const kind = move.to.at(-1)?.mode === 'module' ? 'module' : movesAllInstances(move) ? 'resource' : 'instance';
      if (!moved || taken.has(holdersOf(moved)[kind])) continue;
      const next = { ...object, address: moved, isDoubtful: object.isDoubtful || !certain };
      const ends = follow(next, new Set([...used, move]));
      if (certain) return [...doubts, ...ends];
      doubts.push(...ends);
    }
    return [doubts.length > 0 ? { ...object, isDoubtful: true } : object, ...doubts];
  }

  /** The move of a part comes before that of the whole. */
  function hopsFor({ address, instance }: StoredObject): Hop[] {
    return address.toReversed().flatMap((step, back) => {
      const outer = address.slice(0, address.length - back);
      const own = isDecided([step])
        ? [indexKey(outer), indexKey(outer, ANY_KEY)].flatMap((key) => bySource.get(key) ?? [])
        : (byBlock.get(printBlockAddress(outer)) ?? []);
      const written = own.map(({ written: move, from }) => ({ move, depth: from.length - move.from.length }));
      return [...written, ...implied(outer, instance)];
    });
  }

  /** tofu moves `x` to `x[0]` where a block gains `count`, and back, unless a `moved` block names it. */
  function implied(outer: Address, instance: BlockInstance): Hop[] {
    const [step, depth] = [outer.at(-1), outer.length - 1];
    const { block } = blocksAlong(root, outer)[depth] ?? {};
    const applied = chainOf(instance)[depth];
    if (!step || !block || applied?.configAddress !== printBlockAddress(outer)) return [];
    const [was, is] = [applied.block, block].map(({ repetition }) => repetition?.kind ?? 'enabled');
    if (was === is || was === 'for_each' || is === 'for_each') return [];
    const [from, to] = is === 'count' ? [undefined, 0] : [0, undefined];
    const isModule = block.mode === 'module';
    // A module is moved only if it has a resource of its own in the state.
    if (isModule && (movesModules === false || applied.child?.module.resources.size === 0)) return [];
    const names = (end: Address): boolean => {
      const [own, wanted] = isModule ? [callsOf(end), outer] : [withLastKey(end, ANY_KEY), withLastKey(outer, ANY_KEY)];
      return own.length === wanted.length && mayContain(own, wanted);
    };
    if (statements.some((one) => names(one.from) || names(one.to))) return [];
    const move = { from: [stepOf(step, from)], to: [stepOf(step, to)] };
    const isTofu = movesModules ?? [applied.block, block].some((one) => one.repetition?.kind === 'enabled');
    const isDone = step.key !== from && step.key !== ANY_KEY;
    return isDone ? [] : [{ move, depth, isDoubtful: isModule && !isTofu }];
  }

  return objects.flatMap((object) => follow(object, new Set()));
}

function holdersOf(address: Address): Record<'instance' | 'resource' | 'module', string> {
  return {
    instance: `instance ${printAddress(address)}`,
    resource: `resource ${printAddress(withLastKey(address, undefined))}`,
    module: `module ${printAddress(callsOf(address))}`,
  };
}

/** The address, if its keys that are not decided were those of a move's source. */
function withKeysOf(source: Address, address: Address, depth: number): Address {
  return address.map((step, at) => {
    const wanted = source[at - depth];
    return wanted && wanted.key !== ANY_KEY && !isDecided([step]) ? stepOf(step, wanted.key) : step;
  });
}
