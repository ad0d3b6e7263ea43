import type { Inputs } from '../eval/cell.ts';
import type { Evaluation } from '../eval/evaluation.ts';
import { declaredMarks } from '../eval/marks.ts';
import type { Root } from '../eval/root.ts';
import type { ForecastError } from '../forecast/errors/diagnostic.ts';
import type { Forecast } from '../forecast/index.ts';
import type { Block } from '../hcl/ast.ts';
import { isFound } from '../model/deployment.ts';
import type { Finding } from '../model/finding.ts';
import type { Plan } from '../model/plan.ts';
import type { Suspect } from './suspect.ts';

function unassignedVariables({ root, rootScope }: Evaluation): [string, Block][] {
  const assigned = new Set(root.assignments.map(({ name }) => name));
  return [...rootScope.module.variables].filter(([name]) => !assigned.has(name));
}

function defaultsIn(evaluation: Evaluation): Inputs {
  const defaulted = unassignedVariables(evaluation).filter(([, { attributes }]) => attributes.has('default'));
  return defaulted.reduce((bits, [name]) => bits | evaluation.bitOf(name), 0n);
}

function lackingValues(evaluation: Evaluation): Block[] {
  return unassignedVariables(evaluation).flatMap(([, variable]) =>
    variable.attributes.has('default') ? [] : variable,
  );
}

/** The variables left at their defaults in a root whose real values evidently come from somewhere that we cannot see. */
export function doubtfulDefaults(evaluation: Evaluation): Inputs {
  return evaluation.root.hasUnusedVarFiles || lackingValues(evaluation).length > 0 ? defaultsIn(evaluation) : 0n;
}

/** The same, where the base has borne the defaults out. A pipeline that gives a secret, or adds to files, leaves them be. */
function doubtfulDefaultsOfApplied(evaluation: Evaluation): Inputs {
  const { assignments, hasUnusedVarFiles, deployment } = evaluation.root;
  const hasFiles = assignments.some(({ value }) => typeof value !== 'string');
  const lacksSettings = !hasFiles && lackingValues(evaluation).some((variable) => !declaredMarks(variable));
  const isCalled = deployment.standing === 'library' && deployment.origin.file !== undefined;
  return hasUnusedVarFiles || lacksSettings || isCalled ? defaultsIn(evaluation) : 0n;
}

/** An environment that was found through files which other roots use too, and that lacks what all its siblings have. */
function hasOnlySharedValues({ deployment, siblings }: Root): boolean {
  const { root, varFiles } = deployment;
  const isShared = root !== '.' && varFiles.every((path) => !path.startsWith(`${root}/`));
  const others = isShared && isFound(deployment) ? (siblings?.() ?? []).filter((one) => isFound(one.deployment)) : [];
  return others.length > 1 && others.every((other) => other.deployment.varFiles.length > varFiles.length);
}

/** Why an error of the forecast is only a warning. */
export interface Doubt {
  readonly witness?: string;
  readonly note?: string;
}

/** The base works: what plans there and fails after the change is an error. Undefined for such a one. */
export function doubtAbout(error: ForecastError, { planning, emptyState, oldErrors }: Forecast): Doubt | undefined {
  const { evaluation } = planning;
  const { deployment, hasState } = evaluation.root;
  if (emptyState && !hasState && !deployment.named && deployment.environment === undefined)
    return { note: 'nothing shows that this directory is applied as it stands' };
  const old = oldErrors.find(({ isInText }) => isInText ?? !error.isInText);
  if (old?.place)
    return { note: `with these values the base fails too, at ${old.place.file}:${old.place.line}: ${old.summary}` };
  if (error.isInText) return undefined;
  if (deployment.origin.guessed) return {};
  if (emptyState && deployment.standing === 'library') return { witness: "the variables' defaults" };
  if (emptyState && hasOnlySharedValues(evaluation.root))
    return { note: 'the other environments have a file more, so this root may not be deployed here' };
  if (error.isUnproven) return { note: 'this holds if the object is replaced, which no plan has confirmed' };
  const doubtful = emptyState ? doubtfulDefaults(evaluation) : doubtfulDefaultsOfApplied(evaluation);
  return (error.inputs ?? 0n) & doubtful ? { witness: "the variables' defaults" } : undefined;
}

/** A suspect that no plan has failed on: as it is, as a warning, or not at all where the plan disproves it. */
export function unconfirmed(suspect: Suspect, plan?: Plan): Finding | undefined {
  const finding = weighed(suspect, plan);
  const isGuess = !plan && suspect.scope.evaluation.root.deployment.origin.guessed;
  return finding && isGuess ? { ...finding, severity: 'warning' } : finding;
}

function weighed(suspect: Suspect, plan: Plan | undefined): Finding | undefined {
  const { finding, failure, scope, switches = 0n } = suspect;
  if (finding.severity === 'warning') return finding;
  const unlessDoubtful = (inputs: Inputs): Finding =>
    (inputs & doubtfulDefaults(scope.evaluation)) === 0n
      ? finding
      : { ...finding, severity: 'warning', witness: "the variables' defaults" };
  if (!failure) return plan ? finding : unlessDoubtful(switches);
  const hidden = failure.hiddenByState && (plan ? !plan.emptyState : scope.evaluation.root.hasState);
  if (hidden) return { ...finding, severity: 'warning', witness: 'a new environment' };
  if (plan && !plan.failed) return undefined;
  if (failure.needsNewerProvider) return { ...finding, severity: 'warning', witness: 'a newer provider' };
  return unlessDoubtful(failure.inputs);
}

export function confirmed(finding: Finding, evidence: Finding['evidence']): Finding {
  return { ...finding, severity: 'error', evidence, witness: undefined };
}

export function doubted(finding: Finding, { witness, note }: Doubt): Finding {
  return { ...finding, severity: 'warning', witness, notes: [...finding.notes, ...(note ? [note] : [])] };
}
