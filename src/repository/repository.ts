import { type Deployment, directoryDeployment } from '../model/deployment.ts';
import { UserError } from '../model/user-error.ts';
import type { Product } from '../semantic/file-names.ts';
import type { ModuleTree } from '../semantic/module.ts';
import { Checkout } from './checkout.ts';
import { DeploymentLoader, type LoadedRoot, type LoadOptions, type RootModule } from './deployment-loader.ts';
import { type Unit, Units } from './deployments/terragrunt/index.ts';
import { type Exclusion, findRoots, type RootDirectory } from './discovery.ts';
import { ModuleCache } from './modules.ts';
import { VarFiles } from './var-files.ts';
import type { VariableSources } from './variables.ts';
import { EnvironmentFinder } from './deployments/finder.ts';
import { Siblings } from './deployments/siblings.ts';

export type { LoadedRoot, LoadOptions, RootDirectory };

interface RepositoryOptions {
  /** Nothing above this directory is read. The default is git's top level. */
  readonly top?: string;
  readonly product?: Product;
  /** What Terragrunt's `get_env` sees. */
  readonly env?: VariableSources['env'];
}

/** The configuration on disk. All paths in and out are relative to the working directory, and each file is parsed once. */
export class Repository {
  readonly checkout: Checkout;
  readonly modules: ModuleCache;
  readonly varFiles: VarFiles;
  readonly units: Units;
  readonly environments = new EnvironmentFinder(this);
  readonly siblings = new Siblings(this);
  private readonly loader: DeploymentLoader;

  constructor(cwd: string, { top, product = 'tofu', env = {} }: RepositoryOptions = {}) {
    this.checkout = new Checkout(cwd, top);
    this.modules = new ModuleCache(this.checkout, product);
    this.varFiles = new VarFiles(this.checkout);
    this.units = new Units(this.modules, env);
    this.loader = new DeploymentLoader(this.modules, this.varFiles);
  }

  /** Absolute, without links. */
  get top(): string {
    return this.checkout.top;
  }

  /** Differs from `top` only for a root that the user named in another repository. */
  topOf(directory: string): string {
    return this.checkout.topOf(this.realDirectory(directory)) ?? this.top;
  }

  findRoots(paths: readonly string[], { exclude }: { exclude?: Exclusion } = {}): RootDirectory[] {
    return findRoots(this, paths, exclude);
  }

  /** The Terragrunt unit in this directory, if it is one. */
  unitAt(directory: string): Unit | undefined {
    return this.units.at(this.realDirectory(directory));
  }

  rootModule(directory: string, installedModules?: string): RootModule {
    const written = this.unitAt(directory);
    const unit = written && installedModules ? this.units.withDownload(written, installedModules) : written;
    return { unit, loaded: unit?.loaded ?? this.modules.load(this.realDirectory(directory)) };
  }

  /** The modules of a root as it stands. An environment's values may choose others: `load` gives those. */
  tree(directory: string, { installedModules }: LoadOptions = {}): ModuleTree {
    return this.load(directoryDeployment(directory), { installedModules }).root.tree;
  }

  load(deployment: Deployment, options: LoadOptions = {}): LoadedRoot {
    const loaded = this.loader.load(deployment, this.rootModule(deployment.root, options.installedModules), options);
    return { ...loaded, root: { ...loaded.root, siblings: () => this.siblings.of(deployment) } };
  }

  private realDirectory(directory: string): string {
    const absolute = this.checkout.absolute(directory);
    this.checkout.admit(absolute);
    const real = this.modules.realDirectory(absolute);
    if (real === undefined) throw new UserError(`\`${directory}\` is not a directory of the repository`);
    return real;
  }
}
