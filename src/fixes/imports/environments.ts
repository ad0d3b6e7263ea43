import { Evaluation } from '../../eval/evaluation.ts';
import { isSecret } from '../../eval/marks.ts';
import type { Root } from '../../eval/root.ts';
import { quoted } from '../../hcl/text.ts';
import { parseAddress } from '../../model/address.ts';
import { oncePer } from '../../model/cache.ts';
import { identityArguments } from '../../providers/index.ts';
import type { BlockAt } from '../../semantic/graph.ts';
import { refuse } from '../advice.ts';

const ENVIRONMENT_NAME = /^(?:\w+_)?(?:env|environment|stage)(?:_name)?$/i;
const WORKSPACE = 'terraform.workspace';
/** A shorter value may be part of an ID by chance. */
const SHORTEST = 3;

type Settings = ReadonlyMap<string, string | number | boolean>;

/** The workspace, and the variables that have a plain value which is no secret, by the expression that reads each. */
const settingsOf = oncePer((root: Root): Settings => {
  const { rootScope } = Evaluation.of(root);
  const variables = [...rootScope.module.variables.keys()].flatMap((name) => {
    const cell = rootScope.variable(name);
    return cell && !isSecret(cell) && typeof cell.value !== 'object' ? [[`var.${name}`, cell.value] as const] : [];
  });
  return new Map([[WORKSPACE, root.workspace ?? 'default'], ...variables]);
});

/** The root's variables that the names of a resource's instances are made from. */
function namingVariables(root: Root, { node, block }: BlockAt): string[] {
  const evaluation = Evaluation.of(root);
  const names = identityArguments(block.mode === 'module' ? '' : block.type, undefined);
  const inputs = evaluation
    .scopesAt(node)
    .flatMap((scope) => scope.instances(block) ?? [])
    .flatMap((instance) => names.flatMap((name) => instance.argument(name)?.inputs ?? []))
    .reduce((all, one) => all | one, 0n);
  return [...root.tree.module.variables.keys()].flatMap((name) =>
    inputs & evaluation.bitOf(name) ? `var.${name}` : [],
  );
}

export interface EnvironmentTest {
  /** Undefined where nothing in the root names an environment. */
  readonly condition: string | undefined;
  /** Those of the other environments in which it may hold too. */
  readonly alsoHoldsIn: readonly Root[];
}

/**
 * A condition that holds in one environment. It tests the workspace, the variables that name an environment or that the
 * IDs or the resource's names are made of, and whatever else it takes to rule out the `others`. Throws a `Refusal`.
 */
export function environmentTest(
  root: Root,
  resource: BlockAt,
  ids: readonly string[],
  others: readonly Root[],
): EnvironmentTest {
  const own = settingsOf(root);
  const naming = namingVariables(root, resource);
  const untestable = naming.find((name) => !own.has(name));
  if (untestable) refuse(`the ID holds for one value of \`${untestable}\`, which a condition cannot name`);
  const tested = [...own].flatMap(([name, value]) => {
    if (name === WORKSPACE) return root.workspace === undefined ? [] : name;
    const isInId = typeof value === 'string' && value.length >= SHORTEST && ids.some((id) => id.includes(value));
    return isInId || naming.includes(name) || ENVIRONMENT_NAME.test(parseAddress(name)[0]?.name ?? '') ? name : [];
  });
  const alsoHoldsIn = others.filter((other) => {
    const differs = (name: string): boolean => (settingsOf(other).get(name) ?? own.get(name)) !== own.get(name);
    if (tested.some(differs)) return false;
    // A name is likelier to stay as it is than a size or a switch.
    const names = [...own.keys()].filter(differs);
    const name = names.find((one) => typeof own.get(one) === 'string') ?? names[0];
    if (name) tested.push(name);
    return !name;
  });
  const tests = tested.map((name) => {
    const value = own.get(name);
    return `${name} == ${typeof value === 'string' ? quoted(value) : String(value)}`;
  });
  return { condition: tests.join(' && ') || undefined, alsoHoldsIn };
}
