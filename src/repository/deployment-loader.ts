import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Root } from '../eval/root.ts';
import { SecretTexts } from '../eval/secret-texts.ts';
import { cached } from '../model/cache.ts';
import { type Deployment, directoryDeployment } from '../model/deployment.ts';
import type { Finding } from '../model/finding.ts';
import { UserError } from '../model/user-error.ts';
import type { Schemas } from '../providers/schema.ts';
import type { Product } from '../semantic/file-names.ts';
import type { FileReader, ModuleTree } from '../semantic/module.ts';
import { Checkout, type GitAnswers } from './checkout.ts';
import { computedSources } from './computed-sources.ts';
import { type Unit, Units, type UnitVariant } from './deployments/terragrunt/index.ts';
import { CheckoutReader } from './file-reader.ts';
import { type LoadedTree, TreeLoader, type UnreadModule } from './module-tree.ts';
import { type LoadedModule, ModuleCache } from './modules.ts';
import { availableSchemas } from './schemas.ts';
import { shownBy } from './shown.ts';
import type { Survey } from './survey.ts';
import { VarFiles } from './var-files.ts';
import { hasOtherInputs, loadAssignments, unsetVariables, type VariableSources } from './variables.ts';

export interface LoadOptions extends VariableSources {
  /** The absolute `.terraform/modules` of an `init` that has just run. The default is the root's own, if it has one. */
  readonly installedModules?: string;
  /** The default is the bundled ones. */
  readonly schemas?: Schemas;
}

export interface LoadedRoot {
  readonly root: Root;
  /** The files that do not parse. */
  readonly problems: Finding[];
  /** What was not read, and why. */
  readonly notes: string[];
  readonly unreadModules: readonly UnreadModule[];
  /** Every var file that it uses, with those that tofu loads by itself. */
  readonly varFiles: readonly string[];
  /** The var files that git-crypt or SOPS has encrypted. No plan can use them. */
  readonly lockedFiles: readonly string[];
  /** The variables that have neither a default nor a value. */
  readonly unsetVariables: readonly string[];
}

/** What is deployed from a root's directory. */
interface RootModule {
  readonly loaded: LoadedModule;
  readonly unit: Unit | undefined;
}

/** What the environments of one root have in common. */
interface Shared extends LoadedTree {
  readonly files: FileReader;
}

interface RepositoryOptions {
  /** Nothing above this directory is read. The default is git's top level. */
  readonly top?: string;
  /** For an export of the base. */
  readonly head?: DeploymentLoader;
  readonly product?: Product;
  /** What Terragrunt's `get_env` sees. */
  readonly env?: VariableSources['env'];
  readonly secrets?: SecretTexts;
  readonly git?: GitAnswers;
}

const STATE_PATHS = ['terraform.tfstate', 'terraform.tfstate.d'];

/** Loads deployments. All paths in and out are relative to the working directory, and each file is parsed once. */
export class DeploymentLoader {
  readonly checkout: Checkout;
  readonly modules: ModuleCache;
  readonly varFiles: VarFiles;
  readonly units: Units;
  readonly secrets: SecretTexts;
  /** By the top of a repository. */
  readonly surveys = new Map<string, Survey>();
  private readonly shared = new Map<string, Shared>();
  private readonly otherInputs = new Map<string, boolean>();

  constructor(cwd: string, { top, head, product = 'tofu', env = {}, secrets, git }: RepositoryOptions = {}) {
    this.secrets = secrets ?? new SecretTexts();
    this.checkout = new Checkout(cwd, top, git, head?.top);
    this.modules = new ModuleCache(this.checkout, product, head?.modules);
    this.varFiles = new VarFiles(this.checkout);
    this.units = new Units(this.modules, env);
  }

  /** Absolute, without links. */
  get top(): string {
    return this.checkout.top;
  }

  /** Differs from `top` only for a root that the user named in another repository. */
  topOf(directory: string): string {
    return this.checkout.topOf(this.realDirectory(directory)) ?? this.top;
  }

  /** The Terragrunt unit in this directory, if it is one. */
  unitAt(directory: string, variant?: UnitVariant): Unit | undefined {
    return this.units.at(this.realDirectory(directory), variant);
  }

