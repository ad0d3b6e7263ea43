import { Evaluation } from '../eval/evaluation.ts';
import type { Root } from '../eval/root.ts';
import type { Finding } from '../model/finding.ts';
import type { PlanFacts } from '../model/plan.ts';
import { encloses } from '../model/range.ts';
import { anchored } from './anchoring.ts';
import { coverageOf, type Repetitions } from './coverage.ts';
import { withPlannedDestruction } from '../rules/flip-flop.ts';
import { reachedModules } from './placement.ts';
import { weighPlan } from './plan-evidence.ts';
import { confirmed, doubtfulDefaults, unconfirmed } from './severity.ts';
import { examineSource } from './source.ts';

export interface Analysis {
  readonly findings: Finding[];
  /** What was not checked, and why. */
  readonly notes: string[];
  /** With `plan.values`, a second analysis may decide more. */
  readonly wantsPlanValues: boolean;
  readonly repetitions: Repetitions;
}

/** A guard that cannot be planned in a new environment, and that flip-flops once it can, has one cause: the lookup. */
function withoutDoubledGuards(findings: readonly Finding[]): Finding[] {
  const isUnknownGuard = ({ rule }: Finding): boolean => rule === 'unknown-count' || rule === 'unknown-for-each';
  const rival = (finding: Finding, test: (other: Finding) => boolean): Finding | undefined =>
    findings.find((other) => other.address === finding.address && test(other));
  return findings.flatMap((finding) => {
    if (finding.rule === 'fallible-lookup') {
      // The test is of a read that is put off: tofu stops at the unknown guard, before the lookup can fail.
      const guard = rival(finding, (other) => isUnknownGuard(other) && encloses(other.at.range, finding.at.range));
      return guard?.severity === 'error' && finding.severity === 'warning' ? [] : [finding];
    }
    if (finding.rule === 'flip-flop') return rival(finding, isUnknownGuard)?.severity === 'error' ? [] : [finding];
    const flipFlop = isUnknownGuard(finding) ? rival(finding, ({ rule }) => rule === 'flip-flop') : undefined;
    if (!flipFlop) return [finding];
    const note = 'once it can be planned, it will be created and destroyed on alternate applies: its lookup finds it';
    return finding.severity === 'error' ? [{ ...finding, notes: [note], help: flipFlop.help, fix: flipFlop.fix }] : [];
  });
}

/** Runs every rule that needs no further plan on one root in one environment. */
export function analyse(root: Root, plan?: PlanFacts): Analysis {
  const evaluation = new Evaluation(root);
  const { suspects, sites, simulationUndecided } = examineSource(evaluation, plan);
  const evidence = plan && weighPlan(evaluation, suspects, plan);
  const doubtful = suspects.length > 0 ? doubtfulDefaults(evaluation) : 0n;
  const judged = suspects.flatMap((suspect) => {
    const finding = evidence?.confirmed.has(suspect) ? confirmed(suspect) : unconfirmed(suspect, plan, doubtful);
    if (!finding) return [];
    return [
      { finding: plan ? withPlannedDestruction(finding, plan) : finding, moduleAddress: suspect.scope.configAddress },
    ];
  });
  const all = [...judged, ...(evidence?.findings ?? [])];
  const modules = all.length > 0 ? reachedModules(root.tree) : [];
  const findings = withoutDoubledGuards(
    all.map(({ finding, moduleAddress }) => anchored(finding, moduleAddress, modules)),
  );
  const reported = new Set(findings.map(({ address }) => address));
  return {
    findings,
    wantsPlanValues: simulationUndecided && plan !== undefined && plan.values === undefined,
    ...coverageOf(evaluation, sites, (address) => plan?.failed === false || reported.has(address)),
  };
}
