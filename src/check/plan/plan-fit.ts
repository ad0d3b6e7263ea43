import { Evaluation } from '../../eval/evaluation.ts';
import type { Root } from '../../eval/root.ts';
import { isMapping, isSequence, type Value } from '../../eval/value.ts';
import type { Json, PlanValues } from '../../model/plan.ts';
import { valueAt } from '../../model/plan-values.ts';

/** For each variable, instance and argument that the source decides, whether a plan has it so. */
export type Fit = ReadonlyMap<string, boolean>;

export function fitOf(root: Root, { variables, changes }: PlanValues): Fit {
  const fit = new Map<string, boolean>();
  const compare = (name: string, value: Value | undefined, planned: Json | undefined): void => {
    if (value === undefined || planned === undefined || planned === null) return;
    if (typeof value !== 'object') fit.set(name, typeof planned !== 'object' && String(value) === String(planned));
    else if (isMapping(value))
      for (const [key, part] of value.entries) compare(`${name}.${key}`, part, valueAt(planned, [key]));
    else if (isSequence(value))
      value.items.forEach((part, at) => compare(`${name}.${at}`, part, valueAt(planned, [at])));
  };

  const evaluation = Evaluation.of(root);
  for (const [name, planned] of variables) compare(`var.${name}`, evaluation.rootScope.variable(name)?.value, planned);
  for (const scope of evaluation.scopes()) {
    const managed = [...scope.module.resources.values()].filter(({ mode }) => mode === 'managed');
    for (const instance of managed.flatMap((block) => scope.instances(block) ?? [])) {
      const after = changes.get(instance.address)?.after ?? undefined;
      fit.set(instance.address, after !== undefined);
      for (const name of instance.block.arguments.attributes.keys())
        compare(`${instance.address}.${name}`, instance.argument(name)?.value, valueAt(after, [name]));
    }
  }
  return fit;
}

/** It agrees with the plan somewhere that `own` does not, and disagrees nowhere but where `own` does too. */
export function isBetterFit(other: Fit, own: Fit): boolean {
  const entries = [...other];
  return (
    entries.some(([name, agrees]) => agrees && own.get(name) !== true) &&
    entries.every(([name, agrees]) => agrees || own.get(name) === false)
  );
}
