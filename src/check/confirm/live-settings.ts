import type { Root } from '../../eval/root.ts';
import { describeLive, resourceAt } from '../../fixes/import-harms.ts';
import { isJsonObject, isSensitiveAt, isUnknownAt, valueAt, type Path } from '../../model/plan-values.ts';
import type { Json, PlannedChange, PlanValues } from '../../model/plan.ts';
import { providerOf } from '../../providers/index.ts';

const MOST_SETTINGS = 12;

function isEmpty(value: Json | undefined): boolean {
  return (
    value === undefined ||
    value === null ||
    value === '' ||
    (typeof value === 'object' && Object.keys(value).length === 0)
  );
}

/** The live settings that the first apply after an import resets. */
export function overwritten(
  { address, type }: PlannedChange,
  plan: PlanValues | undefined,
  root: Root | undefined,
): string[] {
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
  return [...paths.slice(0, MOST_SETTINGS).map((path) => describeLive(values, path)), ...more];
}
