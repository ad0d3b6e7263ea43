import { applyIgnores } from '../../engine/ignores.ts';
import type { Rule } from '../../engine/rule.ts';
import { directoryDeployment } from '../../model/deployment.ts';
import type { Finding, Severity } from '../../model/finding.ts';
import type { RuleName } from '../../model/rule.ts';
import { RULES } from '../../rules/index.ts';
import type { ModuleTree } from '../../semantic/module.ts';
import type { Run } from '../load.ts';

/** One that is off checks nothing. It still names the plan's errors that are its own, so that no other rule reports them. */
export function rulesOf({ settings: { severities }, base }: Run, only?: ReadonlySet<RuleName>): Rule[] {
  return RULES.map((rule) => {
    const { name, summary, whenOld, explainPlanError } = rule;
    const isOff = severities[name] === 'off' || (whenOld === 'hidden' && !base && !severities[name]);
    return isOff || only?.has(name) === false ? { name, summary, explainPlanError } : rule;
  });
}

export function ruleOf({ rule }: Finding): Rule | undefined {
  return RULES.find(({ name }) => name === rule);
}

/** Undefined where the settings leave it to the rule. */
export function severityOf(rule: RuleName, { settings }: Run): Severity | undefined {
  const configured = settings.severities[rule];
  return configured === 'off' ? undefined : configured;
}

/** Drops the findings that an ignore comment or the settings hide. */
export function shownOf(findings: readonly Finding[], tree: ModuleTree, run: Run): ReturnType<typeof applyIgnores> {
  const { settings } = run;
  const wanted = findings.filter(
    ({ rule, at }) => settings.severities[rule] !== 'off' && !settings.isExcluded(at.range.source.path),
  );
  const former = (): ModuleTree | undefined => run.former?.load(directoryDeployment(tree.module.directory))?.root.tree;
  return applyIgnores(wanted, tree, RULES, former);
}
