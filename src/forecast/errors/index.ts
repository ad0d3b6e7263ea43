import type { PlanDiagnostic } from '../../model/plan.ts';
import type { ForecastChange } from '../changes.ts';
import type { Planning } from '../planning.ts';
import { instancesIn } from '../state.ts';
import { emptyTriggers, protectedLosses } from './lifecycle.ts';
import { importErrors, moveErrors, removalErrors } from './refactoring.ts';

/** What would certainly stop the plan. */
export function errorsOf(planning: Planning, changes: readonly ForecastChange[]): PlanDiagnostic[] {
  return [
    ...moveErrors(planning),
    ...removalErrors(planning),
    ...importErrors(planning),
    ...protectedLosses(planning, changes),
    ...emptyTriggers(planning, instancesIn(planning.evaluation, planning.reach)),
  ];
}
