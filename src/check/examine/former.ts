import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Root } from '../../eval/root.ts';
import { cached } from '../../model/cache.ts';
import { type Deployment, isFound, titleOf } from '../../model/deployment.ts';
import type { Finding } from '../../model/finding.ts';
import { textOf } from '../../model/range.ts';
import { UserError } from '../../model/user-error.ts';
import { isExample } from '../../repository/survey.ts';
import { fileNamesIn, relativePath } from '../../repository/paths.ts';
import type { LoadedRoot, Repository } from '../../repository/repository.ts';
import { availableSchemas } from '../../repository/schemas.ts';
import { isRootFile } from '../../repository/affected/root-files.ts';
import { localModulesOf } from '../../semantic/graph.ts';
import { mentionedPaths } from '../../semantic/mentioned-paths.ts';
import type { Base } from '../select/base.ts';
import { repositoryAt } from '../select/deployments.ts';
import type { Selection } from '../select/selection.ts';
import {
  brokenEnvironments,
  formerEnvironments,
  refusesWorkspace,
  type FormerEnvironments,
} from './former-environments.ts';

type AtBase = Pick<Selection, 'repository' | 'options'>;

const opened = new WeakMap<Base, Promise<Former>>();
const repositories = new WeakMap<Base, Repository>();

/** The deployments as they are at the base. */
export class Former {
  private readonly run: Selection;
  private readonly cwd: string;
  readonly repository: Repository;
  private readonly formerPlaces: ReadonlyMap<string, string>;
  private environments: ReadonlyMap<string, FormerEnvironments> = new Map();
  private readonly ownDownloads = new WeakMap<Deployment, string>();
  private readonly added = new WeakMap<Deployment, boolean>();

  private constructor(run: Selection, repository: Repository, formerPlaces: ReadonlyMap<string, string>) {
    this.run = run;
    this.cwd = repository.checkout.cwd;
    this.repository = repository;
    this.formerPlaces = formerPlaces;
  }

  /** Exports the base, once. Undefined in a run without one. */
  static async of(run: Selection): Promise<Former | undefined> {
    return run.base && cached(opened, run.base, (base) => Former.open(run, base));
  }

  /** For a caller that does not yet know all the deployments of the run. */
  static async open(run: Selection, base: Base): Promise<Former> {
    // A stack that git ignores was synthesised from the head's program, so the base must not get a copy of it.
    const producers = run.states?.graph.readers().length ? run.states.edited : [];
    const written = [...run.deployments, ...producers].filter(({ generatedBy }) => generatedBy === undefined);
    const roots = [...new Set(written.map(({ root }) => root))];
    const modules = roots.flatMap((root) => localModulesOf(run.repository.tree(root)));
    const directories = new Set([...roots, ...modules.map(({ directory }) => directory)]);
    const mentioned = [...new Set(roots.flatMap((root) => placesAround(root, run.repository)))];
    const [cwd, formerPlaces] = await Promise.all([base.export([...directories], mentioned), base.formerPlaces()]);
    if (!cwd) throw new UserError('git could not export the base');
    const repository = cached(repositories, base, () => repositoryAt(cwd, run.options, run.repository));
    const former = new Former(run, repository, formerPlaces);
    former.environments = await formerEnvironments(run, former.repository);
    return former;
  }

  /** The run's deployments, with those of the base that the change keeps the finders from finding. */
  deployments(): Deployment[] {
    const { run, repository } = this;
    const broken = [...this.environments.values()].flatMap((one) => brokenEnvironments(one, run, repository));
    const titles = new Set(broken.map(titleOf));
    return [...run.deployments.filter((one) => !titles.has(titleOf(one))), ...broken];
  }

  /** A var file that was only found may be a template, but not one that parsed at the base. */
  brokenVarFiles(deployment: Deployment): Finding[] {
    const fileIn = ({ varFiles, checkout }: Repository, path: string) => varFiles.at(checkout.absolute(path));
    return (isFound(deployment) ? deployment.varFiles : []).flatMap((path) => {
      const { problem } = fileIn(this.run.repository, path);
      return problem && fileIn(this.repository, path).body ? problem : [];
    });
  }

  /** Undefined for a root that is new. `downloads` is where `init` has just put the head's modules. */
  load(deployment: Deployment, downloads?: string): LoadedRoot | undefined {
    const { options, repository, changedFiles } = this.run;
    const root = this.placeOf(deployment);
    if (root === undefined) return undefined;

    const { environment, workspace } = deployment;
    const own = this.twinOf(deployment) ?? deployment;
    const varFiles = own.varFiles.flatMap((file) => {
      const absolute = resolve(options.cwd, file);
      const path = relativePath(options.cwd, absolute);
      if (this.has(path)) return [path];
      return changedFiles?.includes(path) ? [] : [absolute];
    });
    // The downloads at hand stand for the base's only if it asks for the same ones.
    const atHand = downloads ?? resolve(options.cwd, deployment.root, '.terraform', 'modules');
    const installedModules =
      (downloads && this.ownDownloads.get(deployment)) ??
      (existsSync(atHand) && this.hasSameCalls(root, deployment) ? atHand : undefined);
    const schemas = availableSchemas(downloads ?? installedModules);
    const loaded = this.repository.load(
      { ...own, root, environment, workspace, varFiles },
      { ...options, installedModules, schemas },
    );
    return { ...loaded, root: { ...loaded.root, siblings: () => repository.siblings.of(deployment) } };
  }

