import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Root } from '../../eval/root.ts';
import { cached } from '../../model/cache.ts';
import type { Deployment } from '../../model/deployment.ts';
import { textOf } from '../../model/range.ts';
import { UserError } from '../../model/user-error.ts';
import { isExample } from '../../repository/survey.ts';
import { fileNamesIn, relativePath } from '../../repository/paths.ts';
import type { LoadedRoot, Repository } from '../../repository/repository.ts';
import { isRootFile } from '../../repository/affected/root-files.ts';
import { localModulesOf } from '../../semantic/graph.ts';
import type { ModuleTree } from '../../semantic/module.ts';
import type { Base } from '../select/base.ts';
import { repositoryAt } from '../select/deployments.ts';
import type { Selection } from '../select/select.ts';

const opened = new WeakMap<Base, Promise<Former>>();

/** The deployments as they are at the base. */
export class Former {
  private readonly run: Selection;
  private readonly cwd: string;
  private readonly repository: Repository;
  private readonly formerPlaces: ReadonlyMap<string, string>;

  private constructor(run: Selection, cwd: string, formerPlaces: ReadonlyMap<string, string>) {
    this.run = run;
    this.cwd = cwd;
    this.repository = repositoryAt(cwd, run.options);
    this.formerPlaces = formerPlaces;
  }

  /** Exports the base, once. Undefined in a run without one. */
  static async of(run: Selection): Promise<Former | undefined> {
    return run.base && cached(opened, run.base, (base) => Former.open(run, base));
  }

  private static async open(run: Selection, base: Base): Promise<Former> {
    // A stack that git ignores was synthesised from the head's program, so the base must not get a copy of it.
    const written = run.deployments.filter(({ generatedBy }) => generatedBy === undefined);
    const roots = [...new Set(written.map(({ root }) => root))];
    const modules = roots.flatMap((root) => localModulesOf(run.repository.tree(root)));
    const directories = new Set([...roots, ...modules.map(({ directory }) => directory)]);
    const [cwd, formerPlaces] = await Promise.all([base.export([...directories]), base.formerPlaces()]);
    if (!cwd) throw new UserError('git could not export the base');
    return new Former(run, cwd, formerPlaces);
  }

  /** Undefined for a root that is new. `downloads` is where `init` has just put the head's modules. */
  load(deployment: Deployment, downloads?: string): LoadedRoot | undefined {
    const { options, repository, changedFiles } = this.run;
    const root = this.placeOf(deployment);
    if (root === undefined) return undefined;

    const varFiles = deployment.varFiles.flatMap((file) => {
      const absolute = resolve(options.cwd, file);
      const path = relativePath(options.cwd, absolute);
      if (existsSync(resolve(this.cwd, path))) return [path];
      return changedFiles?.includes(path) ? [] : [absolute];
    });
    // The downloads at hand stand for the base's only if it asks for the same ones.
    const atHand = downloads ?? resolve(options.cwd, deployment.root, '.terraform', 'modules');
    const areSame =
      existsSync(atHand) &&
      isDeepStrictEqual(remoteCallsOf(this.repository.tree(root)), remoteCallsOf(repository.tree(deployment.root)));
    const installedModules = areSame ? atHand : undefined;
    const loaded = this.repository.load({ ...deployment, root, varFiles }, { ...options, installedModules });
    return { ...loaded, root: { ...loaded.root, siblings: () => repository.siblings.of(deployment) } };
  }

  /** The change adds this root. Files that move to it from a root that stays do not bring that one's state along. */
  isNew(deployment: Deployment): boolean {
    const place = this.placeOf(deployment);
    return place === undefined || (place !== deployment.root && isRootAt(this.run.options.cwd, place));
  }

  /** The configuration that its state was applied with. Undefined for a new root or environment, and for an example. */
  applied(deployment: Deployment, downloads?: string): Root | undefined {
    const root = this.isNew(deployment) ? undefined : this.load(deployment, downloads)?.root;
    if (root?.deployment.varFiles.length !== deployment.varFiles.length) return undefined;
    const { repository } = this.run;
    const { real } = repository.rootModule(deployment.root).loaded;
    return root.hasState || !isExample(repository.checkout, real) ? root : undefined;
  }

  private placeOf({ root }: Deployment): string | undefined {
    return [root, this.formerPlaces.get(root)].find((path) => path !== undefined && isRootAt(this.cwd, path));
  }
}

function isRootAt(cwd: string, directory: string): boolean {
  return fileNamesIn(resolve(cwd, directory)).some(isRootFile);
}

function remoteCallsOf(tree: ModuleTree): Set<string> {
  const calls = localModulesOf(tree)
    .flatMap((module) => [...module.calls.values()])
    .filter(({ source }) => !source?.startsWith('.'));
  return new Set(
    calls.map(({ name, source, block }) => {
      const version = block.attributes.get('version');
      return JSON.stringify([name, source, version && textOf(version.value)]);
    }),
  );
}
