import { withoutKeys } from '../../model/address.ts';
import type { ForecastChange } from '../changes.ts';
import { statementsIn } from '../moves.ts';
import type { Planning } from '../planning.ts';
import { Reach } from '../reach.ts';
import { instancesIn } from '../state.ts';
import { failuresOf, type ForecastError } from './diagnostic.ts';
import { emptyTriggers, protectedLosses } from './lifecycle.ts';
import { providerErrors } from './providers.ts';
import { importErrors, moveErrors, removalErrors, type Configured } from './refactoring.ts';
import { missingModules, textErrors } from './text.ts';
import { valueErrors } from './values.ts';
import { unsetErrors, varFileErrors } from './variables.ts';

export interface ForecastErrors {
  /** What would certainly stop the plan, without what the applied configuration has too. */
  readonly errors: readonly ForecastError[];
  /** Those. As it was applied all the same, we have guessed its values wrong, or it has an old fault. */
  readonly old: readonly ForecastError[];
}

/** The instances of a block fail alike. */
function identityOf({ summary, detail, address = '' }: ForecastError): string {
  return JSON.stringify([summary, detail, withoutKeys(address)]);
}

export function errorsOf(planning: Planning, changes: () => readonly ForecastChange[]): ForecastErrors {
  const { evaluation, state, reach } = planning;
  const inText = () => [...textErrors(planning, state.evaluation?.rootScope.node), ...varFileErrors(evaluation.root)];
  const inPlan = () => [
    ...missingModules(planning),
    ...unsetErrors(evaluation.root, state.evaluation?.root),
    ...configurationErrors(planning, changes()),
    ...providerErrors(planning, changes()),
    ...protectedLosses(planning, changes()),
    ...emptyTriggers(planning, instancesIn(evaluation, reach)),
  ];
  let old: ForecastError[] | undefined;
  // As in tofu, a fault of the text comes first, and hides what follows from it.
  for (const stage of [inText, inPlan]) {
    const found = new Map(stage().map((error) => [identityOf(error), error]));
    if (found.size > 0) for (const error of (old ??= appliedErrors(planning))) found.delete(identityOf(error));
    if (found.size > 0) return { errors: [...found.values()], old: old ?? [] };
  }
  return { errors: [], old: old ?? [] };
}

/** This looks at all of the configuration, so it waits until the plan has an error. */
function appliedErrors({ state: { evaluation } }: Planning): ForecastError[] {
  if (!evaluation) return [];
  const statements = statementsIn(evaluation.rootScope.node);
  const whole = { evaluation, statements, reach: new Reach(undefined, evaluation, statements, true) };
  return [...textErrors(whole, undefined), ...varFileErrors(evaluation.root), ...configurationErrors(whole, [])];
}

/** Those that need no earlier revision. */
function configurationErrors(configured: Configured, changes: readonly ForecastChange[]): ForecastError[] {
  return [
    ...failuresOf(configured.evaluation.root.links ?? { failures: [] }),
    ...valueErrors(configured, changes),
    ...moveErrors(configured),
    ...removalErrors(configured),
    ...importErrors(configured),
  ];
}
