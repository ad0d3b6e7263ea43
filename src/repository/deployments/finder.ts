import { join } from 'node:path';
import { DEFAULT_WORKSPACE, type Deployment, directoryDeployment } from '../../model/deployment.ts';
import { onlyDeclares, survey } from '../discovery.ts';
import type { LoadedRoot, LoadOptions, Repository } from '../repository.ts';
import type { AtlantisProjects } from './atlantis.ts';
import { type FoundEnvironment, withUniqueNames } from './environment.ts';
import { namesStage, wordsOf } from './names.ts';
import { varFileEnvironments } from './var-files/index.ts';
import { Places } from './var-files/places.ts';
import { type Workspace, type Workspaces, workspacesOf } from './workspaces/index.ts';

export interface Found {
  readonly environments: readonly FoundEnvironment[];
  /** Whether the root has all that it needs as it stands: a value for each variable, in the default workspace. */
  readonly standsAlone: boolean;
  readonly notes: readonly string[];
}

const ATLANTIS_FILES = ['atlantis.yaml', 'atlantis.yml'];

/** Looks for the environments of roots that the user has named none for. */
export class EnvironmentFinder {
  private readonly repository: Repository;
  private readonly places = new Map<string, Places>();
  private readonly found = new WeakMap<LoadOptions, Map<string, Promise<Found>>>();
  private atlantis: Promise<AtlantisProjects | undefined> | undefined;

  constructor(repository: Repository) {
    this.repository = repository;
  }

  find(root: string, options: LoadOptions): Promise<Found> {
    const byRoot = this.found.get(options) ?? new Map<string, Promise<Found>>();
    const found = byRoot.get(root) ?? this.search(root, options);
    this.found.set(options, byRoot.set(root, found));
    return found;
  }

  private async search(root: string, options: LoadOptions): Promise<Found> {
    const { repository } = this;
    const load = (values: Partial<Deployment>): LoadedRoot =>
      repository.load({ ...directoryDeployment(root), ...values }, options);
    const plain = load({});
    const { real } = repository.rootModule(root).loaded;
    const atlantis = await (this.atlantis ??= this.readAtlantis());
    const projects = atlantis?.environmentsOf(real) ?? [];
    const fromFiles = varFileEnvironments(repository, plain, () => this.placesIn(repository.topOf(root)));
    const workspaces = workspacesOf(plain.root);
    const notes = [atlantis?.note ?? []].flat();

    let environments: FoundEnvironment[];
    if (projects.length > 0) {
      environments = projects.map((project) => withFilesOfSameName(project, fromFiles));
    } else if (fromFiles.length > 0) {
      environments = fromFiles.flatMap((one) =>
        inWorkspaces(one, fromFiles, workspaces && workspacesOf(load(one).root)),
      );
    } else {
      environments = workspaces?.accepted.map((workspace) => inWorkspace(workspace)) ?? [];
      notes.push(...(workspaces?.notes ?? []));
    }
    const standsAlone = plain.unsetVariables.length === 0 && workspaces?.accepts(DEFAULT_WORKSPACE) !== false;
    return { environments: withUniqueNames(environments), standsAlone, notes };
  }

  private placesIn(top: string): Places {
    const { checkout, modules } = this.repository;
    const deploys = (directory: string): boolean => !onlyDeclares(modules.load(directory).module);
    const places = this.places.get(top) ?? new Places(top, survey(checkout, [top], modules.product), deploys);
    this.places.set(top, places);
    return places;
  }

  private async readAtlantis(): Promise<AtlantisProjects | undefined> {
    const { checkout } = this.repository;
    const [path] = ATLANTIS_FILES.map((name) => join(checkout.top, name)).filter((one) => checkout.inside(one));
    return path === undefined ? undefined : (await import('./atlantis.ts')).readAtlantis(path, checkout);
  }
}

function inWorkspace({ name, file, guessed }: Workspace, values?: FoundEnvironment): FoundEnvironment {
  const origin = values?.origin ?? { kind: 'workspace', file, guessed };
  return { varFiles: [], backendConfig: [], ...values, environment: name, workspace: name, origin };
}

/** Whether `app-prod` is a name for the environment `prod`. */
function isNameFor(name: string | undefined, { environment }: FoundEnvironment): boolean {
  return `-${wordsOf(name ?? '').join('-')}-`.includes(`-${wordsOf(environment).join('-')}-`);
}

/** The workspace whose name fits best, so that `pre-prod` is not taken for one of `prod`. */
function ownerOf(name: string | undefined, all: readonly FoundEnvironment[]): FoundEnvironment | undefined {
  return all.filter((one) => isNameFor(name, one)).sort((a, b) => b.environment.length - a.environment.length)[0];
}

/** A project's workflow may be on the Atlantis server, where it picks the var files by name. */
function withFilesOfSameName(project: FoundEnvironment, fromFiles: readonly FoundEnvironment[]): FoundEnvironment {
  const files = ownerOf(project.workspace, fromFiles) ?? ownerOf(project.environment, fromFiles);
  if (!files || project.varFiles.length > 0) return project;
  const guessed = project.origin.guessed === true || files.origin.guessed;
  return { ...project, varFiles: files.varFiles, origin: { ...project.origin, guessed } };
}

/** Var files and workspaces go together by name. */
function inWorkspaces(
  one: FoundEnvironment,
  all: readonly FoundEnvironment[],
  workspaces: Workspaces | undefined,
): FoundEnvironment[] {
  const accepted = workspaces?.accepted ?? [];
  const own = accepted.filter(({ name }) => ownerOf(name, all) === one);
  if (own.length > 0) return own.map((workspace) => inWorkspace(workspace, one));
  if (all.length === 1 && accepted.length > 0 && !namesStage(one.environment)) {
    return accepted.map((workspace) =>
      inWorkspace(workspace, { ...one, origin: { ...one.origin, guessed: workspace.guessed || one.origin.guessed } }),
    );
  }
  const names = new Set([DEFAULT_WORKSPACE, ...all.map(({ environment }) => environment)]);
  const isNamedAlike = workspaces
    ? all.length > 1 && one.backendConfig.length === 0 && accepted.every(({ name }) => names.has(name))
    : /(?:^|\/)[\w-]*workspace[\w-]*\//.test(one.origin.file ?? '');
  return [
    isNamedAlike && workspaces?.accepts(one.environment) !== false ? { ...one, workspace: one.environment } : one,
  ];
}
