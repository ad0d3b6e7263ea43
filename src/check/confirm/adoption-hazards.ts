import { isJsonObject, isSensitiveAt, isUnknownAt, valueAt, type Path } from '../../model/plan-values.ts';
import type { ChangeValues, Json, PlannedChange, PlanValues } from '../../model/plan.ts';
import { providerOf } from '../../providers/index.ts';

const LONGEST_VALUE = 60;
const MOST_SETTINGS = 12;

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
export function hazardOf(
  imported: PlannedChange,
  changes: readonly PlannedChange[],
  plan: PlanValues | undefined,
): string | undefined {
  const { address, type, importId = '' } = imported;
  const values = plan?.changes.get(address);
  if (destroys(imported)) {
    const causes = values?.replacePaths.map((path) => describe(values, path)) ?? [];
    const cause = causes.length > 0 ? `, as the code differs from it in ${causes.join(', ')}` : '';
    return `the object that \`${address}\` imports would be destroyed and made again${cause}`;
  }
  const idAt = (at: string): Json | undefined => valueAt(plan?.changes.get(at)?.before, ['id']);
  const isSameObject = (at: string): boolean => idAt(at) !== undefined && [importId, idAt(address)].includes(idAt(at));
  const others = changes.filter((other) => other !== imported && other.type === type);
  const deleted = others.find((other) => destroys(other) && (!plan || isSameObject(other.address)));
  if (deleted) {
    return `the object that \`${address}\` imports ${plan ? 'would' : 'may'} be destroyed as \`${deleted.address}\`: use a \`moved\` block`;
  }
  // In another region, the same name is another object.
  const arnAt = (at: string): Json | undefined => valueAt(plan?.changes.get(at)?.before, ['arn']);
  const twin = others.find((other) => other.importId === importId && plan && arnAt(other.address) === arnAt(address));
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

function isEmpty(value: Json | undefined): boolean {
  return (
    value === undefined ||
    value === null ||
    value === '' ||
    (typeof value === 'object' && Object.keys(value).length === 0)
  );
}

/** The live settings that the first apply after an import resets. */
export function overwritten(type: string, values: ChangeValues): string[] {
  const differs = (path: Path): boolean => {
    const live = valueAt(values.before, path);
    const isDecided = !isUnknownAt(values, path);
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
