import { argumentNames } from '../../eval/arguments.ts';
import { Evaluation } from '../../eval/evaluation.ts';
import { instanceAt } from '../../eval/instance-at.ts';
import { fromPlan } from '../../eval/planned-values.ts';
import type { Root } from '../../eval/root.ts';
import { schemaOf } from '../../eval/schema-of.ts';
import { parseAddress, withoutKeys } from '../../model/address.ts';
import type { Edit, LiveSetting } from '../../model/finding.ts';
import { groupsOf } from '../../model/group.ts';
import { isJsonObject, isSensitiveAt, isUnknownAt, valueAt, type Path } from '../../model/plan-values.ts';
import { type Json, type PlannedChange, type PlanValues } from '../../model/plan.ts';
import { textOf } from '../../model/range.ts';
import { DYNAMIC } from '../../model/type.ts';
import { protectionsOf, providerOf } from '../../providers/index.ts';
import type { BlockAt } from '../../semantic/graph.ts';
import type { Resource } from '../../semantic/module.ts';
import { Refusal, refuse, unlessRefused } from '../advice.ts';
import { edit, isGenerated, isJson, pointAt, sameEdit } from '../edits.ts';
import { describeLive, resourceAt } from '../import-harms.ts';
import { toExpression } from '../syntax/constant.ts';
import { print } from '../syntax/print.ts';
import { environmentTest } from './environments.ts';
import { keptArguments } from './kept-arguments.ts';

/** A longer one is a document or a script, which may hold a secret that no schema marks. */
const LONGEST_VALUE = 200;

type SettingIn = LiveSetting & { readonly root: Root };
type Keeping = 'written' | 'ignored' | 'overwritten';

/**
 * Adds to the edits of some imports, so that the objects keep the settings that the code does not ask to change. A value
 * is written for the environments that have it. Where that cannot be done, changes to the argument are ignored.
 */
export function keepLiveSettings(
  imports: readonly Edit[],
  settings: readonly SettingIn[],
  roots: readonly Root[],
): { edits: readonly Edit[]; outcomeOf: (setting: LiveSetting) => Keeping } {
  const outcomes = new Map<string, Keeping>();
  let edits = imports;
  const unasked = settings.filter(({ isUnasked }) => isUnasked);
  for (const [address, own] of groupsOf(unasked, ({ instance }) => withoutKeys(instance))) {
    const { scope, block } = instanceAt(Evaluation.of(own[0].root), parseAddress(own[0].instance)) ?? {};
    const schema = scope && block && schemaOf(scope, block);
    if (!scope || block?.mode !== 'managed' || !schema) continue;
    const resource = { node: scope.node, block };
    const [values, ignored]: [Map<string, string>, string[]] = [new Map(), []];
    for (const [name, some] of groupsOf(own, ({ argument }) => argument)) {
      const value = schema.attributes.get(name)?.optional
        ? unlessRefused(() => valueFor(resource, some, roots))
        : undefined;
      if (typeof value === 'string') values.set(name, value);
      else if (value ?? schema.blocks.has(name)) ignored.push(name);
    }
    const kept = unlessRefused(() => [keptArguments(resource, imports), keptArguments(resource, imports, ignored)]);
    const [old, now] = kept instanceof Refusal ? [] : kept;
    const others = edits.filter((one) => !old?.edits.some((other) => sameEdit(one, other)));
    edits = [...others, ...writing(block, values), ...(now?.edits ?? [])];
    for (const name of values.keys()) outcomes.set(`${address} ${name}`, 'written');
    for (const name of now ? ignored : []) outcomes.set(`${address} ${name}`, 'ignored');
  }
  return {
    edits,
    outcomeOf: ({ instance, argument }) => outcomes.get(`${withoutKeys(instance)} ${argument}`) ?? 'overwritten',
  };
}

