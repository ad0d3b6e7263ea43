import { traitsAt } from '../../eval/functions/index.ts';
import type { Root } from '../../eval/root.ts';
import type { Expression } from '../../hcl/ast.ts';
import { parseAddress, withoutKeys } from '../../model/address.ts';
import { isJsonObject, isSensitiveAt, isUnknownAt, textAt, valueAt, type Path } from '../../model/plan-values.ts';
import type { ChangeValues, Json, PlannedChange, PlanValues } from '../../model/plan.ts';
import type { Identity } from '../../objects/identity.ts';
import { same } from '../../objects/same.ts';
import { identityInPlan } from '../../objects/sources.ts';
import { providerOf } from '../../providers/index.ts';
import { addressOf, blocksAlong, graphOf, type BlockAt } from '../../semantic/graph.ts';
import { follow } from '../../flow/follow.ts';
import { blocksBehind } from '../../flow/sources.ts';

const LONGEST_VALUE = 60;
const MOST_SETTINGS = 12;

/** A plan in which the imports are made. */
export interface Adopting {
  readonly changes: readonly PlannedChange[];
  readonly values: PlanValues | undefined;
  readonly root: Root | undefined;
}

export function destroys({ action }: PlannedChange): boolean {
  return action === 'delete' || action === 'replace';
}

/** Whether judging these imports takes `show -json`, which costs as much as the plan. */
export function needsValues(changes: readonly PlannedChange[]): boolean {
  const imports = changes.filter(({ importId }) => importId !== undefined);
  const mayCollide = (one: PlannedChange, other: PlannedChange): boolean =>
    other !== one && other.type === one.type && (destroys(other) || other.importId === one.importId);
  return imports.some((one) => one.action !== 'no-op' || changes.some((other) => mayCollide(one, other)));
}

/** An argument's name, with its live value where that is short and not sensitive. */
function describe(values: ChangeValues, path: Path): string {
  const live = valueAt(values.before, path);
  const text = live === undefined || typeof live === 'object' ? '' : JSON.stringify(live);
  const isShown = text !== '' && text.length <= LONGEST_VALUE && !text.includes('`') && !isSensitiveAt(values, path);
  return `\`${path.join('.').replaceAll('`', "'")}\`${isShown ? ` (now \`${text}\`)` : ''}`;
}

/** Why one import must not be offered. */
export function hazardOf(imported: PlannedChange, adopting: Adopting): string | undefined {
  const { changes, values: plan } = adopting;
  const { address, type, importId = '' } = imported;
  const values = plan?.changes.get(address);
  if (destroys(imported)) {
    const causes = values?.replacePaths.map((path) => describe(values, path)) ?? [];
    const cause =
      causes.length > 0
        ? `, as the code differs from it in ${causes.join(', ')}: put the live value in the code first`
        : '';
    return `the object that \`${address}\` imports would be destroyed and made again${cause}`;
  }
  const repointed = repointedBy(imported, adopting);
  if (repointed) return repointed;
  const identityAt = (at: string): Identity => identityInPlan(type, plan?.changes.get(at)?.before);
  const mayBeSame = (other: PlannedChange): boolean => same(identityAt(address), identityAt(other.address)) !== false;
  const others = changes.filter((other) => other !== imported && other.type === type);
  const deleted = others.find((other) => destroys(other) && mayBeSame(other));
  if (deleted) {
    return `the object that \`${address}\` imports ${plan ? 'would' : 'may'} be destroyed as \`${deleted.address}\`: use a \`moved\` block`;
  }
  const twin = others.find((other) => other.importId === importId && plan && mayBeSame(other));
  if (twin) return `\`${address}\` and \`${twin.address}\` would import the same object`;
  // Terraform accepts a sensitive ID, and prints it.
  const isInId = ([name, value]: [string, Json]): boolean =>
    typeof value === 'string' &&
    value.length > 3 &&
    importId.includes(value) &&
    !!values &&
    isSensitiveAt(values, [name]);
  const secret = isJsonObject(values?.after) ? Object.entries(values.after).find(isInId) : undefined;
  return secret && `the import ID of \`${address}\` would show its sensitive \`${secret[0]}\``;
}

function resourceAt(address: string, root: Root | undefined): BlockAt | undefined {
  return root && blocksAlong(graphOf(root.tree), parseAddress(address)).at(-1);
}

/** An alias that is imported without its key would be pointed at a new, empty one. */
function repointedBy({ address }: PlannedChange, { changes, values, root }: Adopting): string | undefined {
  const [resource, change] = [resourceAt(address, root), values?.changes.get(address)];
  if (!resource || !change) return undefined;
  const created = new Set(changes.flatMap((one) => (one.action === 'create' ? withoutKeys(one.address) : [])));
  for (const [name, { value }] of resource.block.arguments.attributes) {
    if (!isUnknownAt(change, [name]) || textAt(change.before, [name]) === undefined) continue;
    const parent = blocksBehind(resource.node, value).find(
      (source) => created.has(addressOf(source)) && !providerOf(source.block.type)?.isLocal,
    );
    if (parent && !isBuiltText(follow(resource.node, value).expression))
      return `the \`${name}\` of \`${address}\` would be pointed away from its live object, at a new \`${addressOf(parent)}\`: import that one too`;
  }
  return undefined;
}

/** A document, such as a policy, only mentions other objects. */
function isBuiltText(expression: Expression): boolean {
  return expression.kind === 'template' || !!traitsAt(expression).encodes;
}

function isEmpty(value: Json | undefined): boolean {
  return (
    value === undefined ||
    value === null ||
    value === '' ||
    (typeof value === 'object' && Object.keys(value).length === 0)
  );
}

/** The live settings that the first apply after an import resets. */
export function overwritten({ address, type }: PlannedChange, { values: plan, root }: Adopting): string[] {
  const values = plan?.changes.get(address);
  if (!values) return [];
  const written = resourceAt(address, root)?.block.arguments.attributes;
  const differs = (path: Path): boolean => {
    const live = valueAt(values.before, path);
    // What the provider computes anew, such as a version number, is no setting.
    const isDecided = !isUnknownAt(values, path) || !!written?.has(String(path[0]));
    return isDecided && !isEmpty(live) && JSON.stringify(live) !== JSON.stringify(valueAt(values.after, path));
  };
  const paths = Object.entries(isJsonObject(values.before) ? values.before : {})
    .filter(([name]) => !providerOf(type)?.mirrors?.includes(name) && differs([name]))
    .flatMap(([name, live]): Path[] =>
      isJsonObject(live) && !isSensitiveAt(values, [name]) ? Object.keys(live).map((key) => [name, key]) : [[name]],
    )
    .filter(differs);
  const more = paths.length > MOST_SETTINGS ? [`${paths.length - MOST_SETTINGS} more`] : [];
  return [...paths.slice(0, MOST_SETTINGS).map((path) => describe(values, path)), ...more];
}
