import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Root } from '../eval/root.ts';
import type { Product } from '../semantic/file-names.ts';
import type { ModuleTree } from '../semantic/module.ts';
import type { Deployment } from '../model/deployment.ts';
import type { Finding } from '../model/finding.ts';
import { UserError } from '../model/user-error.ts';
import { isAffected, mayAffectRoots } from './affected.ts';
import { Checkout } from './checkout.ts';
import { type Exclusion, findRoots, type RootDirectory } from './discovery.ts';
import { CheckoutReader } from './file-reader.ts';
import { TreeLoader } from './module-tree.ts';
import { type LoadedModule, ModuleCache } from './modules.ts';
import { bundledSchemas } from './schemas.ts';
import { hasOtherInputs, loadAssignments, type VariableSources } from './variables.ts';

export type { RootDirectory } from './discovery.ts';

interface RepositoryOptions {
  /** Nothing above this directory is read. The default is git's top level. */
  readonly top?: string;
  readonly product?: Product;
}

interface TreeOptions {
  /** The absolute `.terraform/modules` of an `init` that has just run. The default is the root's own, if it has one. */
  readonly installedModules?: string;
}

export type LoadOptions = TreeOptions & Omit<VariableSources, 'varFiles'>;

export interface LoadedRoot {
  readonly root: Root;
  /** The files that do not parse. */
  readonly problems: Finding[];
  /** What was not read, and why. */
  readonly notes: string[];
}

const STATE_PATHS = ['terraform.tfstate', 'terraform.tfstate.d'];

/** The configuration on disk. All paths in and out are relative to the working directory, and each file is parsed once. */
export class Repository {
  private readonly checkout: Checkout;
  private readonly modules: ModuleCache;

  constructor(cwd: string, { top, product = 'tofu' }: RepositoryOptions = {}) {
    this.checkout = new Checkout(cwd, top);
    this.modules = new ModuleCache(this.checkout, product);
  }

  /** Absolute, without links. */
  get top(): string {
    return this.checkout.top;
  }

  /** Differs from `top` only for a root that the user named in another repository. */
  topOf(directory: string): string {
    return this.checkout.topOf(this.rootModule(directory).real) ?? this.top;
  }

  findRoots(paths: readonly string[], { exclude }: { exclude?: Exclusion } = {}): RootDirectory[] {
    return findRoots(this.modules, paths, exclude);
  }

  tree(directory: string, { installedModules }: TreeOptions = {}): ModuleTree {
    return new TreeLoader(this.modules, this.rootModule(directory), installedModules).load();
  }

  load(deployment: Deployment, options: LoadOptions = {}): LoadedRoot {
    const { varFiles, workspace } = deployment;
    const loaded = this.rootModule(deployment.root);
    const { real } = loaded;
    const loader = new TreeLoader(this.modules, loaded, options.installedModules);
    const tree = loader.load();
    const { assignments, files } = loadAssignments(this.checkout, real, { ...options, varFiles });
    const root: Root = {
      tree,
      assignments,
      deployment,
      workspace,
      files: new CheckoutReader(this.checkout, real, loader.downloads),
      schemas: bundledSchemas(),
      hasState: loaded.module.backend !== undefined || STATE_PATHS.some((name) => existsSync(join(real, name))),
      hasUnusedVarFiles: files.some(({ body }) => !body) || (varFiles.length === 0 && hasOtherInputs(real)),
    };
    return {
      root,
      problems: [...loader.problems, ...files.flatMap(({ problem }) => problem ?? [])],
      notes: [...loader.notes, ...files.flatMap(({ note }) => note ?? [])],
    };
  }

  /** Whether any of these added, changed or deleted files is one that the root's plan may depend on. */
  isAffected(directory: string, changedFiles: readonly string[], varFiles: readonly string[] = []): boolean {
    const { real } = this.rootModule(directory);
    return isAffected(this.modules, real, this.absolute(changedFiles), this.absolute(varFiles));
  }

  /** A quick test that parses nothing. If it is false, so is `isAffected` for every root. */
  mayAffectRoots(changedFiles: readonly string[], varFiles: readonly string[] = []): boolean {
    return mayAffectRoots(this.modules, this.absolute(changedFiles), this.absolute(varFiles));
  }

  private absolute(paths: readonly string[]): string[] {
    return paths.map((path) => this.checkout.absolute(path));
  }

  private rootModule(directory: string): LoadedModule {
    const absolute = this.checkout.absolute(directory);
    this.checkout.admit(absolute);
    const real = this.checkout.inside(absolute);
    if (real === undefined) throw new UserError(`\`${directory}\` is not a directory of the repository`);
    return this.modules.load(real);
  }
}
