import { existsSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { fileNamesIn, relativePath } from '../../repository/paths.ts';
import type { LoadedRoot, Repository } from '../../repository/repository.ts';
import { isConfigurationFile, isJsonFile } from '../../semantic/file-names.ts';
import { localModulesOf } from '../../semantic/local-modules.ts';
import type { Module } from '../../semantic/module.ts';
import { withoutKeys } from '../../model/address.ts';
import type { Finding } from '../../model/finding.ts';
import type { PlanFacts, PlanValues } from '../../model/plan.ts';
import { textOf } from '../../model/range.ts';
import { UserError } from '../../model/user-error.ts';
import { analyse } from '../../engine/analyse.ts';
import type { Base } from '../select/base.ts';
import type { Evidence } from './examine.ts';
import { identityOf } from '../report/fingerprint.ts';
import { type LoadedDeployment, type Run } from '../load.ts';
import { repositoryAt } from '../select/select.ts';

const repositories = new WeakMap<Base, Repository>();

/** Those of the findings that the base can be shown to have too, in their order. */
export async function findOld(
  findings: readonly Finding[],
  head: LoadedDeployment,
  run: Run,
  evidence: Evidence,
): Promise<Set<Finding>> {
  const former = run.base && findings.length > 0 ? await loadFormer(head, run, run.base, evidence) : undefined;
  if (!former) return new Set();
  const old = matched(findings, [...former.problems, ...analyse(former.root).findings]);

  // A `plan-error` is never old: one such as a missing credential would let every change pass unchecked.
  const open = findings.filter((one) => !old.has(one) && one.evidence === 'plan' && one.rule !== 'plan-error');
  const shown = await shownByPlan(open, head, former, run, evidence).catch((error: unknown) => {
    // A plan that gives no answer shows nothing, and these stay new.
    if (error instanceof UserError && !run.options.signal?.aborted) return new Set();
    throw error;
  });
  return new Set(findings.filter((finding) => old.has(finding) || shown.has(finding)));
}

/** Each former finding excuses one finding, and a warning does not excuse an error. */
function matched(findings: readonly Finding[], former: readonly Finding[]): Set<Finding> {
  const unused = new Map<string, Finding[]>();
  for (const finding of former) unused.set(identityOf(finding), [...(unused.get(identityOf(finding)) ?? []), finding]);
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

/** Undefined for a root that is new. */
async function loadFormer(
  head: LoadedDeployment,
  run: Run,
  base: Base,
  evidence: Evidence,
): Promise<LoadedRoot | undefined> {
  const { options, repository, deployments } = run;
  const cwd = await base.export(() => {
    const modules = deployments.flatMap(({ root }) => localModulesOf(repository.tree(root)));
    return [...new Set(modules.map(({ directory }) => directory))];
  });
  if (!cwd) throw new UserError('git could not export the base');
  const hasRoot = (path: string): boolean => fileNamesIn(resolve(cwd, path)).some(isConfigurationFile);
  const directory = hasRoot(head.deployment.root)
    ? head.deployment.root
    : await base.formerPlaceOf(head.deployment.root);
  if (!directory || !hasRoot(directory)) return undefined;

  const former = repositories.get(base) ?? repositoryAt(cwd, options);
  repositories.set(base, former);
  const varFiles = head.deployment.varFiles.flatMap((file) => {
    const absolute = resolve(options.cwd, file);
    const path = relativePath(options.cwd, absolute);
    if (!base.changedFiles.includes(path)) return [absolute];
    return existsSync(resolve(cwd, path)) ? [path] : [];
  });
  // The downloads at hand stand for the base's only if it asks for the same ones.
  const sameCalls = isDeepStrictEqual(callsOf(localModulesOf(former.tree(directory))), callsOf(head.modules));
  const downloads = evidence.installedModules ?? resolve(options.cwd, head.deployment.root, '.terraform', 'modules');
  const installedModules = sameCalls && existsSync(downloads) ? downloads : undefined;
  return former.load({ ...head.deployment, root: directory, varFiles }, { ...options, installedModules });
}

function callsOf(modules: readonly Module[]): Set<string> {
  const calls = modules
    .flatMap((module) => [...module.calls.values()])
    .filter(({ source }) => !source?.startsWith('.'));
  return new Set(
    calls.map(({ name, source, block }) => {
      const version = block.attributes.get('version');
      return JSON.stringify([name, source, version && textOf(version.value)]);
    }),
  );
}

/** Plans the base's text against the same state. That can stand for the base only where nothing else differs. */
async function shownByPlan(
  findings: readonly Finding[],
  head: LoadedDeployment,
  former: LoadedRoot,
  { base, repository }: Run,
  { plan, planner }: Evidence,
): Promise<Set<Finding>> {
  if (findings.length === 0 || !plan || !planner) return new Set();
  const { root: directory, varFiles } = head.deployment;
  const others = base?.changedFiles.filter((path) => !isConfigurationFile(basename(path))) ?? [];
  const isComparable =
    former.root.tree.module.directory === directory && !repository.isAffected(directory, others, varFiles);
  if (!isComparable) return new Set();

  const filesOf = (modules: readonly Module[]): [string, string][] =>
    modules.flatMap(({ files }) => files.map(({ path, text }): [string, string] => [path, text]));
  const emptied = filesOf(head.modules).map(([path]): [string, string] => [path, isJsonFile(path) ? '{}' : '']);
  const replan = await planner.replan({ files: new Map([...emptied, ...filesOf(localModulesOf(former.root.tree))]) });
  const old = matched(findings, analyse(former.root, replan.facts).findings);

  // An object that exists for this plan also exists for one that creates just the same.
  for (const finding of findings.filter(({ rule }) => rule === 'import-existing')) {
    const now = creations(finding.address, plan, await planner.values());
    const then = creations(finding.address, replan.facts, await replan.values());
    if (now.size > 0 && isDeepStrictEqual(now, then)) old.add(finding);
  }
  return old;
}

function creations(block: string, { changes }: PlanFacts, values: PlanValues | undefined): Map<string, unknown> {
  const created = changes.filter(({ action, address }) => action === 'create' && withoutKeys(address) === block);
  return new Map(values && created.map(({ address }) => [address, values.changes.get(address)?.after]));
}
