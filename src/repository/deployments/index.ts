import { posix } from 'node:path';
import type { Deployment } from '../../model/deployment.ts';
import type { Repository, RootDirectory } from '../repository.ts';
import type { Settings } from '../settings.ts';
import { UNIT_FILE } from './terragrunt/index.ts';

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
  { directory: root, named }: RootDirectory,
  settings: Settings,
  given: GivenValues,
): Deployment[] {
  const workspace = given.workspace ?? (given.env['TF_WORKSPACE'] || undefined);
  const { varFiles, backendConfig } = given;
  const environments = (given.planJson ? [] : settings.environmentsOf(root)).filter(
    (environment) => given.workspace === undefined || (environment.workspace ?? workspace) === workspace,
  );
  const unit = repository.unitAt(root);
  const shared = { root, named, madeFrom: unit?.madeFrom ?? [] };
  const origin = unit && {
    kind: 'terragrunt' as const,
    file: posix.join(root, UNIT_FILE),
    guessed: unit.guess !== undefined,
  };
  if (environments.length === 0) {
    return [
      {
        ...shared,
        environment: undefined,
        workspace,
        varFiles,
        backendConfig,
        origin: origin ?? { kind: 'directory' },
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

export async function deploymentsIn(
  repository: Repository,
  roots: readonly RootDirectory[],
  settings: Settings,
  given: GivenValues,
): Promise<Deployment[]> {
  return roots.flatMap((root) => deploymentsOf(repository, root, settings, given));
}
