import { posix } from 'node:path';
import type { Deployment } from '../../model/deployment.ts';
import type { Repository, RootDirectory } from '../repository.ts';
import type { Settings } from '../settings.ts';
import { parseVar } from '../variables.ts';
import { CDKTF_FILE, programOf } from './cdktf.ts';
import type { FoundEnvironment } from './environment.ts';
import { libraryOrigin } from './library.ts';
import { UNIT_FILE } from './terragrunt/index.ts';
import { hasState } from '../deployment-loader.ts';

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

/** The environments that the settings name, else those that can be found, else the root as it stands. */
export async function deploymentsOf(
  repository: Repository,
  root: RootDirectory,
  settings: Settings,
  given: GivenValues,
): Promise<Deployment[]> {
  const { varFiles, backendConfig } = given;
  const generator = generatorOf(repository, root.directory);
  const plain: Deployment = {
    root: root.directory,
    named: root.named,
    environment: undefined,
    workspace: given.workspace ?? (given.env['TF_WORKSPACE'] || undefined),
    varFiles,
    backendConfig,
    madeFrom: [],
    standing: 'plain',
    origin: { kind: 'directory' },
    ...generator,
  };
  if (given.planJson) return [plain];
  const named = namedEnvironments(plain, settings, given);
  const isLeftToUs = named.length === 0 && !generator && varFiles.length === 0;
  const deployments = isLeftToUs ? await foundDeployments(repository, root, plain, given) : named;
  if (deployments.length === 0) deployments.push(plain);
  for (const deployment of deployments) repository.siblings.add(deployment, given);
  return deployments;
}

/** A given workspace picks the environments that use it. Other given values are added to each environment's own. */
function namedEnvironments(plain: Deployment, settings: Settings, given: GivenValues): Deployment[] {
  return settings
    .environmentsOf(plain.root)
    .filter(({ workspace = plain.workspace }) => given.workspace === undefined || workspace === given.workspace)
    .map(({ name, workspace, varFiles, backendConfig }) => ({
      ...plain,
      environment: name,
      workspace: workspace ?? plain.workspace,
      varFiles: [...varFiles, ...plain.varFiles],
      backendConfig: [...backendConfig, ...plain.backendConfig],
      standing: plain.generatedBy === undefined ? 'declared' : plain.standing,
      origin: plain.origin.kind === 'directory' ? { kind: 'settings' } : plain.origin,
    }));
}

async function foundDeployments(
  repository: Repository,
  root: RootDirectory,
  plain: Deployment,
  given: GivenValues,
): Promise<Deployment[]> {
  const { environments, standsAlone, notes } = await repository.environments.find(root.directory, given);
  const found = environments
    .filter((one) => agreesWithGiven(one, plain, given, repository))
    .map((one, at) => ({
      ...plain,
      ...one,
      standing: 'found' as const,
      workspace: plain.workspace ?? one.workspace,
      madeFrom: one.origin.kind === 'atlantis' && one.origin.file ? [one.origin.file] : [],
      notes: [...(at === 0 ? notes : []), ...(one.notes ?? [])],
    }));
  if (found.length === 0) {
    const library = plain.workspace === undefined ? libraryOrigin(repository, root) : undefined;
    return [{ ...plain, ...(library && { standing: 'library', origin: library }), notes }];
  }
  const isLive = plain.named || hasState(repository.rootModule(plain.root));
  const mayPlan = given.plan === 'required' || (given.plan === 'auto' && isLive && !given.cannotPlan);
  const wouldPass =
    standsAlone || (plain.workspace !== undefined && repository.load(plain, given).unsetVariables.length === 0);
  return mayPlan && wouldPass ? [{ ...plain, onlyIfPlanned: true }, ...found] : found;
}

/** The inputs win: an environment that they contradict would be a mixture that nobody deploys. */
function agreesWithGiven(
  { environment, workspace, varFiles }: FoundEnvironment,
  plain: Deployment,
  { vars }: GivenValues,
  repository: Repository,
): boolean {
  if (plain.workspace !== undefined && (varFiles.length === 0 || (workspace ?? environment) !== plain.workspace))
    return false;
  const set = varFiles.flatMap((path) => repository.varFiles.at(repository.checkout.absolute(path)).names ?? []);
  return !vars.some((text) => set.includes(parseVar(text).name));
}

/** What generates the root, where another tool does. */
function generatorOf(repository: Repository, root: string): Partial<Deployment> | undefined {
  const { checkout } = repository;
  const { unit, loaded } = repository.rootModule(root);
  if (unit) {
    const guessed = unit.guess !== undefined;
    return {
      standing: 'declared',
      origin: { kind: 'terragrunt', file: posix.join(root, UNIT_FILE), guessed },
      madeFrom: unit.madeFrom,
    };
  }
  const program = programOf(checkout, loaded.real);
  if (program === undefined) return undefined;
  const directory = checkout.relative(program);
  const file = posix.join(directory, CDKTF_FILE);
  return { generatedBy: file, origin: { kind: 'cdktf', file }, madeFrom: [directory] };
}
