import { analyse } from '../../engine/analyse.ts';
import { DeploymentContext, type ObjectStatus } from '../../engine/context.ts';
import type { Coverage } from '../../engine/coverage.ts';
import { applyIgnores } from '../../engine/ignores.ts';
import type { Leftovers } from '../../rules/destroy-recreate/leftovers.ts';
import { withoutSuperseded } from '../../engine/precedence.ts';
import type { Rule } from '../../engine/rule.ts';
import type { Finding } from '../../model/finding.ts';
import type { PlanFacts } from '../../model/plan.ts';
import { messageOf } from '../../model/user-error.ts';
import { RULE_NAMES, RULES } from '../../rules/index.ts';
import { confirmFixes } from '../confirm/confirm.ts';
import type { Run } from '../load.ts';
import type { PlanOutcome } from '../plan/evidence.ts';
import { identitiesOf, identityOf } from '../report/fingerprint.ts';
import type { AcrossDeployments } from './across-deployments.ts';
import { findOld } from './old-findings.ts';

export interface ExaminedFinding {
  readonly finding: Finding;
  readonly identity: string;
  readonly old: boolean;
}

export interface Examination extends Coverage {
  readonly findings: readonly ExaminedFinding[];
  /** What an ignore comment or the settings hid. */
  readonly ignored: readonly Finding[];
  readonly objects: readonly ObjectStatus[];
  readonly leftovers: Leftovers | undefined;
}

type Attempt = <Result>(lost: string, step: () => Promise<Result>) => Promise<Result | undefined>;

/** From a loaded deployment to its findings: the rules, the user's settings, the base, and the fixes' plans. */
export async function examine(outcome: PlanOutcome, run: Run, across: AcrossDeployments): Promise<Examination> {
  const { loaded, plan, planner } = outcome;
  const { options, settings } = run;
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
    const ignores = applyIgnores(findings, loaded.root.tree, RULE_NAMES);
    notes.push(...ignores.notes);
    return ignores.findings.filter(
      ({ rule, at }) => settings.severities[rule] !== 'off' && !settings.isExcluded(at.range.source.path),
    );
  };

  const rules = RULES.filter(({ name, onlyWhenNew }) => !onlyWhenNew || run.base || settings.severities[name]);
  const { context, analysis } = await analysed(outcome, rules, across, attempt);
  const all = [...loaded.problems, ...analysis.findings];
  for (const rule of plan ? RULES.filter(({ name, probe }) => probe && settings.severities[name] !== 'off') : []) {
    const above = RULES.filter(({ supersedes }) => supersedes?.includes(rule.name)).map(({ name }) => name);
    const explained = wanted(all).filter((finding) => above.includes(finding.rule));
    const probe = async (): Promise<Finding[] | undefined> =>
      rule.probe?.(context, { planner, mayReplan: options.probe, suggestImports: options.suggestImports }, explained);
    all.push(...((await attempt(`\`${rule.name}\` was not checked`, probe)) ?? []));
  }
  const own = new Set(all.map(identityOf));
  all.push(...across.findingsOf(loaded.deployment).filter((finding) => !own.has(identityOf(finding))));
  notes.push(...analysis.notes, ...context.notes, ...across.notesOf(loaded.deployment));

  const shown = new Set(wanted(all));
  const kept = withoutSuperseded([...shown], RULES);
  const old = (await attempt('every finding counts as new', () => findOld(kept, outcome, run, across))) ?? new Set();
  const fresh = kept.filter((finding) => !old.has(finding));
  const confirmed =
    (await attempt('no plan has confirmed the fixes', () => confirmFixes(fresh, { plan, planner }))) ??
    (await confirmFixes(fresh, {}));
  const unconfirmed = await confirmFixes([...old], {});

  const identities = identitiesOf(kept);
  const findings = kept.flatMap((original, at) => {
    const isOld = old.has(original);
    const finding = (isOld ? unconfirmed : confirmed).shift() ?? original;
    const configured = settings.severities[finding.rule];
    const isOnlyForNew = !configured && RULES.some(({ name, onlyWhenNew }) => onlyWhenNew && name === finding.rule);
    if (isOnlyForNew && isOld) return [];
    const severity = configured && configured !== 'off' ? configured : finding.severity;
    return [{ finding: { ...finding, severity }, identity: identities[at] ?? '', old: isOld }];
  });
  const ignored = all.filter((finding) => !shown.has(finding));
  return { ...analysis, findings, ignored, notes, objects: context.objects, leftovers: context.leftovers };
}

/** The plan's values cost as much as the plan, so they are fetched only where a rule asks for them. */
async function analysed(
  { loaded, plan, planner, installedModules }: PlanOutcome,
  rules: readonly Rule[],
  across: AcrossDeployments,
  attempt: Attempt,
): Promise<{ context: DeploymentContext; analysis: ReturnType<typeof analyse> }> {
  const run = (facts: PlanFacts | undefined): Awaited<ReturnType<typeof analysed>> => {
    const context = DeploymentContext.of(loaded.root, {
      plan: facts,
      loadFormer: () => across.former?.applied(loaded.deployment, installedModules),
      loadSiblings: () => across.siblingsOf(loaded.deployment),
    });
    return { context, analysis: analyse(context, rules) };
  };
  const first = run(plan);
  if (!first.context.wantsPlanValues || !plan || plan.values || !planner) return first;
  const values = await attempt("the plan's values were not used", () => planner.values());
  return values ? run({ ...plan, values }) : first;
}
