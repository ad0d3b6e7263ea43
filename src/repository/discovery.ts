import { basename, dirname } from 'node:path';
import { cached } from '../model/cache.ts';
import { groupsOf } from '../model/group.ts';
import { UserError } from '../model/user-error.ts';
import { localModulesOf } from '../semantic/graph.ts';
import type { Checkout } from './checkout.ts';
import type { DeploymentLoader } from './deployment-loader.ts';
import { FINDERS, isLayoutFile } from './deployments/finders.ts';
import { limitHeapGrowth } from './memory.ts';
import { hasComputedSource, localPath } from './modules.ts';
import { realPath, statOf } from './paths.ts';
import { type Exclusion, isExample, survey } from './survey.ts';

export interface RootDirectory {
  /** Relative to the working directory, with `/`. */
  readonly directory: string;
  /** It is itself one of the paths that were searched. */
  readonly named: boolean;
  /** An example or a test that calls it, where nothing that is deployed from here does. */
  readonly example?: string;
}

/**
 * The roots under `paths`, in name order: those that a layout declares, directories that have a backend, those that no other one
 * calls as a local module, and those that are offered through examples.
 */
export function findRoots(loader: DeploymentLoader, paths: readonly string[], isExcluded?: Exclusion): RootDirectory[] {
  const { checkout, modules } = loader;
  const starts = paths.map((path) => startingDirectory(checkout, path));
  const surveyed = survey(checkout, starts, modules.product, isLayoutFile, isExcluded);
  limitHeapGrowth([...surveyed.modules.values()].flat().length);
  const layouts = FINDERS.flatMap((finder) => {
    const own = surveyed.layoutFiles.filter((path) => finder.files?.test(basename(path)));
    return finder.roots?.(own, loader) ?? [];
  });
  const declared = groupsOf(
    layouts.flatMap(({ roots }) => roots),
    ({ real }) => real,
  );
  const sourcesOf = (real: string): string[] =>
    (declared.get(real) ?? []).flatMap(({ sourceDirectory = real }) =>
      sourceDirectory === real ? [] : sourceDirectory,
    );
  const parts = new Set(layouts.flatMap((layout) => layout.parts));
  const found = [...new Set([...surveyed.modules.keys(), ...declared.keys()])].filter((real) => !parts.has(real));
  const edges = new Map<string, string[]>();
  const calledBy = (real: string): string[] =>
    cached(edges, real, () => [...directoriesUsedBy(real, loader), ...sourcesOf(real)]);
  const reachedFrom = (directories: Iterable<string>): Set<string> => {
    const reached = new Set(directories);
    for (const real of reached) for (const other of calledBy(real)) reached.add(other);
    return reached;
  };
  const called = new Set([...reachedFrom(found)].flatMap(calledBy));
  const named = new Set(starts);
  const sources = new Set([...declared.keys()].flatMap(sourcesOf));
  // The source of a unit often has an empty `backend` block, which Terragrunt fills in.
  const isDeployed = (real: string): boolean =>
    declared.has(real) || (!sources.has(real) && modules.load(real).module.backend !== undefined);
  const roots = new Set(found.filter((real) => named.has(real) || !called.has(real) || isDeployed(real)));

  // Modules that call each other have no uncalled one above them, and would go unchecked.
  const covered = reachedFrom(roots);
  const uncovered = found.filter((real) => !covered.has(real)).map((real) => ({ real, reached: reachedFrom([real]) }));
  for (const { real, reached } of uncovered.sort((a, b) => b.reached.size - a.reached.size)) {
    if (covered.has(real)) continue;
    roots.add(real);
    for (const directory of reached) covered.add(directory);
  }

  const examples = found.filter((real) => isExample(checkout, real));
  const deployed = reachedFrom(found.filter((real) => isDeployed(real) && !examples.includes(real)));
  const isOffered = (real: string): boolean => found.includes(real) && !deployed.has(real) && !examples.includes(real);
  const offered = new Map(
    examples.toReversed().flatMap((example) =>
      calledBy(example)
        .filter(isOffered)
        .map((real) => [real, checkout.relative(example)] as const),
    ),
  );
  return [...new Set([...roots, ...offered.keys()])]
    .map((real) => ({ directory: checkout.relative(real), named: named.has(real), example: offered.get(real) }))
    .sort((a, b) => (a.directory < b.directory ? -1 : 1));
}

/** The real directories that one uses as local modules. */
function directoriesUsedBy(real: string, loader: DeploymentLoader): string[] {
  const { checkout, modules, units } = loader;
  const unit = units.at(real);
  const { module, real: home } = unit?.loaded ?? modules.load(real);
  const paths = [...module.calls.values()].flatMap((call) => localPath(home, call) ?? []);
  const called = paths.flatMap((path) => checkout.inside(path) ?? []);
  // What its own values make of the sources that are not constants.
  const [, ...computed] = hasComputedSource(module) ? localModulesOf(loader.tree(checkout.relative(real))) : [];
  return [...called, ...computed.map(({ directory }) => checkout.absolute(directory))];
}

function startingDirectory(checkout: Checkout, path: string): string {
  const absolute = checkout.absolute(path);
  if (realPath(absolute) === undefined) throw new UserError(`\`${path}\` does not exist`);
  const directory = statOf(absolute)?.isDirectory() ? absolute : dirname(absolute);
  checkout.admit(directory);
  const real = checkout.inside(directory);
  if (real === undefined) throw new UserError(`\`${path}\` is a link that leaves the repository`);
  return real;
}