  /** Has `download` fetch the base's remote modules, unless the head's can stand for them. It returns their directory. */
  async downloadModules(
    deployment: Deployment,
    download: (loaded: LoadedRoot, at: AtBase) => Promise<string>,
  ): Promise<void> {
    const root = this.isNew(deployment) ? undefined : this.placeOf(deployment);
    const calls = root === undefined ? [] : remoteCallsOf(this.repository, root);
    // The text does not show what a computed source comes to.
    const isComputed = calls.some(({ source }) => source === undefined);
    if (root === undefined || calls.length === 0 || (!isComputed && this.hasSameCalls(root, deployment))) return;
    const loaded = this.load(deployment);
    const at = { repository: this.repository, options: { ...this.run.options, cwd: this.cwd } };
    if (loaded) this.ownDownloads.set(deployment, await download(loaded, at));
  }

  /** The change adds this root or environment. Files that move to it from a root that stays do not bring that one's state along. */
  isNew(deployment: Deployment): boolean {
    const place = this.placeOf(deployment);
    if (place === deployment.root) return cached(this.added, deployment, () => this.isNewEnvironment(deployment));
    return place === undefined || isRootAt(this.run.options.cwd, place);
  }

  /** The configuration that its state was applied with. Undefined for a new root or environment, and for an example. */
  applied(deployment: Deployment, downloads?: string): Root | undefined {
    const root = this.isNew(deployment) ? undefined : this.load(deployment, downloads)?.root;
    if (root?.deployment.varFiles.length !== (this.twinOf(deployment) ?? deployment).varFiles.length) return undefined;
    // A unit whose module was not read would seem to have nothing in its state.
    if (root.tree.module.files.length === 0) return undefined;
    const { repository } = this.run;
    const { real } = repository.rootModule(deployment.root).loaded;
    return root.hasState || !isExample(repository.checkout, real) ? root : undefined;
  }

  /** The environment of the same name at the base. A var file that is in no commit leaves the base's finders blind. */
  private twinOf({ root, environment, varFiles }: Deployment): Deployment | undefined {
    const isTracked = (path: string): boolean => this.has(path) || this.run.changedFiles?.includes(path) === true;
    const had = varFiles.every(isTracked) ? this.environments.get(root)?.had : undefined;
    return had?.find((one) => one.environment === environment);
  }

  /** It stands beside all that the base had, and the base could not have planned it. Any other may be an old one renamed. */
  private isNewEnvironment(deployment: Deployment): boolean {
    const { root, environment, workspace, varFiles, stack } = deployment;
    const { had = [], gone = [] } = this.environments.get(root) ?? {};
    const isBeside = had.length > 0 && gone.length === 0 && !had.some((one) => one.environment === environment);
    const isAdded = (path: string): boolean => !this.has(path) && this.run.changedFiles?.includes(path) === true;
    // A workspace's values may be in a file that the root reads by its name.
    const named = this.run.changedFiles?.filter((path) => path.split(/[/.]/).some((part) => part === workspace)) ?? [];
    const files = [...varFiles, ...named];
    return isBeside && (!!stack || files.some(isAdded) || refusesWorkspace(this.load(deployment)?.root));
  }

  private hasSameCalls(place: string, { root }: Deployment): boolean {
    return isDeepStrictEqual(
      new Set(remoteCallsOf(this.repository, place)),
      new Set(remoteCallsOf(this.run.repository, root)),
    );
  }

  private has(path: string): boolean {
    return existsSync(resolve(this.cwd, path));
  }

  private placeOf({ root }: Deployment): string | undefined {
    return [root, this.formerPlaces.get(root)].find((path) => path !== undefined && isRootAt(this.cwd, path));
  }
}

function isRootAt(cwd: string, directory: string): boolean {
  return fileNamesIn(resolve(cwd, directory)).some(isRootFile);
}

/** A Terragrunt unit's own source counts as one. */
function remoteCallsOf(repository: Repository, root: string): { name: string; source?: string; version?: string }[] {
  const own = repository.unitAt(root)?.source;
  const calls = localModulesOf(repository.tree(root))
    .flatMap((module) => [...module.calls.values()])
    .filter(({ source }) => !source?.startsWith('.'))
    .map(({ name, source, block }) => {
      const version = block.attributes.get('version');
      return { name, source, version: version && textOf(version.value) };
    });
  return own?.kind === 'remote' ? [{ name: own.folder, source: own.address }, ...calls] : calls;
}

/** The files and directories outside a root's modules that their paths lead to. */
function placesAround(root: string, repository: Repository): string[] {
  return localModulesOf(repository.tree(root)).flatMap((module) =>
    mentionedPaths(module).flatMap(({ base, prefix, suffix }) => {
      if (!prefix.includes('../')) return [];
      const path = suffix === undefined ? prefix : prefix.slice(0, prefix.lastIndexOf('/'));
      return join(base === 'root' ? root : module.directory, path);
    }),
  );
}
