// A real plan has values that we could not compute, such as a secret joined to what a lookup returns.
import { isDeepStrictEqual } from 'node:util';
import { Evaluation } from '../../eval/evaluation.ts';
import { instanceAt } from '../../eval/instance-at.ts';
import { isSecret } from '../../eval/marks.ts';
import { fromPlan } from '../../eval/planned-values.ts';
import type { Root } from '../../eval/root.ts';
import { hasMark, isMapping, isSequence, NULL, type Value, withMark } from '../../eval/value.ts';
import { parseAddress } from '../../model/address.ts';
import { oncePer } from '../../model/cache.ts';
import { valueAt } from '../../model/plan-values.ts';
import type { Json, PlanValues } from '../../model/plan.ts';
import type { Planner } from '../../model/planner.ts';
import { DYNAMIC } from '../../model/type.ts';
import type { PlanOutcome } from '../plan/evidence.ts';

/** Notes as secret what any plan of this deployment has, before or after, where an argument is made from a secret. */
export function notingSecrets(outcome: PlanOutcome): PlanOutcome {
  const { loaded, plan, planner } = outcome;
  const note = oncePer((values: PlanValues) => noteValues(loaded.root, values));
  const noting = <Source extends Pick<Planner, 'values'>>(source: Source): Source => ({
    ...source,
    async values() {
      const values = await source.values();
      if (values) note(values);
      return values;
    },
  });
  if (plan?.values) note(plan.values);
  if (!planner) return outcome;
  return { ...outcome, planner: { ...noting(planner), replan: (request) => planner.replan(request).then(noting) } };
}

function noteValues(root: Root, { changes }: PlanValues): void {
  const note = (written: Value, planned: Json | undefined): void => {
    if (hasMark(written) && isSecret(written)) root.secrets.note(withMark(fromPlan(planned, DYNAMIC) ?? NULL, written));
    else if (isMapping(written) || isSequence(written)) {
      const parts = isMapping(written) ? written.entries : written.items.entries();
      for (const [step, part] of parts) note(part, valueAt(planned, [step]));
    }
  };
  for (const [address, { before, after }] of changes) {
    if (isDeepStrictEqual(before, after)) continue;
    for (const [name, cell] of instanceAt(Evaluation.of(root), parseAddress(address))?.arguments() ?? []) {
      if (isSecret(cell)) for (const planned of [before, after]) note(cell.marked, valueAt(planned, [name]));
    }
  }
}
