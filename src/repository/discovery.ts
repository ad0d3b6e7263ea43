import { basename, dirname, join } from 'node:path';
import { UserError } from '../model/user-error.ts';
import { moduleFiles, type Product } from '../semantic/file-names.ts';
import { localModulesOf } from '../semantic/graph.ts';
import type { Module } from '../semantic/module.ts';
import type { Checkout } from './checkout.ts';
import { UNIT_FILE } from './deployments/terragrunt/index.ts';
import { limitHeapGrowth } from './memory.ts';
import type { LoadedModule } from './modules.ts';
import { entriesOf, isInside, realPath, relativePath, statOf } from './paths.ts';
import type { Repository } from './repository.ts';

export interface RootDirectory {
  /** Relative to the working directory, with `/`. */
  readonly directory: string;
  /** It is itself one of the paths that were searched. */
  readonly named: boolean;
  /** An example or a test that calls it, where nothing that is deployed from here does. */
  readonly example?: string;
}

/** Takes a path relative to the working directory. */
export type Exclusion = (path: string) => boolean;

export interface Survey {
  /** The real directories that hold configuration, with the names of its files. */
  readonly modules: Map<string, string[]>;
  /** What the links that were met point to. */
  readonly linkTargets: string[];
  /** Var files, what may be backend files, and the files of Terragrunt and CDKTF. Absolute. */
  readonly otherFiles: string[];
}

const DESCRIBES_DEPLOYMENTS = /^[^.].*\.(?:tfvars(?:\.json)?|tfbackend|backend|hcl|conf|config)$|^cdktf\.json$/;
const EXAMPLES = /(?:^|\/)_?(?:examples?|samples?|fixtures)(?:\/|$)|(?:^|\/)tests(?:\/|$)/;

export function isExample(checkout: Checkout, real: string): boolean {
  return EXAMPLES.test(relativePath(checkout.topOf(real) ?? checkout.top, real));
}

/** Such as a `variables.tf` that roots link to, or that Terragrunt copies into its units. */
export function onlyDeclares({ resources, calls, outputs, locals, backend }: Module): boolean {
  return resources.size + calls.size + outputs.size + locals.size === 0 && backend === undefined;
}

/**
 * The roots under `paths`, in name order: Terragrunt units, directories that have a backend, those that no other one
 * calls as a local module, and those that are offered through examples.
 */
export function findRoots(repository: Repository, paths: readonly string[], isExcluded?: Exclusion): RootDirectory[] {
  const { checkout, modules } = repository;
  const starts = paths.map((path) => startingDirectory(checkout, path));
  const surveyed = survey(checkout, starts, modules.product, isExcluded);
  limitHeapGrowth([...surveyed.modules.values()].flat().length);
  const units = repository.units.among(
    surveyed.otherFiles.filter((path) => basename(path) === UNIT_FILE).map((path) => dirname(path)),
  );
  const included = new Set(units.flatMap((unit) => unit.included));
  const isSharedPart = (real: string): boolean =>
    included.has(join(real, UNIT_FILE)) && onlyDeclares(modules.load(real).module);
  const found = [...new Set([...surveyed.modules.keys(), ...units.map(({ real }) => real)])].filter(
    (real) => !isSharedPart(real),
  );
  const graph = new CallGraph(repository);
  const called = new Set([...graph.reachedFrom(found)].flatMap((real) => graph.calledBy(real)));
  const named = new Set(starts);
  const sources = new Set(units.map(({ sourceDirectory }) => sourceDirectory));
  // The source of a unit often has an empty `backend` block, which Terragrunt fills in.
  const isDeployed = (real: string): boolean =>
    units.some((unit) => unit.real === real) || (!sources.has(real) && modules.load(real).module.backend !== undefined);
  const roots = new Set(found.filter((real) => named.has(real) || !called.has(real) || isDeployed(real)));

  // Modules that call each other have no uncalled one above them, and would go unchecked.
  const covered = graph.reachedFrom(roots);
  const uncovered = found
    .filter((real) => !covered.has(real))
    .map((real) => ({ real, reached: graph.reachedFrom([real]) }));
  for (const { real, reached } of uncovered.sort((a, b) => b.reached.size - a.reached.size)) {
    if (covered.has(real)) continue;
    roots.add(real);
    for (const directory of reached) covered.add(directory);
  }

  const examples = found.filter((real) => isExample(checkout, real));
  const deployed = graph.reachedFrom(found.filter((real) => isDeployed(real) && !examples.includes(real)));
  const isOffered = (real: string): boolean => found.includes(real) && !deployed.has(real) && !examples.includes(real);
  const offered = new Map(
    examples.toReversed().flatMap((example) =>
      graph
        .calledBy(example)
        .filter(isOffered)
        .map((real) => [real, checkout.relative(example)] as const),
    ),
  );
  return [...new Set([...roots, ...offered.keys()])]
    .map((real) => ({ directory: checkout.relative(real), named: named.has(real), example: offered.get(real) }))
    .sort((a, b) => (a.directory < b.directory ? -1 : 1));
}

