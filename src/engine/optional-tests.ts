import type { Attribute, Expression, Step } from '../hcl/ast.ts';
import { allAttributes, ungroup, walk } from '../hcl/walk.ts';
import {
  blockAt,
  repeatableBlocks,
  withoutAlias,
  type Module,
  type RepeatableBlock,
  type Resource,
} from '../semantic/module.ts';
import { referencesIn } from '../semantic/references.ts';
import { encloses, textOf } from '../model/range.ts';
import { singularLookup } from '../providers/index.ts';

/** An argument that asks whether a lookup found anything, where the lookup fails if it did not. */
export interface OptionalTest {
  /** Of the block that holds the argument. */
  readonly address: string;
  readonly attribute: Attribute;
  readonly lookup: Resource;
  /** Further lookups of that kind in the same argument, such as a fallback. */
  readonly others: readonly Resource[];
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
/** Functions that cannot fail on a string, so that a `try()` round them is about their argument. */
const WRAPPERS = ['chomp', 'lower', 'nonsensitive', 'sensitive', 'split', 'tostring', 'trimspace', 'upper'];
const LONGEST_ALIAS_CHAIN = 8;

/** One that names our own resource always finds it. */
function isFallible(resource: Resource, module: Module): boolean {
  if (resource.mode !== 'data' || resource.repetition?.kind === 'enabled' || !singularLookup(resource.type))
    return false;
  const references = allAttributes(resource.arguments).flatMap(({ value }) => referencesIn(value));
  const awaited = resource.dependsOn.flatMap(referencesIn).map(({ address }) => module.resources.get(address));
  const awaitsOwn = awaited.some(
    (one) => one?.mode === 'managed' && singularLookup(resource.type)?.reads.includes(one.type),
  );
  return !awaitsOwn && !references.some(({ address }) => module.resources.get(address)?.mode === 'managed');
}

/** An expression whose presence is tested. */
interface Tested {
  readonly operand: Expression;
  /** Those that follow a local value that stands for the operand. */
  readonly steps?: readonly Step[];
  /** What counts as absent: only an error, null, or an empty value too. */
  readonly absent: 'error' | 'null' | 'empty';
}

/** The names that stand for a key or an element of a collection, each with the text of that collection. */
interface Loops {
  readonly keys: ReadonlyMap<string, string>;
  readonly elements: ReadonlyMap<string, string>;
}

function collectionText(collection: Expression): string {
  const node = ungroup(collection);
  return textOf(node.kind === 'call' && node.name === 'toset' ? (node.args[0] ?? node) : node);
}

/** The steps into one instance of the lookup. Undefined where the test may be of whether it has that instance. */
function stepsInInstance(
  { repetition }: Resource,
  steps: readonly Step[],
  { absent }: Tested,
  { keys }: Loops,
): readonly Step[] | undefined {
  const [first, ...rest] = steps;
  if (!repetition) return first?.kind === 'splat' ? rest : steps;
  if (first?.kind !== 'index') return undefined;
  const hasInstance = keys.get(textOf(first.key)) === collectionText(repetition.attribute.value);
  return absent !== 'error' || hasInstance ? rest : undefined;
}

function isAlwaysSet(lookup: Resource, name: string, absent: Tested['absent']): boolean {
  // Reading an attribute never fails, even if it is null. Tags are wrapped in `try()` in the hope that it would.
  if (absent === 'error') return !['tags', 'labels'].includes(name);
  const { criteria = {}, alwaysSet = [], neverNull = [] } = singularLookup(lookup.type) ?? {};
  const echoed = criteria[name]?.kind === 'equals' && (lookup.arguments.attributes.has(name) || name === 'name');
  const isOwnIdentifier = /_(id|arn)$/.test(name) && lookup.type.endsWith(`_${name.replace(/_[a-z]+$/, '')}`);
  return (
    echoed || isOwnIdentifier || [...ALWAYS_SET, ...alwaysSet, ...(absent === 'empty' ? [] : neverNull)].includes(name)
  );
}

function isPresent(lookup: Resource, [step, further]: readonly Step[], { absent }: Tested): boolean {
  return !step || (!further && step.kind === 'attribute' && isAlwaysSet(lookup, step.name, absent));
}

function unwrapped(expression: Expression): Expression {
  const node = ungroup(expression);
  const inner = node.kind === 'call' && WRAPPERS.includes(node.name) ? node.args.at(-1) : undefined;
  return inner ? unwrapped(inner) : node;
}

/** The lookup, if the operand is that lookup or an attribute of it that is always set, perhaps through locals. */
function lookupIn(
  tested: Tested,
  module: Module,
  lookups: readonly Resource[],
  loops: Loops,
  depth = 0,
): Resource | undefined {
  const node = tested.absent === 'error' ? unwrapped(tested.operand) : ungroup(tested.operand);
  if (node.kind === 'traversal' && loops.elements.has(textOf(node.target))) {
    const visited = lookups.find(
      ({ address, repetition }) => repetition && address === loops.elements.get(textOf(node.target)),
    );
    return visited && isPresent(visited, node.steps, tested) ? visited : undefined;
  }
  const [reference] = node.kind === 'traversal' && node.target.kind === 'name' ? referencesIn(node) : [];
  const written = [...(reference?.steps ?? []), ...(tested.steps ?? [])];
  if (!reference) return undefined;
  const alias = reference.address.startsWith('local.') ? module.locals.get(reference.address.slice(6)) : undefined;
  if (alias) {
    const onward = { ...tested, operand: alias.value, steps: written.filter(({ kind }) => kind !== 'splat') };
    return depth < LONGEST_ALIAS_CHAIN ? lookupIn(onward, module, lookups, loops, depth + 1) : undefined;
  }
  const lookup = lookups.find(({ address }) => address === reference.address);
  const steps = lookup && stepsInInstance(lookup, written, tested, loops);
  return steps && isPresent(lookup, steps, tested) ? lookup : undefined;
}

function isLiteral(expression: Expression, values: readonly unknown[]): boolean {
  const node = ungroup(expression);
  return node.kind === 'literal' && values.includes(node.value);
}

function lengthTest(expression: Expression): Tested[] {
  const node = ungroup(expression);
  return node.kind === 'call' && node.name === 'length'
    ? node.args.map((operand) => ({ operand, absent: 'empty' }))
    : [];
}

function testedBy(node: Expression): Tested[] {
  if (node.kind === 'call' && node.name === 'lookup') {
    const [operand, key, fallback] = node.args;
    return operand && key && fallback && isLiteral(key, ALWAYS_SET) ? [{ operand, absent: 'error' }] : [];
  }
  if (node.kind === 'call') {
    const operands =
      node.name === 'can' ? node.args : ['try', 'coalesce'].includes(node.name) ? node.args.slice(0, -1) : [];
    if (node.name === 'coalesce') return operands.map((operand) => ({ operand, absent: 'empty' }));
    return operands.flatMap((operand): Tested[] => [{ operand, absent: 'error' }, ...lengthTest(operand)]);
  }
  if (node.kind !== 'binary' || !['==', '!=', '<', '<=', '>', '>='].includes(node.operator)) return [];
  return [[node.left, node.right] as const, [node.right, node.left] as const].flatMap(
    ([operand, constant]): Tested[] => {
      if (isLiteral(constant, [null, ''])) return [{ operand, absent: isLiteral(constant, ['']) ? 'empty' : 'null' }];
      return isLiteral(constant, [0, 1]) ? lengthTest(operand) : [];
    },
  );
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
      `provider.${withoutAlias(name)}`,
      allAttributes(block),
    ]),
  ];
}

