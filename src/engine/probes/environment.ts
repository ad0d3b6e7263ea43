import { declaredMarks } from '../../eval/marks.ts';
import type { Root } from '../../eval/root.ts';
import { quoted } from '../../hcl/text.ts';
import type { PlanValues } from '../../model/plan.ts';

const ENVIRONMENT_NAME = /^(?:\w+_)?(?:env|environment|stage)(?:_name)?$/i;
/** A shorter value may be part of an ID by chance. */
const SHORTEST = 3;

/**
 * A condition that holds in the planned environment: on its workspace, on variables that name an environment, and on
 * those that the IDs are made of. Undefined where the root has none of these.
 */
export function environmentTest(root: Root, { variables }: PlanValues, ids: readonly string[]): string | undefined {
  const tests = [...root.tree.module.variables].flatMap(([name, block]) => {
    const value = variables.get(name);
    if (typeof value !== 'string' || declaredMarks(block) !== 0) return [];
    const isInId = value.length >= SHORTEST && ids.some((id) => id.includes(value));
    return isInId || ENVIRONMENT_NAME.test(name) ? [`var.${name} == ${quoted(value)}`] : [];
  });
  if (root.workspace !== undefined) tests.unshift(`terraform.workspace == ${quoted(root.workspace)}`);
  return tests.join(' && ') || undefined;
}
