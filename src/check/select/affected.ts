import { existsSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Root } from '../../eval/root.ts';
import type { Deployment } from '../../model/deployment.ts';
import { groupsOf } from '../../model/group.ts';
import { listed } from '../../model/listed.ts';
import { ChangedFiles } from '../../repository/affected/change.ts';
import { isConfigurationOrValues } from '../../repository/affected/root-files.ts';
import { FINDERS } from '../../repository/deployments/finders.ts';
import { findDeployments, type FoundRoot } from '../../repository/deployments/index.ts';
import { localPath } from '../../repository/modules.ts';
import { fileNamesIn, isInside } from '../../repository/paths.ts';
import type { Repository } from '../../repository/repository.ts';
import type { Settings } from '../../repository/settings.ts';
import { absentSubmodulesOf } from '../../repository/submodules.ts';
import { isConfigurationFile } from '../../semantic/file-names.ts';
import { localModulesOf } from '../../semantic/graph.ts';
import type { CheckOptions } from '../options.ts';
import type { Base } from './base.ts';
import { repositoryAt } from './deployments.ts';

export interface Effect {
  readonly affected: ReadonlySet<Deployment>;
  /** The changed files that no deployment reads, with those that are gone. */
  readonly others: readonly string[];
  /** Those of them that are there, and hold configuration or values, and those of a program that was not run. */
  readonly unread: readonly string[];
  /** By root: the local modules that it uses and that the change has taken away. */
  readonly lostModules: ReadonlyMap<string, string>;
  /** By root: the changed submodules that it uses and that are not checked out. Absolute. */
  readonly absentSubmodules: ReadonlyMap<string, readonly string[]>;
}

const MOST_NAMED = 3;

/** Only the roots that the change comes near are searched to the end. */
export function effectOnRoots(
  changed: readonly string[],
  roots: readonly FoundRoot[],
  repository: Repository,
  options: CheckOptions,
): Effect {
  const change = new ChangedFiles(options.cwd, changed);
  const mayBeAffected = (draft: Deployment): boolean => {
    const root = repository.tryLoad(draft, options);
    return !root || change.bearsOn(root);
  };
  const deployments = roots.filter(({ drafts }) => drafts.some(mayBeAffected)).flatMap((one) => one.deployments());
  const effect = effectOf(changed, deployments, repository, options, change);
  // A program that has made no root is read by none.
  const made = new Set(roots.flatMap(({ drafts }) => drafts.map(({ generatedBy }) => generatedBy)));
  const isUnmade = (path: string): boolean =>
    FINDERS.flatMap((finder) => finder.programOf?.(resolve(options.cwd, path), repository) ?? []).some(
      (one) => !made.has(one),
    );
  return { ...effect, unread: effect.others.filter((path) => effect.unread.includes(path) || isUnmade(path)) };
}

export function effectOf(
  changed: readonly string[],
  deployments: readonly Deployment[],
  repository: Repository,
  options: CheckOptions,
  change = new ChangedFiles(options.cwd, changed),
): Effect {
  const { cwd } = options;
  const affected = new Set<Deployment>();
  const read = new Set<string>();
  const lostModules = new Map<string, string>();
  const absentSubmodules = new Map<string, string[]>();
  for (const environments of groupsOf(deployments, ({ root }) => root).values()) {
    const loaded = environments.map((deployment) => {
      const root = repository.tryLoad(deployment, options);
      return { deployment, root, bearing: root && change.bearingOn(root) };
    });
    const claimed = new Set(loaded.flatMap(({ bearing }) => [...(bearing?.reads ?? [])]));
    for (const file of claimed) read.add(file);
    for (const { deployment, root, bearing } of loaded) {
      const files = bearing ? [...bearing.reads, ...[...bearing.near].filter((file) => !claimed.has(file))] : [];
      // The check of one that cannot be loaded will say what is wrong with it.
      if (!root || files.length > 0) affected.add(deployment);
      if (!root || files.length === 0) continue;
      const absent = absentSubmodulesOf(root, repository).filter((path) => files.includes(path));
      if (absent.length > 0) absentSubmodules.set(deployment.root, absent);
      const present = files.filter((file) => !absent.includes(file));
      const lost = lostModulesOf(root, present, repository);
      if (lost.length > 0) lostModules.set(deployment.root, listed(lost, MOST_NAMED));
    }
  }
  const isThere = (path: string): boolean => existsSync(resolve(cwd, path));
  const others = changed.filter((path) => !read.has(resolve(cwd, path)) || !isThere(path)).sort();
  const unread = others.filter((path) => isConfigurationOrValues(basename(path)) && isThere(path));
  return { affected, others, unread, lostModules, absentSubmodules };
}

/**
 * A file that no deployment reads, such as a var file that is gone, may still have decided what the deployments are.
 * Where a finder looked at one, this gives those that the base does not have just so.
 */
export async function foundAnew(
  others: readonly string[],
  roots: readonly FoundRoot[],
  { base, settings, options }: { base: Base | undefined; settings: Settings; options: CheckOptions },
): Promise<Deployment[]> {
  const doubtful = roots.filter((one) => others.some((path) => one.dependsOn(resolve(options.cwd, path))));
  if (doubtful.length === 0) return [];
  const cwd = await base?.export([]).catch(() => undefined);
  const former = cwd === undefined ? undefined : repositoryAt(cwd, options);
  const changed = doubtful.map(async (now) => {
    // A root that the base cannot show counts as changed.
    const then = former && (await findDeployments(former, now.root, settings, options).catch(() => undefined));
    if (isDeepStrictEqual(now.drafts, then?.drafts)) return [];
    return now.deployments().filter((one) => !then?.deployments().some((old) => isDeepStrictEqual(one, old)));
  });
  return (await Promise.all(changed)).flat();
}

/** A directory that was missing before the change too may be one that the team downloads, so it gets only a note. */
function lostModulesOf({ tree, deployment }: Root, changed: readonly string[], repository: Repository): string[] {
  const { checkout } = repository;
  const { source } = repository.unitAt(deployment.root) ?? {};
  const called = localModulesOf(tree).flatMap(({ directory, calls }) =>
    [...calls.values()].flatMap((call) => localPath(checkout.absolute(directory), call) ?? []),
  );
  const isTouched = (directory: string): boolean =>
    changed.some((file) => isInside(directory, file) || isInside(file, directory));
  const isEmpty = (directory: string): boolean => !fileNamesIn(directory).some(isConfigurationFile);
  // A unit may bring all the configuration itself.
  const ofUnit =
    source && 'directory' in source && (source.kind === 'missing' || isEmpty(checkout.absolute(deployment.root)))
      ? [source.directory]
      : [];
  return [...new Set([...called, ...ofUnit])]
    .filter((directory) => isTouched(directory) && isEmpty(directory))
    .map((directory) => checkout.relative(directory));
}
