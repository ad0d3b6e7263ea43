import type { Attribute, Expression } from '../hcl/ast.ts';
import { allAttributes, ungroup, walk } from '../hcl/walk.ts';
import type { Module, Resource } from '../language/module.ts';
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

function isAlwaysSet(lookup: Resource, name: string): boolean {
  const row = singularLookup(lookup.type);
  const echoed = row?.criteria[name]?.kind === 'equals' && (lookup.arguments.attributes.has(name) || name === 'name');
  return ALWAYS_SET.includes(name) || row?.alwaysSet?.includes(name) === true || echoed;
}

/** The lookup, if the expression is that lookup or an attribute of it that is always set, perhaps through locals. */
function lookupIn(
  expression: Expression,
  module: Module,
  lookups: readonly Resource[],
  depth = 0,
): Resource | undefined {
  const node = ungroup(expression);
  const [reference] = node.kind === 'traversal' && node.target.kind === 'name' ? referencesIn(node) : [];
  if (!reference) return undefined;
  const alias = reference.address.startsWith('local.') ? module.locals.get(reference.address.slice(6)) : undefined;
  if (alias) {
    const follows = reference.steps.length === 0 && depth < LONGEST_ALIAS_CHAIN;
    return follows ? lookupIn(alias.value, module, lookups, depth + 1) : undefined;
  }
  const lookup = lookups.find(({ address }) => address === reference.address);
  const [first, second] = reference.steps.filter(({ kind }, at) => kind !== 'splat' || at > 0);
  return lookup && !second && (!first || (first.kind === 'attribute' && isAlwaysSet(lookup, first.name)))
    ? lookup
    : undefined;
}

function isLiteral(expression: Expression, values: readonly unknown[]): boolean {
  const node = ungroup(expression);
  return node.kind === 'literal' && values.includes(node.value);
}

function lengthArgument(expression: Expression): readonly Expression[] {
  const node = ungroup(expression);
  return node.kind === 'call' && node.name === 'length' ? node.args : [];
}

/** The operands whose presence this node tests. */
function testedBy(node: Expression): readonly Expression[] {
  if (node.kind === 'call') {
    if (node.name === 'try' || node.name === 'coalesce')
      return node.args.slice(0, -1).flatMap((one) => [one, ...lengthArgument(one)]);
    return node.name === 'can' ? node.args : [];
  }
  if (node.kind !== 'binary' || !['==', '!=', '<', '<=', '>', '>='].includes(node.operator)) return [];
  return [[node.left, node.right] as const, [node.right, node.left] as const].flatMap(([subject, constant]) => {
    if (isLiteral(constant, [null, ''])) return [subject];
    return isLiteral(constant, [0, 1]) ? lengthArgument(subject) : [];
  });
}

function attributesByBlock(module: Module): [string, readonly Attribute[]][] {
  const blocks = [...module.resources.values(), ...module.calls.values()];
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
        for (const operand of testedBy(node)) lookup ??= lookupIn(operand, module, lookups);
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
