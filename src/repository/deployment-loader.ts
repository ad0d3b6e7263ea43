import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Root } from '../eval/root.ts';
import type { Deployment } from '../model/deployment.ts';
import type { Finding } from '../model/finding.ts';
import type { Schemas } from '../providers/schema.ts';
import type { FileReader } from '../semantic/module.ts';
import { computedSources } from './computed-sources.ts';
import type { Unit } from './deployments/terragrunt/index.ts';
import { CheckoutReader } from './file-reader.ts';
import { type LoadedTree, TreeLoader, type UnreadModule } from './module-tree.ts';
import type { LoadedModule, ModuleCache } from './modules.ts';
import { availableSchemas } from './schemas.ts';
import type { VarFiles } from './var-files.ts';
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
export interface RootModule {
  readonly loaded: LoadedModule;
  readonly unit: Unit | undefined;
}

/** What the environments of one root have in common. */
interface Shared extends LoadedTree {
  readonly files: FileReader;
}

const STATE_PATHS = ['terraform.tfstate', 'terraform.tfstate.d'];

/** Loads deployments. Those of one root share its module tree and its files. */
export class DeploymentLoader {
  private readonly modules: ModuleCache;
  private readonly varFiles: VarFiles;
  private readonly shared = new Map<string, Shared>();
  private readonly otherInputs = new Map<string, boolean>();

  constructor(modules: ModuleCache, varFiles: VarFiles) {
    this.modules = modules;
    this.varFiles = varFiles;
  }

  load(deployment: Deployment, module: RootModule, options: LoadOptions): LoadedRoot {
    const { loaded, unit } = module;
    const place = { ...module, checkout: this.modules.checkout, varFiles: this.varFiles };
    const { assignments, files } = loadAssignments(deployment, place, options);
    const lacksValues = unit ? unit.undecidedValues : deployment.varFiles.length === 0 && this.hasOtherInputs(loaded);
    const values = {
      deployment,
      assignments,
      workspace: deployment.workspace,
      schemas: options.schemas ?? availableSchemas(options.installedModules),
      hasState: hasState(module),
      hasUnusedVarFiles: lacksValues || deployment.onlyIfPlanned === true || files.some(({ body }) => !body),
    };

    // A module that a computed source brings in may have such sources of its own.
    const sources = new Map<string, string>();
    for (;;) {
      const { tree, files: reader, unreadModules, problems, notes } = this.share(module, options, sources);
      const root: Root = { ...values, tree, files: reader };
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

  private hasOtherInputs({ real }: LoadedModule): boolean {
    const answer = this.otherInputs.get(real) ?? hasOtherInputs(real);
    this.otherInputs.set(real, answer);
    return answer;
  }

  private share({ loaded, unit }: RootModule, { installedModules }: LoadOptions, sources: Map<string, string>): Shared {
    const key = JSON.stringify([unit?.real ?? loaded.real, ...sources]);
    // What an `init` has just installed is in a scratch directory, which does not last.
    const known = installedModules === undefined ? this.shared.get(key) : undefined;
    if (known) return known;
    const tree = new TreeLoader(this.modules, loaded, {
      installedModules,
      computedSources: sources,
      downloadedAt: unit?.downloadedAt,
    }).load();
    const files = unit?.files(tree.downloads) ?? new CheckoutReader(this.modules.checkout, loaded.real, tree.downloads);
    const shared = { ...tree, files };
    if (installedModules === undefined) this.shared.set(key, shared);
    return shared;
  }
}

export function hasState({ loaded, unit }: RootModule): boolean {
  const hasStateFile = (): boolean => STATE_PATHS.some((name) => existsSync(join(unit?.real ?? loaded.real, name)));
  return unit?.hasState === true || loaded.module.backend !== undefined || hasStateFile();
}
