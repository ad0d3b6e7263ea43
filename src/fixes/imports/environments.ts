import { Evaluation } from '../../eval/evaluation.ts';
import { isSecret } from '../../eval/marks.ts';
import type { Root } from '../../eval/root.ts';
import { fingerprint, named, opaque } from '../../eval/symbol.ts';
import { isNull, isWhollyKnown, typeOf, type Value } from '../../eval/value.ts';
import { variationOf, WORKSPACE } from '../../eval/variation.ts';
import { ancestorsOf } from '../../flow/dependencies.ts';
import { cached, oncePer } from '../../model/cache.ts';
import { DYNAMIC } from '../../model/type.ts';
import { identityOfInstance, namesOfInstance } from '../../objects/sources.ts';
import type { BlockAt } from '../../semantic/graph.ts';
import { refuse } from '../advice.ts';
import { toExpression } from '../syntax/constant.ts';
import { print } from '../syntax/print.ts';

const ENVIRONMENT_NAME = /^(?:\w+_)?(?:env|environment|stage)(?:_name)?$/i;
const LONGEST_VALUE = 400;

/** The workspace, and the variables whose value can be written out, by name. */
const settingsOf = oncePer((root: Root): ReadonlyMap<string, Value> => {
  const { rootScope } = Evaluation.of(root);
  const variables = [...rootScope.module.variables.keys()].flatMap((name) => {
    const cell = rootScope.variable(name);
    const isPlain = cell && !isSecret(cell) && isWhollyKnown(cell.value);
    return isPlain && print(toExpression(cell.value)).length <= LONGEST_VALUE ? [[name, cell.value] as const] : [];
  });
  return new Map([[WORKSPACE, root.workspace ?? 'default'], ...variables]);
});

function testOf(name: string, value: Value): string {
  const [read, text] = [name === WORKSPACE ? name : `var.${name}`, print(toExpression(value))];
  // `==` tells a list from a tuple.
  return typeof value !== 'object' || isNull(value)
    ? `${read} == ${text}`
    : `jsonencode(${read}) == jsonencode(${text})`;
}

/** What the objects of some blocks were found under. */
interface Premises {
  /** The settings that decide which instances there are, and what they and their parents are called. */
  readonly naming: readonly string[];
  /** Those that decide only the account or the region. */
  readonly placing: readonly string[];
  /** Those that only configure the provider in some other way, as credentials do. */
  readonly configuring: readonly string[];
}

const knownFor = oncePer<readonly BlockAt[], Map<Root, Premises>>(() => new Map());

/** A setting counts if something is no longer the same once it is opaque. */
function premisesOf(root: Root, group: readonly BlockAt[]): Premises {
  const [evaluation, blocks] = [Evaluation.of(root), ancestorsOf(group)];
  const describe = (one: Evaluation): string[] => {
    const instances = blocks.flatMap(({ node, block }) =>
      one.scopesAt(node).flatMap((scope) => scope.instances(block) ?? []),
    );
    const identities = instances.map(identityOfInstance);
    const names = instances.map((instance, at) => [instance.address, namesOfInstance(instance), identities[at]?.ids]);
    const places = identities.map(({ place }) => place);
    return [names, places.map(({ account, region }) => [account?.id, region]), places].map((one) =>
      JSON.stringify(one),
    );
  };
  const own = describe(evaluation);
  const outcomes = [WORKSPACE, ...root.tree.module.variables.keys()].map((variable) => {
    const given = variable === WORKSPACE ? '' : evaluation.rootScope.variable(variable)?.value;
    const value = opaque(given === undefined ? DYNAMIC : typeOf(given), named(`other ${variable}`));
    const varied = describe(evaluation.varying(variationOf([{ variable, path: [], value }])));
    return { variable, at: varied.findIndex((text, at) => text !== own[at]) };
  });
  const [naming = [], placing = [], configuring = []] = [0, 1, 2].map((part) =>
    outcomes.flatMap(({ variable, at }) => (at === part ? variable : [])),
  );
  return { naming, placing, configuring };
}

export interface EnvironmentTest {
  /** Undefined where nothing in the root names an environment. */
  readonly condition: string | undefined;
  /** Those of the other environments in which it may hold too. */
  readonly alsoHoldsIn: readonly Root[];
}

/**
 * A condition that holds in one environment. It tests the workspace, the variables that name an environment, all that
 * the group's objects were found under, and whatever else it takes to rule out the `others`. Throws a `Refusal`.
 */
export function environmentTest(root: Root, group: readonly BlockAt[], others: readonly Root[]): EnvironmentTest {
  const own = settingsOf(root);
  const { naming, placing, configuring } = cached(knownFor(group), root, () => premisesOf(root, group));
  const labels = [...own.keys()].filter((name) =>
    name === WORKSPACE ? root.workspace !== undefined : ENVIRONMENT_NAME.test(name),
  );
  // An environment that has a name is taken to have one account, as it is where credentials choose that.
  const untestable = [...naming, ...(labels.length > 0 ? [] : placing)].find((name) => !own.has(name));
  if (untestable) refuse(`the ID holds for one value of \`var.${untestable}\`, which a condition cannot name`);
  const wanted = [...labels, ...naming, ...placing, ...configuring];
  const tested = new Map([...own].filter(([name]) => wanted.includes(name)));
  const alsoHoldsIn = others.filter((other) => {
    const differing = [...own].filter(
      ([name, value]) => fingerprint(settingsOf(other).get(name) ?? value) !== fingerprint(value),
    );
    if (differing.some(([name]) => tested.has(name))) return false;
    // A name is likelier to stay as it is than a size or a switch.
    const setting = differing.find(([, value]) => typeof value === 'string') ?? differing[0];
    if (setting) tested.set(...setting);
    return !setting;
  });
  return { condition: [...tested].map(([name, value]) => testOf(name, value)).join(' && ') || undefined, alsoHoldsIn };
}