function valueFor(resource: BlockAt<Resource>, settings: readonly SettingIn[], roots: readonly Root[]): string {
  const { node, block } = resource;
  const { source } = block.block;
  if (node.caller || isJson(source) || isGenerated(source) || endOfArguments(block) === undefined)
    refuse('the block cannot take a value that is for one environment');
  const branches = settings.map(({ root, instance, value: json }) => {
    const value = fromPlan(json, DYNAMIC);
    const text = value === undefined ? '' : print(toExpression(value));
    const alike = settings.filter(
      (one) => one.instance === instance && JSON.stringify(one.value) === JSON.stringify(json),
    );
    const others = roots.filter((other) => !alike.some((one) => one.root === other));
    const { condition, alsoHoldsIn } = environmentTest(root, [resource], others);
    if (!text || text.length > LONGEST_VALUE || alsoHoldsIn.length > 0) refuse('it cannot be written out');
    const key = parseAddress(instance).at(-1)?.key;
    const isOneOfSeveral = key !== undefined && Evaluation.of(root).rootScope.instances(block)?.length !== 1;
    const picks =
      isOneOfSeveral && `${typeof key === 'number' ? 'count.index' : 'each.key'} == ${print(toExpression(key))}`;
    return { test: [condition, picks].filter(Boolean).join(' && '), text };
  });
  const written = block.arguments.attributes.get(settings[0]?.argument ?? '')?.value;
  const choices = new Set(branches.map(({ test, text }) => `${test} ? ${text} : `));
  return branches.find(({ test }) => !test)?.text ?? `${[...choices].join('')}${written ? textOf(written) : 'null'}`;
}

/** The start of the line below them. Undefined in a block on one line. */
function endOfArguments({ block }: Resource): number | undefined {
  const last = Math.max(block.header.end, ...[...block.attributes.values()].map(({ end }) => end));
  const next = block.source.text.indexOf('\n', last) + 1;
  return next > 0 && next < block.end ? next : undefined;
}

function writing(block: Resource, values: ReadonlyMap<string, string>): Edit[] {
  const { attributes } = block.arguments;
  const added = [...values].filter(([name]) => !attributes.has(name));
  const width = Math.max(...added.map(([name]) => name.length));
  const lines = added.map(([name, value]) => `  ${name.padEnd(width)} = ${value}\n`).join('');
  const at = endOfArguments(block) ?? 0;
  return [
    ...[...attributes].flatMap(([name, { value }]) => (values.has(name) ? edit(value, values.get(name) ?? '') : [])),
    ...(lines ? [edit(pointAt(block.block.source, at), `\n${lines}`)] : []),
  ];
}

function isEmpty(value: Json = null): boolean {
  return value === null || value === '' || (typeof value === 'object' && Object.keys(value).length === 0);
}

/** The live settings that the first apply after an import would change. */
export function resetBy(
  { address, type }: PlannedChange,
  plan: PlanValues | undefined,
  root: Root | undefined,
): LiveSetting[] {
  const values = plan?.changes.get(address);
  if (!values) return [];
  const body = resourceAt(address, root)?.block.arguments;
  const written = new Set(body && argumentNames(body));
  const differs = (path: Path): boolean => {
    const live = valueAt(values.before, path);
    // What the provider computes anew, such as a version number, is no setting.
    const isDecided = !isUnknownAt(values, path) || written.has(String(path[0]));
    return isDecided && !isEmpty(live) && JSON.stringify(live) !== JSON.stringify(valueAt(values.after, path));
  };
  const paths = Object.entries(isJsonObject(values.before) ? values.before : {})
    .filter(([name]) => !providerOf(type)?.mirrors?.includes(name) && differs([name]))
    .flatMap(([name, live]): Path[] =>
      isJsonObject(live) && !isSensitiveAt(values, [name]) ? Object.keys(live).map((key) => [name, key]) : [[name]],
    )
    .filter(differs);
  return paths.map((path) => {
    const argument = String(path[0]);
    const [live, planned] = [valueAt(values.before, [argument]), valueAt(values.after, [argument])];
    const isProtection = protectionsOf(type).some((one) => one.argument === argument && one.value === live);
    // To a provider, a false or a zero is as good as nothing.
    const isUnasked = isProtection || (!written.has(argument) && !!(live || planned));
    const value = isSensitiveAt(values, [argument]) ? undefined : live;
    return { instance: address, argument, description: describeLive(values, path), isUnasked, value };
  });
}
