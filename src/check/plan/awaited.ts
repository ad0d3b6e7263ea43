// A real plan reads the producers' states as they are, and so may fail for what this very change adds to them.
import type { StateLinks } from '../../engine/links.ts';
import { titleOf } from '../../model/deployment.ts';
import { listed } from '../../model/listed.ts';
import { unplannedNote } from '../../model/notes.ts';
import type { PlanDiagnostic } from '../../model/plan.ts';
import { positionAt, type Range } from '../../model/range.ts';
import type { PlanOutcome } from './evidence.ts';

function isAt({ place }: PlanDiagnostic, { source, start, end }: Range): boolean {
  const [from, to] = [positionAt(source, start), positionAt(source, end)];
  const isAfterStart = !!place && (place.endLine - from.line || place.endColumn - from.column) > 0;
  return isAfterStart && place.file === source.path && (place.line - to.line || place.column - to.column) < 0;
}

/** Without the errors that applying the producers cures. Where those are all, the forecast takes the plan's place. */
export function withoutAwaited(outcome: PlanOutcome, links: StateLinks | undefined): PlanOutcome {
  const { plan, loaded, installedModules, error, notes, skipped } = outcome;
  const isStopped = error === undefined && (plan?.failed === true || skipped !== undefined);
  const awaited = isStopped ? links?.awaitedBy(loaded.deployment) : undefined;
  if (!links || !awaited?.length) return outcome;
  const cured = links.curedIn(loaded.deployment);
  const errors = plan?.errors.filter((one) => !cured.some((range) => isAt(one, range))) ?? [];
  // Terragrunt stops before the plan.
  if (plan ? errors.length === plan.errors.length : cured.length === 0) return outcome;
  const reason = `it needs outputs that this change brings: apply ${listed(awaited.map(titleOf))} first`;
  return plan && errors.length > 0
    ? { ...outcome, plan: { ...plan, errors }, notes: [...notes, reason] }
    : { loaded, planned: false, installedModules, notes: [unplannedNote(reason)] };
}
