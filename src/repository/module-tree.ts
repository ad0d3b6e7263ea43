import { join, posix, relative } from 'node:path';
import { constantString } from '../semantic/constants.ts';
import type { ModuleCall, ModuleTree } from '../semantic/module.ts';
import type { Finding } from '../model/finding.ts';
import { listed } from '../model/listed.ts';
import { type Installation, isCurrent, readManifest } from './manifest.ts';
import { type LoadedModule, localPath, type ModuleCache } from './modules.ts';
import { isInside, realPath, relativePath } from './paths.ts';
import { notCheckedNote } from './source-files.ts';

export const MAX_MODULE_DEPTH = 50;

/** Where `init` puts downloaded modules, and so where tofu's messages and `path.module` place them. */
export const INSTALLED_MODULES = '.terraform/modules';

const MOST_NAMED = 3;

const REASONS = {
  missing: 'its directory does not exist',
  empty: 'its directory holds no configuration',
  outside: 'its directory is outside the repository',
  remote: 'it is remote, and is not installed',
  outdated: 'the installed copy is out of date',
  'not-installed': 'its installed copy is missing',
  computed: 'its `source` depends on a value that is not in the repository',
  circular: 'it calls itself',
  'too-deep': `modules are nested more than ${MAX_MODULE_DEPTH} deep`,
};

type Cause = keyof typeof REASONS;

/** A module call that could not be followed. */
export interface UnreadModule {
  readonly address: string;
  /** The names of the calls that lead to it, from the root's down. */
  readonly names: readonly string[];
  readonly call: ModuleCall;
  readonly cause: Cause;
}

/** A root's modules. */
export interface LoadedTree {
  readonly tree: ModuleTree;
  /** The real directory of downloaded modules, if there is one. */
  readonly downloads: string | undefined;
  readonly unreadModules: readonly UnreadModule[];
  readonly problems: readonly Finding[];
  readonly notes: readonly string[];
}

interface TreeSources {
  /** The absolute `.terraform/modules` of an `init` that has just run. The default is the root's own, if it has one. */
  readonly installedModules: string | undefined;
  /** The values of the `source` arguments that are not constants, by their path of call names: `network.subnets`. */
  readonly computedSources: ReadonlyMap<string, string>;
  readonly downloadedAt: ModuleTree['downloadedAt'];
}

interface Subtree {
  readonly tree: ModuleTree;
  readonly height: number;
}

interface Place {
  readonly loaded: LoadedModule;
  readonly installed: boolean;
}

/** Many remote modules share one note, which would otherwise crowd out all else that was not checked. */
export function notesOnUnread(unread: readonly UnreadModule[]): string[] {
  const noteOn = ({ address, cause }: UnreadModule): string => notCheckedNote(address, REASONS[cause]);
  const remote = unread.filter(({ cause }) => cause === 'remote').map(({ address }) => address);
  if (remote.length <= MOST_NAMED) return unread.map(noteOn);
  return [
    ...unread.filter(({ cause }) => cause !== 'remote').map(noteOn),
    `${listed(remote, MOST_NAMED)} were not checked: they are remote, and are not installed`,
  ];
}

/** Follows one root's module calls. */
export class TreeLoader {
  private readonly problems = new Set<Finding>();
  private readonly notes = new Set<string>();
  private readonly unreadModules: UnreadModule[] = [];
  private readonly downloads: string | undefined;
  private readonly computedSources: ReadonlyMap<string, string>;
  private readonly modules: ModuleCache;
  private readonly root: LoadedModule;
  private readonly downloadedAt: ModuleTree['downloadedAt'];
  private readonly manifest: ReadonlyMap<string, Installation>;
  /** The downloads come from an `init` that has only just run. */
  private readonly isFresh: boolean;
  /** The call paths that have a download or a computed source below them. Other subtrees depend only on their directory. */
  private readonly particular = new Set<string>();
  private readonly shared = new Map<LoadedModule, Subtree>();
  private readonly callers = new Set<LoadedModule>();