/** Which real directories use which others, as local modules or as a Terragrunt unit's source. */
class CallGraph {
  private readonly repository: Repository;
  private readonly edges = new Map<string, string[]>();

  constructor(repository: Repository) {
    this.repository = repository;
  }

  calledBy(real: string): string[] {
    const called = this.edges.get(real) ?? this.findCalled(real);
    this.edges.set(real, called);
    return called;
  }

  /** With the directories themselves. */
  reachedFrom(directories: Iterable<string>): Set<string> {
    const reached = new Set(directories);
    for (const real of reached) for (const called of this.calledBy(real)) reached.add(called);
    return reached;
  }

  private findCalled(real: string): string[] {
    const { modules, units } = this.repository;
    const unit = units.at(real);
    const loaded = unit?.loaded ?? modules.load(real);
    const source = unit?.sourceDirectory === real ? undefined : unit?.sourceDirectory;
    return [...modules.calledBy(loaded), ...this.computed(real, loaded), ...(source === undefined ? [] : [source])];
  }

  /** What its own values make of the sources that are not constants. */
  private computed(real: string, { module }: LoadedModule): string[] {
    if ([...module.calls.values()].every(({ source }) => source !== undefined)) return [];
    const { checkout } = this.repository;
    const [, ...others] = localModulesOf(this.repository.tree(checkout.relative(real)));
    return others.map(({ directory }) => checkout.absolute(directory));
  }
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

/** Lists directories without reading any file. Each real directory is entered once, so links cannot loop. */
export function survey(
  checkout: Checkout,
  starts: readonly string[],
  product: Product,
  isExcluded?: Exclusion,
): Survey {
  const result: Survey = { modules: new Map(), linkTargets: [], otherFiles: [] };
  const directories = new Set(starts);
  for (const directory of directories) {
    if (isExcluded?.(checkout.relative(directory))) continue;
    const names: string[] = [];
    for (const entry of entriesOf(directory) ?? []) {
      if (entry.isFile()) {
        names.push(entry.name);
        continue;
      }
      // Hidden directories include `.git`, `.terraform` and `.terragrunt-cache`.
      if (entry.name.startsWith('.') || entry.name === 'node_modules') continue;
      const path = join(directory, entry.name);
      if (entry.isDirectory()) directories.add(path);
      if (!entry.isSymbolicLink()) continue;
      const target = checkout.inside(path);
      if (target !== undefined) result.linkTargets.push(target);
      if (!statOf(path)?.isDirectory()) names.push(entry.name);
      else if (target !== undefined && !isInside(target, directory)) directories.add(target);
    }
    const files = moduleFiles(names, product);
    if (files.length > 0) result.modules.set(directory, files);
    for (const name of names) if (DESCRIBES_DEPLOYMENTS.test(name)) result.otherFiles.push(join(directory, name));
  }
  return result;
}
