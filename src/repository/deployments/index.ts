import { DEFAULT_WORKSPACE, type Deployment, directoryDeployment } from '../../model/deployment.ts';
import { localModulesOf } from '../../semantic/graph.ts';
import { hasComputedSource } from '../modules.ts';
import type { Repository, RootDirectory } from '../repository.ts';
import type { Settings } from '../settings.ts';
import { isExample } from '../survey.ts';
import { parseVar } from '../variables.ts';
import { type Finder, type FoundEnvironment, type RootSearch } from './finder.ts';
import { FINDERS } from './finders.ts';
import { withShortNames } from './names.ts';
import { searchRoot } from './search.ts';
import { plainWorkspaces } from './workspaces/finder.ts';

/** What the flags or the action's inputs say of every deployment. */
export interface GivenValues {
  /** `K=V` */
  readonly vars: readonly string[];
  readonly varFiles: readonly string[];
  readonly backendConfig: readonly string[];
  readonly workspace?: string;
  readonly env: Readonly<Record<string, string | undefined>>;
  /** A ready-made plan stands for one deployment, so no environments are looked for. */
  readonly planJson?: string;
  /** Where nothing is planned, a root whose environments were found is not checked as it stands too. */
  readonly plan?: string;
  readonly cannotPlan?: string;
}

/** What is known of a root's deployments before anything is evaluated. */
export interface FoundRoot {
  readonly root: RootDirectory;
  /** They stand for the deployments where only modules and files matter. */
  readonly drafts: readonly Deployment[];
  deployments(): readonly Deployment[];
  /** Whether a file, by its absolute path, may decide which deployments there are. */
  dependsOn(path: string): boolean;
}

export async function deploymentsOf(...args: Parameters<typeof findDeployments>): Promise<readonly Deployment[]> {
  return (await findDeployments(...args)).deployments();
}

/** The environments that the settings name, else those that can be found, else the root as it stands. */
export async function findDeployments(
  repository: Repository,
  root: RootDirectory,
  settings: Settings,
  given: GivenValues,
): Promise<FoundRoot> {
  const { varFiles, backendConfig } = given;
  const workspace = given.workspace ?? (given.env['TF_WORKSPACE'] || undefined);
  const maker = FINDERS.find((finder) => finder.describe?.(root.directory, repository));
  const described = maker?.describe?.(root.directory, repository);
  const plain = {
    ...directoryDeployment(root.directory, { named: root.named, workspace, varFiles, backendConfig }),
    ...described,
  };
  const named = given.planJson ? [] : namedEnvironments(plain, described?.origin, settings, given);
  const drafts = named.length > 0 ? named : [plain];
  const isLeftToUs = named.length === 0 && varFiles.length === 0 && !given.planJson;
  const found = isLeftToUs
    ? await searched(repository, root, plain, given, maker)
    : { root, drafts, deployments: () => drafts, dependsOn: () => false };
  if (!given.planJson) repository.siblings.add(plain, () => found.deployments(), given);
  return found;
}

/** A given workspace picks the environments that use it. Other given values are added to each environment's own. */
function namedEnvironments(
  plain: Deployment,
  origin: Deployment['origin'] | undefined,
  settings: Settings,
  given: GivenValues,
): Deployment[] {
  return settings
    .environmentsOf(plain.root)
    .filter(({ workspace = plain.workspace }) => given.workspace === undefined || workspace === given.workspace)
    .map(({ name, workspace, varFiles, backendConfig }) => ({
      ...plain,
      environment: name,
      workspace: workspace ?? plain.workspace,
      varFiles: [...varFiles, ...plain.varFiles],
      backendConfig: [...backendConfig, ...plain.backendConfig],
      ...(!origin && { standing: 'declared', origin: { kind: 'settings' } }),
    }));
}

async function searched(
  repository: Repository,
  root: RootDirectory,
  plain: Deployment,
  given: GivenValues,
  maker: Finder | undefined,
): Promise<FoundRoot> {
  const result = await searchRoot(maker ? [maker] : FINDERS, repository, root.directory, given);
  const { search, notes, dependsOn, environments, refine, isTemplate } = result;
  if (maker && environments.length === 0) return { root, drafts: [plain], deployments: () => [plain], dependsOn };
  const asDeployment = (one: FoundEnvironment, at: number): Deployment => ({
    ...plain,
    ...one,
    standing: 'found',
    workspace: plain.workspace ?? one.workspace,
    notes: [...(at === 0 ? notes : []), ...(one.notes ?? [])],
  });

  function complete(): Deployment[] {
    const found = withShortNames(refine?.() ?? environments)
      .filter((one) => agreesWithGiven(one, plain, given, repository))
      .map(asDeployment);
    if (found.length === 0) {
      return [{ ...plain, ...(plain.workspace === undefined && !maker && asLibrary(search, root)), notes }];
    }
    const isLive = plain.named || search.plain.root.hasState;
    const mayPlan = given.plan === 'required' || (given.plan === 'auto' && isLive && !given.cannotPlan);
    const wouldPass = (): boolean =>
      search.plain.unsetVariables.length === 0 &&
      (plain.workspace !== undefined || plainWorkspaces(search)?.accepts(DEFAULT_WORKSPACE) !== false);
    return mayPlan && !isTemplate && wouldPass() ? [{ ...plain, onlyIfPlanned: true }, ...found] : found;
  }

  // A workspace may pick other modules than a draft has.
  const picksModules = localModulesOf(search.plain.root.tree).some(hasComputedSource);
  let deployments = picksModules ? complete() : undefined;
  return {
    root,
    drafts: deployments ?? [{ ...plain, notes: [...notes] }, ...environments.map(asDeployment)],
    deployments: () => (deployments ??= complete()),
    dependsOn,
  };
}

/** A module for callers outside the repository: an example shows how to call it, or nothing suggests that it is applied. */
function asLibrary({ plain, real, loader }: RootSearch, { example }: RootDirectory): Partial<Deployment> {
  const { providers, imports, variables } = plain.root.tree.module;
  const isApplied = providers.size + imports.length + plain.varFiles.length > 0 || isExample(loader.checkout, real);
  const isLibrary = !plain.root.hasState && (example !== undefined || (variables.size > 0 && !isApplied));
  return isLibrary ? { standing: 'library', origin: { kind: 'library', ...(example && { file: example }) } } : {};
}

/** The inputs win: an environment that they contradict would be a mixture that nobody deploys. */
function agreesWithGiven(
  { environment, workspace, varFiles = [], backendConfig = [], values = {} }: FoundEnvironment,
  plain: Deployment,
  { vars }: GivenValues,
  repository: Repository,
): boolean {
  if (plain.workspace !== undefined && (varFiles.length === 0 || (workspace ?? environment) !== plain.workspace))
    return false;
  if (plain.backendConfig.length > 0 && backendConfig.length > 0 && varFiles.length === 0) return false;
  const set = varFiles.flatMap((path) => repository.varFiles.at(repository.checkout.absolute(path)).names ?? []);
  return !vars.some((text) => [...set, ...Object.keys(values)].includes(parseVar(text).name));
}
