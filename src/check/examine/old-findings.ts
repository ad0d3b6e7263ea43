import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { analyse } from '../../engine/analyse.ts';
import { DeploymentContext } from '../../engine/context.ts';
import { identityOf } from '../../engine/suspect.ts';
import { inModule, withoutKeys } from '../../model/address.ts';
import type { Finding } from '../../model/finding.ts';
import { append } from '../../model/group.ts';
import type { Plan, PlanValues } from '../../model/plan.ts';
import { textOf } from '../../model/range.ts';
import { UserError } from '../../model/user-error.ts';
import { ChangedFiles } from '../../repository/affected/change.ts';
import type { LoadedRoot } from '../../repository/repository.ts';
import type { Focus } from '../../scenarios/scenario.ts';
import { isConfigurationFile, isJsonFile } from '../../semantic/file-names.ts';
import { localModulesOf } from '../../semantic/graph.ts';
import type { Module } from '../../semantic/module.ts';
import type { Run } from '../load.ts';
import type { PlanOutcome } from '../plan/evidence.ts';
import { ruleOf, rulesOf } from './user-settings.ts';

/** The base is searched only for what could excuse these findings. */
function twinsOf(findings: readonly Finding[], { root }: LoadedRoot, run: Run, plan?: Plan): Finding[] {
  const addresses = new Set(findings.map(({ address }) => address));
  const focus: Focus = (node, address) => addresses.has(inModule(node.address, address));
  return analyse(DeploymentContext.of(root, { plan, focus }), rulesOf(run, new Set(findings.map(({ rule }) => rule))))
    .findings;
}

/** Those of the findings that the base can be shown to have too, in their order. */
export async function findOld(findings: readonly Finding[], head: PlanOutcome, run: Run): Promise<Set<Finding>> {
  const { deployment } = head.loaded;
  const mayBeOld = findings.filter((finding) => ruleOf(finding)?.whenOld !== 'new');
  const former = mayBeOld.length > 0 ? run.former?.load(deployment, head.installedModules) : undefined;
  if (!former) return new Set();
  const old = matched(mayBeOld, [...former.problems, ...twinsOf(mayBeOld, former, run)]);

  const open = mayBeOld.filter((one) => !old.has(one) && one.evidence === 'plan');
  const shown = await shownByPlan(open, head, former, run).catch((error: unknown) => {
    // A plan that gives no answer shows nothing, and these stay new.
    if (error instanceof UserError && !run.options.signal?.aborted) return new Set();
    throw error;
  });
  return new Set(findings.filter((finding) => old.has(finding) || shown.has(finding)));
}

/** Each former finding excuses one finding, and a warning does not excuse an error. */
export function matched(findings: readonly Finding[], former: readonly Finding[]): Set<Finding> {
  const unused = new Map<string, Finding[]>();
  for (const finding of former) append(unused, identityOf(finding), finding);
  const old = new Set<Finding>();
  for (const needsSameText of [true, false]) {
    for (const finding of findings.filter((one) => !old.has(one))) {
      const twins = unused.get(identityOf(finding)) ?? [];
      const at = twins.findIndex(
        (twin) =>
          (twin.severity === 'error' || finding.severity === 'warning') &&
          (!needsSameText || textOf(twin.at.range) === textOf(finding.at.range)),
      );
      if (at < 0) continue;
      twins.splice(at, 1);
      old.add(finding);
    }
  }
  return old;
}

/** Plans the base's text against the same state. That can stand for the base only where nothing else differs. */
async function shownByPlan(
  findings: readonly Finding[],
  { loaded: head, plan, planner }: PlanOutcome,
  former: LoadedRoot,
  run: Run,
): Promise<Set<Finding>> {
  const { base, options } = run;
  if (findings.length === 0 || !plan || !planner) return new Set();
  const others = base?.changedFiles.filter((path) => !isConfigurationFile(basename(path))) ?? [];
  const isComparable =
    former.root.tree.module.directory === head.root.tree.module.directory &&
    !new ChangedFiles(options.cwd, others).bearsOn(head.root);
  if (!isComparable) return new Set();

  const filesOf = (modules: readonly Module[]): [string, string][] =>
    modules.flatMap(({ files }) => files.map(({ path, text }): [string, string] => [path, text]));
  const emptied = filesOf(head.modules).map(([path]): [string, string] => [path, isJsonFile(path) ? '{}' : '']);
  const replan = await planner.replan({ files: new Map([...emptied, ...filesOf(localModulesOf(former.root.tree))]) });
  const old = matched(findings, twinsOf(findings, former, run, replan.facts));

  // An object that exists for this plan also exists for one that creates just the same.
  for (const finding of findings.filter((one) => ruleOf(one)?.probe)) {
    const now = creations(finding.address, plan, await planner.values());
    const then = creations(finding.address, replan.facts, await replan.values());
    if (now.size > 0 && isDeepStrictEqual(now, then)) old.add(finding);
  }
  return old;
}

function creations(block: string, { changes }: Plan, values: PlanValues | undefined): Map<string, unknown> {
  const created = changes.filter(({ action, address }) => action === 'create' && withoutKeys(address) === block);
  return new Map(values && created.map(({ address }) => [address, values.changes.get(address)?.after]));
}