function loopsIn(attribute: Attribute, block: RepeatableBlock | undefined): Loops {
  const [keys, elements] = [new Map<string, string>(), new Map<string, string>()];
  const own = block?.repetition && collectionText(block.repetition.attribute.value);
  if (own) keys.set('each.key', own).set('each.value', own);
  walk(attribute.value, (node) => {
    if (node.kind !== 'for') return;
    keys.set(node.keyName ?? node.valueName, collectionText(node.collection));
    elements.set(node.valueName, collectionText(node.collection));
  });
  return { keys, elements };
}

function caughtIn(attribute: Attribute): Expression[] {
  const calls: Expression[] = [];
  walk(attribute.value, (node) => {
    if (node.kind === 'call' && ['try', 'can'].includes(node.name)) calls.push(node);
  });
  return calls;
}

function findTests(module: Module): OptionalTest[] {
  const lookups = [...module.resources.values()].filter((resource) => isFallible(resource, module));
  const tests: OptionalTest[] = [];
  for (const [address, attributes] of lookups.length > 0 ? attributesByBlock(module) : []) {
    for (const attribute of attributes) {
      let lookup: Resource | undefined;
      const loops = loopsIn(attribute, blockAt(module, address));
      const caught = caughtIn(attribute);
      walk(attribute.value, (node) => {
        for (const tested of testedBy(node)) {
          const found = lookupIn(tested, module, lookups, loops);
          // Inside a `try()`, a test of an instance that may not exist gives the fallback.
          const mayFallBack =
            found?.repetition && tested.absent !== 'error' && caught.some((call) => encloses(call, node));
          if (!mayFallBack) lookup ??= found;
        }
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
