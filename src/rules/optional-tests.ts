import type { Attribute, Expression } from '../hcl/ast.ts';
import { allAttributes, ungroup, walk } from '../hcl/walk.ts';
import { repeatableBlocks, type Module, type Resource } from '../language/module.ts';
import { referencesIn } from '../language/references.ts';
import { singularLookup } from '../providers/lookups/index.ts';

/** An argument that asks whether a lookup found anything, where the lookup fails if it did not. */
export interface OptionalTest {
  /** Of the block that holds the argument. */
  readonly address: string;
  readonly attribute: Attribute;
  readonly lookup: Resource;
  /** Further lookups of that kind in the same argument, such as a fallback. */
  readonly others: readonly Resource[];
}

const ALWAYS_SET = ['id', 'arn', 'self_link'];
const LONGEST_ALIAS_CHAIN = 8;

/** One with `count` can be switched off, and one that names our own resource always finds it. */
function isFallible(resource: Resource, module: Module): boolean {
  if (resource.mode !== 'data' || resource.repetition || !singularLookup(resource.type)) return false;
  const references = allAttributes(resource.arguments).flatMap(({ value }) => referencesIn(value));
  return !references.some(({ address }) => module.resources.get(address)?.mode === 'managed');
}

/** An expression whose presence is tested. With `orEmpty`, an empty value counts as absent too. */
interface Tested {
  readonly operand: Expression;
  readonly orEmpty: boolean;
}

function isAlwaysSet(lookup: Resource, name: string, orEmpty: boolean): boolean {
  const { criteria = {}, alwaysSet = [], neverNull = [] } = singularLookup(lookup.type) ?? {};
  const echoed = criteria[name]?.kind === 'equals' && (lookup.arguments.attributes.has(name) || name === 'name');
  return echoed || [...ALWAYS_SET, ...alwaysSet, ...(orEmpty ? [] : neverNull)].includes(name);
}

/** The lookup, if the operand is that lookup or an attribute of it that is always set, perhaps through locals. */
function lookupIn(
  { operand, orEmpty }: Tested,
  module: Module,
  lookups: readonly Resource[],
  depth = 0,
): Resource | undefined {
  const node = ungroup(operand);
  const [reference] = node.kind === 'traversal' && node.target.kind === 'name' ? referencesIn(node) : [];
  if (!reference) return undefined;
  const [first, second] = reference.steps.filter(({ kind }, at) => kind !== 'splat' || at > 0);
  const alias = reference.address.startsWith('local.') ? module.locals.get(reference.address.slice(6)) : undefined;
  if (alias) {
    const follows = !first && depth < LONGEST_ALIAS_CHAIN;
    return follows ? lookupIn({ operand: alias.value, orEmpty }, module, lookups, depth + 1) : undefined;
  }
  const lookup = second ? undefined : lookups.find(({ address }) => address === reference.address);
  const isPresent = lookup && (!first || (first.kind === 'attribute' && isAlwaysSet(lookup, first.name, orEmpty)));
  return isPresent ? lookup : undefined;
}

function isLiteral(expression: Expression, values: readonly unknown[]): boolean {
  const node = ungroup(expression);
  return node.kind === 'literal' && values.includes(node.value);
}

function lengthTest(expression: Expression): Tested[] {
  const node = ungroup(expression);
  return node.kind === 'call' && node.name === 'length' ? node.args.map((operand) => ({ operand, orEmpty: true })) : [];
}

function testedBy(node: Expression): Tested[] {
  if (node.kind === 'call') {
    const operands =
      node.name === 'can' ? node.args : ['try', 'coalesce'].includes(node.name) ? node.args.slice(0, -1) : [];
    return operands.flatMap((operand) => [{ operand, orEmpty: node.name === 'coalesce' }, ...lengthTest(operand)]);
  }
  if (node.kind !== 'binary' || !['==', '!=', '<', '<=', '>', '>='].includes(node.operator)) return [];
  return [[node.left, node.right] as const, [node.right, node.left] as const].flatMap(([operand, constant]) => {
    if (isLiteral(constant, [null, ''])) return [{ operand, orEmpty: isLiteral(constant, ['']) }];
    return isLiteral(constant, [0, 1]) ? lengthTest(operand) : [];
  });
}

function attributesByBlock(module: Module): [string, readonly Attribute[]][] {
  const blocks = repeatableBlocks(module);
  return [
    ...blocks.map(({ address, arguments: body, repetition }): [string, Attribute[]] => [
      address,
      [...(repetition ? [repetition.attribute] : []), ...allAttributes(body)],
    ]),
    ...[...module.locals].map(([name, attribute]): [string, Attribute[]] => [`local.${name}`, [attribute]]),
    ...[...module.outputs].map(([name, block]): [string, Attribute[]] => [
      `output.${name}`,
      [...block.attributes.values()],
    ]),
    ...[...module.providers].map(([name, block]): [string, Attribute[]] => [
      `provider.${name.split('.')[0] ?? name}`,
      allAttributes(block),
    ]),
  ];
}

function findTests(module: Module): OptionalTest[] {
  const lookups = [...module.resources.values()].filter((resource) => isFallible(resource, module));
  const tests: OptionalTest[] = [];
  for (const [address, attributes] of lookups.length > 0 ? attributesByBlock(module) : []) {
    for (const attribute of attributes) {
      let lookup: Resource | undefined;
      walk(attribute.value, (node) => {
        for (const tested of testedBy(node)) lookup ??= lookupIn(tested, module, lookups);
      });
      if (!lookup) continue;
      const mentioned = new Set(referencesIn(attribute.value).map((reference) => reference.address));
      tests.push({
        address,
        attribute,
        lookup,
        others: lookups.filter((one) => one !== lookup && mentioned.has(one.address)),
      });
    }
  }
  return tests;
}

const testsByModule = new WeakMap<Module, readonly OptionalTest[]>();

export function optionalTestsIn(module: Module): readonly OptionalTest[] {
  const tests = testsByModule.get(module) ?? findTests(module);
  testsByModule.set(module, tests);
  return tests;
}
