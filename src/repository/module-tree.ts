import { join, posix } from 'node:path';
import { constantString } from '../semantic/constants.ts';
import type { ModuleCall, ModuleTree } from '../semantic/module.ts';
import { inModule } from '../model/address.ts';
import type { Finding } from '../model/finding.ts';
import { type Installation, isCurrent, readManifest } from './manifest.ts';
import { type LoadedModule, localPath, type ModuleCache } from './modules.ts';
import { isInside, realPath, relativePath } from './paths.ts';
import { notCheckedNote } from './source-files.ts';

export const MAX_MODULE_DEPTH = 50;

/** Where `init` puts downloaded modules, and so where tofu's messages and `path.module` place them. */
export const INSTALLED_MODULES = '.terraform/modules';

interface Subtree {
  readonly tree: ModuleTree;
  readonly height: number;
}

interface Place {
  readonly loaded: LoadedModule;
  readonly installed: boolean;
}

/** Follows one root's module calls. */
export class TreeLoader {
  readonly problems = new Set<Finding>();
  readonly notes = new Set<string>();
  /** The real directory of downloaded modules, if there is one. */
  readonly downloads: string | undefined;
  private readonly modules: ModuleCache;
  private readonly root: LoadedModule;
  private readonly manifest: ReadonlyMap<string, Installation>;
  /** The downloads come from an `init` that has only just run. */
  private readonly isFresh: boolean;
  /** The call paths that have a download below them. All other subtrees depend only on their directory. */
  private readonly aboveDownloads = new Set<string>();
  private readonly shared = new Map<LoadedModule, Subtree>();
  private readonly callers = new Set<LoadedModule>();

  constructor(modules: ModuleCache, root: LoadedModule, installedModules: string | undefined) {
    this.modules = modules;
    this.root = root;
    this.isFresh = installedModules !== undefined;
    this.downloads = installedModules
      ? realPath(installedModules)
      : modules.checkout.inside(join(root.real, INSTALLED_MODULES));
    this.manifest = this.downloads === undefined ? new Map() : readManifest(this.downloads);
    for (const key of this.manifest.keys()) {
      for (let dot = key.indexOf('.'); dot >= 0; dot = key.indexOf('.', dot + 1)) {
        this.aboveDownloads.add(key.slice(0, dot));
      }
    }
  }

  load(): ModuleTree {
    return this.subtree({ loaded: this.root, installed: false }, []).tree;
  }

  private subtree(place: Place, names: readonly string[]): Subtree {
    const { loaded, installed } = place;
    const canShare = !this.aboveDownloads.has(names.join('.'));
    const known = canShare ? this.shared.get(loaded) : undefined;
    if (known) return known;
    this.report(place);
    this.callers.add(loaded);
    const children = new Map<string, ModuleTree>();
    let height = 0;
    for (const call of loaded.module.calls.values()) {
      const path = [...names, call.name];
      const child = this.child(place, call, path);
      if (typeof child === 'string') {
        this.notes.add(
          notCheckedNote(
            path.reduce((parent, name) => inModule(parent, `module.${name}`), ''),
            child,
          ),
        );
      } else {
        children.set(call.name, child.tree);
        height = Math.max(height, child.height + 1);
      }
    }
    this.callers.delete(loaded);
    const subtree = { tree: { module: loaded.module, installed, children }, height };
    if (canShare) this.shared.set(loaded, subtree);
    return subtree;
  }

  /** A downloaded file is not the user's to correct, so its syntax errors are only notes. */
  private report({ loaded, installed }: Place): void {
    for (const note of loaded.notes) this.notes.add(note);
    for (const problem of loaded.problems) {
      if (installed) this.notes.add(notCheckedNote(problem.at.range.source.path, 'it does not parse'));
      else this.problems.add(problem);
    }
  }

  /** The called module, or the reason why it cannot be read. */
  private child(caller: Place, call: ModuleCall, names: readonly string[]): Subtree | string {
    const tooDeep = `modules are nested more than ${MAX_MODULE_DEPTH} deep`;
    if (names.length > MAX_MODULE_DEPTH) return tooDeep;
    const path = localPath(caller.loaded.real, call);
    const place = path === undefined ? this.remote(caller, call, names.join('.')) : this.local(caller, call, path);
    if (typeof place === 'string') return place;
    if (place.loaded.module.files.length === 0) return 'its directory holds no configuration';
    if (this.callers.has(place.loaded)) return 'it calls itself';
    const subtree = this.subtree(place, names);
    return names.length + subtree.height > MAX_MODULE_DEPTH ? tooDeep : subtree;
  }

  private local(caller: Place, call: ModuleCall, path: string): Place | string {
    if (caller.installed) return this.downloaded(path);
    const real = this.modules.localTarget(caller.loaded, call);
    if (real !== undefined) return { loaded: this.modules.load(real), installed: false };
    const isMissing = this.modules.checkout.topOf(path) !== undefined && realPath(path) === undefined;
    return isMissing ? 'its directory does not exist' : 'its directory is outside the repository';
  }

  private remote({ loaded }: Place, call: ModuleCall, key: string): Place | string {
    const installation = this.manifest.get(key);
    if (!installation || this.downloads === undefined) {
      return call.source === undefined ? 'its `source` is not a constant' : 'it is remote, and is not installed';
    }
    const versions = constantString(call.block.attributes.get('version'), loaded.module.locals);
    if (!this.isFresh && !isCurrent(installation, call.source, versions)) return 'the installed copy is out of date';
    return this.downloaded(join(this.downloads, installation.path));
  }

  private downloaded(path: string): Place | string {
    const { downloads, modules } = this;
    const real = realPath(path);
    if (downloads === undefined || real === undefined) return 'its installed copy is missing';
    if (!isInside(downloads, real) && !modules.checkout.topOf(real)) return 'its directory is outside the repository';
    const directory = posix.join(this.root.module.directory, INSTALLED_MODULES, relativePath(downloads, path));
    return { loaded: modules.load(real, directory, downloads), installed: true };
  }
}