  constructor(
    modules: ModuleCache,
    root: LoadedModule,
    { installedModules, computedSources, downloadedAt }: TreeSources,
  ) {
    this.downloadedAt = downloadedAt;
    this.modules = modules;
    this.computedSources = computedSources;
    this.root = root;
    this.isFresh = installedModules !== undefined;
    this.downloads = installedModules
      ? realPath(installedModules)
      : modules.checkout.inside(join(root.real, INSTALLED_MODULES));
    this.manifest = this.downloads === undefined ? new Map() : readManifest(this.downloads);
    for (const key of [...this.manifest.keys(), ...computedSources.keys()]) {
      for (let dot = key.indexOf('.'); dot >= 0; dot = key.indexOf('.', dot + 1)) {
        this.particular.add(key.slice(0, dot));
      }
    }
  }

  load(): LoadedTree {
    const { downloads, downloadedAt, unreadModules } = this;
    const tree = {
      ...this.subtree({ loaded: this.root, installed: downloadedAt !== undefined }, []).tree,
      downloadedAt,
    };
    const notes = [...this.notes, ...notesOnUnread(unreadModules)];
    return { tree, downloads, unreadModules, problems: [...this.problems], notes };
  }

  private subtree(place: Place, names: readonly string[]): Subtree {
    const { loaded, installed } = place;
    const canShare = !this.particular.has(names.join('.'));
    const known = canShare ? this.shared.get(loaded) : undefined;
    if (known) return known;
    this.report(place);
    this.callers.add(loaded);
    const children = new Map<string, ModuleTree>();
    let height = 0;
    for (const call of loaded.module.calls.values()) {
      const path = [...names, call.name];
      const source = call.source ?? this.computedSources.get(path.join('.'));
      const child = this.child(place, { ...call, source }, path);
      if (typeof child === 'string') {
        const address = path.map((name) => `module.${name}`).join('.');
        this.unreadModules.push({ address, names: path, call, cause: child });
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
  private child(caller: Place, call: ModuleCall, names: readonly string[]): Subtree | Cause {
    if (names.length > MAX_MODULE_DEPTH) return 'too-deep';
    const path = localPath(caller.loaded.real, call);
    const place = path === undefined ? this.remote(caller, call, names.join('.')) : this.local(caller, path);
    if (typeof place === 'string') return place;
    if (place.loaded.module.files.length === 0) return 'empty';
    if (this.callers.has(place.loaded)) return 'circular';
    const subtree = this.subtree(place, names);
    return names.length + subtree.height > MAX_MODULE_DEPTH ? 'too-deep' : subtree;
  }

  private local(caller: Place, path: string): Place | Cause {
    if (caller.installed) return this.downloaded(path);
    // Some teams download a collection of modules with one call, and name its members by their installed paths.
    const installed = join(this.root.real, INSTALLED_MODULES);
    if (isInside(installed, path)) {
      return this.downloads === undefined ? 'remote' : this.downloaded(join(this.downloads, relative(installed, path)));
    }
    const real = this.modules.checkout.inside(path);
    if (real !== undefined) return { loaded: this.modules.load(real), installed: false };
    const isMissing = this.modules.checkout.topOf(path) !== undefined && realPath(path) === undefined;
    return isMissing ? 'missing' : 'outside';
  }

  private remote({ loaded }: Place, call: ModuleCall, key: string): Place | Cause {
    const installation = this.manifest.get(key);
    if (!installation || this.downloads === undefined) return call.source === undefined ? 'computed' : 'remote';
    const versions = constantString(call.block.attributes.get('version'), loaded.module.locals);
    if (!this.isFresh && !isCurrent(installation, call.source, versions))
      return call.source === undefined ? 'computed' : 'outdated';
    return this.downloaded(join(this.downloads, installation.path));
  }

  private downloaded(path: string): Place | Cause {
    const { downloads, modules } = this;
    const real = realPath(path);
    if (downloads === undefined || real === undefined) return 'not-installed';
    if (!isInside(downloads, real) && !modules.checkout.topOf(real)) return 'outside';
    const directory = posix.join(this.root.module.directory, INSTALLED_MODULES, relativePath(downloads, path));
    return { loaded: modules.load(real, directory, downloads), installed: true };
  }
}
