import type { ImportInstance } from '../eval/imports.ts';
import type { PlanAction } from '../model/plan.ts';
import type { Difference } from './differences.ts';
import type { StoredObject } from './moves.ts';

/** What a plan does to an instance that the configuration has. */
export interface Decision {
  /** Undefined where the source does not tell. */
  readonly action: Exclude<PlanAction, 'delete' | 'forget' | 'read'> | undefined;
  /** Its object in the state. */
  readonly prior?: StoredObject;
  readonly differences: readonly Difference[];
  readonly importedBy?: ImportInstance;
}

export const CREATE: Decision = { action: 'create', differences: [] };
export const UNDECIDED: Decision = { action: undefined, differences: [] };

export function actionFor(differences: readonly Difference[]): Decision['action'] {
  if (differences.length === 0) return 'no-op';
  if (differences.some(({ isCertain, forces }) => isCertain && forces)) return 'replace';
  if (!differences.some(({ isCertain }) => isCertain)) return undefined;
  return differences.every(({ forces }) => forces === false) ? 'update' : 'change';
}

/** Whether the object in the state certainly stays, changed or not. */
export function keepsObject({ action, differences }: Decision): boolean {
  return action === 'no-op' || (differences.length > 0 && differences.every(({ forces }) => forces === false));
}

/** The differences that make the action what it is. */
export function causesOf({ action, differences }: Decision): Difference[] {
  return differences.filter(({ isCertain, forces }) => isCertain && (action !== 'replace' || forces));
}
