import type { Expression, ForExpression, Step } from '../../hcl/ast.ts';
import { ungroup } from '../../hcl/walk.ts';
import { identityOfValue, switchOf } from '../../flow/identity.ts';
import { literalString } from '../../semantic/constants.ts';
import type { BlockAt, ModuleNode } from '../../semantic/graph.ts';
import type { RepeatableBlock, Resource } from '../../semantic/module.ts';
import { referenceAt, selectedName } from '../../semantic/references.ts';
import { resolve, type Term } from '../../flow/resolve.ts';
import type { WrittenTest } from './shapes.ts';

/** The part of a data source that a test asks about. */
export interface Operand {
  readonly lookup: BlockAt<Resource>;
  /** Into one instance. */
  readonly steps: readonly Step[];
  /** What must hold for that instance to exist. Elsewhere the test may fairly ask whether it does. */
  readonly needs: readonly string[];
}

/** They cannot fail on what a data source returns, and their result is there whenever their last argument is. */
const WRAPPERS = new Set([
  ...['chomp', 'compact', 'distinct', 'flatten', 'join', 'length', 'lower', 'nonsensitive', 'one', 'sensitive'],
  ...['split', 'tolist', 'toset', 'tostring', 'trimspace', 'upper', 'values'],
]);
const LONGEST_CHAIN = 16;

/** Stands for the instance that a loop is at. */
type Selector = Step | 'visited';

interface Place {
  readonly node: ModuleNode;
  readonly loops: readonly ForExpression[];
  /** The block whose `each` and `count` are in scope. */
  readonly within: RepeatableBlock | undefined;
  /** An index that fails here gives a fallback, and not an error. */
  readonly isCaught: boolean;
  /** The collection whose members the test asks for. */
  readonly members?: Term;
}

/** Whether a key comes from the very collection or number that the lookup is repeated over. */
function isOwnKey(key: Expression, { node, loops, within }: Place, lookup: BlockAt<Resource>): boolean {
  const written = ungroup(key);
  const name = written.kind === 'name' ? written.name : undefined;
  const isOfBlock = ['each.key', 'each.value', 'count.index'].includes(referenceAt(written)?.address ?? '');
  const loop = loops.find(({ keyName, valueName }) => name === valueName || (name !== undefined && name === keyName));
  const collection = isOfBlock ? within?.repetition?.attribute.value : loop?.collection;
  return !!collection && isOwnCollection({ node, expression: collection }, lookup);
}

function isOwnCollection(collection: Term, { node, block }: BlockAt<Resource>): boolean {
  const expression = block.repetition?.attribute.value;
  return !!expression && identityOfValue(collection) === identityOfValue({ node, expression });
}

function inLookup(lookup: BlockAt<Resource>, selectors: readonly Selector[], place: Place): Operand | undefined {
  const [first] = selectors;
  const { repetition } = lookup.block;
  const isKeyed = !!repetition && repetition.kind !== 'enabled';
  const picks = first === 'visited' || first?.kind === 'splat' || (isKeyed && first?.kind === 'index');
  const steps = selectors.slice(picks ? 1 : 0).filter((step) => step !== 'visited');
  const isThere =
    first === 'visited' ||
    (!first && !!place.members && isOwnCollection(place.members, lookup)) ||
    (isKeyed && first?.kind === 'index' && (!place.isCaught || isOwnKey(first.key, place, lookup)));
  const needs = isThere ? [] : switchOf(lookup.node, lookup.block);
  return needs && { lookup, steps, needs };
}

function unwrapped(node: Expression): Expression | undefined {
  if (node.kind === 'call') return WRAPPERS.has(node.name) ? node.args.at(-1) : undefined;
  const parts = node.kind === 'tuple' ? node.items : node.kind === 'template' ? node.parts : [];
  return parts.length === 1 ? parts[0] : undefined;
}

/** It stops at a module's inputs: a module cannot know that its optional input will be given a lookup. */
function trace(written: Expression, selectors: readonly Selector[], place: Place, depth: number): Operand | undefined {
  const node = ungroup(written);
  if (depth > LONGEST_CHAIN) return undefined;
  const inner = unwrapped(node);
  if (inner) return trace(inner, selectors, place, depth + 1);
  if (node.kind === 'name') {
    const at = place.loops.findIndex(({ valueName }) => valueName === node.name);
    const loop = place.loops[at];
    return (
      loop &&
      trace(loop.collection, ['visited', ...selectors], { ...place, loops: place.loops.slice(at + 1) }, depth + 1)
    );
  }
  if (node.kind === 'object') {
    const name = selectors[0] === 'visited' ? undefined : selectedName(selectors[0]);
    const item = node.items.find(({ key }) => name !== undefined && literalString(key) === name);
    return item && trace(item.value, selectors.slice(1), place, depth + 1);
  }
  if (node.kind !== 'traversal') return undefined;
  const reference = referenceAt(node);
  const referent = reference && resolve({ node: place.node }, reference);
  if (reference?.address === 'each.value' && place.within?.repetition)
    return trace(
      place.within.repetition.attribute.value,
      ['visited', ...reference.steps, ...selectors],
      { ...place, within: undefined },
      depth + 1,
    );
  if (!referent) return trace(node.target, [...node.steps, ...selectors], place, depth + 1);
  if (referent.kind === 'resource')
    return referent.block.mode === 'data'
      ? inLookup({ node: place.node, block: referent.block }, [...reference.steps, ...selectors], place)
      : undefined;
  const mayLackInstance =
    referent.kind === 'module' && referent.block.repetition && (place.isCaught || referent.instance?.kind !== 'index');
  if (referent.kind === 'variable' || !referent.definition || mayLackInstance) return undefined;
  const steps = [...referent.steps, ...selectors];
  // An index that the definition itself writes fails there, outside any `try()`.
  const onward = {
    node: referent.definition.node,
    loops: [],
    within: undefined,
    members: place.members,
    isCaught: place.isCaught && steps.length > 0,
  };
  return trace(referent.definition.expression, steps, onward, depth + 1);
}

/** Undefined unless the test is of a data source, or of a part of one. */
export function operandOf(
  node: ModuleNode,
  { operand, key, members, absent, loops, isCaught, declaration }: WrittenTest,
): Operand | undefined {
  const place = {
    node,
    loops,
    within: declaration.repeatable,
    isCaught: isCaught || absent === 'error',
    members: members && { node, expression: members },
  };
  const picked: Step[] = key
    ? [{ source: key.source, start: key.start, end: key.end, kind: 'index', key, legacy: false }]
    : [];
  return trace(operand, picked, place, 0);
}
