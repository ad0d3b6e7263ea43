import type { Finding } from '../model/finding.ts';
import type { PlanDiagnostic } from '../model/plan.ts';
import { anchored } from './anchoring.ts';
import type { DeploymentContext } from './context.ts';
import { coverageOf, type Coverage } from './coverage.ts';
import { explainPlanErrors } from './plan-errors.ts';
import type { Rule } from './rule.ts';
import { unconfirmed } from './severity.ts';
import { examineSource } from './source.ts';
import { identityOf } from './suspect.ts';

export interface Analysis extends Coverage {
  /** Some may supersede others: see `precedence.ts`. */
  readonly findings: Finding[];
  /** The identities of those that the forecast has shown the change to bring in. */
  readonly broughtIn: ReadonlySet<string>;
}

/** Runs the rules on one deployment, and weighs what they suspect against its plan, or against what `validate` found `invalid`. */
export function analyse(
  context: DeploymentContext,
  rules: readonly Rule[],
  invalid: readonly PlanDiagnostic[] = [],
): Analysis {
  const { evaluation, plan } = context;
  const suspects = examineSource(context, rules);
  const failures = explainPlanErrors(context, suspects, rules, invalid);
  const judged = new Map(
    suspects.flatMap((suspect) => {
      const finding = unconfirmed(suspect, plan);
      return finding ? [[identityOf(finding), { finding, node: suspect.scope.node }]] : [];
    }),
  );
  const findings = [...new Map([...judged, ...failures]).values()].map(({ finding, node }) => anchored(finding, node));
  const reported = new Set(findings.map(({ address }) => address));
  const isChecked = (address: string): boolean => plan?.failed === false || reported.has(address);
  const broughtIn = new Set(plan ? [] : failures.keys());
  return { findings, broughtIn, ...coverageOf(evaluation, context.checkedCells, isChecked) };
}
