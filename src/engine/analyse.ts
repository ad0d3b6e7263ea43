import type { Finding } from '../model/finding.ts';
import { anchored } from './anchoring.ts';
import type { DeploymentContext } from './context.ts';
import { coverageOf, type Coverage } from './coverage.ts';
import { explainPlanErrors } from './plan-errors.ts';
import type { Rule } from './rule.ts';
import { confirmed, unconfirmed } from './severity.ts';
import { examineSource } from './source.ts';

export interface Analysis extends Coverage {
  /** Some may supersede others: see `precedence.ts`. */
  readonly findings: Finding[];
}

/** Runs the rules on one deployment, and weighs what they suspect against its plan. */
export function analyse(context: DeploymentContext, rules: readonly Rule[]): Analysis {
  const { evaluation, plan } = context;
  const suspects = examineSource(context, rules);
  const errors = explainPlanErrors(context, suspects, rules);
  const judged = suspects.flatMap((suspect) => {
    const finding = errors.confirmed.has(suspect) ? confirmed(suspect) : unconfirmed(suspect, plan);
    return finding ? [{ finding, node: suspect.scope.node }] : [];
  });
  const findings = [...judged, ...errors.others].map(({ finding, node }) => anchored(finding, node));
  const reported = new Set(findings.map(({ address }) => address));
  const isChecked = (address: string): boolean => plan?.failed === false || reported.has(address);
  return { findings, ...coverageOf(evaluation, context.checkedCells, isChecked) };
}
