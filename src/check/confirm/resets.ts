import type { Root } from '../../eval/root.ts';
import type { LiveSetting } from '../../model/finding.ts';
import { describeLive, resourceAt } from '../../fixes/import-harms.ts';
import { isJsonObject, isSensitiveAt, isUnknownAt, valueAt, type Path } from '../../model/plan-values.ts';
import type { Json, PlannedChange, PlanValues } from '../../model/plan.ts';
import { protectionsOf, providerOf } from '../../providers/index.ts';
import { argumentNames } from '../../eval/arguments.ts';

function isEmpty(value: Json | undefined): boolean {
  return (
    value === undefined ||
    value === null ||
    value === '' ||
    (typeof value === 'object' && Object.keys(value).length === 0)
  );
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
