// The part of the list of harms that is about one import.
import { traitsAt } from '../eval/functions/index.ts';
import type { Root } from '../eval/root.ts';
import { follow } from '../flow/follow.ts';
import { blocksBehind } from '../flow/sources.ts';
import type { Expression } from '../hcl/ast.ts';
import { parseAddress, withoutKeys } from '../model/address.ts';
import { isJsonObject, isSensitiveAt, isUnknownAt, textAt, valueAt, type Path } from '../model/plan-values.ts';
import type { ChangeValues, Json, Plan, PlannedChange } from '../model/plan.ts';
import type { Identity } from '../objects/identity.ts';
import { same } from '../objects/same.ts';
import { identityInPlan } from '../objects/sources.ts';
import { attributesWith, forcesReplacement, providerOf } from '../providers/index.ts';
import { addressOf, blocksAlong, graphOf, type BlockAt } from '../semantic/graph.ts';

const LONGEST_VALUE = 60;

export interface ImportingChange extends PlannedChange {
  /** In a forecast: the arguments that are not known until apply. */
  readonly unknownArguments?: readonly string[];
}

export function destroys({ action }: PlannedChange): boolean {
  return action === 'delete' || action === 'replace';
}

export function resourceAt(address: string, root: Root | undefined): BlockAt | undefined {
  return root && blocksAlong(graphOf(root.tree), parseAddress(address)).at(-1);
}

/** An argument's name, with its live value where that is short and not sensitive. */
export function describeLive(values: ChangeValues, path: Path): string {
  const live = valueAt(values.before, path);
  const text = live === undefined || typeof live === 'object' ? '' : JSON.stringify(live);
  const isShown = text !== '' && text.length <= LONGEST_VALUE && !text.includes('`') && !isSensitiveAt(values, path);
  return `\`${path.join('.').replaceAll('`', "'")}\`${isShown ? ` (now \`${text}\`)` : ''}`;
}

export function harmOfImport(imported: ImportingChange, plan: Plan, root: Root | undefined): string | undefined {
  const { address, type, importId = '' } = imported;
  const values = plan.values?.changes.get(address);
  if (destroys(imported)) {
    const causes = values?.replacePaths.map((path) => describeLive(values, path)) ?? [];
    const cause =
      causes.length > 0
        ? `, as the code differs from it in ${causes.join(', ')}: put the live value in the code first`
        : '';
    return `the object that \`${address}\` imports would be destroyed and made again${cause}`;
  }
  const repointed = repointedBy(imported, plan, root);
  if (repointed || !plan.values) return repointed;
  const identityAt = (at: string): Identity => identityInPlan(type, plan.values?.changes.get(at)?.before);
  const mayBeSame = (other: PlannedChange): boolean => same(identityAt(address), identityAt(other.address)) !== false;
  const others = plan.changes.filter((other) => other !== imported && other.type === type);
  const deleted = others.find((other) => destroys(other) && mayBeSame(other));
  if (deleted)
    return `the object that \`${address}\` imports would be destroyed as \`${deleted.address}\`: use a \`moved\` block`;
  const twin = others.find((other) => other.importId === importId && mayBeSame(other));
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

/** An alias that is imported without its key would be pointed at a new, empty one. */
function repointedBy(imported: ImportingChange, plan: Plan, root: Root | undefined): string | undefined {
  const { address, type, unknownArguments } = imported;
  const [resource, values] = [resourceAt(address, root), plan.values?.changes.get(address)];
  // Without the live values, only an argument that ties the object to another is taken to have one.
  const losesLiveValue = (name: string): boolean =>
    values
      ? isUnknownAt(values, [name]) && textAt(values.before, [name]) !== undefined
      : !!unknownArguments?.includes(name) &&
        (attributesWith(type, 'holdsIdOf').includes(name) || forcesReplacement(type, [name])?.forces !== false);
  const isCreated = (block: BlockAt): boolean =>
    plan.changes.some((one) => one.action === 'create' && withoutKeys(one.address) === addressOf(block));
  for (const [name, { value }] of resource?.block.arguments.attributes ?? []) {
    if (!resource || !losesLiveValue(name)) continue;
    const parent = blocksBehind(resource.node, value).find(
      (one) => isCreated(one) && !providerOf(one.block.type)?.isLocal,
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
