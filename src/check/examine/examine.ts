import { analyse } from '../../engine/analyse.ts';
import type { DeploymentContext } from '../../engine/context.ts';
import type { Coverage } from '../../engine/coverage.ts';
import { withoutSuperseded } from '../../engine/precedence.ts';
import { identityOf } from '../../engine/suspect.ts';
import type { Finding } from '../../model/finding.ts';
import type { Plan } from '../../model/plan.ts';
import { messageOf } from '../../model/user-error.ts';
import { RULES } from '../../rules/index.ts';
import { confirmFixes } from '../confirm/confirm.ts';
import type { Run } from '../load.ts';
import type { PlanOutcome } from '../plan/evidence.ts';
import { identitiesOf } from '../report/fingerprint.ts';
import { contextOf } from './context.ts';
import { findOld } from './old-findings.ts';
import { ruleOf, rulesOf, severityOf, shownOf } from './user-settings.ts';

export interface ExaminedFinding {
  readonly finding: Finding;
  readonly identity: string;
  readonly old: boolean;
}

export interface Examination extends Coverage {
  readonly findings: readonly ExaminedFinding[];
  /** What an ignore comment or the settings hid. */
  readonly ignored: readonly Finding[];
  readonly context: DeploymentContext;
}

type Attempt = <Result>(lost: string, step: () => Promise<Result>) => Promise<Result | undefined>;

/** From a loaded deployment to its findings: the rules, the user's settings, the base, and the fixes' plans. */
export async function examine(outcome: PlanOutcome, run: Run): Promise<Examination> {
  const { loaded, plan, planner } = outcome;
  const { options } = run;
  const notes = [...loaded.notes];
  // A step that only adds to what is known must not lose it.
  const attempt: Attempt = async (lost, step) => {
    try {
      return await step();
    } catch (error) {
      options.signal?.throwIfAborted();
      notes.push(`${lost}: ${messageOf(error)}`);
      return undefined;
    }
  };
  const wanted = (findings: readonly Finding[]): Finding[] => {
    const shown = shownOf(findings, loaded.root.tree, run);
    notes.push(...shown.notes);
    return shown.findings;
  };

  const { context, analysis } = await analysed(outcome, run, attempt);
  const all = [...loaded.problems, ...analysis.findings];
  for (const rule of plan ? rulesOf(run).filter(({ probe }) => probe) : []) {
    const above = RULES.filter(({ supersedes }) => supersedes?.[rule.name]).map(({ name }) => name);
    const explained = wanted(all).filter((finding) => above.includes(finding.rule));
    const probe = async (): Promise<Finding[] | undefined> =>
      rule.probe?.(context, { planner, mayReplan: options.probe, suggestImports: options.suggestImports }, explained);
    all.push(...((await attempt(`\`${rule.name}\` was not checked`, probe)) ?? []));
  }
  notes.push(...analysis.notes, ...context.notes);

  const shown = new Set(wanted(all));
  const kept = withoutSuperseded([...shown], RULES);
  const mayBeOld = kept.filter((one) => one.severity === 'warning' || !analysis.broughtIn.has(identityOf(one)));
  const old = (await attempt('every finding counts as new', () => findOld(mayBeOld, outcome, run))) ?? new Set();
  const fresh = kept.filter((finding) => !old.has(finding));
  const confirmed =
    (await attempt('no plan has confirmed the fixes', () =>
      confirmFixes(fresh, { plan, planner, root: loaded.root }),
    )) ?? (await confirmFixes(fresh, {}));
  const unconfirmed = await confirmFixes([...old], {});

  const identities = identitiesOf(kept);
  const findings = kept.flatMap((original, at) => {
    const isOld = old.has(original);
    const finding = (isOld ? unconfirmed : confirmed).shift() ?? original;
    const configured = severityOf(finding.rule, run);
    if (isOld && !configured && ruleOf(finding)?.whenOld === 'hidden') return [];
    return [
      { finding: { ...finding, severity: configured ?? finding.severity }, identity: identities[at] ?? '', old: isOld },
    ];
  });
  const ignored = all.filter((finding) => !shown.has(finding));
  return { ...analysis, findings, ignored, notes, context };
}

/** The plan's values cost as much as the plan, so they are fetched only where a rule asks for them. */
async function analysed(
  outcome: PlanOutcome,
  run: Run,
  attempt: Attempt,
): Promise<{ context: DeploymentContext; analysis: ReturnType<typeof analyse> }> {
  const { plan, planner, invalid } = outcome;
  const withPlan = (facts: Plan | undefined): Awaited<ReturnType<typeof analysed>> => {
    const context = contextOf({ ...outcome, plan: facts }, run);
    return { context, analysis: analyse(context, rulesOf(run), invalid) };
  };
  const first = withPlan(plan);
  if (!first.context.wantsPlanValues || !plan || plan.values || !planner) return first;
  const values = await attempt("the plan's values were not used", () => planner.values());
  return values ? withPlan({ ...plan, values }) : first;
}
