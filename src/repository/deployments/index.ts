import { posix } from 'node:path';
import type { Deployment } from '../../model/deployment.ts';
import type { Repository, RootDirectory } from '../repository.ts';
import type { Settings } from '../settings.ts';
import { UNIT_FILE } from './terragrunt/index.ts';
import { CDKTF_FILE, programOf } from './cdktf.ts';
import { libraryOrigin } from './library.ts';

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

/** A given workspace picks the environments that use it. Other given values are added to each environment's own. */
export function deploymentsOf(
  repository: Repository,
  directory: RootDirectory,
  settings: Settings,
  given: GivenValues,
): Deployment[] {
  const { directory: root, named } = directory;
  const workspace = given.workspace ?? (given.env['TF_WORKSPACE'] || undefined);
  const { varFiles, backendConfig } = given;
  const environments = (given.planJson ? [] : settings.environmentsOf(root)).filter(
    (environment) => given.workspace === undefined || (environment.workspace ?? workspace) === workspace,
  );
  const { origin, madeFrom = [] } = generatorOf(repository, root) ?? {};
  const shared = { root, named, madeFrom };
  if (environments.length === 0) {
    const hasGivenValues = varFiles.length > 0 || workspace !== undefined || given.planJson !== undefined;
    return [
      {
        ...shared,
        environment: undefined,
        workspace,
        varFiles,
        backendConfig,
        origin: origin ?? (hasGivenValues ? undefined : libraryOrigin(repository, directory)) ?? { kind: 'directory' },
      },
    ];
  }
  return environments.map((environment) => ({
    ...shared,
    environment: environment.name,
    workspace: environment.workspace ?? workspace,
    varFiles: [...environment.varFiles, ...varFiles],
    backendConfig: [...environment.backendConfig, ...backendConfig],
    origin: origin ?? { kind: 'settings' },
  }));
}

/** What generates the root, where another tool does. */
function generatorOf(repository: Repository, root: string): Pick<Deployment, 'origin' | 'madeFrom'> | undefined {
  const { checkout } = repository;
  const { unit, loaded } = repository.rootModule(root);
  if (unit) {
    const guessed = unit.guess !== undefined;
    return { origin: { kind: 'terragrunt', file: posix.join(root, UNIT_FILE), guessed }, madeFrom: unit.madeFrom };
  }
  const program = programOf(checkout, loaded.real);
  if (program === undefined) return undefined;
  const directory = checkout.relative(program);
  return { origin: { kind: 'cdktf', file: posix.join(directory, CDKTF_FILE) }, madeFrom: [directory] };
}