  rootModule(directory: string, installedModules?: string, variant?: UnitVariant): RootModule {
    const written = this.unitAt(directory, variant);
    const unit = written && installedModules ? this.units.withDownload(written, installedModules, variant) : written;
    return { unit, loaded: unit?.loaded ?? this.modules.load(this.realDirectory(directory)) };
  }

  /** The modules of a root as it stands. An environment's values may choose others: `load` gives those. */
  tree(directory: string): ModuleTree {
    return this.load(directoryDeployment(directory)).root.tree;
  }

  /** Undefined for one that cannot be loaded, whose own check says why. */
  tryLoad(deployment: Deployment, options: LoadOptions): Root | undefined {
    try {
      return this.load(deployment, options).root;
    } catch {
      return undefined;
    }
  }

  load(deployment: Deployment, options: LoadOptions = {}): LoadedRoot {
    const module = this.rootModule(deployment.root, options.installedModules, deployment);
    const { loaded, unit } = module;
    const place = { ...module, checkout: this.checkout, varFiles: this.varFiles };
    const { assignments, files } = loadAssignments(deployment, place, options);
    const lacksValues = unit ? unit.undecidedValues : deployment.varFiles.length === 0 && this.hasOtherInputs(loaded);
    const values = {
      deployment,
      assignments,
      workspace: deployment.workspace,
      schemas: options.schemas ?? availableSchemas(options.installedModules),
      secrets: this.secrets,
      hasState: hasState(module),
      hasUnusedVarFiles: lacksValues || deployment.onlyIfPlanned === true || files.some(({ body }) => !body),
    };

    // A module that a computed source brings in may have such sources of its own.
    const sources = new Map<string, string>();
    for (;;) {
      const { tree, files: reader, unreadModules, problems, notes } = this.share(module, options, sources);
      const root: Root = { ...values, tree, files: reader, isShown: shownBy({ ...values, tree }) };
      const more = computedSources(root, unreadModules);
      for (const [key, source] of more) sources.set(key, source);
      if (more.length > 0) continue;
      return {
        root,
        unreadModules,
        problems: [...(unit?.problems ?? []), ...problems, ...files.flatMap(({ problem }) => problem ?? [])],
        notes: [
          ...(deployment.notes ?? []),
          ...(unit?.notes ?? []),
          ...notes,
          ...files.flatMap(({ note }) => note ?? []),
        ],
        varFiles: files.map(({ source }) => source.path),
        lockedFiles: files.filter(({ isLocked }) => isLocked).map(({ source }) => source.path),
        unsetVariables: unsetVariables(loaded.module, assignments),
      };
    }
  }

  /** Absolute, without links. */
  realDirectory(directory: string): string {
    const absolute = this.checkout.absolute(directory);
    this.checkout.admit(absolute);
    const real = this.checkout.inside(absolute);
    if (real === undefined) throw new UserError(`\`${directory}\` is not a directory of the repository`);
    return real;
  }

  private hasOtherInputs({ real }: LoadedModule): boolean {
    return cached(this.otherInputs, real, () => hasOtherInputs(real));
  }

  private share({ loaded, unit }: RootModule, { installedModules }: LoadOptions, sources: Map<string, string>): Shared {
    const key = JSON.stringify([unit?.identity ?? loaded.real, ...sources]);
    // What an `init` has just installed is in a scratch directory, which does not last.
    const known = installedModules === undefined ? this.shared.get(key) : undefined;
    if (known) return known;
    const tree = new TreeLoader(this.modules, loaded, {
      installedModules,
      computedSources: sources,
      downloadedAt: unit?.downloadedAt,
    }).load();
    const files = unit?.files(tree.downloads) ?? new CheckoutReader(this.checkout, loaded.real, tree.downloads);
    const shared = { ...tree, files };
    if (installedModules === undefined) this.shared.set(key, shared);
    return shared;
  }
}

function hasState({ loaded, unit }: RootModule): boolean {
  const hasStateFile = (): boolean => STATE_PATHS.some((name) => existsSync(join(unit?.real ?? loaded.real, name)));
  return unit?.hasState === true || loaded.module.backend !== undefined || hasStateFile();
}
