import type { Finding } from '../model/finding.ts';
import { anchored } from './anchoring.ts';
import type { DeploymentContext } from './context.ts';
import { coverageOf, type Repetitions } from './coverage.ts';
import { reachedModules } from './placement.ts';
import { weighPlan } from './plan-evidence.ts';
import type { Rule } from './rule.ts';
import { confirmed, doubtfulDefaults, unconfirmed } from './severity.ts';
import { examineSource } from './source.ts';

export interface Analysis {
  /** Some may supersede others: see `precedence.ts`. */
  readonly findings: Finding[];
  /** What was not checked, and why. */
  readonly notes: string[];
  readonly repetitions: Repetitions;
}

/** Runs the rules on one deployment, and weighs what they suspect against its plan. */
export function analyse(context: DeploymentContext, rules: readonly Rule[]): Analysis {
  const { evaluation, plan } = context;
  const suspects = examineSource(context, rules);
  const evidence = plan && weighPlan(context, suspects, rules);
  const doubtful = suspects.length > 0 ? doubtfulDefaults(evaluation) : 0n;
  const judged = suspects.flatMap((suspect) => {
    const finding = evidence?.confirmed.has(suspect) ? confirmed(suspect) : unconfirmed(suspect, plan, doubtful);
    return finding ? [{ finding, moduleAddress: suspect.scope.configAddress }] : [];
  });
  const all = [...judged, ...(evidence?.findings ?? [])];
  const modules = all.length > 0 ? reachedModules(context.root.tree) : [];
  const findings = all.map(({ finding, moduleAddress }) => anchored(finding, moduleAddress, modules));
  const reported = new Set(findings.map(({ address }) => address));
  const isChecked = (address: string): boolean => plan?.failed === false || reported.has(address);
  return { findings, ...coverageOf(evaluation, context.sites, isChecked) };
}
