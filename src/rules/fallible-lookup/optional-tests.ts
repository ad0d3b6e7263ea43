import { isLiteral } from '../../fixes/syntax/nodes.ts';
import { blocksBehind } from '../../flow/sources.ts';
import { downstreamOf, type Use } from '../../flow/uses.ts';
import { inventoryOf } from '../../forecast/simulation/inventory.ts';
import type { Lookup } from '../../forecast/simulation/lookups.ts';
import type { Body, Step } from '../../hcl/ast.ts';
import { allAttributes } from '../../hcl/walk.ts';
import { oncePer } from '../../model/cache.ts';
import { graphOf, type BlockAt, type ModuleNode } from '../../semantic/graph.ts';
import { blockAt, type ModuleTree, type Resource } from '../../semantic/module.ts';
import { referencesIn, selectedName } from '../../semantic/references.ts';
import { operandOf } from './operands.ts';
import { isGuard, relianceOn, type LookupTest } from './reliance.ts';
import { writtenTestsIn } from './shapes.ts';

/** A test of whether a lookup found anything, which a missing object does not reach or does not change. */
export interface OptionalTest extends LookupTest {
  readonly kind: Lookup;
  /**
   * It asks for the `presence` of an attribute that every object has, or compares such an attribute to learn the
   * object's `identity`. A test of any other `attribute` may well be about that attribute.
   */
  readonly asks: 'presence' | 'identity' | 'attribute';
}

const ALWAYS_SET = [
  'id',
  'arn',
  'self_link',
  'owner_id',
  'creation_time',
  'created_at',
  'create_date',
  'fingerprint',
  'invoke_arn',
  'bucket_domain_name',
];

function manages({ node, block }: BlockAt, types: readonly string[]): boolean {
  const child = block.mode === 'module' ? node.tree.children.get(block.name) : undefined;
  return types.some((type) =>
    child ? inventoryOf(child).managedTypes.has(type) : block.mode === 'managed' && block.type === type,
  );
}

/** A lookup that is given one of our resources, or that waits for what it reads, always finds its object. */
function findsOwnWork(
  { node, block }: BlockAt<Resource>,
  finds: readonly string[],
  seen = new Set<Resource>(),
): boolean {
  const values = allAttributes(block.arguments).map(({ value }) => value);
  const isOwnType = (address: string): boolean => {
    const awaited = blockAt(node.module, address);
    return !!awaited && manages({ node, block: awaited }, finds);
  };
  if (block.dependsOn.flatMap(referencesIn).some(({ address }) => isOwnType(address))) return true;
  if (values.flatMap(referencesIn).some(({ address }) => node.module.resources.get(address)?.mode === 'managed'))
    return true;
  const isWaiting = (source: BlockAt<Resource>): boolean =>
    source.block.mode === 'managed'
      ? finds.includes(source.block.type)
      : !seen.has(source.block) && findsOwnWork(source, finds, seen.add(source.block));
  return values.some((value) => blocksBehind(node, value).some(isWaiting));
}

/** Whether a path leads to an argument that the lookup itself is given. */
function isEchoed(body: Body, steps: readonly Step[]): boolean {
  const [name = '', ...rest] = steps.flatMap((step) => selectedName(step) ?? []);
  const nested = body.blocks.find(({ type }) => type === name);
  return nested
    ? rest.length === 1 && nested.attributes.has(rest.join())
    : rest.length === 0 && body.attributes.has(name);
}

function isComparedWithText({ expression, operand }: LookupTest): boolean {
  if (expression.kind !== 'binary' || operand.kind !== 'traversal') return false;
  return [expression.left, expression.right].some((side) => isLiteral(side, ''));
}

function isAlwaysThere(test: LookupTest, kind: Lookup): boolean {
  const { steps, absent, fallbacks, key } = test;
  const { block } = test.lookup;
  const name = selectedName(steps[0]);
  if (steps.length === 0) return true;
  if (name === undefined || kind.whenAbsent === 'empty') return false;
  const isEcho = isEchoed(block.arguments, steps);
  if (steps.length > 1) return isEcho && (absent === 'error' || kind.whenAbsent === 'null');
  const { criteria = {}, alwaysSet = [], neverNull = [] } = kind.row ?? {};
  // Reading an attribute never fails, even if it is null. Tags are wrapped in `try()` in the hope that it would.
  const onlyReads = absent === 'error' && !key && name !== 'tags' && name !== 'labels';
  if (kind.whenAbsent === 'null') {
    // Null is no more equal to "" than an ID is.
    const missesNull =
      absent === 'empty' && isComparedWithText(test) && (name in criteria || ALWAYS_SET.includes(name));
    return isEcho || alwaysSet.includes(name) || (onlyReads && !fallbacks) || missesNull;
  }
  const isCriterion = criteria[name]?.kind === 'equals' && (block.arguments.attributes.has(name) || name === 'name');
  const isOwnIdentifier = /_(id|arn)$/.test(name) && block.type.endsWith(`_${name.replace(/_[a-z]+$/, '')}`);
  return (
    onlyReads ||
    isCriterion ||
    isOwnIdentifier ||
    [...ALWAYS_SET, ...alwaysSet, ...(absent === 'empty' ? [] : neverNull)].includes(name)
  );
}

/** Whether it is the guard of a resource of the type that the lookup reads, or of a module that has one. */
export function guardsSameType(use: Use, { finds }: Lookup): boolean {
  const block = use.declaration.repeatable;
  return isGuard(use) && !!block && manages({ node: use.node, block }, finds);
}

/**
 * Whether a use shows that the author expects the lookup to survive a missing object. A test of a switched lookup is
 * mostly a way to ask for the switch. There, and where we know less, only "create it unless it exists" shows more.
 */
function showsIntent(use: Use, { kind, asks, needs, steps }: OptionalTest): boolean {
  const isSwitched = needs.length > 0;
  if (asks !== 'presence' || !kind.row || (isSwitched && steps.length === 0)) return guardsSameType(use, kind);
  return isGuard(use) || (kind.whenAbsent === 'fails' && !isSwitched);
}

function testsIn(node: ModuleNode): OptionalTest[] {
  const { lookups } = inventoryOf(node.root.tree);
  const kindOf = (type: string): Lookup | undefined =>
    lookups.get(type)?.whenAbsent === 'empty' ? undefined : lookups.get(type);
  const hasLookup = inventoryOf(node.tree).dataTypes.some(kindOf);
  return (hasLookup ? writtenTestsIn(node.module) : []).flatMap((written) => {
    const operand = operandOf(node, written);
    const kind = operand && kindOf(operand.lookup.block.type);
    if (!kind || findsOwnWork(operand.lookup, kind.finds)) return [];
    const test = { ...written, ...operand, node };
    const isAlwaysSet = isAlwaysThere(test, kind);
    if (!isAlwaysSet && kind.whenAbsent === 'null') return [];
    const asks = !isAlwaysSet ? 'attribute' : written.absent === 'other' ? 'identity' : 'presence';
    return { ...test, kind, asks };
  });
}

/** The uses that need its branch for "not found". Without any, the test does no harm. They take long to find. */
export const usesNeeding = oncePer((test: OptionalTest): readonly Use[] => {
  const downstream = downstreamOf([test]);
  return downstream.filter((use) => showsIntent(use, test)).filter(relianceOn(test, downstream));
});

export const optionalTestsOf = oncePer((tree: ModuleTree): readonly OptionalTest[] =>
  inventoryOf(tree).lookups.size > 0 ? graphOf(tree).all().flatMap(testsIn) : [],
);
